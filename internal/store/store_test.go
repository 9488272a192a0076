package store

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
)

const (
	fileName = "games.db"
	board    = "*... .... ...*"
	won      = "o1,4 o3,1"
	lost     = "o1,4 o1,1"
)

var sideFiles = []string{"-wal", "-shm"}

var noon = time.Date(2027, 1, 10, 12, 0, 0, 0, time.UTC)

func openIn(tb testing.TB, dir string) *Store {
	s := Open(dir)
	tb.Cleanup(func() {
		select {
		case <-s.Closed():
		default:
			_ = s.Close()
		}
	})
	return s
}

func (s *Store) dir() string { return string(s.folder) }

func (s *Store) path() string { return s.folder.Database() }

// open opens a database as another program would.
func open(path, options string) (*sql.DB, error) {
	db, err := sql.Open("sqlite", "file:"+filepath.ToSlash(path)+"?"+options)
	if err == nil {
		db.SetMaxOpenConns(1)
	}
	return db, err
}

func game(origin round.Origin, script string) Game {
	r := fixture.Round(board, script)
	r.Origin = origin
	return Game{Round: *r, Began: noon}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// stored looks at a game, which unranks an unfinished one.
func stored(t *testing.T, s *Store, id int64) Game {
	t.Helper()
	g, _, err := s.LoadAndUnrank(id)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestAGameComesBackWhole(t *testing.T) {
	t.Parallel()
	dir, slot := t.TempDir(), new(Slot)
	whole := fixture.Cleared(engine.Expert.Size(), 1)
	s, r := openIn(t, dir), round.New(whole.Setup)
	for i, m := range append(slices.Clone(whole.Moves()[:300]), round.Move{Kind: round.Undo, At: round.NoCell}) {
		r.Apply(m)
		s.Save(slot, Game{Round: *r, Began: noon, Cursor: fixture.At(3, 4)}, noon)
		if i%7 == 0 {
			_ = s.Flush()
		}
	}
	if _, _, err := openIn(t, dir).Resume(1); !errors.Is(err, ErrTaken) {
		t.Errorf("a second copy took the game: %v", err)
	}
	s.Release(slot)
	if err := s.Flush(); err != nil {
		t.Fatal(err)
	}
	g, _, err := openIn(t, dir).Resume(1)
	if err != nil || !slices.Equal(g.Round.Moves(), r.Moves()) || g.Round.Game().String() != r.Game().String() ||
		g.Cursor != fixture.At(3, 4) || g.Round.Time() != r.Time() || !g.Round.Assisted || !g.Round.CanUndo() {
		t.Errorf("%v: got %d moves at %v\n%s", err, len(g.Round.Moves()), g.Cursor, g.Round.Game())
	}
}

func TestClosingFreesAGame(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	s, slot := Open(dir), new(Slot)
	s.Save(slot, game(round.Fresh, "o1,4"), noon)
	if err := s.Close(); err != nil || slot.lock.Locked() {
		t.Errorf("the game is still held: %v", err)
	}
}

func TestReadingCreatesNothing(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "new")
	if games := must(openIn(t, dir).History(Filter{}, Newest, 0, -1)); games != nil {
		t.Errorf("got %v", games)
	}
	if _, err := os.Stat(dir); err == nil {
		t.Error("the folder was created")
	}
}

func TestStatisticsAreHonest(t *testing.T) {
	t.Parallel()
	s, now := openIn(t, t.TempDir()), noon
	save := func(slot *Slot, g Game) *Slot {
		now = now.Add(time.Minute)
		s.Save(slot, g, now)
		return slot
	}
	save(new(Slot), game(round.Fresh, won))
	slow := save(new(Slot), game(round.Fresh, "o1,4 f1,1 o3,1"))
	if got := must(s.Compare(slow, fixture.Round(board, won), now)).Records; got != (history.Records{Place: 2, Streak: 2}) {
		t.Errorf("a slower win has the records %+v", got)
	}
	save(new(Slot), game(round.Known, won))
	save(new(Slot), game(round.Fresh, "o1,4 f1,1 u o3,1"))
	save(new(Slot), game(round.Practice, lost))
	restarted := game(round.Fresh, "o1,4")
	restarted.Abandoned = true
	back := save(new(Slot), restarted)
	if got := must(s.Stats())[0]; got.Abandoned != 1 || got.Streak != 0 {
		t.Errorf("after a restart: %+v", got)
	}
	save(back, game(round.Fresh, "o1,4"))
	if got := must(s.Stats())[0]; got.Abandoned != 0 || got.Streak != 2 || got.Played != 4 {
		t.Errorf("after bringing it back: %+v", got)
	}
	save(back, game(round.Fresh, lost+" u o3,1"))
	reportAll(s, 1, account.Summary{Cause: account.ProvableMine})
	unranked := save(new(Slot), game(round.Fresh, "o1,4"))
	stored(t, s, must(s.Last())[0].ID)
	save(unranked, game(round.Fresh, won))

	got := must(s.Stats())[0]
	if got.Played != 6 || got.Won != 5 || got.Ranked != 2 || got.Mistakes != 1 || got.BadLuck != 0 || got.Streak != 0 || got.BestStreak != 2 ||
		len(got.Best) != 2 || got.Best[0].Time != time.Second || got.BestRate != 2 || got.BestEfficiency != 1 || got.Recent[1] != 2*time.Second {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyTheFirstAttemptAtADailyCounts(t *testing.T) {
	t.Parallel()
	s := openIn(t, t.TempDir())
	for _, attempt := range []struct{ day, moves string }{{"06", won}, {"07", lost}, {"07", won}, {"08", won}, {"09", won}} {
		g := game(round.Daily, attempt.moves)
		g.Round.Day = "2027-01-" + attempt.day
		s.Save(new(Slot), g, noon)
	}
	if second := must(s.History(Filter{}, Newest, 2, 1))[0]; second.Ranked || second.Origin != round.Known {
		t.Errorf("the second attempt is %+v", second)
	}
	for days, want := range map[int]int{-1: 2, 0: 2, 1: 0} {
		if got := must(s.DailyStreaks(noon.AddDate(0, 0, days))).Current; got != want {
			t.Errorf("%d days on, the streak is %d, want %d", days, got, want)
		}
	}
}

func TestCopiesShareTheFile(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	var wg sync.WaitGroup
	for range 6 {
		wg.Go(func() {
			s := Open(dir)
			for range 10 {
				slot := new(Slot)
				s.Save(slot, game(round.Fresh, "o1,4"), noon)
				s.Save(slot, game(round.Fresh, won), noon)
				s.Release(slot)
			}
			if err := s.Close(); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	if got := must(openIn(t, dir).Stats())[0]; got.Won != 60 || got.Played != 60 {
		t.Errorf("got %+v", got)
	}
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("skipped: it makes thousands of queries, through code that other tests cover too")
	}
}
