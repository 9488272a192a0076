// Package lessons is the screens of Learn: the list of topics, lessons and puzzles.
package lessons

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/learn"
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

// listed are the lines of the list, but for the sprint, which comes last.
var listed = append([]topic.Topic{topic.Today}, topic.All()...)

// Topics lists today's practice, the topics and the sprint.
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

// show takes the outline. For a learner, the selection moves on with the lessons.
func (c *Topics) show(_ ui.Context, outline learn.Outline) ui.Intent {
	if outline.Focus != c.outline.Focus && outline.Focus.IsLesson && outline.Due == 0 {
		c.list.Selected = slices.Index(listed, outline.Focus.Topic)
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
		if asked.NeedsRules(c.outline) {
			return ui.Open{Screen: newFirstGame(c.course.FirstGame())}
		}
		return ui.Open{Screen: NewPractice(c.course, c.course.Begin(asked, c.outline))}
	}
}

// selectedStep returns the selected topic, if it has both a lesson and a drill.
func (c *Topics) selectedStep() (topic.Topic, bool) {
	if c.list.Selected >= len(listed) {
		return "", false
	}
	selected := listed[c.list.Selected]
	return selected, slices.Contains(topic.Steps(), selected)
}

func (c *Topics) press(keys *ui.KeyMap, msg ui.KeyMsg) ui.Intent {
	step, ok := c.selectedStep()
	switch {
	case ok && key.Matches(msg, keys.Lesson):
		return lesson(c.course, step)
	case ok && key.Matches(msg, keys.Practise):
		return ui.Practise{Topic: step}
	case key.Matches(msg, keys.Today):
		return c.begin(learn.Request{Topic: topic.Today, Seed: rand.Uint64()})
	default:
		return keys.Common(msg)
	}
}

func (c *Topics) items(ctx ui.Context) []ui.Item {
	var items []ui.Item
	for _, t := range listed {
		notes := strings.Join(say.TopicNotes(ctx.Text, c.outline, t), "  ")
		item := ui.Item{Key: "  ", Label: say.TopicTitle(ctx.Text, t), Detail: notes, Choose: c.begin(learn.Request{Topic: t, Seed: rand.Uint64()})}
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
	if c.list.Selected < len(listed) {
		about = say.TopicAbout(ctx.Text, c.outline, listed[c.list.Selected])
	}
	if frame.Height > list.Height {
		page.Center(frame.Y+frame.Height-1, ui.First(ctx.Paragraph(ctx.Styles.Dim, about), 1)...)
	}
	return page
}
