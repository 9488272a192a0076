package picker

import (
	"strconv"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/i18n"
	"minesweeper/internal/round"
	"minesweeper/internal/store"
	"minesweeper/model/internal/ui"
)

// mostGames is how many unfinished games the menu offers; History has the rest.
const mostGames = 3

// The messages of the entries that the picker deals with itself. The others are intents.
type (
	dealMsg          struct{ size engine.Size }
	startMsg         struct{ setup round.Setup }
	switchNoGuessMsg struct{}
	openCustomMsg    struct{}
	openDailyMsg     struct{}
	openCodeMsg      struct{}
	openWatchMsg     struct{}
)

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
	entries := m.games(ctx)
	if entries != nil {
		entries = append(entries, entry{})
	}
	for level := range engine.Custom {
		item := levelItem(ctx, level)
		item.Key = shortcut(level)
		item.Choose = dealMsg{level.Size()}
		entries = append(entries, entry{Item: item})
	}
	noGuess := ctx.T("value." + strconv.FormatBool(m.session.Picked().NoGuess))
	var streak string
	if m.stored.streak > 0 {
		streak = ctx.T("daily.streak", m.stored.streak)
	}
	return append(entries,
		entry{ui.Item{Key: shortcut(engine.Custom), Label: ctx.T("menu.custom"), Choose: openCustomMsg{}}, ctx.T("about.custom")},
		entry{ui.Item{Label: ctx.T("menu.no_guess"), Detail: noGuess, Choose: switchNoGuessMsg{}, TurnBack: switchNoGuessMsg{}}, ctx.T("about.no_guess")},
		entry{},
		entry{ui.Item{Label: ctx.T("menu.daily"), Detail: streak, Choose: openDailyMsg{}}, ctx.T("about.daily")},
		entry{ui.Item{Label: ctx.T("menu.code"), Choose: openCodeMsg{}}, ctx.T("about.code")},
		entry{ui.Item{Label: ctx.T("menu.watch"), Choose: openWatchMsg{}}, ctx.T("about.watch")},
		entry{},
		entry{ui.Item{Label: ctx.T("menu.stats"), Choose: ui.OpenProgress{}}, ctx.T("about.stats")},
		entry{ui.Item{Label: ctx.T("menu.history"), Choose: ui.OpenHistory{}}, ctx.T("about.history")},
		entry{ui.Item{Label: ctx.T("menu.settings"), Choose: ui.OpenSettings{}}, ctx.T("about.settings")},
		entry{ui.Item{Label: ctx.T("menu.help"), Choose: ui.OpenHelp{}}, ctx.T("about.help")},
		entry{Item: ui.Item{Label: ctx.T("menu.quit"), Choose: ui.Quit{}}},
	)
}

func shortcut(level engine.Level) string { return strconv.Itoa(int(level) + 1) }

func levelItem(ctx ui.Context, level engine.Level) ui.Item {
	return ui.Item{Label: ctx.Text.Level(level.Size()), Detail: ctx.Text.Size(level.Size())}
}

// games returns the game in hand, then other unfinished ones.
func (m *Model) games(ctx ui.Context) []entry {
	var entries []entry
	add := func(label string, mode store.Mode, played time.Duration, choose ui.Intent) {
		detail := ctx.Text.Mode(mode.Size, mode.NoGuess, mode.Grade) + "  " + i18n.Clock(played)
		entries = append(entries, entry{Item: ui.Item{Label: ctx.T(label), Detail: detail, Choose: choose}})
	}
	if m.session.HasGame() {
		label := "menu.board"
		if m.session.UnderWay() {
			label = "menu.continue"
		}
		r := m.session.Round()
		add(label, store.ModeOf(r.Setup), r.Time(), ui.ShowBoard{})
	}
	for _, game := range m.stored.unfinished {
		add("menu.continue", game.Mode, game.Time, ui.Resume{Game: game})
	}
	return entries[:m.gameCount()]
}

func (m *Model) gameCount() int {
	count := len(m.stored.unfinished)
	if m.session.HasGame() {
		count++
	}
	return min(count, mostGames)
}

// levelsStart returns the place of Beginner, after any games and their gap.
func (m *Model) levelsStart() int {
	if m.gameCount() == 0 {
		return 0
	}
	return m.gameCount() + 1
}

// levelDialog asks for one of the standard levels.
func (m *Model) levelDialog(ctx ui.Context, title, question string, choose func(engine.Level) ui.Intent) *ui.Dialog {
	dialog := &ui.Dialog{Title: title, Question: question}
	for level := range engine.Custom {
		item := levelItem(ctx, level)
		item.Choose = choose(level)
		dialog.Items = append(dialog.Items, item)
		if level.Size() == m.session.Picked().Size {
			dialog.List.Selected = int(level)
		}
	}
	return dialog
}

// dailyDialog offers today's boards, with how each went.
func (m *Model) dailyDialog(ctx ui.Context) *ui.Dialog {
	question := ctx.T("daily.about", m.stored.day)
	if m.stored.streak > 0 {
		question = ctx.Text.Sentences(question, ctx.T("daily.your_streak", m.stored.streak))
	}
	play := func(level engine.Level) ui.Intent { return ui.PlayDaily{Level: level} }
	dialog := m.levelDialog(ctx, ctx.T("menu.daily"), question, play)
	for _, game := range m.stored.dailies {
		if level := game.Size.Level(); level != engine.Custom {
			dialog.Items[level].Detail = ctx.T("result."+string(game.Result)) + "  " + i18n.Clock(game.Time)
		}
	}
	return dialog
}
