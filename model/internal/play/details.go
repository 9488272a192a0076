package play

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/model/internal/ui"
)

// details is the screen with all of a result, for a window that shows only the essentials.
type details struct {
	result   *result // the game's, which may still be coming in
	scroller ui.Scroller
}

func (d *details) layout(ctx ui.Context) ([]string, ui.Frame) {
	const height = 20
	prose := ctx
	prose.Width = min(ctx.Width, 60)
	lines := d.result.report.column(prose, height)
	return lines, ctx.Frame(len(lines))
}

// Update implements [ui.Screen].
func (d *details) Update(ctx ui.Context, msg tea.Msg) (ui.Intent, tea.Cmd) {
	lines, frame := d.layout(ctx)
	d.scroller.Update(ctx, msg, len(lines), frame.Height)
	keys := ctx.Keys
	pressed, ok := msg.(ui.KeyMsg)
	switch {
	case !ok:
		return nil, nil
	case key.Matches(pressed, keys.Details, keys.Open, keys.Escape):
		return ui.Back{}, nil
	case key.Matches(pressed, keys.NewBoard, keys.Again, keys.Review, keys.Code, keys.Hint, keys.Undo, keys.TryAgain, keys.Menu):
		return ui.Back{Answer: pressed}, nil
	default:
		return keys.Common(pressed), nil
	}
}

// View implements [ui.Screen].
func (d *details) View(ctx ui.Context) *ui.Page {
	lines, frame := d.layout(ctx)
	page := frame.Page(ctx, d.result.report.outcome(ctx), ctx.Keys.NewBoard, ctx.Keys.Review, ctx.Keys.Code, ctx.Keys.Escape)
	d.scroller.Draw(page, frame.Y, frame.Height, lines)
	page.LinkButtons(ctx.Keys.TryAgain)
	return page
}
