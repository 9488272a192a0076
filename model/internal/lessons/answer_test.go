package lessons_test

import (
	"strings"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/learn"
	"minesweeper/internal/store"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/lessons"
	"minesweeper/model/internal/uitest"
)

func openCell(d *uitest.Driver, p engine.Point) {
	d.Press("pgup home " + strings.Repeat("s ", p.Row) + strings.Repeat("d ", p.Col) + "space")
}

// eachWrongAnswer calls check after each wrong answer to some puzzles.
func eachWrongAnswer(t *testing.T, check func(d *uitest.Driver, practice *learn.Practice)) {
	for seed := range uint64(2) {
		c := newCourse()
		practice := c.Drill(topic.OneTwo, seed, 1)
		uitest.Run(t, lessons.NewPractice(c, practice), func(d *uitest.Driver) {
			for p := range practice.Board.Size().Points() {
				if practice.Board.Cell(p).CanOpen() && !practice.Puzzle.IsRight(p) {
					openCell(d, p)
					check(d, practice)
				}
			}
		})
	}
}

func TestTheAnswerToAWrongMoveEndsWithWhatToDo(t *testing.T) {
	eachWrongAnswer(t, func(d *uitest.Driver, practice *learn.Practice) {
		task := say.HowToGoOn(d.Context.Text, practice.Puzzle)
		next := " i " + d.Context.T("key.next_stage")
		if text := d.Text(); !strings.Contains(text, task) && strings.Count(text, next) != 2 {
			t.Fatalf("want %q, or %q in both the pane and the footer:\n%s", task, next, text)
		}
	})
}

func TestWhatIsWrongWithAMoveComesWhole(t *testing.T) {
	eachWrongAnswer(t, func(d *uitest.Driver, practice *learn.Practice) {
		stages := say.PracticeStages(d.Context.Text, practice)
		if stages[1].Heading == stages[0].Heading {
			d.Sees("-" + d.Context.T("key.next_stage") + " 1/")
		}
	})
}

func TestSteppingBackStopsAtTheFirstStage(t *testing.T) {
	eachWrongAnswer(t, func(d *uitest.Driver, practice *learn.Practice) {
		d.Press(strings.Repeat("shift+tab ", len(say.PracticeStages(d.Context.Text, practice))-1))
		first := d.Text()
		if d.Press("shift+tab"); d.Text() != first {
			t.Fatalf("got\n%s\nafter\n%s", d.Text(), first)
		}
	})
}

func TestDroppingAMistakeSaysSo(t *testing.T) {
	st := store.Open(t.TempDir())
	t.Cleanup(func() { _ = st.Close() })
	c := &course{Course: learn.New(st)}
	for z, err := range c.Puzzles(t.Context(), learn.Request{Topic: topic.OneTwo, Seed: 1, Count: 3}) {
		if err != nil {
			t.Fatal(err)
		}
		st.MissMistake(string(z.AsMissed()), time.Now())
	}
	practice := c.Mistakes(3)
	uitest.Run(t, lessons.NewPractice(c, practice), func(d *uitest.Driver) {
		dropped := d.Context.T("course.dropped")
		d.Press("delete")
		d.Sees(dropped)
		openCell(d, practice.Puzzle.Right[0])
		d.Sees("-" + dropped)
	})
}
