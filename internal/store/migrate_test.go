package store

import (
	"database/sql"
	"database/sql/driver"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"modernc.org/sqlite"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/database"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
)

// lostAfter returns a round's first moves, and then a click on a mine.
func lostAfter(whole *round.Round, moves int) *round.Round {
	r := round.Replay(whole.Setup, whole.Moves()[:moves])
	mines := r.Layout.Mines()
	pause := time.Second + time.Duration(r.Seed)*time.Millisecond
	r.Apply(round.Move{Kind: round.Reveal, At: mines[len(mines)-1], Time: r.Time() + pause})
	return r
}

// variedRounds returns rounds of a size: a third won, the others lost early or half-way.
func variedRounds(size engine.Size, count int) []*round.Round {
	var rounds []*round.Round
	for seed := range count {
		r := fixture.Cleared(size, uint64(seed))
		switch seed % 3 {
		case 1:
			r = lostAfter(r, 1)
		case 2:
			r = lostAfter(r, (len(r.Moves())+1)/2)
		}
		rounds = append(rounds, r)
	}
	return rounds
}

// addVersion1Games adds games to a file of version 1 as that version did, going
// through the rounds again and again. They end five minutes apart, up to noon.
func addVersion1Games(tb testing.TB, dir string, rounds []*round.Round, count int) {
	db := must(open(filepath.Join(dir, fileName), "_pragma=synchronous(OFF)"))
	defer db.Close()
	var scores []round.Score
	for _, r := range rounds {
		scores = append(scores, r.Score())
	}
	err := database.Transact(db, func(tx *database.Tx) error {
		const begin = `
			INSERT INTO games (started, updated, width, height, mines, no_guess, first_click, origin, day, layout, start, bbbv)
			VALUES (?1, ?1, ?2, ?3, ?4, ?5, 0, 'fresh', '', ?6, ?7, ?8)`
		const end = `
			UPDATE games SET open = 0, ended = updated, time_ms = ?, result = ?, ranked = ?, blame = ?, rate = ?, efficiency = ?
			WHERE id = ?`
		for i := range count {
			r, score := rounds[i%len(rounds)], scores[i%len(rounds)]
			when := noon.Add(time.Duration(i-count) * 5 * time.Minute)
			inserted := must(tx.Exec(begin, when.UnixMilli(), r.Size.Width, r.Size.Height, r.Size.Mines, r.NoGuess,
				round.Pack(r.Layout), cellIndex(r.Size, r.Start), score.BBBV))
			id := must(inserted.LastInsertId())
			blame := ""
			if r.Result() == round.Lost {
				blame = "luck"
				score = round.Score{}
			}
			must(tx.Exec(end, r.Time().Milliseconds(), r.Result(), r.Ranked(), blame, score.Rate(), score.Efficiency(), id))
			if err := saveMoves(tx, id, r.Size, r.Moves(), 0); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		tb.Fatal(err)
	}
}

// unmeasured returns the games that the file has no figures for, newest first.
func unmeasured(s *Store) []int64 {
	return must(read(s, func(db *sql.DB) ([]int64, error) {
		return database.Column[int64](db, "SELECT id FROM games WHERE NOT measured ORDER BY id DESC")
	}))
}

// change runs a statement on a database, as another program would.
func change(path, statement string) {
	db := must(open(path, ""))
	defer db.Close()
	must(db.Exec(statement))
}

func execute(s *Store, statement string) {
	must(read(s, func(db *sql.DB) (sql.Result, error) { return db.Exec(statement) }))
}

func TestVersion1GamesGetTheirFigures(t *testing.T) {
	t.Parallel()
	dir, _ := version1(t)
	s := openIn(t, dir)
	for _, when := range []string{"before their reports", "with their reports"} {
		for _, e := range must(s.History(Filter{}, Newest, 0, -1)) {
			r := must(read(s, func(db *sql.DB) (*Game, error) { return load(db, e.ID) })).Round
			want := r.Score()
			if e.Open {
				want.BBBV, want.Solved = 0, 0
			}
			if !e.Measured || e.Score != want || e.Opened == 0 {
				t.Errorf("%s: got %+v, want %+v", when, e, want)
			}
		}
		reportAll(s, 1, account.Summary{})
	}
	if left := unmeasured(s); !slices.Equal(left, []int64{4, 3}) {
		t.Errorf("games %v have no saved figures, want only those that were not won or lost", left)
	}
}

func TestFiguresAreGivenFromAFileThatCannotBeWritten(t *testing.T) {
	t.Parallel()
	dir, _ := version1(t)
	first := Open(dir)
	first.Picked()
	if err := first.Close(); err != nil {
		t.Fatal(err)
	}
	if err := os.Chmod(filepath.Join(dir, fileName), 0o400); err != nil {
		t.Fatal(err)
	}
	if lost := must(openIn(t, dir).History(Filter{Result: round.Lost}, Newest, 0, -1))[0]; !lost.Measured || lost.Clicks() == 0 {
		t.Errorf("got %+v", lost)
	}
}

// dieIn opens a store in a process that is killed in the middle of a transaction.
func dieIn(stage, dir string) {
	sqlite.MustRegisterScalarFunction("die", 0, func(*sqlite.FunctionContext, []driver.Value) (driver.Value, error) {
		fmt.Print("dying")
		_ = must(os.FindProcess(os.Getpid())).Kill()
		select {}
	})
	if stage == "migration" {
		change(filepath.Join(dir, fileName), "CREATE TRIGGER halfway AFTER UPDATE ON picker BEGIN SELECT die(); END")
	}
	s := Open(dir)
	execute(s, "CREATE TEMP TRIGGER halfway AFTER UPDATE ON games WHEN new.id = 30 BEGIN SELECT die(); END")
	reportAll(s, 1, account.Summary{})
}

func TestAKillHalfWayLosesNothing(t *testing.T) {
	t.Parallel()
	if stage := os.Getenv("KILL_STAGE"); stage != "" {
		dieIn(stage, os.Getenv("KILL_DIR"))
		return
	}
	contents := func(dir string) string {
		s := openIn(t, dir)
		reportAll(s, 1, account.Summary{})
		left := unmeasured(s)
		return fmt.Sprint(left, must(s.History(Filter{}, Newest, 0, -1)), must(s.Stats()), s.Picked(), s.TakeNotice())
	}
	prepare := func() string {
		dir, _ := version1(t)
		addVersion1Games(t, dir, variedRounds(engine.Beginner.Size(), 9), 60)
		return dir
	}
	want := contents(prepare())
	for stage, wantVersion := range map[string]int{"migration": 1, "analysis": 8} {
		dir := prepare()
		cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		cmd.Env = append(os.Environ(), "KILL_STAGE="+stage, "KILL_DIR="+dir)
		out, err := cmd.CombinedOutput()
		if err == nil || string(out) != "dying" {
			t.Fatalf("the %s was not killed: %v\n%s", stage, err, out)
		}
		db := must(open(filepath.Join(dir, fileName), ""))
		version := must(database.Column[int](db, "PRAGMA user_version"))[0]
		must(db.Exec("DROP TRIGGER IF EXISTS halfway"))
		_ = db.Close()
		if got := contents(dir); version != wantVersion || got != want {
			t.Errorf("a kill in the %s left version %d with\n%s\nwant\n%s", stage, version, got, want)
		}
	}
}

func TestAVersion3DatabaseOpensWhole(t *testing.T) {
	t.Parallel()
	s := openIn(t, fixture.Database(t, 3))
	var got []string
	for _, e := range must(s.History(Filter{}, Newest, 0, -1)) {
		got = append(got, fmt.Sprintln(e.Result, e.Origin, e.Grade, e.Ranked, e.Cause, e.Time.Truncate(10*time.Millisecond)))
		if stored(t, s, e.ID).Result() != e.Result {
			t.Errorf("game %d does not replay to %s", e.ID, e.Result)
		}
	}
	want := []string{
		"unfinished known  false  180ms\n",
		"won daily  true  1.95s\n",
		"won fresh easy true  2s\n",
		"lost known  false poor_guess 280ms\n",
		"lost known  false needless_guess 280ms\n",
		"won known  false  340ms\n",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	progress := must(s.Learning(noon))
	if lesson := progress.Topics[topic.OneOne]; progress.Due != 2 || !lesson.Done || lesson.Solved != 5 {
		t.Errorf("got %+v", progress)
	}
	if streak := must(s.DailyStreaks(time.Date(2026, 12, 26, 12, 0, 0, 0, time.UTC))).Current; streak != 1 {
		t.Errorf("the daily streak is %d", streak)
	}
}

func TestAVersion6DatabaseOpensWhole(t *testing.T) {
	t.Parallel()
	c := computer{openIn(t, fixture.Database(t, 6)), t, new(noon)}
	var got []string
	for _, e := range c.games()[:5] {
		got = append(got, fmt.Sprint(e.ID, " ", e.Result, " ", e.Origin, " ", e.Ranked, " ", e.Cause))
	}
	want := []string{
		"11 unfinished fresh false ",
		"9 lost fresh false needless_guess",
		"8 lost fresh false provable_mine",
		"7 won fresh true ",
		"12 won imported false ",
	}
	if !slices.Equal(got, want) || len(c.games()) != 11 {
		t.Errorf("got %q", got)
	}
	for query, want := range map[string]string{
		"SELECT count(*) FROM mistakes WHERE picture NOT NULL AND due NOT NULL": "10",
		"SELECT count(*) FROM mistakes WHERE dismissed":                         "1",
		"SELECT streak FROM mistakes WHERE id = 2440072035461643237":            "1",
		"SELECT count(*) FROM deletions WHERE here AND broke":                   "1",
	} {
		if got := c.texts(query)[0]; got != want {
			t.Errorf("%s: got %s, want %s", query, got, want)
		}
	}
	if lesson := must(c.Learning(noon)).Topics[topic.OneOne]; !lesson.Done || lesson.Solved != 5 {
		t.Errorf("got %+v", lesson)
	}
}

func TestAVersion7DatabaseOpensWhole(t *testing.T) {
	t.Parallel()
	c := computer{openIn(t, fixture.Database(t, 7)), t, new(noon)}
	var got []string
	for _, e := range c.games() {
		got = append(got, fmt.Sprint(e.ID, " ", stored(t, c.Store, e.ID).Result(), " ", e.Origin, " ", e.Ranked, " ", e.Time, " ", e.Cause))
	}
	want := []string{
		"8 unfinished fresh false 575ms ",
		"6 won fresh true 1.93s ",
		"5 lost fresh false 2.698s provable_mine",
		"3 won fresh true 922ms ",
		"2 lost fresh false 1.228s provable_mine",
		"1 won fresh true 1.922s ",
		"7 won imported false 2.4s ",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	progress := must(c.Learning(noon))
	if progress.Due != 2 || progress.Topics[topic.OneOne].Solved != 1 || c.texts("SELECT count(*) FROM deletions WHERE here")[0] != "1" {
		t.Errorf("got %+v", progress)
	}
}
