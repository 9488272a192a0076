package ui

import (
	"context"
	"time"

	"minesweeper/internal/config"
	"minesweeper/internal/text/i18n"
	"minesweeper/styles"
)

// The smallest window that can be played in, and the widest line of text.
const (
	MinWidth  = 24
	MinHeight = 9
	TextWidth = 78
)

// DoubleClick is the longest time between the two halves of a double click.
const DoubleClick = 400 * time.Millisecond

// Context is what every screen is given to work and draw with.
type Context struct {
	Width, Height int
	Styles        *styles.Styles
	Text          *i18n.Printer
	Keys          *KeyMap
	Settings      *config.Settings
	OffersTiles   bool      // better tiles may work here, and the player has not looked yet
	Now           time.Time // as of the last message
	Clicking      bool      // a click is what is being acted on

	// Warning is what the player should know about saving and settings.
	Warning   string
	NotSaving bool
	// Clipboard puts text on the system's clipboard. It may be nil.
	Clipboard func(text string) error
	Scope     *Scope // of the screen's jobs

	marked *marked // of the page that is being drawn
}

// T words a message.
func (c Context) T(id string, args ...any) string { return c.Text.T(id, args...) }

// TooSmall reports whether the window has no room for a screen.
func (c Context) TooSmall() bool { return c.Width < MinWidth || c.Height < MinHeight }

// Room returns the width that text may take.
func (c Context) Room() int { return max(min(c.Width-2, TextWidth), 1) }

// Middle returns where something this wide starts when it is centred.
func (c Context) Middle(width int) int { return max(c.Width-width, 0) / 2 }

// Title returns a screen's title, painted.
func (c Context) Title(id string) string { return c.Styles.Accent.Paint(c.T(id)) }

// Day says in a few words when a day was.
func (c Context) Day(t time.Time) string { return c.Text.Ago(t, c.Now) }

// Paragraph breaks plain text into painted lines that fit the window.
func (c Context) Paragraph(ink styles.Ink, text string) []string {
	lines := Wrap(text, c.Room())
	for i, line := range lines {
		lines[i] = ink.Paint(line)
	}
	return lines
}

// SaveSettings writes some settings to their file in the background, if there is one, and tells done how that went.
func (c Context) SaveSettings(job *Job, done func(error), options ...config.Option) {
	file := c.Settings.File
	if file == nil {
		return
	}
	for _, option := range options {
		file.Note(c.Settings, option)
	}
	Run(c, job, func(context.Context) error { return file.Save() }, func(_ Context, err error) Intent {
		done(err)
		return nil
	})
}
