package cli

import (
	"cmp"
	"maps"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
)

// replayTotals sum up a list of replays.
type replayTotals struct {
	games, wins int
	score       round.Score // with all clicks counted as left ones
	spent       account.Spent
	coached     map[engine.Size]account.Games
}

func (t *replayTotals) add(r coach.Report) {
	if t.games == 0 {
		t.spent, t.coached = account.Spent{}, map[engine.Size]account.Games{}
	}
	t.games++
	t.score.Time += r.Score.Time
	t.score.BBBV += r.Score.BBBV
	t.score.Solved += r.Score.Solved
	t.score.Left += r.Score.Clicks()
	if r.Round.Result() == round.Won {
		t.wins++
	}
	for reason, tally := range r.Spent {
		t.spent.Add(reason, tally)
	}
	summary := r.Summary()
	facts := r.Round.Facts()
	facts.LostAtStart = summary.Cause == account.Start
	if facts.IsCoached() {
		t.coached[r.Round.Size] = append(t.coached[r.Round.Size], summary)
	}
}

// lines end with the coach's advice for each size that has enough games for it.
func (t *replayTotals) lines(text *i18n.Printer) []string {
	lines := []string{"", text.T("analyze.totals", t.games, t.wins), say.Score(text, t.score).Line(), say.Account(text, t.spent)}
	bySize := func(a, b engine.Size) int { return cmp.Or(a.Cells()-b.Cells(), a.Mines-b.Mines, a.Width-b.Width) }
	for _, size := range slices.SortedFunc(maps.Keys(t.coached), bySize) {
		if games := t.coached[size]; games.Counted() >= account.GamesForAdvice {
			lines = append(lines, text.Level(size)+"  "+say.Recommendation(text, games))
		}
	}
	return lines
}
