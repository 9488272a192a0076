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
	"minesweeper/internal/game/noguess"
	"minesweeper/internal/game/round"
	"minesweeper/internal/game/session"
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
		w.Close()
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
		move, err := w.ParseMove(text)
		w.check(err)
		w.Play(move)
	}
	w.check(w.store.Flush())
}

func (w window) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

// history returns the stored games, newest first.
func (w window) history() []store.Entry {
	games, err := w.Games().History(store.Filter{}, store.Newest, 0, -1)
	w.check(err)
	return games
}

// wantRanking checks the game in hand, and that the store agrees.
func (w window) wantRanking(want round.Ranking) {
	w.t.Helper()
	w.Result()()
	if got := w.Round().Ranking(); got != want {
		w.t.Errorf("the ranking is %d, want %d", got, want)
	}
	for _, e := range w.history() {
		if w.Holds(e) && e.Ranked != (want == round.Rankable) {
			w.t.Errorf("stored as %+v", e)
		}
	}
}

func TestTheClockCountsOnlyWhileTheBoardIsInView(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := dealt(t, t.TempDir())
		w.StartClock()
		time.Sleep(time.Minute)
		w.play("1,4")
		time.Sleep(2 * time.Second)
		w.StopClock()
		time.Sleep(time.Hour)
		w.StartClock()
		time.Sleep(time.Second)
		w.play("3,1")
		time.Sleep(time.Hour)
		if w.Elapsed() != 3*time.Second || w.history()[0].Time != 3*time.Second {
			t.Errorf("%v, stored as %v", w.Elapsed(), w.history()[0].Time)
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
			w.check(w.LoadAndTake(w.LoadLast()))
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
	stored, spoiled, err := w.store.Disclose(1)
	if err != nil || !stored.Round.LeftInView || !spoiled {
		t.Errorf("left in view %t, spoiled by a look %t: %v", stored.Round.LeftInView, spoiled, err)
	}
}

func TestAGameWhoseMinesWereShownIsNotRanked(t *testing.T) {
	look := func(w window) {
		_, err := w.Disclose(w.history()[0])()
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
	_, err := w.Disclose(w.history()[0])()
	if got := w.history()[0]; err != nil || got.Assisted || got.Result != round.Abandoned {
		t.Errorf("got %+v: %v", got, err)
	}
}

func TestASecondDailyAttemptSpoilsAFirstThatCanComeBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		first, second := openWindow(t, dir), openWindow(t, dir)
		first.check(first.LoadAndTake(first.LoadDaily(engine.Expert)))
		first.play("1,1")
		if first.Cursor() != first.Round().Start {
			t.Errorf("the daily board began at %v", first.Cursor())
		}
		first.NewBoard()
		first.check(first.store.Flush())

		second.check(second.LoadAndTake(second.LoadDaily(engine.Expert)))
		second.check(second.store.Flush())
		first.Undo()
		first.Result()()
		if first.Round().Ranking() != round.Helped || second.Round().Ranking() != round.Chosen {
			t.Errorf("the rankings are %d and %d", first.Round().Ranking(), second.Round().Ranking())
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
	want := w.Board().Restart().Reveal(fixture.At(5, 5))
	w.play("1,1")
	w.Again()
	w.NewBoard()
	w.play("5,5")
	if w.Board().String() != want.String() || w.Round().Ranking() != round.Chosen {
		t.Errorf("ranking %d on\n%s", w.Round().Ranking(), w.Board())
	}
}

func TestTheBoardAfterAGivenOneCannotBeForeseen(t *testing.T) {
	w := openWindow(t, t.TempDir())
	next := func() *round.Round {
		w.Start(round.Given(fixture.Layout(corners), round.NoCell))
		w.NewBoard()
		return w.Round()
	}
	first, second := next(), next()
	if first.Seed == second.Seed || first.Ranking() != round.Rankable {
		t.Errorf("got %+v and %+v", first.Setup, second.Setup)
	}
}

func TestCallersCannotChangeTheGameInHand(t *testing.T) {
	w := dealt(t, t.TempDir())
	w.play("1,4")
	w.AskForHelp()
	snapshot := w.Round()
	snapshot.Assisted = false
	snapshot.Apply(round.Move{Kind: round.Reveal, At: fixture.At(1, 1)})
	w.play("3,1")
	w.wantRanking(round.Helped)
}

func TestThePickersChoiceOutlastsTheRun(t *testing.T) {
	dir := t.TempDir()
	w := openWindow(t, dir)
	w.Pick(store.Mode{Size: engine.Beginner.Size(), NoGuess: true})
	w.Deal(engine.Expert.Size())
	w.check(w.store.Flush())
	want := store.Mode{Size: engine.Expert.Size(), NoGuess: true}
	if got := openWindow(t, dir).Picked(); got != want || !w.Round().NoGuess {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyOneWindowHasAGame(t *testing.T) {
	dir := t.TempDir()
	first, second := dealt(t, dir), openWindow(t, dir)
	first.play("1,4")
	second.check(second.LoadAndTake(second.LoadLast()))
	if second.HasGame() {
		t.Fatal("two windows have one game")
	}
	first.Leave()
	first.check(first.store.Flush())
	second.check(second.LoadAndTake(second.LoadLast()))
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
	w.check(w.LoadAndTake(w.LoadLast()))
	w.play("m1,2")
	if w.AskForHelp() || !w.RefusesUndo() || w.Undo() || w.Board().MinesLeft() != 2 {
		t.Errorf("something was allowed on\n%s", w.Board())
	}
	w.NewBoard()
	if w.Strict() || w.RefusesUndo() || !w.Undo() {
		t.Fatal("the next game is strict, or the last did not come back")
	}
	w.play("3,1")
	w.wantRanking(round.Rankable)
	if e := w.history()[0]; !e.Strict || !e.NoFlags || !w.AskForHelp() || w.Round().Assisted {
		t.Errorf("got %+v", e)
	}
}

func TestAGameDoesNotBecomeStrictHalfWay(t *testing.T) {
	w := dealt(t, t.TempDir())
	w.play("1,4")
	w.settings.Strict = true
	if w.Strict() || !w.AskForHelp() {
		t.Error("the game became strict")
	}
	w.TakeOver(w.Round(), 0)
	if w.Strict() {
		t.Error("practice is strict")
	}
}

func TestABoardPlayedAgainIsComparedWithTheAttemptBefore(t *testing.T) {
	w := dealt(t, t.TempDir())
	w.play("1,4 1,1")
	w.Again()
	w.play("1,4 3,1")
	earlier := w.Result()().Earlier
	if earlier == nil || earlier.Result != round.Lost || earlier.Score.Cleared() != 0.5 || len(earlier.Pace) != 3 {
		t.Errorf("got %+v", earlier)
	}
}

func TestAGradeLastsFromBoardToBoard(t *testing.T) {
	dir := t.TempDir()
	w := openWindow(t, dir)
	want := store.Mode{Size: engine.Beginner.Size(), NoGuess: true, Grade: grade.Hard}
	w.Pick(want)
	w.Deal(want.Size)
	w.NewBoard()
	move := w.OpenAt(fixture.At(2, 3))
	layout, err := w.SearchBefore(move)(t.Context())
	w.check(err)
	w.Lay(layout, move)
	w.play("2,3")
	got, _ := noguess.GradeOf(t.Context(), layout, move.At)
	if got != grade.Hard || w.history()[0].Mode != want || openWindow(t, dir).Picked() != want {
		t.Errorf("a board of grade %q is stored as %+v", got, w.history()[0].Mode)
	}
}

func FuzzParseMove(f *testing.F) {
	f.Add("m（３，４）")
	s := session.New(store.Discard(), config.Defaults())
	s.Deal(engine.Beginner.Size())
	f.Fuzz(func(t *testing.T, text string) {
		if move, err := s.ParseMove(text); err == nil && !s.Board().Size().Contains(move.At) {
			t.Errorf("%q is read as %+v", text, move)
		}
	})
}
