package picker

import (
	"minesweeper/engine"
	"minesweeper/model/internal/ui"
)

// more asks about what is rarely used.
func (m *Model) more(ctx ui.Context) ui.Question {
	return ui.Question{Title: ctx.T("title"), Answers: []ui.Item{
		{Label: ctx.T("menu.help"), Choose: ui.Sequence{ui.Back{}, ui.OpenHelp}}, // from the menu, so that its commands reach the board
		{Label: ctx.T("menu.watch"), Choose: m.askLevel(watch)},
		{Label: ctx.T("import.title"), Choose: ui.Sequence{ui.Back{}, ui.OpenImport}},
		{Label: ctx.T("backup.title"), Choose: ui.Sequence{ui.Back{}, ui.OpenBackup}},
		{Label: ctx.T("menu.quit"), Choose: ui.Quit},
	}}
}

// askLevel opens a dialog whose answers are the standard levels, on the one last picked.
func (m *Model) askLevel(ask func(ui.Context) ui.Question) ui.Intent {
	dialog := &ui.Dialog{Ask: ask}
	if level := m.chooser.Picked().Size.Level(); level != engine.Custom {
		dialog.List.Selected = int(level)
	}
	return ui.Open{Screen: dialog}
}

func watch(ctx ui.Context) ui.Question {
	question := ui.Question{Title: ctx.T("menu.watch"), Text: ctx.T("watch.about")}
	for level := range engine.Custom {
		question.Answers = append(question.Answers, levelItem(ctx, level, ui.Watch{Size: level.Size()}))
	}
	return question
}
