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

// OpenAt returns the move that "open" means at p. A daily board always begins
// on its start cell.
func (s *Session) OpenAt(p engine.Point) round.Move {
	r := &s.current.Round
	if r.Day != "" && r.Game().Status() == engine.Ready {
		p = r.Start
	}
	return round.OpenAt(r.Game(), p)
}

// FlagAt returns the move that "flag" means at p.
func (s *Session) FlagAt(p engine.Point) round.Move {
	return round.FlagAt(s.Board(), p, s.settings.QuestionMarks)
}

// Play makes a move with the cursor on it, saves it, and reports whether the
// board changed. A move that strict play refuses is dropped.
func (s *Session) Play(m round.Move) bool {
	g := s.current
	if !s.Allows(m.Kind) {
		return false
	}
	if !g.Round.Started() {
		g.Began = time.Now()
		g.Round.Strict = s.Strict()
	}
	s.SetCursor(m.At)
	m.Time = s.Elapsed()
	changed := g.Round.Apply(m)
	if changed {
		s.release(s.previous)
		s.previous = nil
	}
	if !s.UnderWay() {
		g.clockZero = time.Time{}
	}
	s.StartClock()
	s.Save()
	if changed && s.Board().Status() == engine.Lost {
		s.saveCause()
	}
	return changed
}

// Undo takes back the last move, a fatal one too, and reports whether there was
// one. Straight after a new board it brings the old game back.
func (s *Session) Undo() bool {
	if s.previous == nil {
		return s.Play(round.Move{Kind: round.Undo, At: round.NoCell})
	}
	s.current, s.previous = s.previous, nil
	s.current.Abandoned = false
	s.StartClock()
	return true
}

// CanBringBack reports whether an undo would bring back a game left unfinished.
func (s *Session) CanBringBack() bool { return s.previous != nil && s.previous.Abandoned }

// Search looks for a no-guess board, on any goroutine. The board goes to [Session.Lay].
type Search func(context.Context) (engine.Layout, error)

// SearchBefore returns the search that must come before the move, or nil.
func (s *Session) SearchBefore(m round.Move) Search {
	r := s.Round()
	if !r.NoGuess || !r.Lays(m) {
		return nil
	}
	return func(ctx context.Context) (engine.Layout, error) {
		ctx, cancel := context.WithTimeout(ctx, searchTime)
		defer cancel()
		return noguess.NewGraded(r.Size, m.At, r.Grade).Board(ctx, r.Seed)
	}
}

// Lay gives the game in hand the mines that a search found for a move.
func (s *Session) Lay(layout engine.Layout, m round.Move) { s.current.Round.Lay(layout, m.At) }

// AllowGuesses makes an ordinary board of one for which no no-guess layout was found.
func (s *Session) AllowGuesses() {
	s.current.Round.NoGuess = false
	s.current.Round.Grade = grade.Any
}
