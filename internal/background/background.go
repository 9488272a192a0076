// Package background analyses the stored games whose report is missing or from
// an older coach, newest first, and stores what it finds. When none is left, it has
// the store make its spare copy.
package background

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/learn/puzzle"
	"minesweeper/internal/store"
)

const (
	// newest is the id from which a search starts.
	newest int64 = math.MaxInt64
	// gamesPerCore is how many games each core analyses between two writes, and so
	// how long the worker goes on after a key.
	gamesPerCore = 8
	// gamesPerCoreInBulk is that number where no key waits. Cores stand idle at each write.
	gamesPerCoreInBulk = 32
	// playTimeout is how long after a save its game counts as being played. The
	// screen looks at its clock once a second.
	playTimeout = store.ClockInterval + 1500*time.Millisecond
	// inputTimeout is how long after a key or the mouse more input is expected.
	inputTimeout = 300 * time.Millisecond
	// spareDelay leaves time for the next game to begin, which would stop the spare copy.
	spareDelay = 2 * time.Second
	// updateEvery keeps a long run from reloading the screens all the time.
	updateEvery = time.Second / 2
)

// Worker analyses games for as long as the program runs. Only one goroutine
// at a time may call [Worker.Work].
type Worker struct {
	store *store.Store
	from  int64 // the id at which its search goes on, or 0 while no game is waiting

	checkedSpare bool // since the last game ended
	lastInput    atomic.Pointer[time.Time]
}

// New returns a worker that has yet to look at any game.
func New(st *store.Store) *Worker {
	st.NoteWorker()
	return &Worker{store: st, from: newest}
}

// NoteInput makes the worker rest for a moment, so that the next key is answered
// at once. Any goroutine may call it.
func (w *Worker) NoteInput(now time.Time) { w.lastInput.Store(&now) }

// Work returns true when it has stored new reports, and false when the context
// ends or the store is closed. It waits while there is nothing to do, while
// a game is being played, and for a moment after input.
func (w *Worker) Work(ctx context.Context) bool {
	var firstStored time.Time
	for firstStored.IsZero() || w.from > 0 && time.Since(firstStored) < updateEvery {
		var ready, readyForSpare <-chan time.Time
		if w.from > 0 {
			ready = time.After(w.restLeft())
		} else if !w.checkedSpare {
			readyForSpare = time.After(max(w.restLeft(), spareDelay))
		}
		select {
		case <-ctx.Done():
			return false
		case <-w.store.Closed():
			return false
		case <-w.store.GameEnded():
			w.from = newest
			w.checkedSpare = false
		case <-readyForSpare:
			if w.restLeft() <= 0 {
				// After any failure but a game's beginning, the next game's end tries again.
				// Quitting does not stop the copy, since undoing a large one takes time.
				w.checkedSpare = !errors.Is(w.store.KeepSpare(context.WithoutCancel(ctx)), context.Canceled)
			}
		case <-ready:
			if w.restLeft() > 0 {
				continue
			}
			// The store itself tells of a failure, and the next game's end tries again.
			next, count, _ := analyzeBatch(ctx, w.store, w.from, gamesPerCore)
			w.from = next
			if count > 0 && firstStored.IsZero() {
				firstStored = time.Now()
			}
		}
	}
	return true
}

// restLeft returns how long to wait before the next batch. Input does not hold
// back the newest games, whose reports the player may be about to ask for.
func (w *Worker) restLeft() time.Duration {
	left := time.Until(w.store.LastPlayed().Add(playTimeout))
	if input := w.lastInput.Load(); input != nil && w.from != newest {
		left = max(left, time.Until(input.Add(inputTimeout)))
	}
	return left
}

// AnalyzeAll analyses every game that is waiting, on all cores, and returns when none is left.
func AnalyzeAll(ctx context.Context, st *store.Store) error {
	return analyzeWaiting(ctx, st, func(int) {})
}

// AnalyzeWithProgress is [AnalyzeAll], and tells how far it has come after every few games.
func AnalyzeWithProgress(ctx context.Context, st *store.Store, progress func(done, total int)) error {
	total, err := st.CountUnreported(coach.Version)
	if total == 0 {
		return err
	}
	return analyzeWaiting(ctx, st, func(done int) { progress(done, max(total, done)) })
}

func analyzeWaiting(ctx context.Context, st *store.Store, progress func(done int)) error {
	var err error
	var done, count int
	for from := newest; from > 0; done += count {
		progress(done)
		from, count, err = analyzeBatch(ctx, st, from, gamesPerCoreInBulk)
	}
	return err
}

// cores leaves out the spare threads that the full screen keeps for keys.
func cores() int { return min(runtime.NumCPU(), runtime.GOMAXPROCS(0)) }

// analyzeBatch analyses a few games from an id down, on all cores. It returns
// the id at which to go on, which is 0 after the oldest game or an error.
func analyzeBatch(ctx context.Context, st *store.Store, from int64, perCore int) (next int64, count int, err error) {
	batch, err := st.Unreported(coach.Version, from, perCore*cores())
	if err != nil {
		return 0, 0, err
	}
	if len(batch.Games) == 0 {
		return batch.Next, 0, nil
	}
	reports := make([]store.Report, len(batch.Games))
	var group errgroup.Group
	group.SetLimit(cores())
	for i, game := range batch.Games {
		group.Go(func() error {
			reports[i] = analyze(ctx, game)
			return ctx.Err()
		})
	}
	err = group.Wait()
	if err == nil {
		err = st.SaveReports(batch, reports, time.Now())
	}
	if err != nil {
		return 0, 0, err
	}
	return batch.Next, len(reports), nil
}

// analyze reports a panic as that game's failure, since the same game would
// otherwise end the program at every start.
func analyze(ctx context.Context, game store.Unreported) (found store.Report) {
	defer func() {
		if fault := recover(); fault != nil {
			found = store.Report{Failure: fmt.Errorf("panic: %v", fault)}
		}
	}()
	r, err := game.Round()
	if err != nil {
		return store.Report{Failure: err}
	}
	report := coach.ReportOn(ctx, r)
	found = store.Report{Round: r, Score: report.Score, Summary: report.Summary()}
	if r.Forgiving { // its positions followed other rules
		return found
	}
	for _, m := range puzzle.FromReport(ctx, report) {
		shows := func(diagram string) bool { return puzzle.Diagram(diagram).IsPartOf(r.After(m.Move)) }
		found.Mistakes = append(found.Mistakes, store.Mistake{Move: m.Move, Diagram: string(m.Diagram), IsMinor: !report.IsWorthPractice(m.Move), Shows: shows})
	}
	return found
}
