package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
)

// homeWithManyGames returns a folder with 100,000 analysed Expert wins.
func homeWithManyGames(b *testing.B) string {
	home := b.TempDir()
	replays := writeReplays(b, 100, func(seed uint64) *round.Round { return fixture.Cleared(engine.Expert.Size(), seed) })
	output(b, program(home, "import", replays))
	db := database(b, home)
	var columns string
	err := db.QueryRow("SELECT group_concat(name) FROM pragma_table_info('games') WHERE name NOT IN ('id', 'started', 'checksum')").Scan(&columns)
	if err != nil {
		b.Fatal(err)
	}
	_, err = db.Exec(strings.ReplaceAll(`
		CREATE TEMP TABLE shifts AS WITH RECURSIVE n(i) AS (SELECT 100 UNION ALL SELECT i + 100 FROM n WHERE i < 99900) SELECT i FROM n;
		INSERT INTO games (id, started, COLUMNS) SELECT id + i, started + i, COLUMNS FROM shifts, games ORDER BY 1;
		INSERT INTO moves SELECT game + i, part, data FROM shifts, moves ORDER BY 1, 2;
		INSERT INTO reports (game, version, summary, failure) SELECT game + i, version, summary, failure FROM shifts, reports ORDER BY 1`, "COLUMNS", columns))
	if err != nil || db.Close() != nil {
		b.Fatal(err)
	}
	output(b, program(home, "stats"))
	return home
}

// BenchmarkSpareCopy works on 100,000 games whose spare copy is due. Keys are pressed,
// and the game is quit, at moments that are spread over the making of the copy.
func BenchmarkSpareCopy(b *testing.B) {
	const untilCopying, moments, between = 2 * time.Second, 15, 100 * time.Millisecond
	home := homeWithManyGames(b)
	withoutSpare := func(args ...string) *exec.Cmd {
		copies, _ := filepath.Glob(filepath.Join(home, "minesweeper", "games-spare.db*"))
		for _, path := range copies {
			os.Remove(path)
		}
		return program(home, args...)
	}
	b.Run("first-frame", func(b *testing.B) { firstFrame(b, "Expert", func() *exec.Cmd { return withoutSpare() }) })
	b.Run("key-and-quit", func(b *testing.B) {
		var keys, quits []time.Duration
		copying := 0
		for b.Loop() {
			term := open(b, withoutSpare("expert"), true)
			term.sees("Time")
			time.Sleep(untilCopying + time.Duration(len(quits)%moments)*between)
			for i := range len(walk) {
				took, _ := term.timeKey(walk[i])
				keys = append(keys, took)
			}
			unfinished, _ := filepath.Glob(filepath.Join(home, "minesweeper", "games-spare.db-new"))
			copying += len(unfinished)
			start := time.Now()
			term.send("q")
			if err := term.wait(); err != nil {
				b.Fatal(err)
			}
			quits = append(quits, time.Since(start))
		}
		b.ReportMetric(ms(median(keys)), "key-ms")
		b.ReportMetric(ms(median(quits)), "quit-ms")
		b.ReportMetric(ms(slices.Max(quits)), "longest-quit-ms")
		b.ReportMetric(float64(copying)/float64(b.N), "share-while-copying")
	})
	b.Run("command", func(b *testing.B) {
		for b.Loop() {
			output(b, withoutSpare("export", "1", "--format", "code"))
		}
	})
}
