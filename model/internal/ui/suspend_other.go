//go:build !unix

package ui

import tea "charm.land/bubbletea/v2"

// Suspend returns nil: this system has no job control.
func Suspend() tea.Cmd { return nil }
