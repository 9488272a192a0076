package review

import (
	"context"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/analysis/autoplay"
	"minesweeper/internal/game/round"
	"minesweeper/internal/game/session"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
)

// The solver's pace at normal speed. It lingers on a guess, so that the reason can be read.
const (
	flagPace  = 75 * time.Millisecond
	openPace  = 150 * time.Millisecond
	guessPace = 4 * time.Second
)

// Watch is the screen that lets the solver play, and shows each of its games as
// a review. Nothing is stored.
type Watch struct {
	session   *session.Session
	clipboard board.Clipboard
	size      engine.Size
	solving   ui.Request
	review    *Model // nil until the first game has been played
}

// NewWatch returns the screen, for boards of one size.
func NewWatch(s *session.Session, clipboard board.Clipboard, size engine.Size) *Watch {
	return &Watch{session: s, clipboard: clipboard, size: size}
}

type playedMsg struct {
	id    ui.RequestID
	round *round.Round
	err   error
}

// Waiting implements [ui.Waiter].
func (w *Watch) Waiting() bool { return w.solving.Pending() }

// Update implements [ui.Screen].
func (w *Watch) Update(ctx ui.Context, msg tea.Msg) (ui.Intent, tea.Cmd) {
	switch msg := msg.(type) {
	case ui.ShownMsg:
		if w.review == nil {
			return nil, w.playAnother()
		}
	case ui.KeyMsg:
		if key.Matches(msg, ctx.Keys.NewBoard) {
			return nil, w.playAnother()
		}
	case playedMsg:
		return w.show(ctx, msg)
	}
	if w.review == nil {
		return nil, nil
	}
	return w.review.Update(ctx, msg)
}

func (w *Watch) playAnother() tea.Cmd {
	setup := w.session.Random(w.size)
	work, id := w.solving.Start()
	return func() tea.Msg {
		r, err := solversGame(work, setup)
		return playedMsg{id, r, err}
	}
}

func (w *Watch) show(ctx ui.Context, msg playedMsg) (ui.Intent, tea.Cmd) {
	if !w.solving.Finish(msg.id) {
		return nil, nil
	}
	if msg.err != nil { // a standard level always has a board
		return ui.Back{}, nil
	}
	next := New(w.session, w.clipboard, ui.OpenReview{Round: msg.round})
	next.bySolver = true
	if w.review != nil {
		next.playback.speed = w.review.playback.speed
		w.review.Update(ctx, ui.ClosedMsg{})
	}
	w.review = next
	return nil, tea.Batch(next.startCoach(), next.playback.toggle())
}

// View implements [ui.Screen].
func (w *Watch) View(ctx ui.Context) *ui.Page {
	if w.review == nil {
		return ui.NoticePage(ctx, "play.thinking")
	}
	return w.review.View(ctx)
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
