package learn_test

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/dev/simulate"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn"
	"minesweeper/internal/text/say"
)

// begin goes past the idea, if there is one.
func begin(t *testing.T, p *learn.Practice) *learn.Practice {
	settle(t, p).Continue()
	return settle(t, p)
}

// clearAt clears every run that is left, at so long a cell.
func clearAt(t *testing.T, p *learn.Practice, pace time.Duration) {
	for p.Phase != learn.Done {
		time.Sleep(pace * time.Duration(len(p.Puzzle.Run.Goal)))
		answerRight(t, p)
	}
}

func TestRunsAreScoredAgainstThePast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := courseIn(t, t.TempDir())
		clearAt(t, begin(t, s.Drill(topic.Runs, 1, 3)), time.Second)
		p := begin(t, s.Drill(topic.Runs, 2, 3))
		blank := slices.IndexFunc(slices.Collect(p.Board.Size().Points()), func(q engine.Point) bool { return p.Board.Cell(q) == 0 })
		for range 3 {
			p.Play(round.OpenAt(p.Board, p.Board.Size().Point(blank)))
		}
		clearAt(t, p, time.Second/2)
		want := "You cleared 3 of 3 runs without a mistake. You took about 0.50 s per cell. That is faster than your usual 1.00 s. " +
			"You wasted 1.0 clicks per run, compared with 0.0 before."
		if got := say.PracticeEnd(english, p); !strings.HasPrefix(got, want) {
			t.Error(got)
		}
	})
}

func TestAMineInARunIsExplainedAndComesBack(t *testing.T) {
	s := courseIn(t, t.TempDir())
	p := begin(t, s.Drill(topic.Runs, 1, 1))
	stretch := p.Puzzle.Run.Stretch
	mine := stretch[slices.IndexFunc(stretch, p.Board.Layout().Mine)]
	if p.Play(round.Move{At: mine}) != learn.Wrong || settle(t, p).Objection.Cell != mine {
		t.Fatalf("got %+v", p.Objection)
	}
	if !slices.Contains(p.Puzzle.Run.Goal, p.Puzzle.Answer.Cell) {
		t.Errorf("the answer %v is outside the stretch", p.Puzzle.Answer.Cell)
	}
	answerRight(t, p)
	if after := p.After; after.DueTomorrow != 1 || len(after.Topics[topic.Runs].Drills) != 0 {
		t.Errorf("got %+v", after)
	}
}

func TestSlowMomentsComeBackAsRuns(t *testing.T) {
	s, own := courseIn(t, t.TempDir()), 0
	var layouts []engine.Layout
	for seed := range uint64(4) {
		r := simulate.Player{Weakness: account.Hesitation, Lucky: true}.Play(engine.Expert.Size(), seed)
		layouts = append(layouts, r.Layout)
		s.save(r)
	}
	for z, err := range s.Puzzles(t.Context(), learn.Request{Topic: topic.Runs, Count: 12}) {
		if must(z, err).Run.IsOwn && slices.Contains(layouts, z.Game.Layout()) {
			own++
		}
	}
	if own == 0 {
		t.Error("none did")
	}
}

func TestTodaysPracticeIsMistakesAndThenTheFocus(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := courseIn(t, t.TempDir())
		for _, of := range topic.Lessons() {
			s.store.FinishLesson(of)
		}
		s.save(fixture.Round(wall, guessed))
		s.due(t)
		began := time.Now()
		p := settle(t, s.Begin(learn.Request{Topic: topic.Today}, must(s.Outline())))
		if p.Topic != topic.Mistakes {
			t.Fatalf("it begins with %s", p.Topic)
		}
		answerRight(t, p)
		clearAt(t, begin(t, p), 3*time.Second)
		if took := time.Since(began); took < 5*time.Minute || took > 6*time.Minute {
			t.Errorf("it took %v", took)
		}
		end := say.PracticeEnd(english, p)
		if !strings.HasPrefix(end, "You corrected 1 of 1 mistakes.") ||
			!strings.HasSuffix(end, "1 puzzle comes back tomorrow. Tomorrow's practice is runs for speed.") {
			t.Error(end)
		}
	})
}

func TestALearnerWhoHasNeverWonIsOfferedABeginnerGame(t *testing.T) {
	for hasWon, want := range map[bool]engine.Level{false: engine.Beginner, true: engine.Expert} {
		outline := learn.Outline{Focus: learn.Focus{Topic: topic.OneOne, IsLesson: true}}
		outline.HasWon, outline.Mode.Size = hasWon, engine.Expert.Size()
		p := courseIn(t, t.TempDir()).Begin(learn.Request{Topic: topic.Today}, outline)
		if got := p.Today.Game.Size; got != want.Size() {
			t.Errorf("with a win (%t), got %v", hasWon, got)
		}
	}
}

func TestOneWhoMissesChordsGetsRunsThatNeedThem(t *testing.T) {
	s, own := courseIn(t, t.TempDir()), 0
	for seed := range uint64(account.GamesForAdvice) {
		s.save(simulate.Player{Weakness: account.UnusedFlags, Lucky: true}.Play(engine.Expert.Size(), seed))
	}
	s.due(t)
	for z, err := range s.Puzzles(t.Context(), learn.Request{Topic: topic.Runs, Count: 9}) {
		run := must(z, err).Run
		if (learn.Result{}).Par(run) >= run.Par.Clicks {
			t.Errorf("chords save nothing in %+v", run)
		}
		if run.IsOwn {
			own++
		}
	}
	if own == 0 {
		t.Error("none is from the player's games")
	}
}

func TestTodaysPracticeLeavesOutAMistakeFromAnOddBoard(t *testing.T) {
	s := courseIn(t, t.TempDir())
	s.save(fixture.Round(wall, guessed))
	s.save(simulate.Player{Flags: true, Lucky: true}.Play(engine.Expert.Size(), 1))
	due := s.due(t)
	if p := settle(t, s.Begin(learn.Request{Topic: topic.Today}, must(s.Outline()))); due != 1 || p.Topic == topic.Mistakes {
		t.Errorf("with %d due, it begins with %s", due, p.Topic)
	}
}
