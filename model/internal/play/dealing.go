package play

import (
	"time"

	"charm.land/bubbles/v2/spinner"
	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/game/session"
	"minesweeper/model/internal/ui"
)

// spinAfter is how long a search runs before it shows, and between its frames.
// The standard levels need far less.
const spinAfter = 100 * time.Millisecond

// dealing is the search for a no-guess board, before the first cell opens.
type dealing struct {
	move      round.Move // to make once there is a board
	searching ui.Request
	spinning  ui.Request
	spins     int
}

type (
	dealtMsg struct {
		id     ui.RequestID
		layout engine.Layout
		err    error
	}
	spinMsg struct{ id ui.RequestID }
)

func (d *dealing) start(move round.Move, search session.Search) tea.Cmd {
	d.move = move
	d.spins = 0
	work, id := d.searching.Start()
	find := func() tea.Msg {
		layout, err := search(work)
		return dealtMsg{id, layout, err}
	}
	return tea.Batch(find, d.nextSpin())
}

func (d *dealing) nextSpin() tea.Cmd {
	_, id := d.spinning.Start()
	return tea.Tick(spinAfter, func(time.Time) tea.Msg { return spinMsg{id} })
}

func (d *dealing) spin(msg spinMsg) tea.Cmd {
	if !d.spinning.Finish(msg.id) {
		return nil
	}
	d.spins++
	return d.nextSpin()
}

func (d *dealing) stop() {
	d.searching.Cancel()
	d.spinning.Cancel()
}

func (d *dealing) pending() bool { return d.searching.Pending() }

// slow reports whether the search has taken long enough to be shown.
func (d *dealing) slow() bool { return d.pending() && d.spins > 0 }

func (d *dealing) spinner() string { return spinner.Line.Frames[d.spins%len(spinner.Line.Frames)] }

// Waiting implements [ui.Waiter]: moves typed straight after the first are not lost.
func (m *Model) Waiting() bool { return m.dealing.pending() && !m.dealing.slow() }

func (m *Model) finishDeal(ctx ui.Context, msg dealtMsg) (ui.Intent, tea.Cmd) {
	if !m.dealing.searching.Finish(msg.id) {
		return nil, nil
	}
	m.dealing.stop()
	if msg.err != nil {
		return ui.Open{Screen: noBoardDialog(ctx)}, nil
	}
	m.session.Lay(msg.layout, m.dealing.move)
	return m.apply(m.dealing.move)
}

// noBoardAnswer is what the player wants when no board was found. One that
// needs a guess is never passed off as one that does not.
type noBoardAnswer uint8

const (
	keepLooking noBoardAnswer = iota
	allowGuesses
	chooseAnotherSize
)

func noBoardDialog(ctx ui.Context) *ui.Dialog {
	return &ui.Dialog{
		Title:    ctx.T("deal.failed"),
		Question: ctx.T("deal.failed_why"),
		Items: []ui.Item{
			{Label: ctx.T("deal.retry"), Choose: ui.Back{Answer: keepLooking}},
			{Label: ctx.T("deal.ordinary"), Choose: ui.Back{Answer: allowGuesses}},
			{Label: ctx.T("deal.other"), Choose: ui.Back{Answer: chooseAnotherSize}},
		},
	}
}

func (m *Model) answerNoBoard(answer noBoardAnswer) (ui.Intent, tea.Cmd) {
	switch answer {
	case keepLooking:
		m.session.NewBoard()
		m.followSession()
	case allowGuesses:
		m.session.AllowGuesses()
	case chooseAnotherSize:
		return ui.OpenPicker{}, nil
	}
	return m.apply(m.dealing.move)
}
