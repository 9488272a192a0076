package session

import (
	"context"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/grade"
	"minesweeper/internal/game/noguess"
	"minesweeper/internal/game/round"
)

// searchTime is how long the search for a no-guess board may take.
const searchTime = 4 * time.Second

// Search looks for a no-guess board, on any goroutine. The board goes to [Game.Lay].
type Search func(context.Context) (engine.Layout, error)

// SearchBefore returns the search that must come before the move, or nil.
func (g *Game) SearchBefore(m round.Move) Search {
	r := g.Round()
	if !r.NoGuess || !r.Lays(m) {
		return nil
	}
	return func(ctx context.Context) (engine.Layout, error) {
		ctx, cancel := context.WithTimeout(ctx, searchTime)
		defer cancel()
		return noguess.NewGraded(r.Size, m.At, r.Grade).Board(ctx, r.Seed)
	}
}

// Lay gives the game the mines that a search found for a move.
func (g *Game) Lay(layout engine.Layout, m round.Move) { g.state.Round.Lay(layout, m.At) }

// AllowGuesses makes an ordinary board of one for which no no-guess layout was found.
func (g *Game) AllowGuesses() {
	g.state.Round.NoGuess = false
	g.state.Round.Grade = grade.Any
}
