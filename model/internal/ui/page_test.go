package ui_test

import (
	"slices"
	"strings"
	"testing"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/text/i18n"
	"minesweeper/model/internal/ui"
	"minesweeper/model/internal/uitest"
)

// drawing is a screen that only draws.
type drawing func(*ui.Page)

func (drawing) Update(ui.Context, tea.Msg) ui.Intent { return nil }

func (draw drawing) View(ctx ui.Context) *ui.Page {
	page := ui.NewPage(ctx)
	draw(page)
	return page
}

func TestLinksWithTheSameTextAreToldApartInsideBoxes(t *testing.T) {
	screen := drawing(func(p *ui.Page) {
		left := p.Box("a", 12, 3, []string{"雷 " + p.Link("go", ui.OpenHelp)})
		right := p.Box("b", 9, 3, []string{"go " + p.Link("go on", ui.Quit)}) // the box cuts it short
		p.Lines(2, 0, ui.SideBySide(left, 13, right)...)
	})
	uitest.Run(t, screen, func(d *uitest.Driver) {
		page := ui.Draw(d.Context, screen)
		want := map[int]ui.Intent{7: ui.OpenHelp, 8: ui.OpenHelp, 20: ui.Quit, 21: ui.Quit}
		for x := range page.Width {
			if got := page.Hit(x, 1); got != want[x] {
				t.Errorf("column %d hits %v:\n%s", x, got, page)
			}
		}
		if strings.Contains(page.String(), "z") {
			t.Errorf("a link's mark reaches the terminal: %q", page)
		}
	})
}

func TestAPageRecordsWhatItClips(t *testing.T) {
	page := ui.NewPage(ui.Context{Width: 10, Height: 2})
	page.Put(0, 0, "fits")
	page.Put(2, 0, "over")
	page.Put(6, 1, "too long")
	page.Put(0, 2, "below")
	if want := []string{"over", "too long", "below"}; !slices.Equal(page.Clipped, want) {
		t.Errorf("got %q", page.Clipped)
	}
}

func TestAFooterIsEvenlySpacedAndKeepsItsLastButton(t *testing.T) {
	button := func(name, label string) key.Binding {
		return key.NewBinding(key.WithKeys(name), key.WithHelp(name, label))
	}
	buttons := []key.Binding{button("a", "a long label"), {}, button("b", "next"), button("q", "quit")}
	uitest.Run(t, drawing(func(p *ui.Page) { p.Footer(0, buttons) }), func(d *uitest.Driver) {
		d.Sees("a a long label   b next   q quit")
		d.Context.Width = 28
		d.Sees("a a long label   q quit")
	})
}

func TestDialogsFollowTheLanguage(t *testing.T) {
	for id, open := range map[string]ui.Intent{
		"daily.give_up_yes": ui.Confirm(ui.Confirmation{Title: "title", Text: "title", No: "menu.ok", Yes: "daily.give_up_yes"}, nil),
		"play.no_undo":      ui.Alert(i18n.Fail("play.no_undo")),
	} {
		uitest.Run(t, open.(ui.Open).Screen, func(d *uitest.Driver) {
			english := d.Context.T(id)
			d.Sees(english)
			d.SetLanguage(i18n.Simplified)
			d.Sees(d.Context.T(id), "-"+english)
		})
	}
}
