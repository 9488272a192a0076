// Demo makes the README's recording: it plays the real program in an xterm on a
// private display, and photographs each key press. Run it with "make demo".
//
// It needs Xvfb, xterm, xdotool, ImageMagick and the DejaVu fonts.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/noguess"
	"minesweeper/internal/game/round"
	"minesweeper/internal/game/session"
)

// moveDuration is how long each move of the game is shown.
const moveDuration = 240 * time.Millisecond

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: demo PROGRAM OUTPUT.gif")
	}
	if err := record(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func record(program, output string) error {
	dir, err := os.MkdirTemp("", "minesweeper-demo")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := storePractice(dir); err != nil {
		return err
	}
	rec, err := startRecorder(dir, program)
	if err != nil {
		return err
	}
	defer rec.stop()

	rec.capture(1200*time.Millisecond, "Down", "Down", "Down")
	rec.press("Return", "Home")
	rec.capture(600*time.Millisecond, "Return")
	playDaily(rec)
	time.Sleep(time.Second) // for the wave
	rec.capture(3500 * time.Millisecond)

	showCoach(rec)
	if err := rec.save(output); err != nil {
		return err
	}
	fmt.Println("wrote", output)
	return nil
}

// showCoach goes from one game's account to that of many, and on to the practice for it.
func showCoach(rec *recorder) {
	rec.press("n", "End", "Up", "Up", "Return", "Down", "Return") // the last made-up game in History
	time.Sleep(time.Second)
	rec.capture(4500 * time.Millisecond)
	rec.capture(3000*time.Millisecond, "Tab")
	rec.press("n", "n", "Up", "Return", "Right")
	time.Sleep(time.Second)
	rec.capture(4500 * time.Millisecond)
	rec.press("p")
	time.Sleep(time.Second)
	rec.capture(3000 * time.Millisecond)
	rec.press("space")
	time.Sleep(time.Second)
	rec.capture(2500 * time.Millisecond)
}

// playDaily walks the cursor to each of the solver's moves on today's Beginner board.
func playDaily(rec *recorder) {
	r := solve(round.Given(noguess.Daily(engine.Beginner, session.Today())))
	cursor := r.Start
	for _, move := range r.Moves() {
		keys := append(walk(cursor.Row, move.At.Row, "Up", "Down"), walk(cursor.Col, move.At.Col, "Left", "Right")...)
		rec.press(keys...)
		if move.Kind == round.Flag {
			rec.capture(moveDuration, "m")
		} else {
			rec.capture(moveDuration, "space")
		}
		cursor = move.At
	}
}

func walk(from, to int, back, forth string) []string {
	if from > to {
		return slices.Repeat([]string{back}, from-to)
	}
	return slices.Repeat([]string{forth}, to-from)
}
