//go:build unix

package terminal

import (
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/sys/unix"
)

// hasJobControl reports whether a shell could continue the program once it has
// stopped. Such a shell gives each job a process group of its own. A tmux pane's
// own command stays in the group of its session.
func hasJobControl() bool {
	session, _ := unix.Getsid(0) // asking about oneself cannot fail
	group, _ := unix.Getpgid(0)
	return session != group && !signal.Ignored(syscall.SIGTSTP)
}

// stopJob stops the process group until it is continued. Bubble Tea's Suspend does
// that with SIGTSTP, which no longer stops a Go program that has ever caught it.
func stopJob() error {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	if err := syscall.Kill(0, syscall.SIGSTOP); err != nil {
		return err
	}
	<-continued
	return nil
}
