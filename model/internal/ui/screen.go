// Package ui is what the screens share: their contract with the root model, the
// key map, background jobs, and the parts that they are drawn from.
package ui

import tea "charm.land/bubbletea/v2"

// Screen is a small model that fills the window. It keeps data, and words it
// only in View, so that it follows a change of language.
//
// The screen on top gets the player's input: a [KeyMsg], a paste or the mouse.
// Every open screen gets all other messages, such as a new window size.
type Screen interface {
	// Update may ask for something by returning an Intent. That is followed at
	// once, so the next key already goes to the next screen. It starts slow
	// work as a [Job].
	Update(ctx Context, msg tea.Msg) Intent
	View(ctx Context) *Page
}

// Waiter is a screen that is sometimes a moment away from being ready. The root
// keeps the player's input until it is, so that nothing typed ahead is lost.
// Only the keys that go back or quit reach a screen that waits.
type Waiter interface {
	Waiting() bool
}

// Syncer is a screen with something, such as a clock, that must be brought into
// line with its state after every Update and every [Action].
type Syncer interface {
	Sync(ctx Context)
}

// What the root tells a screen.
type (
	// ShownMsg says that the screen has come to the top, for the first time or again.
	ShownMsg struct{}
	// HiddenMsg says that it has left the top.
	HiddenMsg struct{}
	// SuspendedMsg says that the player has gone to another program, as with Ctrl+Z.
	SuspendedMsg struct{}
	// AnalyzedMsg says that more stored games have been analysed.
	AnalyzedMsg struct{}
)
