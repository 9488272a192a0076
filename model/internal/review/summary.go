package review

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/text/say"
	"minesweeper/model/internal/ui"
)

// summary is the screen that sums up a reviewed game.
type summary struct {
	said     say.Summary
	scroller ui.Scroller
}

// Update implements [ui.Screen].
func (s *summary) Update(ctx ui.Context, msg tea.Msg) (ui.Intent, tea.Cmd) {
	lines := len(s.lines(ctx))
	s.scroller.Update(ctx, msg, lines, ctx.Frame(lines).Height)
	pressed, ok := msg.(ui.KeyMsg)
	switch {
	case !ok:
		return nil, nil
	case key.Matches(pressed, ctx.Keys.Summary, ctx.Keys.Open):
		return ui.Back{}, nil
	default:
		return ctx.Keys.Common(pressed), nil
	}
}

func (s *summary) lines(ctx ui.Context) []string {
	lines := ctx.Figures(s.said.Figures)
	for _, note := range s.said.Notes {
		lines = append(lines, "")
		lines = append(lines, ui.Wrap(note, ctx.Room())...)
	}
	return lines
}

// View implements [ui.Screen].
func (s *summary) View(ctx ui.Context) *ui.Page {
	lines := s.lines(ctx)
	frame := ctx.Frame(len(lines))
	page := frame.Page(ctx, ctx.Title("summary.title"), ctx.Keys.Back)
	s.scroller.Draw(page, frame.Y, frame.Height, lines)
	return page
}
