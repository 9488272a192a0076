package linemode

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/learn"
	"minesweeper/internal/session"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
)

func (c *console) menu() error {
	t := c.text.T
	options := []option{
		{"1", t("menu.play"), c.chooseLevel},
		c.continueOption(),
		{"3", t("menu.daily"), c.chooseDaily},
		{"4", t("menu.help"), c.help},
		c.learnOption(),
		{"p", say.TopicTitle(c.text, topic.Today), func() error { return c.beginTopic(learn.Request{Topic: topic.Today, Seed: rand.Uint64()}) }},
		{"?", "", c.help},
		{"h", "", c.help},
		{"help", "", c.help},
		{"0", t("plain.exit"), func() error { return errQuit }},
	}
	game := c.session.Current()
	if game == nil || !game.Board().Status().Over() {
		return c.chooseFromMenu(t("title"), options)
	}
	if game.Board().Status() == engine.Lost {
		options = append(options, c.afterLossOptions()...)
	}
	again := option{"r", t("plain.play_again"), func() error {
		c.session.NewBoard()
		return nil
	}}
	same := option{"b", "", func() error {
		c.session.Again()
		return nil
	}}
	return c.chooseFromMenu(t("title"), append(options, same), again)
}

func (c *console) afterLossOptions() []option {
	options := []option{c.whyLostOption()}
	r := c.session.Current().Round()
	if learn.CanRetry(r, coach.Judge(c.ctx, r, len(r.Moves())-1)) {
		options = append(options, option{"t", c.text.T("plain.try_again"), func() error { return c.practise(c.course.Retry(r)) }})
	}
	if !c.session.Current().RefusesUndo() {
		options = append(options, option{"u", c.text.T("plain.retry"), c.retry})
	}
	return options
}

// continueOption offers the last unfinished game. It keeps its number when there is none.
func (c *console) continueOption() option {
	games, _ := c.store.Resumable() // ask warns of a failing store
	if len(games) == 0 {
		return option{"2", "", func() error {
			c.print(c.text.T("plain.no_unfinished"))
			return nil
		}}
	}
	game := games[0]
	label := c.text.T("menu.continue") + "  " + say.Kind(c.text, game.Mode, game.Day) + "  " + i18n.Clock(game.Time)
	return option{"2", label, func() error { return c.begin(c.session.Loader().Resume(game)) }}
}

// begin plays a game that was loaded, or says why it was not.
func (c *console) begin(loaded session.Loaded, err error) error {
	c.session.Take(loaded)
	if err != nil {
		c.print(c.text.Err(err))
	} else if c.session.Current().UnderWay() {
		c.print(c.text.T("plain.resumed"))
	}
	return nil
}

func (c *console) retry() error {
	c.session.Undo()
	return nil
}

func (c *console) help() error {
	t := c.text.T
	c.print(t("help.rules"), t("plain.legend"), c.commands(), t("plain.questions"), t("plain.questions_help"), t("plain.brief"))
	return nil
}

// levelOptions offers the standard levels as 1, 2 and 3.
func (c *console) levelOptions(do func(engine.Level) error) []option {
	var options []option
	for level := range engine.Custom {
		label := c.text.Level(level.Size()) + "  " + c.text.Size(level.Size())
		options = append(options, option{strconv.Itoa(int(level) + 1), label, func() error { return do(level) }})
	}
	return options
}

func (c *console) backOption() option {
	return option{"0", c.text.T("plain.back"), func() error { return nil }}
}

func (c *console) chooseLevel() error {
	t := c.text.T
	options := c.levelOptions(func(level engine.Level) error {
		c.session.Start(c.chooser.Pick(level.Size()))
		return nil
	})
	noGuess := t("menu.no_guess") + ": " + say.NoGuessSwitch(c.text, c.chooser.Picked())
	options = append(options,
		option{"4", t("custom.title"), c.chooseSize},
		option{"5", noGuess, c.switchNoGuess},
		c.backOption(),
	)
	return c.choose(t("plain.level"), options...)
}

func (c *console) switchNoGuess() error {
	c.chooser.TurnNoGuess(1)
	return c.chooseLevel()
}

func (c *console) chooseSize() error {
	separates := func(r rune) bool { return strings.ContainsRune(" ,、x×/", r) }
	for {
		line, err := c.ask(c.text.T("plain.size"))
		if err != nil {
			return err
		}
		size, err := session.ParseSize(strings.FieldsFunc(line, separates)...)
		if err == nil {
			c.session.Start(c.chooser.Pick(size))
			return nil
		}
		c.print(c.text.Err(err))
	}
}

func (c *console) chooseDaily() error {
	calendar, _ := c.store.Calendar(time.Now()) // ask warns of a failing store
	c.print(say.DailySentences(c.text, calendar, time.Now())...)
	options := c.levelOptions(func(level engine.Level) error { return c.begin(c.session.Loader().Daily(level)) })
	return c.choose(c.text.T("plain.level"), append(options, c.backOption())...)
}
