package store

import (
	"math"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn/topic"
)

func TestGamesAreStudiedNewestFirstAndOnce(t *testing.T) {
	s := openIn(t, t.TempDir())
	for _, g := range []Game{game(round.Fresh, won), game(round.Known, lost), game(round.Practice, lost)} {
		s.Save(new(Slot), g, noon)
	}
	newest := must(s.NextUnstudied(math.MaxInt64))
	study := Study{Timed: true, Thought: []Thought{{topic.Chains, 1234 * time.Millisecond}}}
	s.SaveStudy(newest, study, noon)
	s.SaveStudy(newest, study, noon) // as another copy of the program might
	next, costs := must(s.NextUnstudied(math.MaxInt64)), must(s.Costs())
	if newest.ID != 2 || next.ID != 1 || costs.Topics[topic.Chains] != (Cost{Met: 1, Median: 1230 * time.Millisecond}) {
		t.Errorf("games %d and %d, and %+v", newest.ID, next.ID, costs)
	}
}

func TestAGameThatCannotBeReadDoesNotBlockTheOthers(t *testing.T) {
	s := openIn(t, t.TempDir())
	s.Save(new(Slot), game(round.Fresh, lost), noon)
	s.enqueueStatement("UPDATE games SET layout = x''")
	bad := must(s.NextUnstudied(math.MaxInt64))
	s.SaveStudy(bad, Study{}, noon)
	if bad.Round != nil || must(s.NextUnstudied(math.MaxInt64)) != nil {
		t.Errorf("got %+v", bad)
	}
}

// studyAll returns the games that it studied. It saves each twice, as two copies of the program might.
func studyAll(s *Store) (ids []int64) {
	for u := must(s.NextUnstudied(math.MaxInt64)); u != nil; u = must(s.NextUnstudied(math.MaxInt64)) {
		ids = append(ids, u.ID)
		s.SaveStudy(u, Study{Timed: true, Thought: []Thought{{topic.Chains, time.Second}}}, noon)
		s.SaveStudy(u, Study{Timed: true, Thought: []Thought{{topic.Chains, time.Second}}}, noon)
	}
	return ids
}

func TestOldGamesAreStudiedOnceWheneverTheyEnd(t *testing.T) {
	dir, _ := version1(t)
	addVersion1Games(t, dir, variedRounds(engine.Beginner.Size(), 3), 5) // games 5 to 9
	old := must(open(filepath.Join(dir, fileName), ""))
	must(old.Exec("UPDATE games SET origin = 'practice' WHERE id < 5"))
	must(old.Exec("UPDATE games SET result = 'unfinished', open = 1 WHERE id IN (5, 8, 9)"))
	old.Close()
	s := openIn(t, dir)
	end := func(id string) { execute(s, "UPDATE games SET result = 'won', open = 0 WHERE id = "+id) }

	end("5") // before its turn
	first := must(s.NextUnstudied(math.MaxInt64))
	end("8") // while it is being passed over
	s.SaveStudy(first, Study{}, noon)
	end("9") // after its turn
	s.Save(new(Slot), game(round.Fresh, won), noon)

	rest := studyAll(s)
	met := must(s.Costs()).Topics[topic.Chains].Met
	if first.ID != 7 || !slices.Equal(rest, []int64{10, 9, 8, 6, 5}) || met != len(rest) {
		t.Errorf("game %d, then %v, counted as %d", first.ID, rest, met)
	}
}

func TestALossThatWasNeverJudgedGetsItsBlameWhenItIsStudied(t *testing.T) {
	s := openIn(t, t.TempDir())
	g := game(round.Fresh, lost)
	s.Save(new(Slot), g, noon)
	blamed := func() int {
		totals := must(s.Progress(ModeOf(g.Round.Setup), noon))
		return totals.BadLuck + totals.Mistakes
	}
	before := blamed()
	studyAll(s)
	if after := blamed(); before != 0 || after != 1 {
		t.Errorf("%d losses had blame, then %d", before, after)
	}
}

// Each query should take less than 100 ms, with 100,000 games, twice as many
// mistakes, and every thinking time there can be. "migrate" happens once.
func BenchmarkLearn(b *testing.B) {
	const numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?) "
	dir, _ := version1(b)
	old := must(open(filepath.Join(dir, fileName), ""))
	must(old.Exec(numbers+`
		INSERT INTO games (started, width, height, mines, no_guess, first_click, origin, day, layout, start, bbbv, open, result)
		SELECT i, 30, 16, 99, 0, 0, 'fresh', '', zeroblob(60), 0, 1, 0, 'lost' FROM n`, 100_000))
	old.Close()
	s, began := openIn(b, dir), time.Now()
	must(s.NextUnstudied(math.MaxInt64))
	b.Log("migrate:", time.Since(began))
	s.enqueueStatement(numbers+"INSERT INTO mistakes SELECT random(), 0, i, hex(zeroblob(40)) FROM n", 200_000)
	for _, t := range topic.Steps() {
		s.enqueueStatement(numbers+"INSERT INTO thinking SELECT ?, 10 * i, i FROM n", 1200, t)
	}
	must(s.NextUnstudied(0)) // waits for the writes

	for name, query := range map[string]func(){
		"course":    func() { must(s.Learning(noon)) },
		"costs":     func() { must(s.Costs()) },
		"due":       func() { must(s.DueMistakes(noon, 100)) },
		"unstudied": func() { must(s.NextUnstudied(math.MaxInt64)) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				query()
			}
		})
	}
}
