package cli

// A batch works through a chain of seeds on all cores. The seeds are split into
// chunks, which are collected in their own order, so the output does not depend on
// the number of cores.

import (
	"context"
	"runtime"

	"minesweeper/internal/game/round"
)

const (
	// maxBatch is the most boards or games that one command makes.
	maxBatch = 1_000_000_000
	// maxChunk is the most seeds that a core takes at a time.
	maxChunk = 32
	// chunksPerCore keeps the cores evenly busy in a short batch.
	chunksPerCore = 50
	// chunksAhead is how many chunks each core may be ahead of the collector.
	chunksAhead = 4
)

func checkCount(flag string, n int) error {
	if n < 1 || n > maxBatch {
		return usage("usage.range", "--"+flag, maxBatch, n)
	}
	return nil
}

// worker makes the result of a seed.
type worker[T any] func(ctx context.Context, seed uint64) (T, error)

type batch[T any] struct {
	count     int
	firstSeed uint64
	newWorker func() worker[T] // called once for each core
	collect   func(T) error
}

type chunk[T any] struct {
	seeds   []uint64
	results []T
	err     error // of the seed after the last result
	done    chan struct{}
}

func (b batch[T]) run(ctx context.Context, progress *progressLine) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer progress.hide()
	cores := runtime.GOMAXPROCS(0)
	chunkSize := min(b.count/(chunksPerCore*cores)+1, maxChunk)
	toWork := make(chan *chunk[T])
	toCollect := make(chan *chunk[T], chunksAhead*cores)
	go b.deal(ctx, chunkSize, toWork, toCollect)
	for range cores {
		go func() {
			work := b.newWorker()
			for c := range toWork {
				c.fill(ctx, work)
			}
		}()
	}

	collected := 0
	for c := range toCollect {
		progress.show(barStatus(collected, b.count))
		<-c.done
		if ctx.Err() != nil {
			break
		}
		for _, result := range c.results {
			if err := b.collect(result); err != nil {
				return err
			}
		}
		if c.err != nil {
			return c.err
		}
		collected += len(c.results)
	}
	return ctx.Err()
}

// deal sends each chunk to both channels, and then closes them.
func (b batch[T]) deal(ctx context.Context, chunkSize int, toWork, toCollect chan<- *chunk[T]) {
	defer close(toWork)
	defer close(toCollect)
	seed := b.firstSeed
	for left := b.count; left > 0; left -= chunkSize {
		c := &chunk[T]{done: make(chan struct{})}
		for range min(chunkSize, left) {
			c.seeds = append(c.seeds, seed)
			seed = round.NextSeed(seed)
		}
		select {
		case toCollect <- c:
			toWork <- c
		case <-ctx.Done():
			return
		}
	}
}

func (c *chunk[T]) fill(ctx context.Context, work worker[T]) {
	defer close(c.done)
	for _, seed := range c.seeds {
		result, err := work(ctx, seed)
		if err != nil {
			c.err = err
			return
		}
		c.results = append(c.results, result)
	}
}
