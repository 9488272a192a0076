package linemode

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/background"
	"minesweeper/internal/config"
	"minesweeper/internal/learn"
	"minesweeper/internal/session"
	"minesweeper/internal/text/say"
)

// Learn's list of topics.

// Learn begins with what was asked for, and then shows the list of topics, until
// the player leaves it, the input ends or the context does.
func Learn(ctx context.Context, s *session.Session, settings *config.Settings, asked learn.Request, in io.Reader, out io.Writer) error {
	s.UseScrollback()
	c := newConsole(ctx, s, settings, in, out)
	var err error
	if asked.Topic != "" {
		err = c.beginTopic(asked)
	}
	if err == nil {
		err = c.learn()
	}
	if errors.Is(err, errPlay) {
		return c.run()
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
		back := option{"0", c.text.T("plain.back"), func() error {
			staying = false
			return nil
		}}
		if err := c.chooseFromMenu(c.text.T("course.title"), append(c.topicOptions(outline), back)); err != nil {
			return err
		}
	}
	return nil
}

// topicOptions numbers the topics as scripts know them, which is why runs come after the sprint.
func (c *console) topicOptions(outline learn.Outline) []option {
	var options []option
	var rows [][]string
	add := func(key string, t topic.Topic) {
		options = append(options, option{key: key, do: func() error { return c.chooseLessonOrDrill(outline, t) }})
		rows = append(rows, []string{say.TopicTitle(c.text, t), c.text.Sentences(say.TopicAbout(c.text, outline, t), c.topicNotes(outline, t))})
	}
	number := func() string { return strconv.Itoa(len(options)) }
	add("p", topic.Today)
	for _, t := range append(topic.Lessons(), topic.Mistakes) {
		add(number(), t)
	}
	best := ""
	if outline.BestSprint > 0 {
		best = "[" + c.text.T("course.best", outline.BestSprint) + "]"
	}
	options = append(options, option{key: number(), do: func() error { return c.practise(c.course.Sprint(rand.Uint64())) }})
	rows = append(rows, []string{c.text.T("course.sprint"), c.text.Sentences(c.text.T("course.sprint_about"), best)})
	add(number(), topic.Runs)
	for i, label := range say.Table("ll", rows) {
		options[i].label = strings.Repeat(" ", 2-len(options[i].key)) + label
	}
	return options
}

func (c *console) topicNotes(outline learn.Outline, t topic.Topic) string {
	notes := say.TopicNotes(c.text, outline, t)
	if outline.Topics[t].Done {
		notes = slices.Insert(notes, 0, c.text.T("course.done"))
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
	outline := c.outline()
	if asked.NeedsRules(outline) {
		return c.playFirstGame(c.course.FirstGame())
	}
	return c.practise(c.course.Begin(asked, outline))
}
