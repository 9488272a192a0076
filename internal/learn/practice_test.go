package learn_test

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/ansi"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn"
	"minesweeper/internal/learn/puzzle"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
)

var english = i18n.English.Printer()

// testCourse is a course and its store.
type testCourse struct {
	learn.Course
	store *store.Store
}

func courseIn(tb testing.TB, dir string) testCourse {
	st := store.Open(dir)
	tb.Cleanup(func() { _ = st.Close() })
	return testCourse{learn.New(st), st}
}

// example returns the puzzle on which a lesson shows its idea.
func example(t *testing.T, of topic.Topic) puzzle.Puzzle {
	return settle(t, learn.New(store.Discard()).Lesson(of, 1)).Puzzle
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// settle runs the work that a practice waits for, as a screen would.
func settle(t *testing.T, p *learn.Practice) *learn.Practice {
	for p.Phase == learn.Waiting {
		p.Take(p.Next()(t.Context()))
	}
	return p
}

// answerRight ends a puzzle or a run. Only one that was not missed may be called right.
func answerRight(t *testing.T, p *learn.Practice) {
	t.Helper()
	want, cells := learn.Right, p.Puzzle.Right[:1]
	if p.Attempt.Missed {
		want = learn.Seen
	}
	if p.Puzzle.Run != nil {
		cells = p.Puzzle.Run.Goal
	}
	var got learn.Outcome
	for _, cell := range cells {
		if p.Board.Cell(cell) == engine.Flagged {
			p.Play(round.Move{Kind: round.Flag, At: cell})
		}
		if p.Phase == learn.Asking && !p.Board.Cell(cell).IsOpen() {
			got = p.Play(round.Move{At: cell})
		}
	}
	if got != want {
		t.Fatalf("outcome %d in phase %d", got, p.Phase)
	}
	p.Continue()
	settle(t, p)
}

// wrongCell returns a wrong answer: one without a mine, if there is one.
func wrongCell(z puzzle.Puzzle) engine.Point {
	cell := round.NoCell
	for p := range z.Game.Size().Points() {
		if z.Game.Cell(p).CanOpen() && !z.IsRight(p) && (cell == round.NoCell || !z.Game.Layout().Mine(p)) {
			cell = p
		}
	}
	return cell
}

func answerWrong(t *testing.T, p *learn.Practice) {
	t.Helper()
	before := p.Board
	if p.Play(round.Move{At: wrongCell(p.Puzzle)}) != learn.Wrong || !settle(t, p).Attempt.Missed || p.Board != before {
		t.Fatalf("a wrong answer showed %v on\n%s", say.PracticeStages(english, p), p.Board)
	}
}

func takeLesson(t *testing.T, s learn.Course, of topic.Topic) *learn.Practice {
	p := settle(t, s.Lesson(of, 1))
	p.Continue()
	settle(t, p)
	answerWrong(t, p)
	for range p.Total {
		answerRight(t, p)
	}
	return p
}

func TestALessonIsAnIdeaAndFivePuzzles(t *testing.T) {
	s := courseIn(t, t.TempDir())
	if c := must(s.Outline()); !c.IsNew || c.Focus.Topic != topic.Rules {
		t.Errorf("at first: %+v", c)
	}
	p := takeLesson(t, s.Course, topic.OneTwo)
	if p.Phase != learn.Done || !strings.HasPrefix(say.PracticeEnd(english, p), "You passed the lesson. You solved 4 of 5 without help.") {
		t.Errorf("phase %d: %s", p.Phase, say.PracticeEnd(english, p))
	}
	c := must(s.Outline())
	if got := c.Topics[topic.OneTwo]; !got.Done || got.Solved != 4 || c.DueTomorrow != 1 || c.Focus.Topic != topic.OneTwoOne {
		t.Errorf("afterwards: %+v", c)
	}
	if s.Begin(learn.Request{Topic: topic.OneTwo}, c).Kind != learn.Drill || s.Begin(learn.Request{Topic: topic.OneOne}, c).Kind != learn.Lesson {
		t.Error("a topic should begin with its lesson, once")
	}
	if games, stats := must(s.store.Count(store.Filter{})), must(s.store.Stats()); games != 0 || len(stats) != 0 {
		t.Errorf("%d games, and statistics %v", games, stats)
	}
}

func TestLessonsPlayWhereNothingIsSaved(t *testing.T) {
	notAFolder := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(notAFolder, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, s := range []learn.Course{learn.New(store.Discard()), courseIn(t, notAFolder).Course} {
		if p := takeLesson(t, s, topic.OneOne); p.Score() != 4 {
			t.Errorf("scored %d", p.Score())
		}
		if p := settle(t, s.Sprint(1)); p.Phase != learn.Asking {
			t.Errorf("the sprint says: %s", say.PracticeEnd(english, p))
		}
		if p := settle(t, s.Mistakes(0)); p.Phase != learn.Done {
			t.Error("found something to do")
		}
	}
}

func TestFlagsAreNotesAndAChordIsAnAnswer(t *testing.T) {
	p := settle(t, courseIn(t, t.TempDir()).Drill(topic.OneOne, 1, 0))
	p.Puzzle = example(t, topic.OneNumber)
	p.Board = p.Puzzle.Game
	mine, safe, number := engine.Point{Row: 2, Col: 2}, engine.Point{Row: 2, Col: 3}, engine.Point{Row: 1, Col: 2}
	chord := round.Move{Kind: round.Chord, At: number}
	var got []learn.Outcome
	for _, m := range []round.Move{
		chord,
		{Kind: round.Flag, At: safe}, chord,
		{Kind: round.Flag, At: safe}, {Kind: round.Flag, At: mine}, chord,
		chord,
	} {
		got = append(got, p.Play(m))
		if got[len(got)-1] == learn.Wrong {
			settle(t, p)
		}
	}
	if want := []learn.Outcome{learn.Ignored, learn.Noted, learn.Wrong, learn.Noted, learn.Noted, learn.Seen, learn.Ignored}; !slices.Equal(got, want) || p.Score() != 0 {
		t.Errorf("got %v, and a score of %d", got, p.Score())
	}
}

func TestASprintGetsHarderAndKeepsItsBestScore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := courseIn(t, t.TempDir())
		p := settle(t, s.Sprint(1))
		var topics []topic.Topic
		for range 25 {
			topics = append(topics, p.Puzzle.Topic)
			time.Sleep(7 * time.Second)
			answerRight(t, p)
		}
		if topics[0] != topic.OneNumber || !slices.Contains(topics[18:], topic.Counting) && !slices.Contains(topics[18:], topic.Guessing) ||
			!slices.ContainsFunc(topics[20:], func(of topic.Topic) bool { return slices.Contains(topic.Patterns(), of) }) {
			t.Errorf("the topics were %v", topics)
		}
		answerWrong(t, p)
		answerRight(t, p)
		time.Sleep(5 * time.Second)
		if p.Play(round.Move{At: p.Puzzle.Right[0]}) != learn.Ignored || say.PracticeEnd(english, p) != "Time is up. You scored 25: a new best!" {
			t.Error(say.PracticeEnd(english, p))
		}

		p = settle(t, s.Sprint(2))
		answerRight(t, p)
		time.Sleep(p.TimeLeft())
		p.Tick()
		if say.PracticeEnd(english, p) != "Time is up. You scored 1, and your best is 25." || must(s.Outline()).BestSprint != 25 {
			t.Error(say.PracticeEnd(english, p))
		}
	})
}

func TestEachExampleShowsItsTopic(t *testing.T) {
	for _, of := range topic.Steps() {
		z := example(t, of)
		if z.IsGuess() != (of == topic.Guessing) || !z.IsGuess() && z.Answer.Lesson[0].Topic() != of {
			t.Errorf("%s is shown by %+v", of, z.Answer.Lesson)
		}
	}
}

func TestEachIdeaIsShortAndMarksOnlyWhatIsProven(t *testing.T) {
	for _, of := range topic.Steps() {
		z := example(t, of)
		stages := say.Idea(i18n.English.Printer(), z)
		if len(stages) > 4 || len(stages[0].Safe) == 0 && !z.IsGuess() {
			t.Errorf("%s has %d stages, and begins %+v", of, len(stages), stages[0])
		}
		for _, stage := range stages {
			if slices.ContainsFunc(stage.Safe, func(p engine.Point) bool { return z.Risk(p) != 0 }) ||
				slices.ContainsFunc(stage.Mines, func(p engine.Point) bool { return z.Risk(p) != 1 }) {
				t.Errorf("%s: %+v", of, stage)
			}
		}
	}
}

func checkFits(t *testing.T, stages ...say.Stage) {
	t.Helper()
	for _, stage := range stages {
		text := ""
		if stage.Slip != "" {
			text = stage.Slip + "\n"
		}
		for _, span := range stage.Spans {
			text += span.Text
		}
		lines := strings.Count(ansi.Wrap(text, 78, ""), "\n") + 1
		if lines > 3 || text == "" || strings.Contains(text+stage.Text, i18n.Missing) || strings.Contains(text, "%!") {
			t.Errorf("%d lines: %s", lines, text)
		}
	}
}

func TestEveryStageFitsThreeLinesInEveryLanguage(t *testing.T) {
	for _, of := range topic.Steps() {
		shown := example(t, of)
		for n := range 30 {
			z := must(puzzle.Generate(t.Context(), of, 1, n))
			for _, lang := range i18n.Langs {
				checkFits(t, say.Idea(lang.Printer(), shown)...)
				checkFits(t, say.Answer(lang.Printer(), z, new(z.Why(t.Context(), wrongCell(z))))...)
			}
		}
	}
	for _, of := range topic.All() {
		text := i18n.English.Printer()
		if words := say.TopicTitle(text, of) + say.TopicAbout(text, learn.Outline{}, of); strings.Contains(words, i18n.Missing) {
			t.Error(words)
		}
	}
}

func TestALessonIsNotDoneWithTwoMisses(t *testing.T) {
	s := courseIn(t, t.TempDir())
	p := settle(t, s.Lesson(topic.OneOne, 1))
	p.Continue()
	settle(t, p)
	for n := range p.Total {
		if n < 2 {
			answerWrong(t, p)
		}
		answerRight(t, p)
	}
	if must(s.Outline()).Topics[topic.OneOne].Done || !strings.Contains(say.PracticeEnd(english, p), "You need 4 to pass") {
		t.Error(say.PracticeEnd(english, p))
	}
}

func TestAPuzzleMayAskForTheMine(t *testing.T) {
	p := settle(t, courseIn(t, t.TempDir()).Drill(topic.OneTwoOne, 1, 0))
	for p.Puzzle.Mine == nil {
		answerRight(t, p)
	}
	if p.Play(round.Move{Kind: round.Flag, At: p.Puzzle.Right[0]}) != learn.Wrong {
		t.Fatal("a flag on a safe cell was taken")
	}
	stages := say.PracticeStages(english, settle(t, p))
	if !strings.Contains(stages[0].Text, "is not a mine") || stages[len(stages)-1].Heading != "Where the mine is" {
		t.Errorf("got %+v", stages)
	}
	if got := p.Play(round.Move{Kind: round.Flag, At: p.Puzzle.Mine.Cell}); got != learn.Seen {
		t.Errorf("outcome %d", got)
	}
}

func TestTheLessonOnGuessingPointsAtTheRightCells(t *testing.T) {
	z := example(t, topic.Guessing)
	for p := range z.Game.Size().Neighbors(learn.LoneNumber) {
		if math.Abs(z.Risk(p)-0.2) > 1e-9 {
			t.Errorf("%v has a risk of %v", p, z.Risk(p))
		}
	}
	var tracker solver.Tracker
	tracker.Load(solver.See(z.Game))
	tracker.Count(t.Context())
	if !tracker.IsFiftyFifty(t.Context(), learn.FiftyFifty[0]) || z.Risk(learn.FreeCorner) != z.Odds.MinRisk() {
		t.Errorf("there is no 50/50, or the corner is not the safest, in\n%s", z.Game)
	}
}

func TestPuttingBackAGivenFlagIsNoAnswer(t *testing.T) {
	p := settle(t, courseIn(t, t.TempDir()).Drill(topic.OneTwo, 3, 2))
	answerRight(t, p)
	flag := round.Move{Kind: round.Flag, At: engine.Point{Row: 0, Col: 1}}
	if p.Puzzle.Mine == nil || p.Board.Cell(flag.At) != engine.Flagged {
		t.Fatalf("want a puzzle that asks for a mine and has this flag:\n%s", p.Board)
	}
	if off, on := p.Play(flag), p.Play(flag); off != learn.Noted || on != learn.Noted {
		t.Errorf("outcomes %d and %d", off, on)
	}
}
