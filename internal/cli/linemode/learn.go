package linemode

import (
	"context"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"minesweeper/internal/background"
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

// outline first analyses games for a moment, since they may hold mistakes that
// are due. Line mode has no other time for that, as it mostly waits for a line.
func (c *console) outline() learn.Outline {
	const limit = 250 * time.Millisecond
	ctx, cancel := context.WithTimeout(c.ctx, limit)
	defer cancel()
	_ = background.AnalyzeAll(ctx, c.store) // ask warns of a failing store
	outline, _ := c.course.Outline()
	return outline
}

// learnOption is Learn in the main menu. It invites a new player.
func (c *console) learnOption() option {
	label := c.text.T("course.title")
	outline := c.outline()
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
		outline := c.outline()
		c.print(c.text.T("course.title"))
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
	for _, t := range topic.All() {
		rows = append(rows, []string{say.TopicTitle(c.text, t), say.TopicAbout(c.text, t), c.topicNotes(outline, t)})
		actions = append(actions, func() error { return c.chooseLessonOrDrill(outline, t) })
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

func (c *console) topicNotes(outline learn.Outline, t topic.Topic) string {
	var notes []string
	if outline.Topics[t].Done {
		notes = append(notes, c.text.T("course.done"))
	}
	if solved := outline.Topics[t].Solved; solved > 0 {
		notes = append(notes, c.text.T("course.solved", solved))
	}
	if t == topic.Mistakes && outline.Due > 0 {
		notes = append(notes, c.text.T("course.due", outline.Due))
	}
	if t == outline.Next {
		notes = append(notes, c.text.T("course.next"))
	}
	if notes == nil {
		return ""
	}
	return "[" + strings.Join(notes, c.text.T("ear.and")) + "]"
}

// chooseLessonOrDrill offers a lesson that is done again, beside its drill.
func (c *console) chooseLessonOrDrill(outline learn.Outline, t topic.Topic) error {
	asked := learn.Request{Topic: t, Seed: rand.Uint64()}
	if !outline.Topics[t].Done || t == topic.Rules {
		return c.beginTopic(asked)
	}
	return c.choose(c.text.T("plain.choice"),
		option{"1", c.text.T("course.drill"), func() error { return c.beginTopic(asked) }},
		option{"2", c.text.T("course.lesson"), func() error { return c.practise(c.course.Lesson(t, asked.Seed)) }},
		c.backOption(),
	)
}

func (c *console) beginTopic(asked learn.Request) error {
	if asked.Topic == topic.Rules {
		return c.playFirstGame(c.course.FirstGame())
	}
	outline := c.outline()
	return c.practise(c.course.Begin(asked, outline))
}
