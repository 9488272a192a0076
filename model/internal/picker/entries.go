package picker

import (
	"fmt"
	"strconv"
	"time"

	"charm.land/lipgloss/v2"

	"minesweeper/engine"
	"minesweeper/internal/game/grade"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/ui"
)

// maxGames is how many unfinished games the menu offers; History has the rest.
const maxGames = 3

// entry is a line of the menu, and the sentence that explains it.
type entry struct {
	ui.Item
	about string
}

func itemsOf(entries []entry) []ui.Item {
	items := make([]ui.Item, len(entries))
	for i, e := range entries {
		items[i] = e.Item
		items[i].Key = ui.Fit(e.Key, 2)
	}
	return items
}

func (m *Model) entries(ctx ui.Context) []entry {
	entries := m.gameEntries(ctx)
	if entries != nil {
		entries = append(entries, entry{})
	}
	for level := range engine.Custom {
		item := levelItem(ctx, level, m.play(level.Size()))
		item.Key = shortcut(level)
		item.Detail += m.bestColumn(ctx, level)
		entries = append(entries, entry{Item: item})
	}
	noGuess := say.NoGuessSwitch(ctx.Text, m.chooser.Picked())
	entries = append(entries,
		entry{ui.Item{Key: shortcut(engine.Custom), Label: ctx.T("menu.custom"), Choose: ui.Open{Screen: newCustomForm(m.chooser.Picked().Size, m.play)}}, ctx.T("about.custom")},
		entry{ui.Item{Label: ctx.T("menu.no_guess"), Detail: noGuess, Choose: m.turnNoGuess(1), TurnBack: m.turnNoGuess(-1)}, m.aboutNoGuess(ctx)},
		entry{},
		entry{ui.Item{Label: ctx.T("menu.daily"), Detail: m.dailyDetail(ctx), Choose: ui.OpenCalendar}, ctx.T("about.daily")},
		entry{ui.Item{Label: ctx.T("course.title"), Detail: m.learnDetail(ctx), Choose: ui.OpenLearn{}}, ctx.T("about.learn")},
		entry{ui.Item{Label: ctx.T("menu.code"), Choose: askForBoard("")}, ctx.T("about.code")},
		entry{},
		entry{ui.Item{Label: ctx.T("menu.progress"), Choose: ui.OpenProgress}, ctx.T("about.progress")},
		entry{ui.Item{Label: ctx.T("menu.history"), Choose: ui.OpenHistory}, ctx.T("about.history")},
		entry{ui.Item{Label: ctx.T("menu.settings"), Choose: ui.OpenSettings}, ctx.T("about.settings")},
		entry{ui.Item{Label: ctx.T("menu.more"), Choose: ui.Open{Screen: &ui.Dialog{Ask: m.more}}}, ctx.T("about.more")},
	)
	if ctx.OffersTiles {
		entries = append(entries, entry{}, entry{ui.Item{Label: ctx.T("tiles.offer"), Choose: ui.OpenTiles}, ctx.T("about.tiles")})
	}
	return entries
}

// bestColumn gives a level's best time in the mode picked. It is empty until some level has one.
func (m *Model) bestColumn(ctx ui.Context, level engine.Level) string {
	const width = 8
	if len(m.stored.bests) == 0 {
		return ""
	}
	label := "   " + ctx.T("menu.best")
	mode := m.chooser.Picked()
	mode.Size = level.Size()
	best, ok := m.stored.bests[mode]
	if !ok {
		return ui.Spaces(lipgloss.Width(label) + width)
	}
	return fmt.Sprintf("%s%*s", label, width, i18n.Exact(best))
}

func (m *Model) learnDetail(ctx ui.Context) string {
	switch outline := m.stored.outline; {
	case outline.IsNew:
		return ctx.T("course.new")
	case outline.Due > 0:
		return ctx.T("menu.mistakes_due", outline.Due)
	default:
		return ""
	}
}

func (m *Model) aboutNoGuess(ctx ui.Context) string {
	if g := m.chooser.Picked().Grade; g != grade.Any {
		return ctx.T("about." + string(g))
	}
	return ctx.T("about.no_guess")
}

func shortcut(level engine.Level) string { return strconv.Itoa(int(level) + 1) }

func levelItem(ctx ui.Context, level engine.Level, choose ui.Intent) ui.Item {
	return ui.Item{Label: ctx.Text.Level(level.Size()), Detail: ctx.Text.Size(level.Size()), Choose: choose}
}

// gameEntries returns the current game, then other unfinished ones.
func (m *Model) gameEntries(ctx ui.Context) []entry {
	var entries []entry
	add := func(mode history.Mode, day string, score round.Score, played time.Time, choose ui.Intent) {
		if date, err := time.Parse(time.DateOnly, day); err == nil { // a daily goes by the day of its board
			played = date
		}
		detail := fmt.Sprintf("%s  %s  %s", say.Kind(ctx.Text, mode, day), say.Cleared(score), ctx.Day(played))
		entries = append(entries, entry{Item: ui.Item{Label: ctx.T("menu.continue"), Detail: detail, Choose: choose}})
	}
	switch {
	case m.current.UnderWay():
		r := m.current.Round()
		add(history.ModeOf(r.Setup), r.Day, r.Score(), ctx.Now, ui.ShowBoard{})
	case m.current != nil:
		r := m.current.Round()
		detail := say.Kind(ctx.Text, history.ModeOf(r.Setup), r.Day)
		entries = append(entries, entry{Item: ui.Item{Label: ctx.T("menu.board"), Detail: detail, Choose: ui.ShowBoard{}}})
	}
	for _, game := range m.stored.unfinished {
		add(game.Mode, game.Day, game.Score, game.Played, ui.Resume{Game: game})
	}
	return entries[:m.gameCount()]
}

func (m *Model) gameCount() int {
	count := len(m.stored.unfinished)
	if m.current != nil {
		count++
	}
	return min(count, maxGames)
}

// levelsStart returns the place of Beginner, after any games and their gap.
func (m *Model) levelsStart() int {
	if m.gameCount() == 0 {
		return 0
	}
	return m.gameCount() + 1
}
