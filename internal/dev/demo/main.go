// Demo makes the README's recording: it plays the real program in an xterm on a
// private display, and photographs each key press. Run it with "make demo".
//
// It needs Xvfb, xterm, xdotool, ImageMagick and the DejaVu fonts.
package main

import (
	"fmt"
	"log"
	"os"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/noguess"
	"minesweeper/internal/game/round"
	"minesweeper/internal/game/session"
)

// movePace is how long each move of the game is shown.
const movePace = 240 * time.Millisecond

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
	c, err := startCamera(dir, program)
	if err != nil {
		return err
	}
	defer c.stop()

	c.film(1200*time.Millisecond, "Down", "Down", "Down", "Down", "Down")
	c.skip("Return")
	c.film(600*time.Millisecond, "Return")
	playDaily(c)
	time.Sleep(time.Second) // for the wave
	c.film(3500 * time.Millisecond)

	c.skip("n", "End", "Up", "Up", "Up", "Return")
	time.Sleep(3 * time.Second) // for the games to be analysed
	c.film(3500 * time.Millisecond)

	c.skip("n", "Up", "Up", "Return", "Home", "Down", "Down")
	c.film(1200 * time.Millisecond)
	c.skip("Return")
	time.Sleep(time.Second) // for the lesson to load
	c.film(2500 * time.Millisecond)
	for range 3 {
		c.film(2200*time.Millisecond, "space")
	}
	if err := c.save(output); err != nil {
		return err
	}
	fmt.Println("wrote", output)
	return nil
}

// playDaily walks the cursor to each of the solver's moves on today's Beginner board.
func playDaily(c *camera) {
	r := solve(round.Given(noguess.Daily(engine.Beginner, session.Today())), func() time.Duration { return 0 })
	cursor := r.Start
	for _, move := range r.Moves() {
		keys := append(walk(cursor.Row, move.At.Row, "Up", "Down"), walk(cursor.Col, move.At.Col, "Left", "Right")...)
		c.skip(keys...)
		if move.Kind == round.Flag {
			c.film(movePace, "m")
		} else {
			c.film(movePace, "space")
		}
		cursor = move.At
	}
}

func walk(from, to int, back, forth string) []string {
	var keys []string
	for ; from > to; from-- {
		keys = append(keys, back)
	}
	for ; from < to; from++ {
		keys = append(keys, forth)
	}
	return keys
}
