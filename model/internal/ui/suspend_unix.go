//go:build unix

package ui

import (
	"io"
	"os"
	"os/signal"
	"syscall"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/sys/unix"
)

// Suspend returns the command that stops the program, if a shell can bring it
// back, and otherwise nil, since it would wait for good. A shell with job control
// gives each job a process group of its own. A tmux pane's own command stays in
// the group of its session.
func Suspend() tea.Cmd {
	session, _ := unix.Getsid(0) // asking about oneself cannot fail
	group, _ := unix.Getpgid(0)
	if session == group || signal.Ignored(syscall.SIGTSTP) {
		return nil
	}
	return tea.Exec(stopJob{}, nil)
}

// stopJob stops the process group until it is continued. [tea.Suspend] does that
// with SIGTSTP, which no longer stops a Go program that has ever caught it.
type stopJob struct{}

func (stopJob) Run() error {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	if err := syscall.Kill(0, syscall.SIGSTOP); err != nil {
		return err
	}
	<-continued
	return nil
}

func (stopJob) SetStdin(io.Reader)  {}
func (stopJob) SetStdout(io.Writer) {}
func (stopJob) SetStderr(io.Writer) {}
