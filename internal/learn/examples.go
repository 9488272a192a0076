package learn

import (
	"minesweeper/internal/learn/puzzle"
	"minesweeper/internal/learn/topic"
)

// examples are the boards on which the lessons show their ideas.
var examples = map[topic.Topic]puzzle.Picture{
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
		##.##
		*+*#*
		#*#**`,
}
