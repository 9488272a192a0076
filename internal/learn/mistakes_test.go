package learn_test

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/background"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn"
	"minesweeper/internal/store"
	"minesweeper/internal/text/say"
)

const (
	day = 24 * time.Hour
	// wall opens as a row of five 1s, with a 1-1 at each end.
	wall    = "..... ..... *..*. .*..*"
	guessed = "o1,1 o4,2"
)

func (s testCourse) save(r *round.Round) {
	s.store.Save(new(store.Slot), store.Game{Round: *r, Began: time.Now()}, time.Now())
}

func (s testCourse) due(t *testing.T) int {
	t.Helper()
	if err := background.AnalyzeAll(t.Context(), s.store); err != nil {
		t.Fatal(err)
	}
	return must(s.Outline()).Due
}

func TestAMistakeComesBackUntilItIsSolvedThreeTimesRunning(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := courseIn(t, t.TempDir())
		s.save(fixture.Round(wall, guessed))
		for i, turn := range []struct {
			after time.Duration
			miss  bool
		}{{0, false}, {day, true}, {day, false}, {day, false}, {4 * day, false}} {
			year, month, date := time.Now().Date()
			midnight := time.Date(year, month, date+int(turn.after/day), 0, 0, 0, 0, time.Local)
			time.Sleep(time.Until(midnight) - time.Minute)
			if i > 0 && s.due(t) != 0 {
				t.Fatalf("turn %d came early", i)
			}
			time.Sleep(time.Minute)
			if s.due(t) != 1 || len(must(s.store.Mistakes(time.Now(), 9))) != 1 {
				t.Fatalf("turn %d did not come", i)
			}
			time.Sleep(20 * time.Hour) // solving it late in the day does not put the next turn off
			p := settle(t, s.Mistakes(0))
			if turn.miss {
				answerWrong(t, p)
			}
			answerRight(t, p)
			if p.Phase != learn.Done {
				t.Fatal("there was a second puzzle")
			}
		}
		time.Sleep(100 * day)
		if s.due(t) != 0 || len(must(s.store.Mistakes(time.Now(), 9))) != 0 {
			t.Error("it did not retire")
		}
		s.save(fixture.Round(wall, guessed))
		if s.due(t) != 1 {
			t.Error("making it again did not bring it back")
		}
	})
}

func TestTryingAgainCountsForTheStoredMistake(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, analysedFirst := range []bool{false, true} {
			s, r := courseIn(t, t.TempDir()), fixture.Round(wall, guessed)
			s.save(r)
			if analysedFirst {
				s.due(t)
			}
			if !learn.CanRetry(r, coach.Judge(t.Context(), r, 1)) {
				t.Fatal("no retry is offered")
			}
			for range 3 { // only the first is due
				answerRight(t, settle(t, s.Retry(r)))
			}
			today := s.due(t)
			time.Sleep(day)
			if today != 0 || s.due(t) != 1 {
				t.Errorf("%d due today, and %d tomorrow", today, s.due(t))
			}
		}
		unlucky := fixture.Round(".. .. *.", "o1,1 o3,1")
		if learn.CanRetry(unlucky, coach.Judge(t.Context(), unlucky, 1)) {
			t.Error("a retry is offered after bad luck")
		}
	})
}

func TestAMistakeSaysWhereItIsFromAndWhatWentWrong(t *testing.T) {
	const corners = "*... .... ...*"
	for want, r := range map[string]*round.Round{
		"You guessed when there was no need. Find a safe cell":        fixture.Round(wall, guessed),
		"You opened a cell that had to be a mine. Find a":             fixture.Round(corners, "o1,4 o2,1 o1,1"),
		"You flagged a safe cell. Find a safe cell":                   fixture.Round(corners, "o1,4 o2,1 f3,1 c2,1"),
		"Your guess was riskier than it had to be. You have to guess": fixture.Round(".*.. *... .... ...*", "o1,1 o1,2"),
	} {
		s := courseIn(t, t.TempDir())
		s.save(r)
		s.due(t)
		if got := say.PracticePrompt(english, settle(t, s.Retry(r))); !strings.HasPrefix(got, "This is the board just before your last move. "+want) {
			t.Errorf("a retry asks %q, want %q", got, want)
		}
		if got := settle(t, s.Mistakes(1)); !strings.HasPrefix(say.PracticePrompt(english, got), "This is the key part of one of your games") {
			t.Errorf("a stored mistake asks %q", say.PracticePrompt(english, got))
		}
	}
}

func TestMistakesComeInSetsOfTen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := courseIn(t, t.TempDir())
		for n := range 12 {
			s.store.MissMistake("..... ..... *#+*# #*##*"+strings.Repeat(" #####", n), time.Now())
		}
		time.Sleep(day)
		p := settle(t, s.Mistakes(0))
		first := say.PracticeStatus(english, p)
		for range p.Total {
			answerRight(t, p)
		}
		if next := say.PracticeStatus(english, settle(t, s.Mistakes(0))); first != "Puzzle 1 of 10" || next != "Puzzle 1 of 2" {
			t.Errorf("%q, and then %q", first, next)
		}
	})
}

func TestTryingAgainShowsThePositionAsItWas(t *testing.T) {
	r := fixture.Round("......... ......... *..*..*.. .*..*..*. ......... ....*....", "o1,1 f6,9 o4,2")
	p := settle(t, courseIn(t, t.TempDir()).Retry(r))
	if p.Board != r.After(2) {
		t.Errorf("got\n%s", p.Board)
	}
}

func TestACountPlaysTheMistakesThatItPrints(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := courseIn(t, t.TempDir())
		for n := range 4 { // the last is not due yet
			time.Sleep(day)
			s.store.MissMistake("..... ..... *#+*# #*##*"+strings.Repeat(" #####", n), time.Now())
		}
		asked := learn.Request{Topic: topic.Mistakes, Count: 4}
		var printed []string
		for z, err := range s.Puzzles(t.Context(), asked) {
			printed = append(printed, must(z, err).Game.String())
		}
		var played []string
		for p := settle(t, s.Begin(asked, learn.Outline{})); p.Phase != learn.Done; answerRight(t, p) {
			played = append(played, p.Board.String())
		}
		if len(played) != 4 || !slices.Equal(played, printed) {
			t.Errorf("printed %q, and played %q", printed, played)
		}
	})
}

func TestADroppedMistakeNeverComesBack(t *testing.T) {
	s := courseIn(t, t.TempDir())
	s.save(fixture.Round(wall, guessed))
	s.due(t)
	p := settle(t, s.Mistakes(0))
	p.Dismiss()
	if settle(t, p).Phase != learn.Done || len(must(s.store.Mistakes(time.Now(), 9))) != 0 {
		t.Errorf("phase %d", p.Phase)
	}
}
