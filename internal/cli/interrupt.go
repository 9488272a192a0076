package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	"minesweeper/internal/text/i18n"
)

// stopTimeout is how long interrupted work is given to end by itself. Work that
// waits on a pipe or a terminal never does.
const stopTimeout = 500 * time.Millisecond

var errInterrupted = i18n.Fail("error.interrupted")

// runInterruptible runs work that may take long. Its context ends on Ctrl+C, and
// unless the work was done by then, the result is errInterrupted.
func runInterruptible(ctx context.Context, work func(context.Context, *progressLine) error) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	progress := &progressLine{}
	if isTerminal(os.Stderr) {
		stopDrawing := progress.drawOn(os.Stderr)
		defer stopDrawing()
	}

	done := make(chan error, 1)
	go func() { done <- work(ctx, progress) }()
	var err error
	select {
	case err = <-done:
	case <-ctx.Done():
		select {
		case err = <-done:
		case <-time.After(stopTimeout):
			err = ctx.Err()
		}
	}
	if err != nil && ctx.Err() != nil && !errors.Is(err, syscall.EPIPE) {
		return errInterrupted
	}
	return err
}
