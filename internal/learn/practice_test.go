package learn

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn/puzzle"
	"minesweeper/internal/learn/topic"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
)

// testCourse is a course on a new store, whose clock stands until it is moved.
type testSchool struct {
	Course
	clock *time.Time
}

func schoolIn(tb testing.TB, dir string) testSchool {
	st := store.Open(dir)
	tb.Cleanup(func() { _ = st.Close() })
	clock := time.Date(2027, 1, 10, 12, 0, 0, 0, time.UTC)
	s := New(st, i18n.English.Printer())
	s.now = func() time.Time { return clock }
	return testSchool{s, &clock}
}

func (s testSchool) pass(d time.Duration) { *s.clock = s.clock.Add(d) }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// settle runs the work that a practice waits for, as a screen would.
func settle(t *testing.T, p *Practice) *Practice {
	if work := p.Work(); work != nil {
		p.Take(work(t.Context()))
	}
	return p
}

func answerRight(t *testing.T, p *Practice) {
	t.Helper()
	if got := p.Play(round.Move{At: p.puzzle.Right[0]}); got != Right {
		t.Fatalf("outcome %d in phase %d", got, p.Phase())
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

func answerWrong(t *testing.T, p *Practice) {
	t.Helper()
	before := p.Board()
	if p.Play(round.Move{At: wrongCell(p.puzzle)}) != Wrong || len(p.Shown()) != 1 || p.Board() != before {
		t.Fatalf("a wrong answer showed %v on\n%s", p.Shown(), p.Board())
	}
}

func takeLesson(t *testing.T, s Course, of topic.Topic) *Practice {
	p := settle(t, s.Lesson(of, 1))
	for p.Phase() == Idea {
		p.Explain()
	}
	settle(t, p)
	answerWrong(t, p)
	for range lessonPuzzles {
		answerRight(t, p)
	}
	return p
}

func TestALessonIsAnIdeaAndFivePuzzles(t *testing.T) {
	s := schoolIn(t, t.TempDir())
	if c := must(s.Outline()); !c.IsNew || c.Next != topic.Rules || len(c.Entries) != len(topic.All()) {
		t.Errorf("at first: %+v", c)
	}
	p := takeLesson(t, s.Course, topic.OneTwo)
	if p.Phase() != Done || p.Prompt() != "Lesson done. You solved 4 of 5 without help." {
		t.Errorf("phase %d: %s", p.Phase(), p.Prompt())
	}
	c := must(s.Outline())
	if c.Entries[3] != (Entry{topic.OneTwo, store.TopicProgress{Done: true, Solved: 4}}) || c.Next != topic.OneTwoOne {
		t.Errorf("afterwards: %+v", c)
	}
	if s.Begin(Request{Topic: topic.OneTwo}, c).Kind() != Drill || s.Begin(Request{Topic: topic.OneOne}, c).Kind() != Lesson {
		t.Error("a topic should begin with its lesson, once")
	}
	if games, stats := must(s.store.Count(store.Filter{})), must(s.store.Stats()); games != 0 || len(stats) != 0 {
		t.Errorf("%d games, and statistics %v", games, stats)
	}
}

func TestTheSuggestionComesBackToSkippedLessons(t *testing.T) {
	learning := store.Learning{Topics: map[topic.Topic]store.TopicProgress{}, Due: 1}
	for _, of := range topic.Steps() {
		learning.Topics[of] = store.TopicProgress{Done: of != topic.Chains, Solved: 5}
	}
	got := []topic.Topic{suggest(learning)}
	learning.Topics[topic.Chains] = store.TopicProgress{Done: true, Solved: 2}
	got = append(got, suggest(learning))
	learning.Due = 0
	got = append(got, suggest(learning))
	if !slices.Equal(got, []topic.Topic{topic.Chains, topic.Mistakes, topic.Chains}) {
		t.Errorf("got %v", got)
	}
}

func TestLessonsPlayWhereNothingIsSaved(t *testing.T) {
	notAFolder := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(notAFolder, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, s := range []Course{New(store.Discard(), i18n.English.Printer()), schoolIn(t, notAFolder).Course} {
		if p := takeLesson(t, s, topic.OneOne); p.Score() != 4 {
			t.Errorf("scored %d", p.Score())
		}
		if p := settle(t, s.Sprint(1)); p.Phase() != Asking {
			t.Errorf("the sprint says: %s", p.Prompt())
		}
		if p := settle(t, s.Mistakes(0)); p.Phase() != Done || s.Study(t.Context()) {
			t.Error("found something to do")
		}
	}
}

func TestFlagsAreNotesAndAChordIsAnAnswer(t *testing.T) {
	p := settle(t, schoolIn(t, t.TempDir()).Drill(topic.OneOne, 1, 0))
	p.puzzle = must(examples[topic.OneNumber].Puzzle(t.Context(), topic.OneNumber))
	p.board = p.puzzle.Game
	mine, safe, number := engine.Point{Row: 2, Col: 2}, engine.Point{Row: 2, Col: 3}, engine.Point{Row: 1, Col: 2}
	chord := round.Move{Kind: round.Chord, At: number}
	var got []Outcome
	for _, m := range []round.Move{
		chord,
		{Kind: round.Flag, At: safe}, chord,
		{Kind: round.Flag, At: safe}, {Kind: round.Flag, At: mine}, chord,
		chord,
	} {
		got = append(got, p.Play(m))
	}
	if want := []Outcome{Ignored, Noted, Wrong, Noted, Noted, Right, Ignored}; !slices.Equal(got, want) || p.Score() != 0 {
		t.Errorf("got %v, and a score of %d", got, p.Score())
	}
}

func TestAStaleResultIsDropped(t *testing.T) {
	s := schoolIn(t, t.TempDir())
	p, other := s.Drill(topic.OneOne, 1, 0), s.Drill(topic.Chains, 1, 0)
	work := p.Work()
	if p.Work() != nil {
		t.Error("the work was handed out twice")
	}
	result := work(t.Context())
	other.Take(result)
	p.Take(result)
	p.Play(round.Move{At: p.puzzle.Right[0]})
	p.Take(result)
	if p.Phase() != Waiting || other.HasBoard() {
		t.Error("a stale result was taken")
	}
}

func TestASprintGetsHarderAndKeepsItsBestScore(t *testing.T) {
	s := schoolIn(t, t.TempDir())
	p := settle(t, s.Sprint(1))
	var topics []topic.Topic
	for range 25 {
		topics = append(topics, p.puzzle.Topic)
		s.pass(7 * time.Second)
		answerRight(t, p)
	}
	if topics[0] != topic.OneNumber || topic.Compare(topics[24], topic.Chains) < 0 {
		t.Errorf("the topics were %v", topics)
	}
	answerWrong(t, p)
	answerRight(t, p)
	s.pass(5 * time.Second)
	if p.Play(round.Move{At: p.puzzle.Right[0]}) != Ignored || p.Prompt() != "Time is up. You scored 25: a new best!" {
		t.Error(p.Prompt())
	}

	p = settle(t, s.Sprint(2))
	answerRight(t, p)
	s.pass(sprintTime)
	p.Tick()
	if p.Prompt() != "Time is up. You scored 1, and your best is 25." || must(s.Outline()).BestSprint != 25 {
		t.Error(p.Prompt())
	}
}

func TestEachExampleShowsItsTopic(t *testing.T) {
	for _, of := range topic.Steps() {
		z := must(examples[of].Puzzle(t.Context(), of))
		if z.IsGuess() != (of == topic.Guessing) || !z.IsGuess() && z.Answer.Lesson[0].Topic() != of {
			t.Errorf("%s is shown by %+v", of, z.Answer.Lesson)
		}
	}
}

func TestEachIdeaIsShortAndMarksOnlyWhatIsProven(t *testing.T) {
	for _, of := range topic.Steps() {
		z := must(examples[of].Puzzle(t.Context(), of))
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
		example := must(examples[of].Puzzle(t.Context(), of))
		for n := range 30 {
			z := must(puzzle.Generate(t.Context(), of, 1, n))
			for _, lang := range i18n.Langs {
				checkFits(t, say.Idea(lang.Printer(), example)...)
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
