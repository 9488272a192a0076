package lessons_test

import (
	"testing"

	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/learn"
	"minesweeper/internal/store"
	"minesweeper/model/internal/lessons"
	"minesweeper/model/internal/ui"
	"minesweeper/model/internal/uitest"
)

// course has real lessons, and an outline that the test sets.
type course struct {
	learn.Course
	outline learn.Outline
}

func newCourse() *course { return &course{Course: learn.New(store.Discard())} }

func (c *course) Outline() (learn.Outline, error) { return c.outline, nil }

func TestTopicsAreBroughtUpToDateWithoutAWait(t *testing.T) {
	c := newCourse()
	c.outline.Focus = learn.Focus{Topic: topic.OneTwo, IsLesson: true}
	topics := lessons.NewTopics(c, learn.Request{})
	uitest.Run(t, topics, func(d *uitest.Driver) {
		d.Sees("▸   1-2 ")
		d.Press("home")
		c.outline.Due = 4
		topics.Update(d.Context, ui.AnalyzedMsg{})
		if topics.Waiting() {
			t.Error("the list waits")
		}
		d.Do(nil)
		d.Sees(d.Context.T("course.due", 4), "▸   Today's practice")
	})
}

func TestATopicThatWasAskedForBeginsOnce(t *testing.T) {
	uitest.Run(t, lessons.NewTopics(newCourse(), learn.Request{Topic: topic.OneTwo}), func(d *uitest.Driver) {
		if _, opened := d.Asked.(ui.Open); !opened {
			t.Fatalf("got %+v", d.Asked)
		}
		d.Asked = nil
		d.Send(ui.ShownMsg{})
		if d.Asked != nil {
			t.Errorf("coming back asks for %+v", d.Asked)
		}
	})
}

func TestOnePressTooManyAnswersNoPuzzle(t *testing.T) {
	for seed := range uint64(10) {
		c := newCourse()
		uitest.Run(t, lessons.NewPractice(c, c.Lesson(topic.OneNumber, seed)), func(d *uitest.Driver) {
			d.Press("tab")
			d.Sees("Puzzle 1 of 5")
			asked := d.Text()
			d.Press("space")
			if d.Text() != asked {
				t.Errorf("seed %d: the puzzle was answered:\n%s", seed, d.Text())
			}
		})
	}
}
