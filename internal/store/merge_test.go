package store

import (
	"bytes"
	"database/sql"
	"database/sql/driver"
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"modernc.org/sqlite"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/database"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
)

var mergeSeeds = flag.Int("merge-seeds", 6, "how many histories TestComputersThatExchangeBackupsEndAlike tries")

// computer is a store with a clock, on which games are played a minute apart.
type computer struct {
	*Store
	t     *testing.T
	clock *time.Time
}

func newComputer(t *testing.T) computer { return computer{openIn(t, t.TempDir()), t, new(noon)} }

// another returns an empty computer with the same clock.
func (c computer) another() computer { return computer{openIn(c.t, c.t.TempDir()), c.t, c.clock} }

func (c computer) tick() time.Time {
	*c.clock = c.clock.Add(time.Minute)
	return *c.clock
}

func (c computer) play(scripts ...string) {
	for _, script := range scripts {
		c.keep(game(round.Fresh, script))
	}
}

func (c computer) keep(g Game) {
	slot := new(Slot)
	g.Began = c.tick()
	c.Save(slot, g, c.tick())
	c.Release(slot)
}

// playOn resumes a game that has only its first move, and ends it.
func (c computer) playOn(id int64, script string) {
	g, slot, err := c.Resume(id)
	c.check(err)
	g.Round.Apply(fixture.Moves(script)[1])
	c.Save(slot, g, c.tick())
	c.Release(slot)
}

func (c computer) check(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c computer) backup() string {
	path := filepath.Join(c.t.TempDir(), "backup.db")
	c.check(c.Backup(path, false))
	return path
}

func (c computer) merge(path string) Merged {
	return must(c.Merge(c.t.Context(), path, ImportOptions{}))
}

// mirror merges a database with its deletions.
func (c computer) mirror(path string) Merged {
	return must(c.Merge(c.t.Context(), path, ImportOptions{Delete: true}))
}

func (c computer) importRound(r *round.Round, began time.Time) Counts {
	return must(c.Import(c.t.Context(), []Copy{FromReplay(r, began, false)}, ImportOptions{}))
}

func (c computer) games() []history.Entry { return must(c.History(Filter{}, Newest, 0, -1)) }

// analyze gives each loss a mistake that is named after its length.
func (c computer) analyze() {
	for from := int64(math.MaxInt64); from > 0; {
		batch := must(c.Unreported(1, from, 50))
		var reports []Report
		for _, g := range batch.Games {
			r := must(g.Round())
			report := Report{Round: r, Score: r.Score()}
			if r.Result() == round.Lost {
				report.Summary.Cause = account.ProvableMine
				report.Mistakes = []Mistake{{Move: len(r.Moves()) - 1, Shows: showsNothing, Diagram: fmt.Sprint("mistake ", len(r.Moves()))}}
			}
			reports = append(reports, report)
		}
		c.check(c.SaveReports(batch, reports, c.clock.AddDate(1, 0, 0)))
		from = batch.Next
	}
}

func showsNothing(string) bool { return false }

// contents is all that a player can see, but for the ids.
func (c computer) contents() string {
	c.analyze()
	var out strings.Builder
	list := func(games []history.Entry) {
		for _, e := range games {
			e.ID = 0
			fmt.Fprintf(&out, "%+v\n", e)
		}
	}
	list(c.games())
	for _, stats := range must(c.Stats()) {
		list(stats.Best)
		fmt.Fprintf(&out, "%+v %d %v %v\n", stats.Totals, stats.Streak, stats.Recent, stats.Speeds)
	}
	fmt.Fprintln(&out, must(c.Learning(c.clock.AddDate(1, 0, 0))))
	fmt.Fprintln(&out, c.texts("SELECT concat_ws(' ', picture, streak, iif(streak > 0, due, 0)) FROM mistakes WHERE picture NOT NULL AND NOT dismissed ORDER BY id"))
	fmt.Fprintln(&out, c.texts("SELECT concat_ws(' ', topic, ended, cells, time_ms, wasted, extra) FROM drills ORDER BY 1"))
	return out.String()
}

func (c computer) mistakes() []string {
	return c.texts("SELECT picture FROM mistakes WHERE picture NOT NULL AND due NOT NULL ORDER BY due, id")
}

func (c computer) texts(query string) []string {
	return must(read(c.Store, func(db *sql.DB) ([]string, error) { return database.Column[string](db, query) }))
}

// actAtRandom does one thing that a player might, and returns how many puzzles that solved.
func (c computer) actAtRandom(random *rand.Rand) (solved int) {
	scripts := []string{won, won, "o1,4 f1,1 o3,1", lost, "o1,4 f2,1 o1,1", "o1,4"}
	mistakes := c.mistakes()
	switch action := random.IntN(11); {
	case action == 1 && len(must(c.Unfinished(1))) > 0:
		c.playOn(must(c.Unfinished(1))[0].ID, []string{won, lost}[random.IntN(2)])
	case action == 2:
		c.importRound(fixture.Cleared(engine.Beginner.Size(), random.Uint64N(3)), c.tick())
	case action == 3:
		c.AddSolved(topic.OneOne)
		c.ScoreSprint(random.IntN(50))
		c.AddDrill(history.Drill{Topic: topic.OneOne, Ended: c.tick(), Cells: 2, Time: time.Second, Extra: float64(random.IntN(3)) / 2})
		return 1
	case action == 4:
		c.FinishLesson(topic.Steps()[random.IntN(3)])
	case action == 5 && len(mistakes) > 0:
		c.SolveMistake(mistakes[0], c.tick())
	case action == 6 && len(mistakes) > 1:
		c.DismissMistake(mistakes[1])
	default:
		c.play(scripts[random.IntN(len(scripts))])
		c.analyze()
	}
	return 0
}

func TestComputersThatExchangeBackupsEndAlike(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	for seed := range uint64(*mergeSeeds) {
		random := rand.New(rand.NewPCG(seed, 1))
		a := newComputer(t)
		b := a.another()
		both := []computer{a, b}
		var backups []string
		solved := 0
		for range 60 {
			c := both[random.IntN(2)]
			switch random.IntN(12) {
			case 0:
				backups = append(backups, c.backup())
			case 1, 2:
				if len(backups) > 0 {
					c.merge(backups[random.IntN(len(backups))])
					c.analyze()
				}
			default:
				solved += c.actAtRandom(random)
			}
		}
		fromA, fromB := a.backup(), b.backup()
		a.merge(fromB)
		b.merge(fromA)
		want := a.contents()
		if got := b.contents(); got != want {
			t.Fatalf("seed %d: one computer has\n%s\nand the other\n%s", seed, want, got)
		}
		if got := must(a.Learning(noon)).Topics[topic.OneOne].Solved; got != solved {
			t.Errorf("seed %d: %d puzzles were solved, and %d are counted", seed, solved, got)
		}
		for _, path := range append(backups, fromA, fromB, b.backup()) {
			if merged := a.merge(path); merged.Added+merged.Updated+merged.Removed > 0 || a.contents() != want {
				t.Fatalf("seed %d: merging again gave %+v", seed, merged)
			}
		}
	}
}

func TestTheDatabasesOfTheReleasesMergeWholeAndUnchanged(t *testing.T) {
	t.Parallel()
	for _, version := range fixture.Versions {
		dir := fixture.Database(t, version)
		path := filepath.Join(dir, fileName)
		before := fixture.Read(t, path)
		c := newComputer(t)
		first, second := c.merge(path), c.merge(path)
		upgraded := computer{openIn(t, fixture.Database(t, version)), t, c.clock}
		execute(upgraded.Store, "DELETE FROM reports") // so that both are analysed alike
		count := len(upgraded.games())
		if first.Counts != (Counts{Added: count}) || second.Counts != (Counts{Present: count}) {
			t.Errorf("version %d: got %+v, and then %+v", version, first, second)
		}
		// The mistakes are left out, since only the real coach finds those of the releases again.
		got, _, _ := strings.Cut(c.contents(), "{map[")
		want, _, _ := strings.Cut(upgraded.contents(), "{map[")
		if got != want || !reflect.DeepEqual(must(c.Learning(noon)).Topics, must(upgraded.Learning(noon)).Topics) {
			t.Errorf("version %d: got\n%s\nwant\n%s", version, got, want)
		}
		if !bytes.Equal(fixture.Read(t, path), before) || len(must(os.ReadDir(dir))) != 1 {
			t.Errorf("version %d was changed", version)
		}
	}
}

func TestTheLatestGamesOfARunningCopyAreBackedUpAndMerged(t *testing.T) {
	t.Parallel()
	running := newComputer(t)
	running.play(won, lost)
	running.check(running.Flush())
	if !database.HasLog(running.path()) {
		t.Fatal("the games are not in the log")
	}
	second := computer{openIn(t, running.dir()), t, running.clock}
	for _, path := range []string{running.path(), second.backup()} {
		if got := running.another().merge(path); got.Added != 2 {
			t.Errorf("%s: got %+v", path, got)
		}
	}
	if err := running.Backup(running.path(), true); err == nil {
		t.Error("a backup replaced the database")
	}
	if got := running.merge(running.path()); got.Counts != (Counts{Present: 2}) {
		t.Errorf("merged with itself: %+v", got)
	}
}

func TestMergedGamesMakeOneStreak(t *testing.T) {
	t.Parallel()
	a := newComputer(t)
	b := a.another()
	a.play(won, won)
	b.play(lost, won)
	a.play(won, won)
	a.merge(b.backup())
	if got := must(a.Stats())[0]; got.Ranked != 5 || got.Streak != 3 || got.BestStreak != 3 {
		t.Errorf("got %+v", got)
	}
}

// tampered returns a backup of a win and a loss, after a statement has changed it.
func tampered(t *testing.T, statement string) string {
	c := newComputer(t)
	c.play(won, lost)
	path := c.backup()
	change(path, statement)
	return path
}

func TestWhatIsNoDatabaseOfOursChangesNothing(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.play(won)
	want := c.contents()
	text := filepath.Join(t.TempDir(), "text.db")
	c.check(os.WriteFile(text, []byte(strings.Repeat("no database ", 20)), 0o600))
	for path, cause := range map[string]string{
		text:                                    "not a database",
		tampered(t, "PRAGMA user_version = 99"): "newer",
		tampered(t, "DROP TABLE drills; CREATE VIEW drills AS SELECT 1 AS x"): "not a database",
	} {
		_, err := c.Merge(t.Context(), path, ImportOptions{})
		if !errors.As(err, new(RefusedError)) || !strings.Contains(err.Error(), cause) || c.contents() != want {
			t.Errorf("got %v, want %q and no change", err, cause)
		}
	}
}

func TestTheFiguresOfAnotherDatabaseAreWorkedOutAgain(t *testing.T) {
	t.Parallel()
	honest, misled := newComputer(t), newComputer(t)
	honest.merge(tampered(t, "SELECT 1"))
	misled.merge(tampered(t, "UPDATE games SET ranked = 1, time_ms = 1, rate = 99, streak = 99, bbbv = 99; UPDATE totals SET games = 99"))
	if got, want := misled.contents(), honest.contents(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func FuzzMerge(f *testing.F) {
	for _, version := range fixture.Versions {
		f.Add(fixture.Read(f, filepath.Join(fixture.Database(f, version), fileName)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		dir, c := t.TempDir(), newComputer(t)
		writeDatabase(t, dir, data)
		merged, err := c.Merge(t.Context(), filepath.Join(dir, fileName), ImportOptions{})
		if err != nil && !errors.As(err, new(RefusedError)) || len(c.games()) != merged.Added {
			t.Errorf("got %+v, %v", merged, err)
		}
	})
}

func TestAMergeThatIsKilledIsFinishedByTheNext(t *testing.T) {
	t.Parallel()
	if dir := os.Getenv("KILL_DIR"); dir != "" {
		sqlite.MustRegisterScalarFunction("die", 0, func(*sqlite.FunctionContext, []driver.Value) (driver.Value, error) {
			fmt.Print("dying")
			_ = must(os.FindProcess(os.Getpid())).Kill()
			select {}
		})
		s := Open(dir)
		execute(s, "CREATE TEMP TRIGGER halfway "+os.Getenv("KILL_WHEN")+" BEGIN SELECT die(); END")
		must(s.Merge(t.Context(), os.Getenv("KILL_SOURCE"), ImportOptions{}))
		return
	}
	source := newComputer(t)
	for range 40 {
		source.play(won, won, lost, won)
	}
	source.AddSolved(topic.OneOne)
	source.check(source.Delete(3))
	path, want := source.backup(), source.contents()
	for when, wantGames := range map[string]int{
		"AFTER INSERT ON deletions":                       0,
		"BEFORE INSERT ON moves WHEN new.game = 130":      gamesPerWrite,
		"AFTER UPDATE OF streak ON games WHEN new.streak": 159,
		"AFTER INSERT ON solved_shares":                   0,
	} {
		dir := t.TempDir()
		empty := Open(dir)
		empty.Prepare()
		source.check(empty.Close())
		cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		cmd.Env = append(os.Environ(), "KILL_DIR="+dir, "KILL_WHEN="+when, "KILL_SOURCE="+path, "TMPDIR="+t.TempDir())
		if out, err := cmd.CombinedOutput(); string(out) != "dying" {
			t.Fatalf("%s: %v\n%s", when, err, out)
		}
		c := computer{openIn(t, dir), t, source.clock}
		left := len(c.games())
		c.merge(path)
		if got := c.contents(); left != wantGames || got != want {
			t.Errorf("%s: the kill left %d games, and the next merge\n%s", when, left, got)
		}
	}
}
