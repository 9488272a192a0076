package play

import (
	"context"
	"time"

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
	mode  history.Mode // zero until it is loaded
	skill history.Skill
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
		skill, _ := m.records.Skill()
		return past{mode, skill, bests[mode], today}
	})
}

// isNewcomer reports whether the player is still to be told how to play.
func (m *Model) isNewcomer(ctx ui.Context) bool {
	return ctx.Settings.Guides && m.past.mode != history.Mode{} && !m.past.skill.HasWon
}

// pane says how to play until a first win, and from then on shows the time to beat and today's games.
func (m *Model) pane(prose ui.Context, r *round.Round) []string {
	var lines []string
	if m.isNewcomer(prose) {
		lines = stack(howToPlay(prose, "   "), prose.Paragraph(prose.Styles.Dim, prose.T("how.number")))
	} else if m.past.mode == history.ModeOf(r.Setup) {
		lines = stack(labelledTime(prose, "play.best", m.past.best), todayLines(prose, m.past.today))
	}
	if m.game.CanBringBack() {
		return stack(lines, wayBack(prose))
	}
	return lines
}

// howToPlay names the three things that a player does, each with its button and its key.
func howToPlay(ctx ui.Context, gap string) []string {
	keys := ctx.Keys
	names := []string{ctx.T("how.open"), ctx.T("how.flag"), ctx.T("how.move")}
	ways := []string{
		ctx.T("how.by_click", keys.Open.Help().Key),
		ctx.T("how.by_right_click", keys.Flag.Help().Key),
		ctx.T("how.to_move", board.MoveKeys(ctx).Help().Key),
	}
	if ctx.Settings.SwapButtons {
		ways[0] = ctx.T("how.by_switch", ctx.Styles.Glyphs.Flag)
		ways[1] = ctx.T("how.by_click", keys.Flag.Help().Key)
	}
	lines := make([]string, len(names))
	for i, name := range names {
		lines[i] = ctx.Styles.Strong.Paint(ui.Fit(name, ui.Widest(names))) + gap + ctx.Styles.Dim.Paint(ways[i])
	}
	return lines
}

// stack puts blocks of lines one under the other, with a blank line between those that are not empty.
func stack(blocks ...[]string) []string {
	var lines []string
	for _, block := range blocks {
		if len(lines) > 0 && len(block) > 0 {
			lines = append(lines, "")
		}
		lines = append(lines, block...)
	}
	return lines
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
		return prose.Paragraph(prose.Styles.Dim, prose.T("progress.none_today"))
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
