package store

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
)

// BenchmarkVersion1 works on 100,000 games of version 1, half of them Expert.
// Each query runs on a fresh copy, of which no game is measured yet.
func BenchmarkVersion1(b *testing.B) {
	const rows = 50
	expert := history.Mode{Size: engine.Expert.Size()}
	source, _ := version1(b)
	rounds := slices.Concat(variedRounds(engine.Beginner.Size(), 150), variedRounds(engine.Intermediate.Size(), 150), variedRounds(expert.Size, 300))
	addVersion1Games(b, source, rounds, 100_000)
	data := fixture.Read(b, filepath.Join(source, fileName))

	// run reports a query's own time. The benchmark's timer runs through the copy
	// and the setup too, or a quick query would ask for thousands of copies.
	run := func(name string, setup, query func(*Store)) {
		b.Run(name, func(b *testing.B) {
			var spent time.Duration
			for b.Loop() {
				dir := b.TempDir()
				writeDatabase(b, dir, data)
				file := must(os.OpenFile(filepath.Join(dir, fileName), os.O_RDWR, 0))
				_ = file.Sync() // or the query's first commit would wait for the copy
				_ = file.Close()
				s := Open(dir)
				setup(s)
				began := time.Now()
				query(s)
				spent += time.Since(began)
				_ = s.Close()
				os.RemoveAll(dir)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(1000*spent.Seconds()/float64(b.N), "ms/query")
		})
	}
	migrate := func(s *Store) { s.Picked() }
	page := func(filter Filter, order Order, skip int) func(*Store) {
		return func(s *Store) {
			must(s.History(filter, order, skip, rows))
			must(s.Count(filter))
		}
	}
	run("start", func(*Store) {}, func(s *Store) {
		s.Picked()
		must(s.Resumable())
	})
	run("picker", migrate, func(s *Store) {
		must(s.Unfinished(5))
		must(s.Dailies("2027-01-10"))
		must(s.BestOfEach())
	})
	progress := func(s *Store) {
		must(s.Modes())
		must(s.Progress(expert, noon))
	}
	run("progress", migrate, progress)
	run("best-strict", migrate, func(s *Store) { must(s.BestTimes(expert, StrictWins)) })
	run("best-no-flags", migrate, func(s *Store) { must(s.BestTimes(expert, NoFlagsWins)) })
	run("history", migrate, page(Filter{Starts: NoStarts}, Newest, 0)) // as the screen opens
	run("history-end", migrate, page(Filter{}, Newest, 100_000-rows))
	run("history-lost", migrate, page(Filter{Result: round.Lost, Size: expert.Size}, Newest, 0))
	run("history-fastest", migrate, page(Filter{}, Fastest, 0))
	run("history-rate", migrate, page(Filter{}, BestRate, 0))
	run("history-rate-middle", migrate, page(Filter{}, BestRate, 50_000))
	run("history-rate-end", migrate, page(Filter{}, BestRate, 100_000-rows))
	run("preview", migrate, func(s *Store) { _, _, _ = s.FinalBoard(99_000) })

	var slot *Slot
	r := fixture.Cleared(expert.Size, 1000)
	save := func(s *Store) {
		slot = new(Slot)
		s.Save(slot, Game{Round: *r, Began: noon}, noon)
		s.Release(slot)
		_ = s.Flush()
	}
	compare := func(s *Store) { must(s.Compare(slot, r, time.Now())) }
	run("result", save, compare)
	r.Origin = round.Known
	run("result-known-board", save, compare)
}

// BenchmarkLearn works on 100,000 analysed games, and twice as many mistakes.
func BenchmarkLearn(b *testing.B) {
	const numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?) "
	dir := fixture.Database(b, 1)
	addVersion1Games(b, dir, variedRounds(engine.Beginner.Size(), 9), 100_000)
	s := openIn(b, dir)
	s.enqueueStatement(numbers+"INSERT INTO mistakes SELECT random(), 0, i, hex(zeroblob(40)) FROM n", 200_000)
	s.enqueueStatement(`INSERT INTO reports SELECT id, 1, '{"topics":{"one-number":{"met":150,"median":300000000}}}', '', NULL FROM games`)
	for name, query := range map[string]func(){
		"progress":   func() { must(s.Learning(noon)) },
		"summaries":  func() { must(s.RecentGames()) },
		"due":        func() { must(s.Mistakes(noon, 100)) },
		"unreported": func() { must(s.Unreported(1, math.MaxInt64, 16)) },
	} {
		query() // waits for the writes
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				query()
			}
		})
	}
}
