package cli

import (
	"context"
	"errors"
	"os"
	"runtime"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"minesweeper/internal/text/i18n"
	"minesweeper/model"
)

// framesPerSecond is the most that Bubble Tea allows. It keeps quick keys from waiting for a frame.
const framesPerSecond = 120

// spareThreads are for input, drawing and the collector.
const spareThreads = 3

// canFillScreen reports whether there is a terminal to play in. With a file on
// standard input, keys still come from the terminal.
func canFillScreen(file string) bool {
	return isTerminal(os.Stdout) && (isTerminal(os.Stdin) || file == "-")
}

// fullScreen runs the full-screen game in this terminal.
func (a *app) fullScreen(ctx context.Context, o model.Options) error {
	o.Settings = a.settings
	o.Clipboard = copyToClipboard
	o.Profile = colorprofile.Detect(os.Stdout, os.Environ())
	if os.Getenv("NO_COLOR") != "" || o.Profile < colorprofile.ASCII {
		o.Profile = colorprofile.ASCII // no colour, but bold and reverse
	}
	colors := os.Getenv("COLORFGBG")
	o.Light = strings.HasSuffix(colors, ";15") || strings.HasSuffix(colors, ";7")
	// The background analysis keeps every core busy. With threads to spare, a key need
	// not wait for Go's scheduler, and the system runs it ahead of the analysis.
	runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + spareThreads)

	o.SetModes = true
	err := runProgram(ctx, model.New(o), o.Profile)
	_, _ = os.Stdout.WriteString(ansi.ResetModeLightDark) // the terminal may be gone
	unsaved := a.settings.File.Save()                     // a change made just before quitting
	if unsaved != nil {
		a.report(i18n.Fail("store.not_saved", unsaved))
	}
	return err
}

// runProgram runs a model until it quits or the context ends.
func runProgram(ctx context.Context, m tea.Model, profile colorprofile.Profile) error {
	program := tea.NewProgram(m, tea.WithFPS(framesPerSecond), tea.WithColorProfile(profile), tea.WithoutSignalHandler())
	// Signals act as their keys do, so that the board is hidden first.
	stop := context.AfterFunc(ctx, func() { program.Send(tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl}) })
	defer stop()
	stopCatching := onSuspendSignal(func() { program.Send(tea.KeyPressMsg{Code: 'z', Mod: tea.ModCtrl}) })
	defer stopCatching()
	_, err := program.Run()
	if ctx.Err() != nil && !errors.Is(err, tea.ErrProgramPanic) {
		return nil // the terminal may be gone
	}
	return err
}
