// Package grade names how hard a no-guess board is: by the most numbers that
// must be read at once, when the easiest step is always taken. The mine counter
// counts as one more number.
package grade

import "slices"

// Grade is a no-guess board's difficulty. Saves, flags and JSON hold these words.
type Grade string

// The grades.
const (
	Any    Grade = ""       // no grade was asked for
	Easy   Grade = "easy"   // one number at a time
	Medium Grade = "medium" // two at once somewhere, never more
	Hard   Grade = "hard"   // three or more at once somewhere
)

// All lists the grades that can be asked for, easiest first.
var All = []Grade{Easy, Medium, Hard}

// Parse reads the name of one of [All].
func Parse(name string) (Grade, bool) {
	if g := Grade(name); slices.Contains(All, g) {
		return g, true
	}
	return Any, false
}
