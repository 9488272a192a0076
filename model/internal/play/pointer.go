package play

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/model/internal/ui"
)

// The mouse, and the clicks that were not meant for what they would hit.

const (
	// reactionTime is the least that anyone needs to see a board and click on it.
	reactionTime = 100 * time.Millisecond
	// resultTime is how long after a loss a click may still be one that was meant for the game.
	resultTime = 500 * time.Millisecond
	// pasteDelay is how long after a right click a terminal may paste because of it.
	pasteDelay = time.Second
)

// pointer keeps the times by which a click or a paste is judged.
type pointer struct {
	blindUntil  time.Time // a click before it was not aimed at this board
	endedAt     time.Time
	rightButton time.Time // when it last went down or came up
}

// boardShown notes that a hidden board has come into view.
func (p *pointer) boardShown(ctx ui.Context) {
	p.blindUntil = ctx.Now.Add(reactionTime)
	if ctx.Clicking {
		p.blindUntil = ctx.Now.Add(ui.DoubleClick)
	}
}

// isBlind reports whether the current input is a click on a board that the player has not seen yet.
func (p *pointer) isBlind(ctx ui.Context) bool { return ctx.Clicking && ctx.Now.Before(p.blindUntil) }

// mayHavePasted reports whether a paste may be the work of a right click, as in VS Code.
func (p *pointer) mayHavePasted(ctx ui.Context) bool { return ctx.Now.Sub(p.rightButton) < pasteDelay }

func (m *Model) point(ctx ui.Context, msg tea.MouseMsg) ui.Intent {
	if msg.Mouse().Button == tea.MouseRight {
		m.pointer.rightButton = ctx.Now
	}
	_, clicked := msg.(tea.MouseClickMsg)
	if m.paused || m.dealing.pending() || m.pointer.isBlind(ctx) {
		m.board.Hover(ctx, msg)
		if clicked {
			m.goOn(ctx) // the click that ends a pause is no move
		}
		return nil
	}
	intent := m.playOnBoard(ctx, msg)
	if clicked {
		m.prompt, m.notice = nil, nil
	}
	return intent
}

// clickDeals reports whether a click on the board would bring the next one.
// That is so after a loss, but not while it is being explained.
func (m *Model) clickDeals(ctx ui.Context) bool {
	lost := m.game.Board().Status() == engine.Lost
	return lost && !m.hint.Wanted() && ctx.Now.Sub(m.pointer.endedAt) >= resultTime
}

func (m *Model) clickForNewBoard(ctx ui.Context) ui.Intent {
	m.goOn(ctx)
	return m.replace(ctx, m.session.NewBoard)
}
