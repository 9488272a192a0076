package cli

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"minesweeper/internal/format"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/wholefile"
)

type exportFlags struct {
	format string
	output string
	force  bool
}

func (a *app) exportCommand() *cobra.Command {
	var f exportFlags
	cmd := a.command("export ID|last --format FORMAT [--output FILE]", "cmd.export", 1, 1, func(args []string) error {
		kind, err := f.fileFormat()
		switch {
		case err != nil:
			return err
		case !namesGame(args[0]):
			return usage("usage.game", i18n.Excerpt(args[0]))
		case kind.isBinary() && f.toStdout() && isTerminal(os.Stdout):
			return usage("usage.binary", kind)
		}
		return a.withStore(func(st *store.Store) error {
			game, err := a.loadGame(st, args[0])
			if err != nil {
				return err
			}
			data, err := encodeGame(kind, game, a.settings.Name)
			if err != nil {
				return err
			}
			return f.write(data)
		})
	})
	cmd.Flags().StringVar(&f.format, "format", "", a.text.T("flag.export_format"))
	cmd.Flags().StringVar(&f.output, "output", "", a.text.T("flag.output"))
	cmd.Flags().BoolVar(&f.force, "force", false, a.text.T("flag.force"))
	complete(cmd, "format", namesOf(exportFormats)...)
	cmd.ValidArgsFunction = cobra.FixedCompletions([]string{"last"}, cobra.ShellCompDirectiveNoFileComp)
	return cmd
}

// fileFormat returns the format that --format names, or else the extension of --output.
func (f exportFlags) fileFormat() (fileFormat, error) {
	if f.format != "" {
		return exportFormats.parse(f.format)
	}
	extension := strings.TrimPrefix(filepath.Ext(f.output), ".")
	kind, err := exportFormats.parse(extension)
	if err != nil {
		return "", usage("usage.format", strings.Join(namesOf(exportFormats), ", "))
	}
	return kind, nil
}

// toStdout is also true of /dev/stdout, which must not be replaced by another file.
func (f exportFlags) toStdout() bool {
	if f.output == "" || f.output == "-" {
		return true
	}
	output, outputErr := os.Stat(f.output)
	stdout, stdoutErr := os.Stdout.Stat()
	return outputErr == nil && stdoutErr == nil && os.SameFile(output, stdout)
}

func (f exportFlags) write(data []byte) error {
	if f.toStdout() {
		_, err := os.Stdout.Write(data)
		return err
	}
	writeFile := wholefile.Create
	if f.force {
		writeFile = wholefile.Replace
	}
	if err := writeFile(f.output, data); err != nil {
		return i18n.Fail("error.in", f.output, withoutPath(err))
	}
	return nil
}

// withoutPath returns the cause of a file error, whose path may be that of a temporary file.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func encodeGame(kind fileFormat, game store.Game, player string) ([]byte, error) {
	r := &game.Round
	if (kind == evfFormat || kind == rawvfFormat) && !format.CanRecord(r) {
		return nil, i18n.Fail("error.no_moves")
	}
	switch kind {
	case mineFormat:
		return format.Mine(r.Game()), nil
	case evfFormat:
		return format.EVF(r, game.Began, player), nil
	case rawvfFormat:
		return format.RAWVF(r, player), nil
	default:
		return encodeBoard(kind, r.Layout, r.Start), nil
	}
}
