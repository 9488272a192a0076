package linemode_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
	"minesweeper/internal/session"
	"minesweeper/internal/store"
)

func TestALearnersResultLeavesOutTheFigures(t *testing.T) {
	won := fixture.Cleared(engine.Beginner.Size(), 1)
	cell := func(p engine.Point) string { return fmt.Sprint(p.Row+1, p.Col+1) }
	for _, isSkilled := range []bool{false, true} {
		l := listen(t, brief(), func(s *session.Session) {
			if isSkilled {
				s.Store().Save(new(store.Slot), store.Game{Round: *fixture.Cleared(engine.Intermediate.Size(), 1)}, time.Now())
			}
			s.Start(round.Given(won.Layout, round.NoCell))
		})
		l.say(cell(won.Moves()[0].At))
		answer := l.say(cell(won.Layout.Mines()[0]))
		if !strings.Contains(answer, "You lost") || strings.Contains(answer, "3BV") != isSkilled {
			t.Errorf("skilled: %t; got\n%s", isSkilled, answer)
		}
	}
}

func TestAFatalMistakeCanBeTriedAgain(t *testing.T) {
	l := listen(t, brief(), onCorners)
	l.say("1 4")
	l.hears("1 1", "t  Try")
	l.hears("t", "Row 1: ")
	l.hears("3 1", "Correct")
}
