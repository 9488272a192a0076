// Package cli is the command line: it reads commands and flags, and wires the
// other packages together.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/adrg/xdg"
	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"minesweeper/internal/config"
	"minesweeper/internal/text/i18n"
)

// softMemory makes the collector work harder, not the heap double, in the longest games.
const softMemory = 80 << 20

const name = "minesweeper"

// tag is the release that "make dist" builds, if it builds one.
var tag string

// app is what every command needs.
type app struct {
	settings *config.Settings
	text     *i18n.Printer
}

// usageError is a wrong command line, which exits with 2.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func usage(id string, args ...any) error { return usageError{i18n.Fail(id, args...)} }

// errReported fails a command that has already said why.
var errReported = errors.New("reported")

// Run runs a command line and returns the exit code.
func Run(args []string) int {
	debug.SetMemoryLimit(softMemory)
	settings := config.Load(filepath.Join(xdg.ConfigHome, name, "config.toml"), i18n.Detect(os.Getenv))
	applyLanguageFlag(settings, args)
	a := &app{settings: settings, text: settings.Printer()}

	root := a.playCommand()
	root.AddCommand(a.statsCommand(), a.historyCommand(), a.generateCommand(), a.analyzeCommand(),
		a.autoplayCommand(), a.replayCommand(), a.exportCommand(), a.learnCommand(),
		a.importCommand(), a.backupCommand(), a.deleteCommand())
	a.addGlobalFlags(root)
	a.localize(root)
	root.AddCommand(copyCommand())
	root.SetArgs(args)
	err := root.Execute()
	if err == nil || errors.Is(err, syscall.EPIPE) { // a program such as head closed the pipe
		return 0
	}
	if !errors.Is(err, errReported) {
		a.report(err)
	}
	if errors.As(err, new(usageError)) {
		return 2
	}
	return 1
}

// applyLanguageFlag reads --lang ahead of the other flags, whose help and errors need it.
func applyLanguageFlag(settings *config.Settings, args []string) {
	flags := pflag.NewFlagSet(name, pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.BoolP("help", "h", false, "")
	flags.SetOutput(io.Discard)
	lang := flags.String("lang", "", "")
	// Errors can wait: Cobra parses the flags again, and reports them then.
	_ = flags.Parse(args)
	_ = config.LanguageOption.Set(settings, *lang)
}

// settingFlags are the flags that every command has, and the settings that they override.
var settingFlags = []struct {
	name   string
	option config.Option
}{
	{"lang", config.LanguageOption},
	{"theme", config.ThemeOption},
	{"ascii", config.ASCIIOption},
}

func (a *app) addGlobalFlags(root *cobra.Command) {
	build, _ := debug.ReadBuildInfo() // nil if there is none
	root.Version = version(tag, build)
	root.SilenceErrors = true
	root.SilenceUsage = true
	flags := root.PersistentFlags()
	flags.String("lang", "", a.text.T("flag.lang", a.text.Choices(namesOf(i18n.Langs))))
	flags.String("theme", "", a.text.T("flag.theme"))
	flags.Bool("ascii", false, a.text.T("flag.ascii"))
	complete(root, "lang", config.LanguageOption.Values...)
	complete(root, "theme", config.ThemeOption.Values...)
	root.PersistentPreRunE = func(*cobra.Command, []string) error { return a.applySettingFlags(flags) }
	root.PersistentPostRun = func(cmd *cobra.Command, _ []string) {
		if !cmd.Hidden { // not while the shell completes a word
			a.reportProblems()
		}
	}
}

func (a *app) applySettingFlags(flags *pflag.FlagSet) error {
	for _, f := range settingFlags {
		text := flags.Lookup(f.name).Value.String()
		if flags.Changed(f.name) && f.option.Set(a.settings, text) != nil {
			return badValue(f.name, text, f.option.Values)
		}
	}
	return nil
}

// version returns the tag, or else the version that Go recorded. Between
// releases that is a pseudo-version, which holds the commit's date and hash.
func version(tag string, build *debug.BuildInfo) string {
	if tag == "" && build != nil && build.Main.Version != "(devel)" {
		tag = build.Main.Version
	}
	return cmp.Or(strings.TrimPrefix(tag, "v"), "0.0.0-devel")
}

func (a *app) report(err error) { fmt.Fprintf(os.Stderr, "%s: %s\n", name, a.text.Err(err)) }

// reportProblems lists the mistakes in the settings, once. The full screen has
// room for only the first.
func (a *app) reportProblems() {
	for _, problem := range a.settings.Problems {
		a.report(problem)
	}
	a.settings.Problems = nil
}

// untilSignal returns a context that ends when the program is told to stop, so
// that the game is saved and the terminal restored first.
func untilSignal() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGPIPE)
}

func isTerminal(f *os.File) bool { return term.IsTerminal(f.Fd()) && os.Getenv("TERM") != "dumb" }

func printLines(lines ...string) error {
	_, err := fmt.Println(strings.Join(lines, "\n"))
	return err
}
