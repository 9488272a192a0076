package picker

import (
	"minesweeper/engine"
	"minesweeper/internal/text/i18n"
	"minesweeper/model/internal/ui"
)

// moreDialog has what is rarely used.
func (m *Model) moreDialog(ctx ui.Context) *ui.Dialog {
	watch := func(level engine.Level) ui.Intent { return ui.Watch{Size: level.Size()} }
	return &ui.Dialog{Title: ctx.T("title"), Items: []ui.Item{
		{Label: ctx.T("menu.help"), Choose: ui.Back{Answer: openHelpMsg{}}},
		{Label: ctx.T("menu.watch"), Choose: ui.Open{Screen: m.levelDialog(ctx, ctx.T("menu.watch"), ctx.T("watch.about"), watch)}},
		{Label: ctx.T("menu.quit"), Choose: ui.Quit{}},
	}}
}

// levelDialog asks for one of the standard levels.
func (m *Model) levelDialog(ctx ui.Context, title, question string, choose func(engine.Level) ui.Intent) *ui.Dialog {
	dialog := &ui.Dialog{Title: title, Question: question}
	for level := range engine.Custom {
		item := levelItem(ctx, level)
		item.Choose = choose(level)
		dialog.Items = append(dialog.Items, item)
		if level.Size() == m.picked.Size {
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
