package ui

import "fmt"

// NoticePage returns a page with a few words in its middle, while a screen waits for its content.
func NoticePage(ctx Context, id string) *Page {
	page := NewPage(ctx)
	page.Center(ctx.Height/2, ctx.Styles.Dim.Paint(ctx.T(id)))
	return page
}

// NeedRoom returns the page of a window that is too small. It says what is
// needed, in as many words as fit.
func NeedRoom(ctx Context) *Page {
	const narrowestSentence = 8
	size := fmt.Sprintf("%dx%d", MinWidth, MinHeight)
	lines := Wrap(ctx.T("window.small", size), max(ctx.Width, narrowestSentence))
	if len(lines) > ctx.Height || ctx.Width < narrowestSentence {
		lines = Wrap(size, max(ctx.Width, 1))
	}
	page := NewPage(ctx)
	page.Center(max(ctx.Height-len(lines), 0)/2, lines...)
	return page
}
