// Package lessons is the screens of Learn: the list of topics, lessons and puzzles.
package lessons

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/learn"
	"minesweeper/internal/learn/topic"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/ui"
)

// Course is what the screens need of a [learn.Course].
type Course interface {
	Outline() (learn.Outline, error)
	FirstGame() *learn.FirstGame
	Begin(asked learn.Request, outline learn.Outline) *learn.Practice
	Lesson(t topic.Topic, seed uint64) *learn.Practice
	Sprint(seed uint64) *learn.Practice
}

// Topics lists the topics, and last the sprint.
type Topics struct {
	course  Course
	asked   learn.Request // to begin as soon as the outline is known
	list    ui.List
	loading ui.Refresher
	outline learn.Outline
}

// NewTopics returns the list. It goes straight on to a topic that is asked for.
func NewTopics(course Course, asked learn.Request) *Topics {
	return &Topics{course: course, asked: asked}
}

// Waiting implements [ui.Waiter].
func (c *Topics) Waiting() bool { return c.loading.Awaited() }

// Update implements [ui.Screen].
func (c *Topics) Update(ctx ui.Context, msg tea.Msg) ui.Intent {
	items := c.items(ctx)
	_, list := layout(ctx, items)
	if chosen := c.list.Update(ctx, msg, items, list.Height); chosen != nil {
		return chosen
	}
	switch msg := msg.(type) {
	case ui.ShownMsg:
		ui.Run(ctx, c.loading.Await(), c.read, c.show)
	case ui.AnalyzedMsg:
		ui.Run(ctx, c.loading.Refresh(), c.read, c.show)
	case ui.KeyMsg:
		return c.press(ctx.Keys, msg)
	}
	return nil
}

func (c *Topics) read(context.Context) learn.Outline {
	outline, _ := c.course.Outline() // lessons play without their progress
	return outline
}

// show takes the outline. The selection moves on when another topic is suggested.
func (c *Topics) show(_ ui.Context, outline learn.Outline) ui.Intent {
	if outline.Next != c.outline.Next {
		c.list.Selected = max(slices.Index(topic.All(), outline.Next), 0)
	}
	c.outline = outline
	asked := c.asked
	if asked.Topic == "" {
		return nil
	}
	c.asked = learn.Request{}
	return c.begin(asked)
}

func (c *Topics) begin(asked learn.Request) ui.Action {
	return func(ui.Context) ui.Intent {
		if asked.Topic == topic.Rules {
			return ui.Open{Screen: newFirstGame(c.course.FirstGame())}
		}
		return ui.Open{Screen: NewPractice(c.course, c.course.Begin(asked, c.outline))}
	}
}

func sprint(course Course) ui.Action {
	return func(ui.Context) ui.Intent { return ui.Open{Screen: NewPractice(course, course.Sprint(rand.Uint64()))} }
}

// selectedStep returns the selected topic, if it has both a lesson and a drill.
func (c *Topics) selectedStep() (topic.Topic, bool) {
	all := topic.All()
	if c.list.Selected >= len(all) {
		return "", false
	}
	selected := all[c.list.Selected]
	return selected, selected != topic.Rules && selected != topic.Mistakes
}

func (c *Topics) press(keys *ui.KeyMap, msg ui.KeyMsg) ui.Intent {
	step, ok := c.selectedStep()
	switch {
	case ok && key.Matches(msg, keys.Lesson):
		return ui.Open{Screen: NewPractice(c.course, c.course.Lesson(step, rand.Uint64()))}
	case ok && key.Matches(msg, keys.Practise):
		return ui.Practise{Topic: step}
	default:
		return keys.Common(msg)
	}
}

func (c *Topics) items(ctx ui.Context) []ui.Item {
	var items []ui.Item
	for _, t := range topic.All() {
		item := ui.Item{Key: "  ", Label: say.TopicTitle(ctx.Text, t), Detail: c.notes(ctx, t), Choose: c.begin(learn.Request{Topic: t, Seed: rand.Uint64()})}
		if c.outline.Topics[t].Done {
			item.Key = ctx.Styles.Glyphs.Tick + " "
		}
		items = append(items, item)
	}
	last := ui.Item{Key: "  ", Label: ctx.T("course.sprint"), Choose: sprint(c.course)}
	if c.outline.BestSprint > 0 {
		last.Detail = ctx.T("course.best", c.outline.BestSprint)
	}
	return append(items, last)
}

func (c *Topics) notes(ctx ui.Context, t topic.Topic) string {
	var notes []string
	if t == c.outline.Next {
		notes = append(notes, ctx.T("course.next"))
	}
	if t == topic.Mistakes && c.outline.Due > 0 {
		notes = append(notes, ctx.T("course.due", c.outline.Due))
	}
	if solved := c.outline.Topics[t].Solved; solved > 0 {
		notes = append(notes, ctx.T("course.solved", solved))
	}
	return strings.Join(notes, "  ")
}

func layout(ctx ui.Context, items []ui.Item) (ui.Frame, ui.Rect) {
	const aboutLines = 2
	frame := ctx.Frame(len(items) + aboutLines)
	return frame, ctx.MenuArea(frame.Y, min(frame.Height, len(items)))
}

// View implements [ui.Screen].
func (c *Topics) View(ctx ui.Context) *ui.Page {
	keys, items := ctx.Keys, c.items(ctx)
	frame, list := layout(ctx, items)
	var lesson, drill key.Binding
	if _, ok := c.selectedStep(); ok {
		lesson, drill = keys.Lesson, ctx.Relabel(keys.Practise, "key.puzzles")
	}
	page := frame.Page(ctx, ctx.Title("course.title"), ctx.Relabel(keys.Choose, "key.begin"), lesson, drill, keys.Back)
	c.list.Draw(page, items, list)
	about := ctx.T("course.sprint_about")
	if all := topic.All(); c.list.Selected < len(all) {
		about = say.TopicAbout(ctx.Text, all[c.list.Selected])
	}
	if frame.Height > list.Height {
		page.Center(frame.Y+frame.Height-1, ui.First(ctx.Paragraph(ctx.Styles.Dim, about), 1)...)
	}
	return page
}
