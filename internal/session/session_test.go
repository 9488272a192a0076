package session_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/config"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/grade"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/noguess"
	"minesweeper/internal/game/round"
	"minesweeper/internal/session"
	"minesweeper/internal/store"
)

// corners is won by opening 1,4 and 3,1.
const corners = `
	*...
	....
	...*`

// window is one running copy of the game.
type window struct {
	*session.Session
	t        *testing.T
	store    *store.Store
	settings *config.Settings
}

func openWindow(t *testing.T, dir string) window {
	st := store.Open(dir)
	settings := config.Defaults()
	w := window{session.New(st, settings), t, st, settings}
	t.Cleanup(func() {
		w.Leave()
		_ = st.Close()
	})
	return w
}

// dealt opens a window on corners, as a board that counts for ranking.
func dealt(t *testing.T, dir string) window {
	w := openWindow(t, dir)
	setup := round.Given(fixture.Layout(corners), round.NoCell)
	setup.Origin = round.Fresh
	w.Start(setup)
	return w
}

func (w window) play(moves string) {
	w.t.Helper()
	for text := range strings.FieldsSeq(moves) {
		move, err := session.ParseMove(w.Current().Board(), text, false)
		w.check(err)
		w.Current().Play(move)
	}
	w.check(w.store.Flush())
}

func (w window) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w window) take(loaded session.Loaded, err error) {
	w.t.Helper()
	w.check(err)
	w.Take(loaded)
}

func (w window) undo() bool {
	_, undone := w.Undo()
	return undone
}

func (w window) chooser() *session.Chooser { return session.NewChooser(w.store, w.settings) }

// history returns the stored games, newest first.
func (w window) history() []history.Entry {
	games, err := w.store.History(store.Filter{}, store.Newest, 0, -1)
	w.check(err)
	return games
}

// wantRanking checks the current game, and that the store agrees.
func (w window) wantRanking(want round.Ranking) {
	w.t.Helper()
	w.Current().Result()()
	if got := w.Current().Round().Ranking(); got != want {
		w.t.Errorf("the ranking is %d, want %d", got, want)
	}
	for _, e := range w.history() {
		if w.Current().Is(e) && e.Ranked != (want == round.Rankable) {
			w.t.Errorf("stored as %+v", e)
		}
	}
}

func TestTheClockCountsOnlyWhileTheBoardIsInView(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := dealt(t, t.TempDir())
		w.Current().StartClock()
		time.Sleep(time.Minute)
		w.play("1,4")
		time.Sleep(2 * time.Second)
		w.Current().StopClock()
		time.Sleep(time.Hour)
		w.Current().StartClock()
		time.Sleep(time.Second)
		w.play("3,1")
		time.Sleep(time.Hour)
		if w.Current().Elapsed() != 3*time.Second || w.history()[0].Time != 3*time.Second {
			t.Errorf("%v, stored as %v", w.Current().Elapsed(), w.history()[0].Time)
		}
		w.wantRanking(round.Rankable)
	})
}

func TestAGameLeftInViewIsNotRanked(t *testing.T) {
	for way, c := range map[string]struct {
		leave func(w window)
		want  round.Ranking
	}{
		"never left": {func(window) {}, round.Rankable},
		"by the menu": {func(w window) {
			w.Leave()
			w.take(w.Loader().Last())
		}, round.LeftInView},
		"for a new board": {func(w window) {
			w.NewBoard()
			w.Undo()
		}, round.LeftInView},
	} {
		t.Run(way, func(t *testing.T) {
			w := dealt(t, t.TempDir())
			w.UseScrollback()
			w.play("1,4")
			c.leave(w)
			w.play("3,1")
			w.wantRanking(c.want)
		})
	}
}

func TestAKillWouldLeaveALineModeGameInView(t *testing.T) {
	w := dealt(t, t.TempDir())
	w.UseScrollback()
	w.play("1,4")
	stored, unranked, err := w.store.LoadAndUnrank(1)
	if err != nil || !stored.Round.LeftInView || !unranked {
		t.Errorf("left in view %t, unranked by a look %t: %v", stored.Round.LeftInView, unranked, err)
	}
}

func TestAGameWhoseMinesWereShownIsNotRanked(t *testing.T) {
	look := func(w window) {
		_, err := w.LoadAndUnrank(w.history()[0])()
		w.check(err)
		w.check(w.store.Flush())
	}
	for _, abandoned := range []bool{false, true} {
		for _, sameWindow := range []bool{false, true} {
			dir := t.TempDir()
			w := dealt(t, dir)
			w.play("1,4")
			if abandoned {
				w.NewBoard()
				w.check(w.store.Flush())
			}
			if sameWindow {
				look(w)
			} else {
				look(openWindow(t, dir))
			}
			if abandoned {
				w.Undo()
			}
			w.play("3,1")
			w.wantRanking(round.Helped)
		}
	}
}

func TestALookAtAGameAbandonedForGoodChangesNothing(t *testing.T) {
	w := dealt(t, t.TempDir())
	w.play("1,4")
	w.NewBoard()
	w.Leave()
	_, err := w.LoadAndUnrank(w.history()[0])()
	if got := w.history()[0]; err != nil || got.Assisted || got.Result != round.Abandoned {
		t.Errorf("got %+v: %v", got, err)
	}
}

func TestASecondDailyAttemptSpoilsAFirstThatCanComeBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		first, second := openWindow(t, dir), openWindow(t, dir)
		first.take(first.Loader().Daily(engine.Expert))
		first.play("1,1")
		if first.Current().Cursor() != first.Current().Round().Start {
			t.Errorf("the daily board began at %v", first.Current().Cursor())
		}
		first.NewBoard()
		first.check(first.store.Flush())

		second.take(second.Loader().Daily(engine.Expert))
		second.check(second.store.Flush())
		first.Undo()
		first.Current().Result()()
		if first.Current().Round().Ranking() != round.Helped || second.Current().Round().Ranking() != round.Chosen {
			t.Errorf("the rankings are %d and %d", first.Current().Round().Ranking(), second.Current().Round().Ranking())
		}
	})
}

func TestARetryIsAnUndoAndTheLossStands(t *testing.T) {
	w := dealt(t, t.TempDir())
	w.play("1,4 1,1")
	w.Undo()
	w.play("3,1")
	w.wantRanking(round.LostBefore)
	if games := w.history(); len(games) != 1 || games[0].Result != round.Lost {
		t.Errorf("got %+v", games)
	}
}

func TestANewBoardComesFromTheEnginesRestart(t *testing.T) {
	w := openWindow(t, t.TempDir())
	w.Start(round.Setup{Size: engine.Expert.Size(), Seed: 7, Origin: round.Known})
	want := w.Current().Board().Restart().Reveal(fixture.At(5, 5))
	w.play("1,1")
	w.Again()
	w.NewBoard()
	w.play("5,5")
	if w.Current().Board().String() != want.String() || w.Current().Round().Ranking() != round.Chosen {
		t.Errorf("ranking %d on\n%s", w.Current().Round().Ranking(), w.Current().Board())
	}
}

func TestTheBoardAfterAGivenOneCannotBeForeseen(t *testing.T) {
	w := openWindow(t, t.TempDir())
	next := func() *round.Round {
		w.Start(round.Given(fixture.Layout(corners), round.NoCell))
		w.NewBoard()
		return w.Current().Round()
	}
	first, second := next(), next()
	if first.Seed == second.Seed || first.Ranking() != round.Rankable {
		t.Errorf("got %+v and %+v", first.Setup, second.Setup)
	}
}

func TestCallersCannotChangeTheCurrentGame(t *testing.T) {
	w := dealt(t, t.TempDir())
	w.play("1,4")
	w.Current().AskForHelp()
	snapshot := w.Current().Round()
	snapshot.Assisted = false
	snapshot.Apply(round.Move{Kind: round.Reveal, At: fixture.At(1, 1)})
	w.play("3,1")
	w.wantRanking(round.Helped)
}

func TestThePickersChoiceOutlastsTheRun(t *testing.T) {
	dir := t.TempDir()
	w := openWindow(t, dir)
	chooser := w.chooser()
	chooser.TurnNoGuess(1)
	w.Start(chooser.Pick(engine.Expert.Size()))
	w.check(w.store.Flush())
	want := history.Mode{Size: engine.Expert.Size(), NoGuess: true}
	if got := openWindow(t, dir).chooser().Picked(); got != want || !w.Current().Round().NoGuess {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyOneWindowHasAGame(t *testing.T) {
	dir := t.TempDir()
	first, second := dealt(t, dir), openWindow(t, dir)
	first.play("1,4")
	second.take(second.Loader().Last())
	if second.Current() != nil {
		t.Fatal("two windows have one game")
	}
	first.Leave()
	first.check(first.store.Flush())
	second.take(second.Loader().Last())
	second.play("3,1")
	second.wantRanking(round.Rankable)
}

func TestAStrictGameCannotBeUnranked(t *testing.T) {
	dir := t.TempDir()
	first := dealt(t, dir)
	first.settings.Strict = true
	first.play("1,4 2,1")
	first.Leave()
	first.check(first.store.Flush())

	w := openWindow(t, dir) // whose settings are not strict
	w.take(w.Loader().Last())
	w.play("m1,2")
	if w.Current().AskForHelp() || !w.Current().RefusesUndo() || w.undo() || w.Current().Board().MinesLeft() != 2 {
		t.Errorf("something was allowed on\n%s", w.Current().Board())
	}
	w.NewBoard()
	if w.Current().Strict() || w.Current().RefusesUndo() || !w.undo() {
		t.Fatal("the next game is strict, or the last did not come back")
	}
	w.play("3,1")
	w.wantRanking(round.Rankable)
	if e := w.history()[0]; !e.Strict || !e.NoFlags || !w.Current().AskForHelp() || w.Current().Round().Assisted {
		t.Errorf("got %+v", e)
	}
}

func TestAGameDoesNotBecomeStrictHalfWay(t *testing.T) {
	w := dealt(t, t.TempDir())
	w.play("1,4")
	w.settings.Strict = true
	if w.Current().Strict() || !w.Current().AskForHelp() {
		t.Error("the game became strict")
	}
	w.TakeOver(w.Current().Round(), 0)
	if w.Current().Strict() {
		t.Error("practice is strict")
	}
}

func TestABoardPlayedAgainIsComparedWithTheAttemptBefore(t *testing.T) {
	w := dealt(t, t.TempDir())
	w.play("1,4 1,1")
	w.Again()
	w.play("1,4 3,1")
	earlier := w.Current().Result()().Earlier
	if earlier == nil || earlier.Result != round.Lost || earlier.Score.SolvedShare() != 0.5 || len(earlier.Pace) != 3 {
		t.Errorf("got %+v", earlier)
	}
}

func TestAGradeLastsFromBoardToBoard(t *testing.T) {
	dir := t.TempDir()
	w := openWindow(t, dir)
	want := history.Mode{Size: engine.Beginner.Size(), NoGuess: true, Grade: grade.Hard}
	chooser := w.chooser()
	chooser.TurnNoGuess(-1)
	w.Start(chooser.Pick(want.Size))
	w.NewBoard()
	move := round.Move{Kind: round.Reveal, At: fixture.At(2, 3)}
	layout, err := w.Current().SearchBefore(move)(t.Context())
	w.check(err)
	w.Current().Lay(layout, move)
	w.play("2,3")
	got, _ := noguess.GradeOf(t.Context(), layout, move.At)
	if got != grade.Hard || w.history()[0].Mode != want || openWindow(t, dir).chooser().Picked() != want {
		t.Errorf("a board of grade %q is stored as %+v", got, w.history()[0].Mode)
	}
}

func FuzzParseMove(f *testing.F) {
	f.Add("m（３，４）")
	game := fixture.Round(corners, "o1,4").Game()
	f.Fuzz(func(t *testing.T, text string) {
		if move, err := session.ParseMove(game, text, false); err == nil && !game.Size().Contains(move.At) {
			t.Errorf("%q is read as %+v", text, move)
		}
	})
}
