package session

import (
	"context"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/grade"
	"minesweeper/internal/game/noguess"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

const (
	// searchTime is how long the search for a no-guess board may take.
	searchTime = 4 * time.Second
	// explainTime is how long it may then take to find out why there was none.
	explainTime = 500 * time.Millisecond
)

// Search looks for a no-guess board, on any goroutine. The board goes to [Game.Lay].
// Its error tells the player why there is none.
type Search func(context.Context) (engine.Layout, error)

// SearchBefore returns the search that must come before the move, or nil.
func (g *Game) SearchBefore(m round.Move) Search {
	r := g.Round()
	if !r.NoGuess || !r.Lays(m) {
		return nil
	}
	return func(ctx context.Context) (engine.Layout, error) {
		searching, cancel := context.WithTimeout(ctx, searchTime)
		defer cancel()
		layout, err := noguess.NewGraded(r.Size, m.At, r.Grade).Board(searching, r.Seed)
		if err == nil {
			return layout, nil
		}
		explaining, cancel := context.WithTimeout(ctx, explainTime)
		defer cancel()
		if noguess.LacksOnlyGrade(explaining, r.Size, m.At, r.Grade) {
			return layout, i18n.Fail("deal.no_grade")
		}
		return layout, i18n.Fail("deal.failed_why")
	}
}

// Lay gives the game the mines that a search found for a move.
func (g *Game) Lay(layout engine.Layout, m round.Move) { g.state.Round.Lay(layout, m.At) }

// AllowGuesses makes an ordinary board of one for which no no-guess layout was found.
func (g *Game) AllowGuesses() {
	g.state.Round.NoGuess = false
	g.state.Round.Grade = grade.Any
}
