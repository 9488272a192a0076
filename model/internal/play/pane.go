package play

import (
	"context"
	"time"

	"charm.land/bubbles/v2/key"

	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
)

// The pane beside the board, while it has nothing else to say.

func (m *Model) loadBests(ctx ui.Context) {
	ui.Load(ctx, &m.loadingBests, &m.bests, func(context.Context) map[history.Mode]time.Duration {
		times, _ := m.records.BestOfEach() // the pane does without them
		return times
	})
}

// pane shows the clock, the time to beat, and the keys that the footer has no room for.
func (m *Model) pane(ctx ui.Context, r *round.Round) []string {
	st, keys := ctx.Styles, ctx.Keys
	lines := st.Big(st.Rule, i18n.Clock(m.elapsed))
	if best, ok := m.bests[history.ModeOf(r.Setup)]; ok {
		lines = append(lines, "", st.Dim.Paint(ctx.T("play.best"))+" "+i18n.Exact(best))
	}
	if !ctx.Settings.Guides || m.paused {
		return lines
	}
	buttons := []key.Binding{board.MoveKeys(ctx), ctx.Relabel(keys.Next, "help.next")}
	if !m.game.Strict() {
		buttons = append(buttons, ctx.Relabel(keys.Explain, "key.explain"), keys.Odds, keys.Undo)
	}
	lines = append(lines, "")
	for _, b := range append(buttons, keys.Pause, keys.Swap, keys.Quit) {
		lines = append(lines, ctx.Button(b))
	}
	return lines
}
