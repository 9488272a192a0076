package cli

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/vt"

	"minesweeper/internal/text/i18n"
)

func TestProgressShowsOnlyWhileARunLasts(t *testing.T) {
	screen := vt.NewEmulator(80, 2)
	synctest.Test(t, func(t *testing.T) {
		var progress progressLine
		wantAfter := func(wait time.Duration, want string) {
			t.Helper()
			time.Sleep(wait)
			synctest.Wait()
			progress.mu.Lock()
			defer progress.mu.Unlock()
			if got := strings.Join(strings.Fields(screen.String()), " "); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
		stop := progress.drawOn(screen)
		progress.show(barStatus(0, 10))
		wantAfter(redrawInterval/2, "")
		wantAfter(redrawInterval, strings.Repeat("-", 35)+" 0% 0/10")
		progress.show(analyzingStatus(i18n.English.Printer()))
		wantAfter(3500*time.Millisecond, "Analysing... 0:03")
		progress.hide()
		wantAfter(time.Second, "")
		progress.show(barStatus(10, 10))
		wantAfter(time.Second, strings.Repeat("#", 35)+" 100% 10/10")
		stop()
		wantAfter(time.Second, "")
	})
}

func TestAnInterruptedBatchFails(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	long := batch[uint64]{
		count: 1_000_000,
		newWorker: func() worker[uint64] {
			return func(_ context.Context, seed uint64) (uint64, error) { return seed, nil }
		},
		collect: func(uint64) error {
			interrupt()
			return nil
		},
	}
	if err := runInterruptible(ctx, long.run); !errors.Is(err, errInterrupted) {
		t.Errorf("got %v", err)
	}
}
