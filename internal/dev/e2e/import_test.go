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
