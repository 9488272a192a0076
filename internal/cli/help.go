package cli

// Cobra's help and errors, in the player's language.

import (
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
)

// command returns a command that takes from minArgs to maxArgs arguments.
func (a *app) command(use, about string, minArgs, maxArgs int, run func(args []string) error) *cobra.Command {
	cmd := &cobra.Command{
		Use:                        use,
		Short:                      a.text.T(about),
		Args:                       argumentCount(minArgs, maxArgs),
		RunE:                       func(_ *cobra.Command, args []string) error { return run(args) },
		SuggestionsMinimumDistance: 2,
		DisableFlagsInUseLine:      true,
	}
	if maxArgs == 0 {
		cmd.ValidArgsFunction = cobra.NoFileCompletions
	}
	cmd.Flags().SortFlags = false
	return cmd
}

func argumentCount(minArgs, maxArgs int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < minArgs:
			return usage("usage.missing", cmd.UseLine())
		case len(args) <= maxArgs:
			return nil
		case cmd.HasParent() || isLevel(args[0]) || len(cmd.SuggestionsFor(args[0])) == 0:
			return usage("usage.extra", i18n.Excerpt(args[maxArgs]))
		default:
			return noSuchCommand(cmd, args[0])
		}
	}
}

func noSuchCommand(root *cobra.Command, word string) error {
	if meant := suggestion(root, word); meant != "" && word != "" {
		return usage("usage.suggest", i18n.Excerpt(word), meant)
	}
	return usage("usage.command", i18n.Excerpt(word))
}

// suggestion returns the command or level that a word is nearest to, or "".
func suggestion(root *cobra.Command, word string) string {
	boards := &cobra.Command{SuggestionsMinimumDistance: root.SuggestionsMinimumDistance}
	for _, board := range append(slices.Clone(levels), "daily") {
		boards.AddCommand(&cobra.Command{Use: board, Run: func(*cobra.Command, []string) {}})
	}
	near := slices.Concat(root.SuggestionsFor(word), boards.SuggestionsFor(word))
	if len(near) == 0 {
		return ""
	}
	// Cobra counts two swapped letters as two mistakes, so "expret" is as near to "export" as to "expert".
	return slices.MaxFunc(near, func(a, b string) int { return sharedLetters(a, word) - sharedLetters(b, word) })
}

// sharedLetters counts the letters of a name that a word has too.
func sharedLetters(name, word string) int {
	shared := 0
	for _, letter := range name {
		if strings.ContainsRune(strings.ToLower(word), letter) {
			shared++
		}
	}
	return shared
}

// localize replaces Cobra's own commands, flags, help and errors.
func (a *app) localize(root *cobra.Command) {
	root.PersistentFlags().BoolP("help", "h", false, a.text.T("flag.help"))
	root.PersistentFlags().Bool("version", false, a.text.T("flag.version"))
	help := a.helpCommand(root)
	root.SetHelpCommand(help)
	root.AddCommand(a.completionCommand(root))
	help.Version = root.Version
	for _, cmd := range root.Commands() {
		cmd.Version = root.Version
	}
	root.SetVersionTemplate(name + " {{.Version}}\n")
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { cmd.Println(a.help(cmd)) })
	root.SetOut(os.Stdout)
	root.SetFlagErrorFunc(flagError)
}

func (a *app) helpCommand(root *cobra.Command) *cobra.Command {
	return a.command("help [COMMAND]", "cmd.help", 0, 1, func(args []string) error {
		cmd, rest, _ := root.Find(args) // an unknown command stays in rest
		if len(rest) > 0 {
			return usage("usage.command", i18n.Excerpt(rest[0]))
		}
		return cmd.Help()
	})
}

func flagError(_ *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		dashes := "--"
		if unknown.GetSpecifiedShortnames() != "" {
			dashes = "-"
		}
		return usage("usage.flag", dashes+i18n.Excerpt(unknown.GetSpecifiedName()))
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return usage("usage.no_value", "--"+bare.GetSpecifiedName())
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		flag := invalid.GetFlag()
		if flag.Value.Type() == "bool" {
			return badValue(flag.Name, invalid.GetValue(), []string{"true", "false"})
		}
		return usage("usage.number", "--"+flag.Name, i18n.Excerpt(invalid.GetValue()))
	}
	return usageError{err}
}

func badValue(flag, text string, values []string) error {
	return usage("error.value", i18n.Excerpt(text), "--"+flag, strings.Join(values, ", "))
}

// placeholders stand for the flags' values in the help.
var placeholders = map[string]string{
	"board":       "FILE|CODE",
	"count":       "N",
	"first-click": "RULE",
	"format":      "FORMAT",
	"games":       "N",
	"grade":       "GRADE",
	"height":      "H",
	"lang":        "LANG",
	"level":       "LEVEL",
	"mines":       "M",
	"output":      "FILE",
	"player":      "NAME",
	"seed":        "N",
	"start":       "ROW,COL",
	"theme":       "NAME",
	"width":       "W",
}

func (a *app) help(cmd *cobra.Command) string {
	var commands, flags [][]string
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			commands = append(commands, []string{sub.Name(), sub.Short})
		}
	}
	addFlag := func(f *pflag.Flag) {
		flags = append(flags, []string{"--" + f.Name + " " + placeholders[f.Name], f.Usage})
	}
	cmd.LocalFlags().VisitAll(addFlag)
	cmd.InheritedFlags().VisitAll(addFlag)

	return cmd.Short +
		helpSection(a.text.T("usage.usage"), [][]string{{cmd.UseLine()}}) +
		helpSection(a.text.T("usage.commands"), commands) +
		helpSection(a.text.T("usage.flags"), flags)
}

// helpSection returns a blank line, a title and indented rows; or nothing, without rows.
func helpSection(title string, rows [][]string) string {
	if len(rows) == 0 {
		return ""
	}
	section := "\n\n" + title
	for _, line := range say.Table("ll", rows) {
		section += "\n  " + line
	}
	return section
}
