package play

import (
	"context"
	"time"

	"charm.land/bubbles/v2/spinner"

	"minesweeper/internal/game/round"
	"minesweeper/internal/session"
	"minesweeper/model/internal/ui"
)

// spinAfter is how long a search runs before it shows, and between its frames.
// The standard levels need far less.
const spinAfter = 100 * time.Millisecond

// dealing is the search for a no-guess board, before the first cell opens.
type dealing struct {
	searching ui.Job
	spinning  ui.Job
	spins     int
}

func (d *dealing) spin(ctx ui.Context) {
	d.spinning.After(ctx, spinAfter, func(ctx ui.Context) ui.Intent {
		d.spins++
		d.spin(ctx)
		return nil
	})
}

func (d *dealing) stop() {
	d.searching.Cancel()
	d.spinning.Cancel()
	d.spins = 0
}

func (d *dealing) pending() bool { return d.searching.Pending() }

// slow reports whether the search has taken long enough to be shown.
func (d *dealing) slow() bool { return d.spins > 0 }

func (d *dealing) spinner() string { return spinner.Line.Frames[d.spins%len(spinner.Line.Frames)] }

// Waiting implements [ui.Waiter]: moves typed straight after the first are not lost.
func (m *Model) Waiting() bool { return m.dealing.pending() && !m.dealing.slow() }

// deal looks for a board, and then makes the move on it.
func (m *Model) deal(ctx ui.Context, move round.Move, search session.Search) {
	m.dealing.searching.Start(ctx, func(work context.Context) ui.Intent {
		layout, err := search(work)
		if err != nil {
			return m.askAboutNoBoard(move, err)
		}
		return ui.Action(func(ctx ui.Context) ui.Intent {
			m.game.Lay(layout, move)
			return m.apply(ctx, move)
		})
	})
	m.dealing.spin(ctx)
}

// askAboutNoBoard lets the player choose, so that a board that needs a guess is
// never passed off as one that does not.
func (m *Model) askAboutNoBoard(move round.Move, why error) ui.Intent {
	var keepLooking ui.Action = func(ctx ui.Context) ui.Intent {
		m.setGame(m.session.NewBoard())
		return m.apply(ctx, move)
	}
	var allowGuesses ui.Action = func(ctx ui.Context) ui.Intent {
		m.game.AllowGuesses()
		return m.apply(ctx, move)
	}
	return ui.Open{Screen: &ui.Dialog{Ask: func(ctx ui.Context) ui.Question {
		return ui.Question{Title: ctx.T("deal.failed"), Text: ctx.Text.Err(why), Answers: []ui.Item{
			{Label: ctx.T("deal.retry"), Choose: ui.Sequence{ui.Back{}, keepLooking}},
			{Label: ctx.T("deal.ordinary"), Choose: ui.Sequence{ui.Back{}, allowGuesses}},
			{Label: ctx.T("deal.other"), Choose: ui.Sequence{ui.Back{}, ui.OpenPicker{}}},
		}}
	}}}
}
