package session_test

import (
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/game/noguess"
	"minesweeper/internal/game/round"
	"minesweeper/internal/session"
)

// loseTodaysBoard plays the daily board as one that was pasted, and so sees its mines.
func (w window) loseTodaysBoard() {
	setup := round.Given(noguess.Daily(engine.Beginner, session.Today()))
	w.Start(setup).Play(round.Move{Kind: round.Reveal, At: setup.Layout.Mines()[0]})
	w.check(w.store.Flush())
}

func (w window) win() {
	layout := w.Current().Round().Layout
	for p := range layout.Size().Points() {
		if !layout.Mine(p) {
			w.Current().Play(round.Move{Kind: round.Reveal, At: p})
		}
	}
}

func TestADailyThatWasSeenBeforeIsNotRanked(t *testing.T) {
	w := openWindow(t, t.TempDir())
	w.loseTodaysBoard()
	w.take(w.Loader().Daily(engine.Beginner))
	w.play("1,1")
	w.win()
	w.wantRanking(round.Chosen)
}

func TestADailyThatIsSeenHalfwayIsNotRanked(t *testing.T) {
	w := openWindow(t, t.TempDir())
	w.take(w.Loader().Daily(engine.Beginner))
	w.play("1,1")
	w.loseTodaysBoard()
	w.take(w.Loader().Daily(engine.Beginner))
	w.win()
	w.wantRanking(round.Helped)
}

func TestDeletingTheGameDoesNotUnseeADaily(t *testing.T) {
	w := openWindow(t, t.TempDir())
	w.loseTodaysBoard()
	w.Start(round.Setup{Size: engine.Beginner.Size(), Origin: round.Fresh}) // a game that is on the screen cannot be deleted
	w.check(w.store.Flush())
	w.check(w.store.Delete(1))
	w.take(w.Loader().Daily(engine.Beginner))
	w.play("1,1")
	w.win()
	w.wantRanking(round.Chosen)
}

func TestADailyThatAReplayHasShownIsNotRanked(t *testing.T) {
	w := openWindow(t, t.TempDir())
	w.store.Prepare()
	w.check(w.store.Flush())
	w.store.MarkShown(round.New(round.Given(noguess.Daily(engine.Beginner, session.Today()))))
	w.take(w.Loader().Daily(engine.Beginner))
	w.play("1,1")
	w.win()
	w.wantRanking(round.Chosen)
}
