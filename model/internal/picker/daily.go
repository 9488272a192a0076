package picker

import (
	"slices"
	"time"

	"minesweeper/internal/game/history"
	"minesweeper/internal/session"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/ui"
)

// dailyDetail gives the streak, and whether today's board is still to be played or finished, or else when the next one comes.
func (m *Model) dailyDetail(ctx ui.Context) string {
	if m.stored.day == "" { // not read yet
		return ""
	}
	state := ctx.T("daily.not_played")
	if slices.ContainsFunc(m.stored.dailies, func(game history.Entry) bool { return game.Open }) {
		state = ctx.T("daily.unfinished")
	} else if len(m.stored.dailies) > 0 {
		state = ctx.T("daily.next_short", say.UntilNextBoards(ctx.Text, ctx.Now))
	}
	if m.stored.streak == 0 {
		return state
	}
	return ctx.T("daily.streak", m.stored.streak) + "  " + state
}

// tick keeps the time to the next board true, and turns the menu's day at midnight.
func (m *Model) tick(ctx ui.Context) ui.Intent {
	if !m.loading.Awaited() && m.stored.day != session.Today() {
		ui.Run(ctx, m.loading.Refresh(), m.read, m.show)
	}
	m.ticking.After(ctx, time.Until(time.Now().Truncate(time.Minute).Add(time.Minute)), m.tick)
	return nil
}
