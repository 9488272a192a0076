//go:build unix

package cli

import (
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/creack/pty"

	"minesweeper/model"
)

// panicking is a game that panics at the first key.
type panicking struct{ tea.Model }

func (b panicking) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if _, ok := msg.(tea.KeyPressMsg); ok {
		panic("the game broke")
	}
	_, cmd := b.Model.Update(msg)
	return b, cmd
}

// The test runs itself in a pseudo-terminal.
func TestAPanicRestoresTheTerminal(t *testing.T) {
	if os.Getenv("PANIC_IN_GAME") != "" {
		t.Log(runProgram(t.Context(), panicking{model.New(model.Options{})}, colorprofile.ANSI))
		return
	}
	cmd := exec.Command(os.Args[0], "-test.run", t.Name())
	cmd.Env = []string{"PANIC_IN_GAME=1", "TERM=xterm", "HOME=" + t.TempDir(), "XDG_DATA_HOME=" + t.TempDir()}
	terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24})
	if err != nil {
		t.Skip("skipped: no pseudo-terminal:", err)
	}
	defer terminal.Close()
	// Killing the program ends the reads below, if it never shows what they wait for.
	timeout := time.AfterFunc(time.Minute, func() { _ = cmd.Process.Kill() })
	defer timeout.Stop()
	var before strings.Builder
	for err == nil && !strings.Contains(before.String(), "Expert") {
		_, err = io.CopyN(&before, terminal, 1)
	}
	_, _ = terminal.WriteString("1 ")
	after, _ := io.ReadAll(terminal) // it ends with an error when the program does
	_ = cmd.Wait()
	for _, want := range []string{"the game broke", "\x1b[?1049l", "\x1b[?1003l", "\x1b[?25h"} {
		if !strings.Contains(string(after), want) {
			t.Errorf("%q is missing from %q", want, after)
		}
	}
}
