package settings_test

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"minesweeper/model/internal/settings"
	"minesweeper/model/internal/ui"
	"minesweeper/model/internal/uitest"
)

func TestASettingTurnsBothWays(t *testing.T) {
	uitest.Run(t, &settings.Model{}, func(d *uitest.Driver) {
		d.ClickOn("Question marks")
		if !d.Context.Settings.QuestionMarks || d.Asked != ui.SettingsChanged {
			t.Errorf("a click gave %t, and asked for %v", d.Context.Settings.QuestionMarks, d.Asked)
		}
		d.Press("left")
		if d.Context.Settings.QuestionMarks {
			t.Error("Left did not turn it back")
		}
	})
}

func TestANameIsTypedIntoAForm(t *testing.T) {
	uitest.Run(t, &settings.Model{}, func(d *uitest.Driver) {
		d.Press("end")
		d.ClickOn(d.Context.T("setting.name"))
		form := d.Asked.(ui.Open).Screen
		form.Update(d.Context, d.Context.Keys.Read(tea.KeyPressMsg{Code: 'q', Text: "q"}))
		form.Update(d.Context, tea.PasteMsg{Content: "uick"})
		d.Do(form.Update(d.Context, ui.Press(d.Context.Keys.Enter)).(ui.Sequence)[1])
		if got := d.Context.Settings.Name; got != "quick" {
			t.Errorf("got %q", got)
		}
	})
}

func TestTheSelectionSkipsTheHeading(t *testing.T) {
	uitest.Run(t, &settings.Model{}, func(d *uitest.Driver) {
		d.ClickOn(d.Context.T("setting.show_clock"))
		d.ClickOn("More settings")
		d.Press("down")
		d.Sees("▸ First click", d.Context.T("about.first_click"))
	})
}
