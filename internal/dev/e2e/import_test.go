//go:build unix

package e2e

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"minesweeper/engine"
	"minesweeper/internal/dev/simulate"
	"minesweeper/internal/format"
	"minesweeper/internal/game/round"
)

// writeReplays fills a new folder with the games of a simulated player.
func writeReplays(tb testing.TB, count int, play func(seed uint64) *round.Round) string {
	dir := tb.TempDir()
	formats := format.Writable(format.Replay)
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for i := range count {
		group.Go(func() error {
			began := time.Date(2020, 1, 1, i, 0, 0, 0, time.UTC)
			fileFormat := formats[i%len(formats)]
			data, err := fileFormat.Encode(format.File{Round: play(uint64(i)), Began: began})
			return cmp.Or(err, os.WriteFile(filepath.Join(dir, strconv.Itoa(i)+fileFormat.Extension()), data, 0o600))
		})
	}
	if err := group.Wait(); err != nil {
		tb.Fatal(err)
	}
	return dir
}

func output(tb testing.TB, cmd *exec.Cmd) string {
	out, err := cmd.CombinedOutput()
	if err != nil {
		tb.Fatalf("%v: %s", err, out)
	}
	return string(out)
}

func TestAnImportThatIsStoppedIsFinishedByTheNext(t *testing.T) {
	const count = 600
	replays := writeReplays(t, count, func(seed uint64) *round.Round { return simulate.Player{}.Play(engine.Beginner.Size(), seed) })
	undisturbed := t.TempDir()
	output(t, program(undisturbed, "import", replays))
	want := output(t, program(undisturbed, "history", "--json"))

	for _, signal := range []os.Signal{os.Interrupt, os.Kill} {
		home := t.TempDir()
		cmd := program(home, "import", replays)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
			if stored, _ := lastGame(t, home); stored > 0 {
				break
			}
		}
		_ = cmd.Process.Signal(signal) // on a busy machine it may be done already
		_ = cmd.Wait()
		stored, _ := lastGame(t, home)
		counts := fmt.Sprintf("%d added, %d already there, 0 refused.\n", count-stored, stored)
		if got := output(t, program(home, "import", replays)); got != counts || output(t, program(home, "history", "--json")) != want {
			t.Errorf("%v after %d games: the next import said %q, or left other games", signal, stored, got)
		}
	}
}

// BenchmarkImport imports and analyses 10,000 Expert replays, half of them RAWVF and
// half EVF. Wins cost the most, so half of the games are played with perfect luck.
func BenchmarkImport(b *testing.B) {
	const count = 10_000
	replays := writeReplays(b, count, func(seed uint64) *round.Round {
		return simulate.Player{Flags: seed%3 != 0, Lucky: seed%4 < 2}.Play(engine.Expert.Size(), seed)
	})
	for b.Loop() {
		cmd := program(b.TempDir(), "import", replays)
		if got := output(b, cmd); !strings.HasPrefix(got, strconv.Itoa(count)+" added") {
			b.Fatal(got)
		}
		state := cmd.ProcessState
		b.ReportMetric((state.UserTime() + state.SystemTime()).Seconds(), "cpu-s")
		if usage, ok := state.SysUsage().(*syscall.Rusage); ok && runtime.GOOS == "linux" {
			b.ReportMetric(float64(usage.Maxrss)/1024, "peak-MB")
		}
	}
}
