package cli

import (
	"github.com/spf13/cobra"

	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
)

func (a *app) backupCommand() *cobra.Command {
	var force bool
	cmd := a.command("backup FILE [--force]", "cmd.backup", 1, 1, func(args []string) error {
		path := args[0]
		if path == "" || path == "-" {
			return usage("backup.needs_file")
		}
		_, stop := untilSignal() // it is soon done, and dying would leave a part of the file behind
		defer stop()
		return a.withStore(func(st *store.Store) error {
			if err := st.Backup(path, force); err != nil {
				return i18n.Fail("error.in", path, i18n.WithoutPath(err))
			}
			if st.HasLostGames() {
				return i18n.Fail("backup.in_part", path)
			}
			return printLines(a.text.T("backup.done", i18n.Clean(path)))
		})
	})
	cmd.Flags().BoolVar(&force, "force", false, a.text.T("flag.force"))
	return cmd
}
