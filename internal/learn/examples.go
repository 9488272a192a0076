package learn

import (
	"minesweeper/engine"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/learn/puzzle"
)

// examples are the boards on which the lessons show their ideas.
var examples = map[topic.Topic]puzzle.Diagram{
	topic.OneNumber: `
		....
		....
		..*+
		..#*`,
	topic.OneOne: `
		.....
		.....
		*#+*#
		#*##*`,
	topic.OneTwo: `
		#....*
		*....#
		*+*#**
		##*###`,
	topic.OneTwoOne: `
		.....
		.....
		+*#*#
		*###*`,
	topic.OneTwoTwoOne: `
		........
		........
		*+#**##*
		##*###*#`,
	topic.Reduction: `
		F....
		.....
		*#+*#
		#*##*`,
	topic.TwoNumbers: `
		.....
		.....
		#*.#*
		*#+##`,
	topic.Chains: `
		*#*+#*
		*....#
		#....*
		#....#
		*##*#*`,
	topic.Counting: `
		.....
		..F..
		...*#
		...#+`,
	topic.Guessing: `
		#*F##.##
		..F#*###
		...F###*
		...*####
		...####*`,
}

// The cells that the lesson on guessing points at in its example.
var (
	LoneNumber = engine.Point{Row: 0, Col: 5}
	FiftyFifty = []engine.Point{{Row: 0, Col: 0}, {Row: 0, Col: 1}}
	FreeCorner = engine.Point{Row: 4, Col: 7}
)
