package terminal

import (
	"io"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// restoredMsg says that Bubble Tea has set the terminal up again.
type restoredMsg struct{}

// Restore sets the terminal up from the start, and draws everything again. That
// brings back the mouse and the pictures after another program has reset it.
func Restore() tea.Cmd { return release(func() error { return nil }) }

// Suspend stops the program, if a shell can bring it back. It returns nil otherwise.
func Suspend() tea.Cmd {
	if !hasJobControl() {
		return nil
	}
	return release(stopJob)
}

// release gives the terminal back for as long as a function runs.
func release(run func() error) tea.Cmd {
	return tea.Exec(&interlude{run: run}, func(error) tea.Msg { return restoredMsg{} })
}

// interlude is a [tea.ExecCommand] that runs a function, and no other program.
type interlude struct {
	run    func() error
	output io.Writer
}

func (i *interlude) Run() error {
	if _, err := io.WriteString(i.output, ansi.ResetModeLightDark); err != nil {
		return err
	}
	return i.run()
}

func (i *interlude) SetStdout(output io.Writer) { i.output = output }
func (*interlude) SetStdin(io.Reader)           {}
func (*interlude) SetStderr(io.Writer)          {}
