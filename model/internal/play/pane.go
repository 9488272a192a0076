package play

import (
	"context"
	"time"

	"charm.land/bubbles/v2/key"

	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
)

// The pane beside the board, while it has nothing else to say.

// past is what the pane shows of earlier games.
type past struct {
	mode  history.Mode
	best  time.Duration // 0 without a ranked win
	today store.Sitting
}

// loadRecords does without what the store cannot give. The root warns of a failing store.
func (m *Model) loadRecords(ctx ui.Context) {
	if m.game == nil {
		return
	}
	mode := history.ModeOf(m.game.Round().Setup)
	ui.Load(ctx, &m.loadingRecords, &m.past, func(context.Context) past {
		bests, _ := m.records.BestOfEach()
		today, _ := m.records.Sitting(mode, time.Now())
		return past{mode, bests[mode], today}
	})
}

// pane shows the clock, the time to beat, today's games, and the keys that the footer has no room for.
func (m *Model) pane(prose ui.Context, r *round.Round, height int) []string {
	var clock, best, today, keys []string
	if prose.Settings.ShowClock {
		clock = prose.Styles.Big(prose.Styles.Rule, i18n.Clock(m.elapsed))
	}
	if m.past.mode == history.ModeOf(r.Setup) {
		best = labelledTime(prose, "play.best", m.past.best)
		today = todayLines(prose, m.past.today)
	}
	if m.game.CanBringBack() {
		keys = wayBack(prose)
	} else if prose.Settings.Guides && !m.paused {
		keys = m.otherKeys(prose)
	}
	var lines []string
	for _, part := range [][]string{clock, best, today, keys} {
		if len(lines) > 0 && len(part) > 0 {
			lines = append(lines, "")
		}
		lines = append(lines, part...)
	}
	return ui.First(lines, height)
}

// labelledTime returns a line with a time, and nothing if the time is 0.
func labelledTime(prose ui.Context, label string, d time.Duration) []string {
	if d == 0 {
		return nil
	}
	return []string{prose.Styles.Dim.Paint(prose.T(label)) + " " + i18n.Exact(d)}
}

func todayLines(prose ui.Context, today store.Sitting) []string {
	if today.Games == 0 {
		return nil
	}
	lines := prose.Paragraph(prose.Styles.Strong, prose.T("play.today", today.Games, today.Wins))
	lines = append(lines, labelledTime(prose, "play.best_today", today.Best)...)
	if len(today.Last) == 0 {
		return lines
	}
	last := []string{prose.Styles.Dim.Paint(prose.T("play.last_times"))}
	for _, d := range today.Last {
		last = append(last, i18n.Exact(d))
	}
	return append(lines, ui.Spread(last, prose.Room())...)
}

func (m *Model) otherKeys(ctx ui.Context) []string {
	keys := ctx.Keys
	buttons := []key.Binding{board.MoveKeys(ctx), ctx.Relabel(keys.Next, "help.next")}
	if !m.game.Strict() {
		buttons = append(buttons, ctx.Relabel(keys.Explain, "key.explain"), keys.Odds, keys.Undo)
	}
	var lines []string
	for _, b := range append(buttons, keys.Pause, keys.Swap, keys.Quit) {
		lines = append(lines, ctx.Button(b))
	}
	return lines
}
