// Demo makes the README's recording and its picture of the pixel tiles. It plays the
// real program in kitty on a private display. Run it with "make demo".
//
// It needs Xvfb, kitty 0.41 or later, xdotool, ffmpeg and the DejaVu fonts.
package main

import (
	"log"
	"os"
	"path/filepath"
	"time"
)

// board is the code of this no-guess board, on which the game starts at S:
//
//	    1 2 3 4 5 6 7 8 9 10 11
//	1   * 2 . . . . 1 1 2  *  1
//	2   * 3 1 1 . . 1 * 3  2  2
//	3   1 3 * 2 . . 1 1 2  *  1
//	4   . 2 * 2 . . . . 1  2  2
//	5   . 1 1 1 . S . . .  1  *
//	6   1 2 2 1 . . . 1 2  3  2
//	7   2 * * 2 1 . . 2 *  *  1
//	8   2 * 4 * 1 . 1 3 *  3  1
//	9   1 1 2 1 1 . 1 * 2  1  .
const (
	board              = "ms1QpdajiqXeqg0m3V3fGFgQ"
	startRow, startCol = 5, 6
)

// The player's pace.
const (
	stepTime = 60 * time.Millisecond
	moveTime = 280 * time.Millisecond
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: demo PROGRAM FOLDER")
	}
	program, folder := os.Args[1], os.Args[2]
	err := inKitty(program, "pictures = true", 100, func(rec *recorder) {
		rec.film(filepath.Join(folder, "demo.gif"), func() {
			p := newPlayer(rec)
			p.begin()
			p.takeHint()
			p.lose()
			p.restart()
			p.begin()
			p.win()
			p.review()
		})
		rec.checkWon(program)
	})
	if err != nil {
		log.Fatal(err)
	}
	err = inKitty(program, "pictures = false", 54, func(rec *recorder) {
		newPlayer(rec).begin()
		rec.photograph(filepath.Join(folder, "pixel-tiles.png"))
	})
	if err != nil {
		log.Fatal(err)
	}
}

// player plays the board by keyboard.
type player struct {
	*recorder
	row, col int // of the cursor
}

func newPlayer(rec *recorder) *player { return &player{rec, startRow, startCol} }

func (p *player) begin() {
	time.Sleep(time.Second)
	p.press("space", 700*time.Millisecond)
	p.flag(2, 8)
	p.open(2, 7)
	p.flag(3, 3)
	p.flag(4, 3)
	p.open(4, 4)
	p.open(5, 3)
}

func (p *player) takeHint() {
	time.Sleep(500 * time.Millisecond)
	p.press("i", 1500*time.Millisecond)
	p.press("i", 2500*time.Millisecond)
	p.row, p.col = 5, 1 // the hint moves the cursor to its safe cell
	p.open(5, 1)
}

func (p *player) lose() {
	p.open(7, 3)
	time.Sleep(2500 * time.Millisecond)
}

func (p *player) restart() {
	p.press("b", 0)
	p.row, p.col = startRow, startCol
}

func (p *player) win() {
	p.open(5, 2)
	p.flag(7, 3)
	p.flag(7, 2)
	p.open(6, 1)
	p.flag(8, 4)
	p.open(7, 4)
	p.open(8, 5)
	p.open(9, 4)
	time.Sleep(2500 * time.Millisecond) // a hesitation, for the review to find
	p.flag(9, 8)
	p.flag(8, 9)
	p.flag(7, 9)
	p.open(8, 8)
	p.open(9, 9)
	p.open(9, 10)
	p.flag(7, 10)
	p.open(8, 11)
	p.open(7, 11)
	p.flag(5, 11)
	p.open(5, 10)
	p.flag(3, 10)
	p.open(4, 10)
	p.open(3, 9)
	p.open(1, 8)
	p.open(3, 11)
	p.open(1, 11)
	p.flag(8, 2)
	p.open(8, 3)
	p.open(9, 2)
	time.Sleep(2500 * time.Millisecond)
}

func (p *player) review() {
	p.press("v", 3*time.Second)
	p.press("Tab", time.Second)
}

// open opens a covered cell, or chords on a number.
func (p *player) open(row, col int) {
	p.walk(row, col)
	p.press("space", moveTime)
}

func (p *player) flag(row, col int) {
	p.walk(row, col)
	p.press("m", moveTime)
}

func (p *player) walk(row, col int) {
	for ; p.col < col; p.col++ {
		p.press("Right", stepTime)
	}
	for ; p.col > col; p.col-- {
		p.press("Left", stepTime)
	}
	for ; p.row < row; p.row++ {
		p.press("Down", stepTime)
	}
	for ; p.row > row; p.row-- {
		p.press("Up", stepTime)
	}
}
