package background

import (
	"context"
	"database/sql"
	"math"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/database"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
	"minesweeper/internal/wholefile"
)

const (
	// wall opens as a row of five 1s, with a 1-1 at each end.
	wall    = "..... ..... *..*. .*..*"
	guessed = "o1,1 o4,2"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func openIn(tb testing.TB, dir string) *store.Store {
	st := store.Open(dir)
	tb.Cleanup(func() { _ = st.Close() })
	return st
}

func save(st *store.Store, r *round.Round) {
	slot := new(store.Slot)
	st.Save(slot, store.Game{Round: *r, Began: time.Now()}, time.Now())
	st.Release(slot)
}

func analyzeAll(tb testing.TB, st *store.Store) {
	if err := AnalyzeAll(tb.Context(), st); err != nil {
		tb.Fatal(err)
	}
}

func TestALossGetsItsCauseItsTopicAndItsPuzzle(t *testing.T) {
	st := openIn(t, t.TempDir())
	save(st, fixture.Round(wall, guessed))
	analyzeAll(t, st)
	cause, games, mistakes := must(st.Last())[0].Cause, must(st.RecentGames()), must(st.Mistakes(time.Now(), 9))
	if cause != account.NeedlessGuess || games.LostTo(topic.OneOne) != 1 || len(mistakes) != 1 {
		t.Errorf("got %s, %+v and %v", cause, games, mistakes)
	}
}

func TestOnlyThePlayersOwnFinishedGamesGivePuzzles(t *testing.T) {
	st := openIn(t, t.TempDir())
	unfinished, practice := fixture.Round(wall, "o1,1 o3,2"), fixture.Round(wall, guessed)
	practice.Origin = round.Practice
	save(st, unfinished)
	save(st, practice)
	st.Save(new(store.Slot), store.Game{Round: *unfinished, Abandoned: true}, time.Now())
	analyzeAll(t, st)
	if games, mistakes := must(st.RecentGames()), must(st.Mistakes(time.Now(), 9)); games != nil || mistakes != nil {
		t.Errorf("got %+v and %v", games, mistakes)
	}
}

func TestAnAssistedGameGivesPuzzlesButNoTimes(t *testing.T) {
	st := openIn(t, t.TempDir())
	save(st, fixture.Round(wall, guessed+" u o3,3 o3,2 o3,1"))
	analyzeAll(t, st)
	if games, mistakes := must(st.RecentGames()), must(st.Mistakes(time.Now(), 9)); games != nil || len(mistakes) != 2 {
		t.Errorf("got %+v and %v", games, mistakes)
	}
}

func TestTheGamesOfEachReleaseAreAnalysed(t *testing.T) {
	for version, want := range map[int]int{1: 2, 3: 5} {
		st := openIn(t, fixture.Database(t, version))
		analyzeAll(t, st)
		if games := must(st.RecentGames()); len(games) != want {
			t.Errorf("version %d: got %+v", version, games)
		}
	}
}

func TestAGameThatFailsIsRecordedAndHoldsBackNoOther(t *testing.T) {
	dir := fixture.Database(t, 3)
	db := must(sql.Open("sqlite", filepath.Join(dir, "games.db")))
	must(db.Exec("UPDATE moves SET data = x'ff' WHERE game = 5"))
	db.Close()
	st := openIn(t, dir)
	analyzeAll(t, st)
	failed := must(st.History(store.Filter{}, store.Newest, 1, 1))[0]
	waiting := must(st.Unreported(coach.Version, math.MaxInt64, 9)).Games
	if !strings.Contains(failed.Failure, "game 5 is damaged") || len(must(st.RecentGames())) != 4 || waiting != nil {
		t.Errorf("the game is %+v, and %d are waiting", failed, len(waiting))
	}
}

func TestAPanicIsThatGamesFailure(t *testing.T) {
	st := openIn(t, t.TempDir())
	save(st, fixture.Round(wall, guessed))
	game := must(st.Unreported(coach.Version, math.MaxInt64, 9)).Games[0]
	var missing context.Context // which makes the coach panic
	if found := analyze(missing, game); found.Failure == nil {
		t.Errorf("got %+v", found)
	}
}

func TestAnAnalysisThatIsCutShortStoresNothing(t *testing.T) {
	st := openIn(t, t.TempDir())
	save(st, fixture.Round(wall, guessed))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if AnalyzeAll(ctx, st) == nil || must(st.RecentGames()) != nil {
		t.Error("the game was not left for later")
	}
}

func TestTheWorkerRestsWhileAGameIsPlayed(t *testing.T) {
	dir := fixture.Database(t, 3)
	synctest.Test(t, func(t *testing.T) {
		st, slot := openIn(t, dir), new(store.Slot)
		play := func(script string) {
			st.Save(slot, store.Game{Round: *fixture.Round(wall, script)}, time.Now())
		}
		play("o1,1")
		stored := make(chan bool, 1)
		go func() { stored <- New(st).Work(t.Context()) }()
		for range 5 {
			time.Sleep(store.ClockInterval)
			play("o1,1")
		}
		during := len(must(st.RecentGames()))
		play(guessed)
		synctest.Wait()
		if after := len(must(st.RecentGames())); during != 0 || after != 6 || len(stored) != 1 {
			t.Errorf("%d games were analysed during play, and %d after it", during, after)
		}
	})
}

func TestInputHoldsBackOlderGamesButNotTheNewest(t *testing.T) {
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		st, batch := openIn(t, dir), gamesPerCore*cores()
		for range batch + 1 {
			save(st, fixture.Round(wall, guessed))
		}
		<-st.GameEnded() // as at a start, when no game has just ended
		waiting := func() int { return len(must(st.Unreported(coach.Version, newest, batch+1)).Games) }
		worker := New(st)
		worker.NoteInput(time.Now())
		go func() {
			for worker.Work(t.Context()) {
				continue // until the test ends
			}
		}()
		for range 5 {
			time.Sleep(inputTimeout / 2)
			worker.NoteInput(time.Now())
		}
		during := waiting()
		time.Sleep(2 * inputTimeout)
		if after := waiting(); during != 1 || after != 0 {
			t.Errorf("%d games waited during input, and %d after it", during, after)
		}
	})
}

func TestTheWorkerMakesTheSpareCopyButNotDuringAGame(t *testing.T) {
	dir := t.TempDir()
	hasSpare := func() bool { return wholefile.IsFile(database.Folder(dir).Spare()) }
	synctest.Test(t, func(t *testing.T) {
		st, slot := openIn(t, dir), new(store.Slot)
		worker := New(st)
		go func() {
			for worker.Work(t.Context()) {
				continue
			}
		}()
		playing := store.Game{Round: *fixture.Round("*... .... ...*", "o1,4"), Began: time.Now()}
		for range 10 {
			st.Save(slot, playing, time.Now())
			time.Sleep(store.ClockInterval)
		}
		if hasSpare() {
			t.Error("it was made during the game")
		}
		playing.Abandoned = true
		st.Save(slot, playing, time.Now())
		time.Sleep(2 * spareDelay)
		if !hasSpare() {
			t.Error("it was not made after the game")
		}
	})
}
