// Package lessons is the screens of Learn: the list of topics, lessons and puzzles.
package lessons

import (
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

// Topics lists the topics, and last the sprint.
type Topics struct {
	course  learn.Course
	asked   learn.Request // to begin as soon as the course is known
	list    ui.List
	loading ui.Request
	outline learn.Outline

	studying ui.Request
}

// NewTopics returns the list. It goes straight on to a topic that is asked for.
func NewTopics(course learn.Course, asked learn.Request) *Topics {
	return &Topics{course: course, asked: asked}
}

type (
	outlineMsg struct {
		id      ui.RequestID
		outline learn.Outline
	}
	studiedMsg struct {
		id  ui.RequestID
		due int
	}
	beginMsg  struct{ topic topic.Topic }
	sprintMsg struct{}
)

// Waiting implements [ui.Waiter].
func (c *Topics) Waiting() bool { return c.loading.Pending() }

// Update implements [ui.Screen].
func (c *Topics) Update(ctx ui.Context, msg tea.Msg) (ui.Intent, tea.Cmd) {
	items := c.items(ctx)
	_, list := layout(ctx, items)
	chosen := c.list.Update(ctx, msg, items, list.Height)
	if chosen != nil {
		msg = chosen
	}
	switch msg := msg.(type) {
	case ui.ShownMsg:
		return nil, c.load()
	case ui.HiddenMsg:
		c.studying.Cancel()
	case outlineMsg:
		if c.loading.Finish(msg.id) {
			return c.show(msg.outline)
		}
	case studiedMsg:
		if c.studying.Finish(msg.id) {
			c.outline.Due = msg.due
		}
	case beginMsg:
		return c.begin(learn.Request{Topic: msg.topic, Seed: rand.Uint64()}), nil
	case sprintMsg:
		return ui.Open{Screen: NewPractice(c.course, c.course.Sprint(rand.Uint64()))}, nil
	case ui.KeyMsg:
		return c.press(ctx.Keys, msg), nil
	}
	return nil, nil
}

func (c *Topics) load() tea.Cmd {
	_, id := c.loading.Start()
	return func() tea.Msg {
		outline, _ := c.course.Outline() // lessons play without their progress
		return outlineMsg{id, outline}
	}
}

// show takes the course. The selection moves on when another topic is suggested.
func (c *Topics) show(outline learn.Outline) (ui.Intent, tea.Cmd) {
	if outline.Next != c.outline.Next {
		c.list.Selected = max(slices.Index(topic.All(), outline.Next), 0)
	}
	c.outline = outline
	if asked := c.asked; asked.Topic != "" {
		c.asked = learn.Request{}
		return c.begin(asked), nil
	}
	work, id := c.studying.Start()
	return nil, func() tea.Msg {
		c.course.CatchUp(work) // older games may hold more mistakes
		outline, _ := c.course.Outline()
		return studiedMsg{id, outline.Due}
	}
}

func (c *Topics) begin(asked learn.Request) ui.Intent {
	if asked.Topic == topic.Rules {
		return ui.Open{Screen: newFirstGame(c.course.FirstGame())}
	}
	return ui.Open{Screen: NewPractice(c.course, c.course.Begin(asked, c.outline))}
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
		item := ui.Item{Key: "  ", Label: say.TopicTitle(ctx.Text, t), Detail: c.notes(ctx, t), Choose: beginMsg{t}}
		if c.outline.IsDone(t) {
			item.Key = ctx.Styles.Glyphs.Tick + " "
		}
		items = append(items, item)
	}
	sprint := ui.Item{Key: "  ", Label: ctx.T("course.sprint"), Choose: sprintMsg{}}
	if c.outline.BestSprint > 0 {
		sprint.Detail = ctx.T("course.best", c.outline.BestSprint)
	}
	return append(items, sprint)
}

func (c *Topics) notes(ctx ui.Context, t topic.Topic) string {
	var notes []string
	if t == c.outline.Next {
		notes = append(notes, ctx.T("course.next"))
	}
	if t == topic.Mistakes && c.outline.Due > 0 {
		notes = append(notes, ctx.T("course.due", c.outline.Due))
	}
	for _, e := range c.outline.Entries {
		if e.Topic == t && e.Solved > 0 {
			notes = append(notes, ctx.T("course.solved", e.Solved))
		}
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
