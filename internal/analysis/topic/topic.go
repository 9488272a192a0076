// Package topic names what there is to learn.
package topic

import "slices"

// Topic is one thing to learn. Saves, JSON and the command line have these words.
type Topic string

// The topics.
const (
	Rules        Topic = "rules"
	OneNumber    Topic = "one-number"
	OneOne       Topic = "1-1"
	OneTwo       Topic = "1-2"
	OneTwoOne    Topic = "1-2-1"
	OneTwoTwoOne Topic = "1-2-2-1"
	Reduction    Topic = "reduction"   // a pattern, once the known mines are taken off
	TwoNumbers   Topic = "two-numbers" // any other pair
	Chains       Topic = "chains"      // three or more numbers
	Counting     Topic = "counting"    // needs the mine counter
	Guessing     Topic = "guessing"
	Mistakes     Topic = "mistakes" // the player's own
	Runs         Topic = "runs"     // a stretch of board against the clock
	Today        Topic = "today"    // today's practice, which chooses among the others
)

// Steps are the kinds of step that a game can ask for, easiest first.
func Steps() []Topic {
	return []Topic{OneNumber, OneOne, OneTwo, OneTwoOne, OneTwoTwoOne, Reduction, TwoNumbers, Chains, Counting, Guessing}
}

// Lessons returns the topics that have a lesson, in order.
func Lessons() []Topic { return append([]Topic{Rules}, Steps()...) }

// All returns the lessons, then [Mistakes] and [Runs].
func All() []Topic { return append(Lessons(), Mistakes, Runs) }

// Patterns returns the steps of two numbers that come up in every game.
func Patterns() []Topic {
	return []Topic{OneOne, OneTwo, OneTwoOne, OneTwoTwoOne, Reduction, TwoNumbers}
}

// Compare orders steps from easy to hard.
func Compare(a, b Topic) int {
	steps := Steps()
	return slices.Index(steps, a) - slices.Index(steps, b)
}

// Harder returns the harder of two steps.
func Harder(a, b Topic) Topic {
	if Compare(a, b) > 0 {
		return a
	}
	return b
}

// NeedsReading reports whether the topic is a proof from more than one number at a time.
func (t Topic) NeedsReading() bool { return Compare(t, OneNumber) > 0 && t != Guessing }
