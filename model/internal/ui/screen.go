// Package ui is what the screens share: their contract with the root model, the
// key map, and the parts that they are drawn from.
package ui

import tea "charm.land/bubbletea/v2"

// Screen is a small model that fills the window.
//
// The screen on top gets the player's input: a [KeyMsg], a paste, the mouse, or
// the message of the [Page] zone that was clicked. Every open screen gets all
// other messages, such as a new window size or the result of a command.
type Screen interface {
	// Update may ask the root for something by returning an Intent. That is
	// followed at once, so the next key already goes to the next screen.
	Update(ctx Context, msg tea.Msg) (Intent, tea.Cmd)
	View(ctx Context) *Page
}

// Waiter is a screen that is sometimes a moment away from being ready. The root
// keeps the player's input until it is, so that nothing typed ahead is lost.
type Waiter interface {
	Waiting() bool
}

// What the root tells a screen about its place in the stack.
type (
	// ShownMsg says that the screen has come to the top, for the first time or again.
	ShownMsg struct{}
	// HiddenMsg says that it has left the top.
	HiddenMsg struct{}
	// ClosedMsg follows HiddenMsg when the screen is gone for good.
	ClosedMsg struct{}
)

// SuspendedMsg says that the player has pressed Ctrl+Z.
type SuspendedMsg struct{}

// CommandMsg is a key that was chosen in the help, not pressed.
type CommandMsg struct{ Key KeyMsg }
