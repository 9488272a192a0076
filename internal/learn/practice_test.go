package learn_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/ansi"

	"minesweeper/engine"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn"
	"minesweeper/internal/learn/puzzle"
	"minesweeper/internal/learn/topic"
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
	if p.Phase == learn.Waiting {
		p.Take(p.Next()(t.Context()))
	}
	return p
}

func answerRight(t *testing.T, p *learn.Practice) {
	t.Helper()
	if got := p.Play(round.Move{At: p.Puzzle.Right[0]}); got != learn.Right {
		t.Fatalf("outcome %d in phase %d", got, p.Phase)
	}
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
	if p.Play(round.Move{At: wrongCell(p.Puzzle)}) != learn.Wrong || !p.Helped || p.Board != before {
		t.Fatalf("a wrong answer showed %v on\n%s", say.PracticeStages(english, p), p.Board)
	}
}

func takeLesson(t *testing.T, s learn.Course, of topic.Topic) *learn.Practice {
	p := settle(t, s.Lesson(of, 1))
	p.SkipIdea()
	settle(t, p)
	answerWrong(t, p)
	for range p.Total {
		answerRight(t, p)
	}
	return p
}

func TestALessonIsAnIdeaAndFivePuzzles(t *testing.T) {
	s := courseIn(t, t.TempDir())
	if c := must(s.Outline()); !c.IsNew || c.Next != topic.Rules {
		t.Errorf("at first: %+v", c)
	}
	p := takeLesson(t, s.Course, topic.OneTwo)
	if p.Phase != learn.Done || say.PracticePrompt(english, p) != "Lesson done. You solved 4 of 5 without help." {
		t.Errorf("phase %d: %s", p.Phase, say.PracticePrompt(english, p))
	}
	c := must(s.Outline())
	if c.Topics[topic.OneTwo] != (history.TopicProgress{Done: true, Solved: 4}) || c.Next != topic.OneTwoOne {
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
		if p := takeLesson(t, s, topic.OneOne); p.Score != 4 {
			t.Errorf("scored %d", p.Score)
		}
		if p := settle(t, s.Sprint(1)); p.Phase != learn.Asking {
			t.Errorf("the sprint says: %s", say.PracticePrompt(english, p))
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
	}
	if want := []learn.Outcome{learn.Ignored, learn.Noted, learn.Wrong, learn.Noted, learn.Noted, learn.Right, learn.Ignored}; !slices.Equal(got, want) || p.Score != 0 {
		t.Errorf("got %v, and a score of %d", got, p.Score)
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
		if topics[0] != topic.OneNumber || topic.Compare(topics[24], topic.Chains) < 0 {
			t.Errorf("the topics were %v", topics)
		}
		answerWrong(t, p)
		answerRight(t, p)
		time.Sleep(5 * time.Second)
		if p.Play(round.Move{At: p.Puzzle.Right[0]}) != learn.Ignored || say.PracticePrompt(english, p) != "Time is up. You scored 25: a new best!" {
			t.Error(say.PracticePrompt(english, p))
		}

		p = settle(t, s.Sprint(2))
		answerRight(t, p)
		time.Sleep(p.TimeLeft())
		p.Tick()
		if say.PracticePrompt(english, p) != "Time is up. You scored 1, and your best is 25." || must(s.Outline()).BestSprint != 25 {
			t.Error(say.PracticePrompt(english, p))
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
				checkFits(t, say.WrongAnswer(lang.Printer(), z, wrongCell(z))...)
			}
		}
	}
	for _, of := range topic.All() {
		text := i18n.English.Printer()
		if words := say.TopicTitle(text, of) + say.TopicAbout(text, of); strings.Contains(words, i18n.Missing) {
			t.Error(words)
		}
	}
}
