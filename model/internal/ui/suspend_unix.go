//go:build unix

package ui

import (
	"os/signal"
	"syscall"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/sys/unix"
)

// Suspend returns [tea.Suspend] if a shell can bring the program back, and
// otherwise nil, since that would wait for good. A shell with job control gives
// each job a process group of its own. A tmux pane's own command stays in the
// group of its session.
func Suspend() tea.Cmd {
	session, _ := unix.Getsid(0) // asking about oneself cannot fail
	group, _ := unix.Getpgid(0)
	if session == group || signal.Ignored(syscall.SIGTSTP) {
		return nil
	}
	return tea.Suspend
}
