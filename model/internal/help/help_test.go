package help_test

import (
	"slices"
	"testing"

	"minesweeper/model/internal/help"
	"minesweeper/model/internal/ui"
	"minesweeper/model/internal/uitest"
)

func TestAChosenCommandGoesToTheScreenBelow(t *testing.T) {
	uitest.Run(t, help.New(help.Reviewing), func(d *uitest.Driver) {
		d.Sees("play or pause", "-Undo", "-Open every cell")
		d.ClickOn("Show the odds")
		want := ui.Sequence{ui.Back{}, ui.CommandMsg{Key: ui.KeyMsg{Name: "o"}}}
		if !slices.Equal(d.Asked.(ui.Sequence), want) {
			t.Errorf("got %+v", d.Asked)
		}
	})
}

func TestASmallWindowScrollsToTheLastCommand(t *testing.T) {
	uitest.Run(t, help.New(help.Playing), func(d *uitest.Driver) {
		d.Context.Width, d.Context.Height = 30, 10
		d.Sees("Open every cell", "-Save and quit")
		d.Press("end")
		d.ClickOn("Save and quit")
		if d.Asked != ui.Quit {
			t.Errorf("got %+v", d.Asked)
		}
	})
}
