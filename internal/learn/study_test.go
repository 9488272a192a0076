package learn

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn/topic"
	"minesweeper/internal/store"
)

const (
	day = 24 * time.Hour
	// wall opens as a row of five 1s, with a 1-1 at each end.
	wall    = "..... ..... *..*. .*..*"
	guessed = "o1,1 o3,1"
)

func (s testSchool) save(r *round.Round) {
	s.store.Save(new(store.Slot), store.Game{Round: *r, Began: s.now()}, s.now())
}

func (s testSchool) due(t *testing.T) int {
	t.Helper()
	if err := s.StudyAll(t.Context()); err != nil {
		t.Fatal(err)
	}
	return must(s.Outline()).Due
}

func TestAMistakeComesBackUntilItIsSolvedThreeTimesRunning(t *testing.T) {
	s := schoolIn(t, t.TempDir())
	s.save(fixture.Round(wall, guessed))
	for i, turn := range []struct {
		after time.Duration
		miss  bool
	}{{0, false}, {day, true}, {day, false}, {day, false}, {4 * day, false}} {
		s.pass(turn.after - time.Minute)
		if i > 0 && s.due(t) != 0 {
			t.Fatalf("turn %d came early", i)
		}
		s.pass(time.Minute)
		if s.due(t) != 1 || len(must(s.MistakePuzzles(t.Context(), 9))) != 1 {
			t.Fatalf("turn %d did not come", i)
		}
		p := settle(t, s.Mistakes(0))
		if turn.miss {
			answerWrong(t, p)
		}
		answerRight(t, p)
		if p.Phase() != Done {
			t.Fatal("there was a second puzzle")
		}
	}
	s.pass(100 * day)
	if s.due(t) != 0 || len(must(s.MistakePuzzles(t.Context(), 9))) != 0 {
		t.Error("it did not retire")
	}
	s.save(fixture.Round(wall, guessed))
	if s.due(t) != 1 {
		t.Error("making it again did not bring it back")
	}
}

func TestTryingAgainCountsForTheStoredMistake(t *testing.T) {
	for _, studiedFirst := range []bool{false, true} {
		s, r := schoolIn(t, t.TempDir()), fixture.Round(wall, guessed)
		s.save(r)
		if studiedFirst {
			s.due(t)
		}
		if !CanRetry(r, coach.Judge(t.Context(), r, 1)) {
			t.Fatal("no retry is offered")
		}
		for range 3 { // only the first is due
			answerRight(t, settle(t, s.Retry(r)))
		}
		today := s.due(t)
		s.pass(day)
		if today != 0 || s.due(t) != 1 {
			t.Errorf("%d due today, and %d tomorrow", today, s.due(t))
		}
	}
	unlucky := fixture.Round(".. .. *.", "o1,1 o3,1")
	if CanRetry(unlucky, coach.Judge(t.Context(), unlucky, 1)) {
		t.Error("a retry is offered after bad luck")
	}
}

func TestAMistakeSaysWhereItIsFromAndWhatWentWrong(t *testing.T) {
	const corners = "*... .... ...*"
	for want, r := range map[string]*round.Round{
		"You guessed when there was no need. Open a cell":    fixture.Round(wall, guessed),
		"You opened a cell that had to be a mine. Open a":    fixture.Round(corners, "o1,4 o2,1 o1,1"),
		"You put a flag on a cell with no mine. Open a cell": fixture.Round(corners, "o1,4 o2,1 f3,1 c2,1"),
		"Your guess was riskier than it had to be. No cell":  fixture.Round(".*.. *... .... ...*", "o1,1 o1,2"),
	} {
		s := schoolIn(t, t.TempDir())
		s.save(r)
		s.due(t)
		if got := settle(t, s.Retry(r)).Prompt(); !strings.HasPrefix(got, "This is from the game that you just lost. "+want) {
			t.Errorf("a retry asks %q, want %q", got, want)
		}
		if got := settle(t, s.Mistakes(1)); !strings.HasPrefix(got.Prompt(), "This is from one of your own games. You") {
			t.Errorf("a stored mistake asks %q", got.Prompt())
		}
	}
}

func TestMistakesComeInSetsOfTen(t *testing.T) {
	s := schoolIn(t, t.TempDir())
	for n := range 12 {
		s.store.MissMistake("..... ..... *#+*# #*##*"+strings.Repeat(" #####", n), s.now())
	}
	s.pass(day)
	p := settle(t, s.Mistakes(0))
	first := p.Status()
	for p.Phase() == Asking {
		answerRight(t, p)
	}
	if next := settle(t, s.Mistakes(0)).Status(); first != "Puzzle 1 of 10" || next != "Puzzle 1 of 2" {
		t.Errorf("%q, and then %q", first, next)
	}
}

func TestAGameThatCanStillBeWonGivesNothingAway(t *testing.T) {
	s, r := schoolIn(t, t.TempDir()), fixture.Round(wall, "o1,1 o3,2")
	s.save(r)
	s.store.Save(new(store.Slot), store.Game{Round: *r, Abandoned: true}, s.now())
	if s.due(t) != 0 || must(s.Costs()).Games != 0 {
		t.Error("an unfinished game was studied")
	}
}

func TestALossThatIsUndoneIsTimedOnce(t *testing.T) {
	s, slot := schoolIn(t, t.TempDir()), new(store.Slot)
	for i, script := range []string{guessed, guessed + " u", guessed + " u o3,2 o3,1"} {
		s.store.Save(slot, store.Game{Round: *fixture.Round(wall, script)}, s.now())
		if due, games := s.due(t), must(s.Costs()).Games; due != 1+i/2 || games != 1 {
			t.Errorf("%s: %d due, and %d timed games", script, due, games)
		}
	}
}

// timed plays a script whose moves take these times.
func timed(script string, waits ...time.Duration) *round.Round {
	moves := fixture.Moves(script)
	for i, wait := range waits {
		moves[i+1].Time = moves[i].Time + wait
	}
	return round.Replay(fixture.Round(wall, script).Setup, moves)
}

func TestCostsComeFromUnassistedGames(t *testing.T) {
	s := schoolIn(t, t.TempDir())
	helped := timed(guessed, time.Minute)
	helped.Assisted = true
	s.save(helped)
	for i := range enoughGames + 1 {
		s.due(t)
		if costs := must(s.Costs()); costs.Games != i || (costs.Costliest == "") != (i < enoughGames) {
			t.Errorf("after %d games: %+v", i, costs)
		}
		s.save(timed("o1,1 f4,5 o3,1", time.Second, time.Duration(i)*time.Second))
	}
	s.due(t)
	costs := must(s.Costs())
	want := store.Cost{Met: 6, Median: 3500 * time.Millisecond, Lost: 6, Wasted: 21 * time.Second}
	if costs.Of(topic.OneOne) != want || costs.Costliest != topic.OneOne || costs.Of(topic.OneNumber).Met != 0 {
		t.Errorf("got %+v", costs)
	}
}

func TestTheCostliestTopicIsNotJustTheCommonest(t *testing.T) {
	got := costliest([]TopicCost{
		{topic.OneNumber, store.Cost{Met: 5210, Median: 300 * time.Millisecond, Lost: 4, Wasted: 2 * time.Minute}},
		{topic.Reduction, store.Cost{Met: 341, Median: 2800 * time.Millisecond, Lost: 11, Wasted: 5 * time.Minute}},
		{topic.Guessing, store.Cost{Met: 200, Median: time.Second, Lost: 90}},
	})
	if got != topic.Reduction {
		t.Errorf("got %s", got)
	}
}

func TestTheLongestPauseHasItsTopic(t *testing.T) {
	pause, ok := LongestPause(t.Context(), timed("o1,1 o3,3 o3,2", 9*time.Second, time.Second))
	if !ok || pause != (Pause{Move: 1, Time: 9 * time.Second, Topic: topic.OneOne}) {
		t.Errorf("got %+v", pause)
	}
	if _, ok := LongestPause(t.Context(), timed("o1,1")); ok {
		t.Error("one move has a pause")
	}
}

// played returns a game played by the solver, a move a second, until it is won or lost.
func played(ctx context.Context, size engine.Size, seed uint64) *round.Round {
	r := round.New(round.Setup{Size: size, Seed: seed, Origin: round.Fresh})
	cells := []engine.Point{size.Center()}
	for !r.Game().Status().Over() {
		for _, p := range cells {
			if r.Game().Cell(p).CanOpen() {
				r.Apply(round.Move{At: p, Time: r.Time() + time.Second})
			}
		}
		pos := solver.See(r.Game())
		cells = coach.Easiest(ctx, pos).Safe
		if len(cells) == 0 {
			advice, _ := solver.Advise(ctx, pos)
			cells = []engine.Point{advice.Cell}
		}
	}
	return r
}

func TestTheShortCutGivesEachMoveTheTopicOfAFreshLook(t *testing.T) {
	for seed := range uint64(10) {
		r := played(t.Context(), engine.Expert.Size(), seed)
		var want []store.Thought
		for i := 1; i < len(r.Moves()); i++ {
			want = append(want, store.Thought{Topic: coach.Easiest(t.Context(), solver.See(r.After(i))).Topic, Time: time.Second})
		}
		if got := thoughtIn(t.Context(), r); !slices.Equal(got, want) {
			t.Errorf("seed %d:\n%v\nwant\n%v", seed, got, want)
		}
	}
}

func TestGamesOfAVersion1DatabaseAreStudied(t *testing.T) {
	dir := t.TempDir()
	data := fixture.Read(t, filepath.Join(fixture.Root(), "testdata", "version1.db"))
	if err := os.WriteFile(filepath.Join(dir, "games.db"), data, 0o600); err != nil {
		t.Fatal(err)
	}
	s := schoolIn(t, dir)
	if s.due(t) == 0 || must(s.Costs()).Games != 2 || must(s.Outline()).IsNew {
		t.Errorf("got %+v and %+v", must(s.Outline()), must(s.Costs()))
	}
	takeLesson(t, s.Course, topic.OneOne)
	if !must(s.Outline()).IsDone(topic.OneOne) || must(s.store.Count(store.Filter{})) != 4 {
		t.Error("the lesson was not kept beside the four games")
	}
}

func TestStudyThatIsCutShortStoresNothing(t *testing.T) {
	s := schoolIn(t, t.TempDir())
	s.save(fixture.Round(wall, guessed))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if s.StudyAll(ctx) == nil || must(s.Costs()).Games != 0 || s.due(t) != 1 {
		t.Error("the game was not left for later")
	}
}

func BenchmarkStudyOneGame(b *testing.B) {
	largest := engine.Size{Width: engine.MaxSide, Height: engine.MaxSide, Mines: 9000}
	for name, game := range map[string]func(seed uint64) *round.Round{
		"expert":           func(seed uint64) *round.Round { return played(b.Context(), engine.Expert.Size(), seed) },
		"expert-guesswork": func(seed uint64) *round.Round { return fixture.Cleared(engine.Expert.Size(), seed) },
		"largest":          func(seed uint64) *round.Round { return fixture.Cleared(largest, seed) },
	} {
		b.Run(name, func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				b.StopTimer()
				r := game(seed)
				b.StartTimer()
				studyOf(b.Context(), r)
			}
		})
	}
}
