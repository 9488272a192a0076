package review

import (
	"context"
	"time"

	"minesweeper/internal/analysis/autoplay"
	"minesweeper/internal/game/round"
	"minesweeper/model/internal/ui"
)

// The solver's pace at normal speed. It lingers on a guess, so that the reason can be read.
const (
	flagPace  = 75 * time.Millisecond
	openPace  = 150 * time.Millisecond
	guessPace = 4 * time.Second
)

// Watch lets the solver play boards, and shows each of its games as a review. Nothing is stored.
func Watch(nextBoard func() round.Setup) ui.Intent {
	setup := nextBoard()
	return ui.Loading("play.thinking", func(work context.Context) (ui.Intent, error) {
		r, err := solversGame(work, setup)
		if err != nil {
			return nil, err
		}
		return showSolver(r, nextBoard, 1), nil
	})
}

// showSolver replaces the screen on top with the review of a game that the solver played.
func showSolver(r *round.Round, nextBoard func() round.Setup, speed float64) ui.Intent {
	m := New(ui.OpenReview{Round: r})
	m.nextBoard, m.playback.speed, m.inSummary = nextBoard, speed, false
	m.playback.seek(0)
	return ui.Sequence{ui.Back{}, ui.Open{Screen: m}}
}

func (m *Model) bySolver() bool { return m.nextBoard != nil }

// Waiting implements [ui.Waiter]: a key typed ahead goes to the solver's next game.
func (m *Model) Waiting() bool { return m.watching.Pending() }

// watchAnother keeps this game in view until the next has been played.
func (m *Model) watchAnother(ctx ui.Context) {
	nextBoard, speed := m.nextBoard, m.playback.speed
	setup := nextBoard()
	m.watching.Start(ctx, func(work context.Context) ui.Intent {
		r, err := solversGame(work, setup)
		if err != nil {
			return ui.Alert(err)
		}
		return showSolver(r, nextBoard, speed)
	})
}

// solversGame lets the solver play a board, and times its moves for watching.
func solversGame(ctx context.Context, setup round.Setup) (*round.Round, error) {
	var moves []round.Move
	var clock time.Duration
	record := func(move autoplay.Move) {
		for _, p := range move.Mines {
			clock += flagPace
			moves = append(moves, round.Move{Kind: round.Flag, At: p, Time: clock})
		}
		if move.Guess {
			clock += guessPace
		} else if moves != nil {
			clock += openPace
		}
		moves = append(moves, round.Move{Kind: round.Reveal, At: move.Cell, Time: clock})
	}
	game, err := autoplay.Play(ctx, setup, record)
	if err != nil {
		return nil, err
	}
	setup.Layout, setup.Start = game.Layout(), moves[0].At
	return round.Replay(setup, moves), nil
}
