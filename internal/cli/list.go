package cli

// What "stats" and "history" have in common.

import (
	"github.com/spf13/cobra"

	"minesweeper/internal/game/history"
	"minesweeper/internal/store"
)

type modeJSON struct {
	Level string `json:"level"`
	sizeJSON
	NoGuess bool `json:"no_guess"`
}

func modeOf(m history.Mode) modeJSON {
	return modeJSON{Level: m.Size.Level().String(), sizeJSON: sizeJSON(m.Size), NoGuess: m.NoGuess}
}

// listCommand returns a command that reads a list from the store and prints it.
func listCommand[T, J any](a *app, use, about string, read func(*store.Store) ([]T, error), asText func([]T) []string, asJSON func(T) J) *cobra.Command {
	var wantJSON bool
	cmd := a.command(use+" [--json]", about, 0, 0, func([]string) error {
		return a.withStore(func(st *store.Store) error {
			if err := a.analyzeStored(st); err != nil {
				return err
			}
			list, err := read(st)
			switch {
			case err != nil:
				return err
			case !wantJSON && len(list) == 0:
				return printLines(a.text.T("stats.none"))
			case !wantJSON:
				return printLines(asText(list)...)
			}
			for _, item := range list {
				if err := printJSON(asJSON(item)); err != nil {
					return err
				}
			}
			return nil
		})
	})
	a.addJSONFlag(cmd, &wantJSON)
	return cmd
}
