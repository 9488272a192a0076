package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/dev/simulate"
	"minesweeper/internal/game/round"
)

// BenchmarkImport imports and analyses 10,000 Expert replays, half of them RAWVF and
// half EVF. Wins cost the most, so half of the games are played with perfect luck.
func BenchmarkImport(b *testing.B) {
	const count, mirrorings = 10_000, 4
	// Simulating a game takes longer than importing it, so each is used in all its mirror images.
	var games [count / mirrorings]func() (round.Setup, []round.Move)
	for i := range games {
		games[i] = sync.OnceValues(func() (round.Setup, []round.Move) {
			r := simulate.Player{Flags: i%3 != 0, Lucky: i%2 == 0}.Play(engine.Expert.Size(), uint64(i))
			return r.Setup, r.Moves()
		})
	}
	replays := writeReplays(b, count, func(seed uint64) *round.Round {
		setup, moves := games[int(seed)%len(games)]()
		image := int(seed) / len(games)
		return mirrored(setup, moves, image&1 != 0, image&2 != 0)
	})

	for b.Loop() {
		home := b.TempDir()
		cmd := program(home, "import", replays)
		peak := runForPeakMemory(b, cmd)
		if stored, _ := lastGame(b, home); stored != count {
			b.Fatalf("%d games came in", stored)
		}
		b.ReportMetric(peak, "peak-MB")
		b.ReportMetric((cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), "cpu-s")
	}
}

func mirrored(setup round.Setup, moves []round.Move, flipRows, flipCols bool) *round.Round {
	flip := func(p engine.Point) engine.Point {
		if flipRows {
			p.Row = setup.Size.Height - 1 - p.Row
		}
		if flipCols {
			p.Col = setup.Size.Width - 1 - p.Col
		}
		return p
	}
	var mines []engine.Point
	for _, p := range setup.Layout.Mines() {
		mines = append(mines, flip(p))
	}
	setup.Layout, _ = engine.NewLayout(setup.Size.Width, setup.Size.Height, mines) // as valid as the original
	r := round.New(setup)
	for _, m := range moves {
		m.At = flip(m.At)
		r.Apply(m)
	}
	return r
}

// runForPeakMemory runs a command, and returns the most megabytes that it held. The
// figure that the system gives at its exit would include this process's, from before the exec.
func runForPeakMemory(b *testing.B, cmd *exec.Cmd) (peak float64) {
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	done := make(chan error)
	go func() { done <- cmd.Wait() }()
	for {
		select {
		case err := <-done:
			if err != nil {
				b.Fatal(err)
			}
			return peak
		case <-time.After(50 * time.Millisecond):
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid)) // it may just have ended
			_, line, _ := strings.Cut(string(status), "VmHWM:")
			var kilobytes float64
			if _, err := fmt.Sscan(line, &kilobytes); err == nil {
				peak = kilobytes / 1024
			}
		}
	}
}
