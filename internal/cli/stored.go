package cli

import (
	"cmp"
	"context"
	"os"
	"strconv"
	"strings"

	"minesweeper/internal/background"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
)

func namesGame(arg string) bool {
	_, err := strconv.ParseInt(arg, 10, 64)
	return err == nil || strings.EqualFold(arg, "last")
}

// loadGame reads a stored game by its id or as "last". An unfinished game is
// marked as assisted, because the player can now see its mines.
func (a *app) loadGame(st *store.Store, arg string) (store.Game, error) {
	id, err := gameID(st, arg)
	if err != nil {
		return store.Game{}, err
	}
	return a.loadAndUnrank(st, id)
}

// gameID returns the id that an argument gives, or else that of the last game.
func gameID(st *store.Store, arg string) (int64, error) {
	if id, err := strconv.ParseInt(arg, 10, 64); err == nil {
		return id, nil
	}
	last, err := st.Last()
	if len(last) == 0 {
		return 0, cmp.Or(err, i18n.Fail("store.empty"))
	}
	return last[0].ID, nil
}

func (a *app) loadAndUnrank(st *store.Store, id int64) (store.Game, error) {
	game, unranked, err := st.LoadAndUnrank(id)
	if unranked {
		a.report(i18n.Fail("store.unranked", id))
	}
	return game, err
}

// analyzeStored looks for damage, and analyses every game that is waiting, which can take
// long once. It fails only if it is interrupted: what reads the results next meets any other fault.
func (a *app) analyzeStored(st *store.Store) error {
	return runInterruptible(context.Background(), func(ctx context.Context, progress *progressLine) error {
		progress.show(analyzingStatus(a.text))
		st.CheckIfQuick(ctx)
		_ = background.AnalyzeAll(ctx, st)
		return ctx.Err()
	})
}

// isStoredGame reports whether an argument names a stored game. A file of that name comes first.
func isStoredGame(arg string) bool {
	_, err := os.Stat(arg)
	return err != nil && namesGame(arg)
}
