// Package round keeps one game as it was played: the board, every move with its
// time, undo and assists. Play, saves and replays all go through it.
package round

import (
	"slices"
	"time"

	"minesweeper/engine"
)

// NoCell stands where there is no cell, such as for a click off the board.
var NoCell = engine.Point{Row: -1, Col: -1}

// Round is a game and its history. The history only grows.
type Round struct {
	Setup
	Assisted   bool
	Forgiving  bool // it was played in a program that moved mines to make guesses safe
	LeftInView bool // the clock was stopped while the board could be seen

	moves  []Move
	states []state // before each move, and now
	lost   bool    // at any time
	time   time.Duration
}

type state struct {
	game engine.Game
	back int32 // the state that undo returns to, or -1
}

// New starts a round. The setup's size must be valid.
func New(setup Setup) *Round {
	game := engine.FromLayout(setup.Layout)
	if setup.Layout.IsZero() {
		setup.Start = NoCell
		game = setup.unlaid()
	}
	return &Round{Setup: setup, states: []state{{game, -1}}}
}

// Replay starts a round and applies the moves.
func Replay(setup Setup, moves []Move) *Round {
	r := New(setup)
	for _, m := range moves {
		r.Apply(m)
	}
	return r
}

// Lay fixes the mines under any flags placed so far.
func (r *Round) Lay(layout engine.Layout, start engine.Point) {
	setup, assisted := r.Setup, r.Assisted
	setup.Layout, setup.Start = layout, start
	*r = *Replay(setup, r.moves)
	r.Assisted = assisted
}

// Lays reports whether the move would lay the mines.
func (r *Round) Lays(m Move) bool {
	return r.Layout.IsZero() && m.Kind == Reveal && r.Size.Contains(m.At) && r.Game().Cell(m.At).CanOpen()
}

// Apply records a move and reports whether it changed the board. A wasted click
// is recorded too, since it counts against efficiency. After the end only the
// undo of a loss is taken.
func (r *Round) Apply(m Move) bool {
	if r.Lays(m) {
		r.Lay(r.Game().Reveal(m.At).Layout(), m.At)
	}
	now := r.states[len(r.moves)]
	next := now
	switch {
	case m.Kind == Undo && r.CanUndo():
		next = r.states[now.back]
		r.Assisted = true
	case m.Kind == Undo || now.game.Status().Over():
		return false
	default:
		if game := m.on(now.game); game != now.game {
			next = state{game, int32(len(r.moves))}
		}
	}
	r.Wait(m.Time)
	m.Time = r.time
	r.moves = append(r.moves, m)
	r.states = append(r.states, next)
	r.lost = r.lost || next.game.Status() == engine.Lost
	return next.game != now.game
}

// CanUndo reports whether there is a move to take back. A win is final.
func (r *Round) CanUndo() bool {
	return r.states[len(r.moves)].back >= 0 && r.Game().Status() != engine.Won
}

// Game returns the board as it is now.
func (r *Round) Game() engine.Game { return r.After(len(r.moves)) }

// After returns the board after the first n moves.
func (r *Round) After(n int) engine.Game { return r.states[n].game }

// Moves returns every move made, undos included. The caller must not change them.
func (r *Round) Moves() []Move { return slices.Clip(r.moves) }

// Time returns the time played: that of the last move, or of a later Wait.
func (r *Round) Time() time.Duration { return r.time }

// Wait lets the round's time run on to t, in whole milliseconds.
func (r *Round) Wait(t time.Duration) { r.time = max(r.time, t.Truncate(time.Millisecond)) }

// Started reports whether a cell was ever opened.
func (r *Round) Started() bool {
	for _, s := range r.states {
		if s.game.Status() != engine.Ready {
			return true
		}
	}
	return false
}

// HasSafeStart reports whether no cell is open after n moves, and the player knows
// where to open one safely. Odds would then say nothing true.
func (r *Round) HasSafeStart(n int) bool {
	return r.After(n).Status() == engine.Ready && (r.Layout.IsZero() || r.Start != NoCell)
}

// Standing returns the round without its undos and the moves they took back.
func (r *Round) Standing() *Round {
	var moves []Move
	stood := make([]int, len(r.moves)) // how many moves stood before each
	for i, m := range r.moves {
		stood[i] = len(moves)
		if m.Kind == Undo {
			moves = moves[:stood[r.states[i].back]]
		} else {
			moves = append(moves, m)
		}
	}
	standing := Replay(r.Setup, moves)
	standing.Wait(r.time)
	return standing
}

// Snapshot returns the round as it is now. Another goroutine may read it, and
// nothing done to it changes the round.
func (r *Round) Snapshot() *Round {
	snapshot := *r
	snapshot.moves = slices.Clip(r.moves)
	snapshot.states = slices.Clip(r.states)
	return &snapshot
}

// OpenedAfter returns the share of the safe cells that are open after the first n moves, from 0 to 1.
func (r *Round) OpenedAfter(n int) float64 {
	safe := r.Size.Cells() - r.Size.Mines
	return float64(safe-r.After(n).SafeLeft()) / float64(safe)
}

// FlagsAround reports whether any of a round's moves places flags around a
// number. It replays them only as far as it must.
func FlagsAround(setup Setup, moves []Move) bool {
	if !slices.ContainsFunc(moves, func(m Move) bool { return m.Kind == FlagAround }) {
		return false
	}
	r := New(setup)
	return slices.ContainsFunc(moves, func(m Move) bool { return r.Apply(m) && m.Kind == FlagAround })
}
