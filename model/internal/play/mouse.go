package play

import (
	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
)

func (m *Model) point(ctx ui.Context, msg tea.MouseMsg) (ui.Intent, tea.Cmd) {
	layout := m.layout(ctx) // as it was seen
	_, clicked := msg.(tea.MouseClickMsg)
	wheel, turned := msg.(tea.MouseWheelMsg)
	switch {
	case m.paused || m.dealing.pending():
		m.paused = m.paused && !clicked
		msg = board.Resting(msg) // the click that goes on is no move
	case turned:
		m.scroll(ctx, layout.Wheel(wheel))
		layout = m.layout(ctx)
		msg = board.Resting(msg)
	case clicked:
		m.prompt, m.notice = nil, ""
	}
	at, onBoard := layout.CellAt(msg.Mouse().X, msg.Mouse().Y, m.cursor)
	gesture := m.mouse.Update(msg, at, onBoard)
	if gesture == board.NoGesture || gesture == board.Hover && !ctx.Settings.Hover {
		return nil, nil
	}
	m.session.SetCursor(at)
	m.viewport.MouseLeads = true
	switch gesture {
	case board.Open:
		return m.apply(m.session.OpenAt(at))
	case board.Chord:
		return m.apply(round.Move{Kind: round.Chord, At: at})
	case board.Flag:
		return m.flagByMouse(at)
	case board.FlagUp:
		if m.idleFlag { // no chord followed, so it was a wasted click
			return m.apply(round.Move{Kind: round.Flag, At: round.NoCell})
		}
	}
	return nil, nil
}

func (m *Model) flagByMouse(at engine.Point) (ui.Intent, tea.Cmd) {
	game := m.round.Game()
	if m.mouse.Swapped && len(game.ChordCells(at)) > 0 { // with one button to play with, a number that is done chords
		m.idleFlag = false
		return m.apply(m.session.OpenAt(at))
	}
	// On a number with nothing to flag, this may be the first half of a chord.
	move := m.session.FlagAt(at)
	m.idleFlag = game.Cell(at).IsOpen() && move.Flips(game) == nil
	if m.idleFlag {
		return nil, nil
	}
	return m.apply(move)
}

func (m *Model) scroll(ctx ui.Context, by board.ScrollMsg) {
	m.session.SetCursor(m.viewport.Scroll(m.layout(ctx), by, m.cursor))
}
