package format

// What the replay formats have in common.

import "minesweeper/engine"

// cellPixels is the side of a cell, unless a file says otherwise.
const cellPixels = 16

// classicBeginner is the size that replays know as Beginner.
var classicBeginner = engine.Size{Width: 8, Height: 8, Mines: 10}

// action is what the mouse did. The first twelve are EVF's codes.
type action uint8

const (
	moved action = iota + 1
	leftDown
	leftUp
	rightDown
	rightUp
	middleDown
	middleUp
	earlyFlag  // a flag placed before the game began
	secondDown // whichever of left and right is not held yet
	leftToggled
	rightToggled
	middleToggled
	shiftLeftDown
	questionMarksToggled
)

// event is an action at a time, and at a pixel from the grid's top left corner.
type event struct {
	action action
	ms     int
	x, y   int
}
