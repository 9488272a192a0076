//go:build unix

package e2e

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"

	"minesweeper/internal/dev/fixture"
)

// patience is how long anything is waited for before the test fails.
const patience = 30 * time.Second

// terminal is a program running in an emulated 80x24 terminal.
type terminal struct {
	testing.TB
	cmd   *exec.Cmd
	pty   *os.File
	ended chan struct{} // when the output has

	mu     sync.Mutex
	screen *vt.Emulator
	output bytes.Buffer
	wrote  chan struct{}
	acts   fixture.Terminal // whose answers about pictures it gives
}

// open starts the command. A terminal that is mute answers no query.
func open(tb testing.TB, cmd *exec.Cmd, mute bool) *terminal {
	return start(&terminal{TB: tb, cmd: cmd, screen: vt.NewEmulator(80, 24)}, mute)
}

// openAs starts the command in a window of a size, with a real terminal's answers about pictures.
func openAs(tb testing.TB, cmd *exec.Cmd, acts fixture.Terminal, width, height int) *terminal {
	cmd.Env = append(cmd.Env, acts.Env...)
	return start(&terminal{TB: tb, cmd: cmd, screen: vt.NewEmulator(width, height), acts: acts}, true)
}

func start(t *terminal, mute bool) *terminal {
	t.ended, t.wrote = make(chan struct{}), make(chan struct{}, 1)
	var err error
	t.pty, err = pty.StartWithSize(t.cmd, &pty.Winsize{Cols: uint16(t.screen.Width()), Rows: uint16(t.screen.Height())})
	if err != nil {
		t.Skip("skipped: no pseudo-terminal:", err)
	}
	go func() {
		if !mute {
			_, _ = io.Copy(t.pty, t.screen)
		}
		_, _ = io.Copy(io.Discard, t.screen)
	}()
	go func() {
		defer close(t.ended)
		_, _ = io.Copy(t, t.pty)
	}()
	t.Cleanup(t.kill)
	return t
}

// Write takes the program's output.
func (t *terminal) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.output.Write(data)
	_, _ = t.pty.WriteString(t.acts.Answer(string(data))) // the program may have ended
	select {
	case t.wrote <- struct{}{}:
	default:
	}
	return t.screen.Write(data)
}

func (t *terminal) kill() {
	_ = t.cmd.Process.Kill()
	_ = t.wait()
}

// wait waits for the program to end, and kills one that will not.
func (t *terminal) wait() error {
	defer time.AfterFunc(patience, func() { _ = t.cmd.Process.Kill() }).Stop()
	err := t.cmd.Wait()
	<-t.ended
	_ = t.pty.Close()
	if replies, ok := t.screen.InputPipe().(io.Closer); ok {
		_ = replies.Close()
	}
	return err
}

func (t *terminal) text() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.screen.String()
}

func (t *terminal) written() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.output.String()
}

func (t *terminal) bytesWritten() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.output.Len()
}

func (t *terminal) until(what string, done func() bool) {
	t.Helper()
	for timeout := time.After(patience); !done(); {
		select {
		case <-t.wrote:
		case <-timeout:
			t.Fatalf("never saw %s:\n%s", what, t.text())
		}
	}
}

func (t *terminal) sees(texts ...string) {
	t.Helper()
	for _, text := range texts {
		t.until(text, func() bool { return strings.Contains(t.text(), text) })
	}
}

func (t *terminal) send(keys string) {
	if _, err := t.pty.WriteString(keys); err != nil {
		t.Fatal(err)
	}
}

// find returns the column and line, from 1, of a text on the screen.
func (t *terminal) find(text string) (x, y int) {
	t.sees(text)
	before, _, _ := strings.Cut(t.text(), text)
	return len([]rune(before[strings.LastIndex(before, "\n")+1:])) + 1, strings.Count(before, "\n") + 1
}

// click presses and releases a button: 0 is left, 2 right.
func (t *terminal) click(button, x, y int) {
	t.send(fmt.Sprintf("\x1b[<%d;%d;%dM\x1b[<%[1]d;%[2]d;%[3]dm", button, x, y))
}

func (t *terminal) resize(width, height int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.screen.Resize(width, height)
	if err := pty.Setsize(t.pty, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}); err != nil {
		t.Fatal(err)
	}
}
