//go:build unix

package cli

import (
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
)

// onSuspendSignal calls suspend for each SIGTSTP, until stop is called.
func onSuspendSignal(suspend func()) (stop func()) {
	if signal.Ignored(syscall.SIGTSTP) {
		return func() {}
	}
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGTSTP)
	go func() {
		for range signals {
			suspend()
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}

// copyToClipboard has another process of this program do the copying, in a
// session of its own. A tool such as xclip lives on to serve the clipboard, and
// in our process group it would be stopped by Ctrl+Z.
func copyToClipboard(text string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	cmd := exec.Command(self, copyCommandName)
	cmd.Stdin = strings.NewReader(text)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return cmd.Run()
}
