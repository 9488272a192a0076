package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"minesweeper/internal/format"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/wholefile"
)

var exportFormats = format.Writable(format.Board, format.Position, format.Replay)

type exportFlags struct {
	format string
	output string
	force  bool
}

func (a *app) exportCommand() *cobra.Command {
	var f exportFlags
	cmd := a.command("export ID|last|all --format FORMAT [--output FILE|FOLDER]", "cmd.export", 1, 1, func(args []string) error {
		fileFormat, err := f.fileFormat()
		switch {
		case err != nil:
			return err
		case strings.EqualFold(args[0], "all"):
			return a.exportAll(fileFormat, f)
		case !namesGame(args[0]):
			return usage("usage.game", i18n.Excerpt(args[0]))
		case fileFormat.Binary() && f.toStdout() && isTerminal(os.Stdout):
			return usage("usage.binary", fileFormat.Name)
		}
		return a.withStore(func(st *store.Store) error {
			id, err := gameID(st, args[0])
			if err != nil {
				return err
			}
			game, err := st.Peek(id)
			if err != nil {
				return err
			}
			data, err := fileFormat.Encode(a.fileOf(game))
			if err != nil {
				return err
			}
			// The mark must be stored before the mines are out, so whatever can fail is tried first.
			if err := f.checkOutput(); err != nil {
				return err
			}
			if _, err := a.loadAndUnrank(st, id); err != nil {
				return err
			}
			return f.write(data)
		})
	})
	a.addFormatFlag(cmd, &f.format, exportFormats)
	cmd.Flags().StringVar(&f.output, "output", "", a.text.T("flag.output"))
	cmd.Flags().BoolVar(&f.force, "force", false, a.text.T("flag.force"))
	cmd.ValidArgsFunction = cobra.FixedCompletions([]string{"last", "all"}, cobra.ShellCompDirectiveNoFileComp)
	return cmd
}

// fileFormat returns the format that --format names, or else the extension of --output.
func (f exportFlags) fileFormat() (format.Format, error) {
	extension := strings.TrimPrefix(filepath.Ext(f.output), ".")
	fileFormat, err := parseFormat(cmp.Or(f.format, extension), exportFormats)
	if err != nil && f.format == "" {
		err = usage("usage.format", strings.Join(formatNames(exportFormats), ", "))
	}
	return fileFormat, err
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

// checkOutput fails where write would, as far as that shows without writing anything.
func (f exportFlags) checkOutput() error {
	if f.toStdout() {
		_, err := os.Stdout.Write(nil)
		return err
	}
	if err := wholefile.Check(f.output, f.force); err != nil {
		return i18n.Fail("error.in", f.output, i18n.WithoutPath(err))
	}
	return nil
}

func (f exportFlags) write(data []byte) error {
	if f.toStdout() {
		_, err := os.Stdout.Write(data)
		return err
	}
	return writeExport(f.output, f.force, data)
}

func writeExport(path string, force bool, data []byte) error {
	writeFile := wholefile.Create
	if force {
		writeFile = wholefile.Replace
	}
	if err := writeFile(path, data); err != nil {
		return i18n.Fail("error.in", path, i18n.WithoutPath(err))
	}
	return nil
}
