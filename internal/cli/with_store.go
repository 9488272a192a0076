package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/adrg/xdg"
	"github.com/charmbracelet/x/ansi"

	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
)

// withStore runs f on the player's games. Before it returns it saves them, and
// makes the spare copy if one is due.
func (a *app) withStore(f func(*store.Store) error) error {
	return a.openStore(func(st *store.Store) error {
		err := f(st)
		if !errors.Is(err, errInterrupted) {
			a.keepSpare(st)
		}
		return err
	})
}

// keepSpare leaves a slow copy to the full screen's worker, so that quitting never waits for one.
func (a *app) keepSpare(st *store.Store) {
	if st.HasWorker() && !st.IsSmall() {
		return
	}
	// A copy that fails, as on a full disk, is tried again by the next run.
	_ = runInterruptible(context.Background(), func(ctx context.Context, progress *progressLine) error {
		progress.show(func() string { return a.text.T("spare.progress") })
		return st.KeepSpare(ctx)
	})
}

// openStore is [app.withStore] without the spare copy.
func (a *app) openStore(f func(*store.Store) error) error {
	st := store.Open(filepath.Join(xdg.DataHome, name))
	var showing sync.WaitGroup
	showing.Go(func() { a.showRescue(st) })
	err := f(st)
	unsaved := st.Close()
	showing.Wait()
	for notice := st.TakeNotice(); notice != nil; notice = st.TakeNotice() {
		a.report(notice)
	}
	if unsaved != nil && err == nil {
		a.report(i18n.Fail("store.not_saved", unsaved))
	}
	return err
}

// showRescue tells how a long rescue is going, until the store is closed or the full
// screen begins, which tells that itself.
func (a *app) showRescue(st *store.Store) {
	for st.AwaitRescue(context.Background()) && !st.HasWorker() {
		status := st.Rescuing()
		if status == nil {
			continue
		}
		if isTerminal(os.Stderr) { // a line of progress may stand there
			fmt.Fprint(os.Stderr, "\r", ansi.EraseEntireLine)
		}
		a.report(status)
	}
}
