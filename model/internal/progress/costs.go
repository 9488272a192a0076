package progress

import "minesweeper/model/internal/ui"

func (m *Model) costsPane(ctx ui.Context, width, height int) []string {
	return ctx.Box("", width, height, nil)
}
