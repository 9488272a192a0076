package linemode

import (
	"context"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"

	"minesweeper/internal/config"
	"minesweeper/internal/game/session"
	"minesweeper/internal/learn"
	"minesweeper/internal/learn/topic"
	"minesweeper/internal/text/say"
)

// Learn's list of topics.

// Learn begins with what was asked for, and then shows the list of topics, until
// the player leaves it, the input ends or the context does.
func Learn(ctx context.Context, s *session.Session, settings *config.Settings, asked learn.Request, in io.Reader, out io.Writer) error {
	c := newConsole(ctx, s, settings, in, out)
	if asked.Topic == "" || c.beginTopic(asked) == nil {
		_ = c.learn() // it fails only by ending
	}
	return c.broken
}

// learnOption is Learn in the main menu. It invites a new player.
func (c *console) learnOption() option {
	label := c.text.T("course.title")
	outline, _ := c.course.Outline() // ask warns of a failing store
	switch {
	case outline.IsNew:
		label += "  " + c.text.T("course.new")
	case outline.Due > 0:
		label += "  " + c.text.T("course.due", outline.Due)
	}
	return option{"l", label, c.learn}
}

// learn shows the list of topics until the player goes back.
func (c *console) learn() error {
	for staying := true; staying; {
		c.course.CatchUp(c.ctx)
		outline, _ := c.course.Outline() // ask warns of a failing store
		costs, _ := c.course.Costs()
		c.print(c.text.T("course.title"), costs.Sentence(c.text))
		back := option{"0", c.text.T("plain.back"), func() error {
			staying = false
			return nil
		}}
		if err := c.choose(c.text.T("plain.choice"), append(c.topicOptions(outline), back)...); err != nil {
			return err
		}
	}
	return nil
}

func (c *console) topicOptions(outline learn.Outline) []option {
	var rows [][]string
	var actions []func() error
	for _, e := range outline.Entries {
		rows = append(rows, []string{say.TopicTitle(c.text, e.Topic), say.TopicAbout(c.text, e.Topic), c.topicNotes(outline, e)})
		actions = append(actions, func() error { return c.chooseLessonOrDrill(e) })
	}
	best := ""
	if outline.BestSprint > 0 {
		best = "[" + c.text.T("course.best", outline.BestSprint) + "]"
	}
	rows = append(rows, []string{c.text.T("course.sprint"), c.text.T("course.sprint_about"), best})
	actions = append(actions, func() error { return c.practise(c.course.Sprint(rand.Uint64())) })

	var options []option
	for i, label := range say.Table("lll", rows) {
		key := strconv.Itoa(i + 1)
		if len(key) == 1 {
			label = " " + label
		}
		options = append(options, option{key, label, actions[i]})
	}
	return options
}

func (c *console) topicNotes(outline learn.Outline, e learn.Entry) string {
	var notes []string
	if e.Done {
		notes = append(notes, c.text.T("course.done"))
	}
	if e.Solved > 0 {
		notes = append(notes, c.text.T("course.solved", e.Solved))
	}
	if e.Topic == topic.Mistakes && outline.Due > 0 {
		notes = append(notes, c.text.T("course.due", outline.Due))
	}
	if e.Topic == outline.Next {
		notes = append(notes, c.text.T("course.next"))
	}
	if notes == nil {
		return ""
	}
	return "[" + strings.Join(notes, c.text.T("ear.and")) + "]"
}

// chooseLessonOrDrill offers a lesson that is done again, beside its drill.
func (c *console) chooseLessonOrDrill(e learn.Entry) error {
	asked := learn.Request{Topic: e.Topic, Seed: rand.Uint64()}
	if !e.Done || e.Topic == topic.Rules {
		return c.beginTopic(asked)
	}
	return c.choose(c.text.T("plain.choice"),
		option{"1", c.text.T("course.drill"), func() error { return c.beginTopic(asked) }},
		option{"2", c.text.T("course.lesson"), func() error { return c.practise(c.course.Lesson(e.Topic, asked.Seed)) }},
		c.backOption(),
	)
}

func (c *console) beginTopic(asked learn.Request) error {
	if asked.Topic == topic.Rules {
		return c.playFirstGame(c.course.FirstGame())
	}
	outline, _ := c.course.Outline() // ask warns of a failing store
	return c.practise(c.course.Begin(asked, outline))
}
