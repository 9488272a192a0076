package linemode

// Lessons and puzzles, line by line.

import (
	"errors"
	"strings"

	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
)

func (c *console) playFirstGame(f *learn.FirstGame) error {
	c.print(say.TopicTitle(c.text, topic.Rules), c.text.T("course.commands"), c.text.T("course.legend"))
	b := c.showPuzzle(say.GuideStatus(c.text, f.Guidance()), f.Board())
	for {
		c.print(say.Guide(c.text, f.Guidance(), say.Controls{}).Text)
		if f.IsDone() {
			c.print("")
			return c.offerGame(c.text.T("course.first_game"), learn.FirstRealGame())
		}
		move, err := b.askMove()
		switch {
		case errors.Is(err, errExplain), errors.Is(err, errDrop):
			f.Explain()
		case err != nil:
			return unlessBack(err)
		case f.Play(move) == learn.Right:
			b.showMove(say.GuideStatus(c.text, f.Guidance()), move, f.Board())
		}
	}
}

func (c *console) offerGame(label string, mode history.Mode) error {
	play := option{"1", label, func() error {
		c.session.Start(c.chooser.RandomIn(mode))
		return errPlay
	}}
	return c.choose(c.text.T("plain.choice"), play, c.backOption())
}

func unlessBack(err error) error {
	if errors.Is(err, errBack) {
		return nil
	}
	return err
}

func (c *console) practise(p *learn.Practice) error {
	c.print(c.text.T("course.commands"))
	title := ""
	for c.settle(p) {
		if now := say.PracticeTitle(c.text, p); now != title { // today's practice has parts
			title = now
			c.print(title)
		}
		switch p.Phase {
		case learn.Idea:
			if p.Topic != topic.Runs {
				c.showPuzzle(title, p.Board)
			}
			c.printStages(p)
			c.print("")
			p.Continue()
		case learn.Asking:
			if err := c.solve(p); err != nil {
				return unlessBack(err)
			}
		case learn.Done:
			return c.endPractice(p)
		}
	}
	return errQuit
}

// settle does the work that a practice waits for. It reports false if the program is ending.
func (c *console) settle(p *learn.Practice) bool {
	for p.Phase == learn.Waiting {
		find := p.Next()
		p.Take(find(c.ctx))
	}
	return c.ctx.Err() == nil
}

func (c *console) endPractice(p *learn.Practice) error {
	c.print(say.PracticeEnd(c.text, p), "")
	if p.Today == nil {
		return nil
	}
	game := p.Today.Game
	return c.offerGame(c.text.T("today.play", c.text.Mode(game.Size, game.NoGuess, game.Grade)), game)
}

// printStages prints the whole of a lesson's idea, or of a puzzle's explanation.
func (c *console) printStages(p *learn.Practice) {
	for _, stage := range say.PracticeStages(c.text, p) {
		c.print(stage.Text)
	}
}

// solve asks until the current puzzle is over.
func (c *console) solve(p *learn.Practice) error {
	b := c.showPuzzle(say.PracticeStatus(c.text, p), p.Board)
	c.print(say.PracticePrompt(c.text, p))
	if run := p.Puzzle.Run; run != nil {
		c.print(c.text.Sentences(say.RunPlace(c.text, run), c.text.T("why.sentence", say.RunLeft(c.text, p))))
		b.stretch = run.Stretch
	}
	if p.Kind == learn.Mistakes && p.Number == 1 {
		c.print(c.text.T("course.dismiss"))
	}
	var hint explanation
	for p.Phase == learn.Asking {
		move, err := b.askMove()
		switch {
		case errors.Is(err, errExplain):
			p.AskForHelp()
			if c.settle(p) && len(hint.stages) == 0 {
				hint.stages = say.PracticeStages(c.text, p)
			}
			if len(hint.stages) > 0 {
				c.printStage(&hint)
			}
		case errors.Is(err, errDrop) && p.Kind == learn.Mistakes:
			p.Dismiss()
			c.print(c.text.T("course.dropped"), "")
		case errors.Is(err, errDrop):
			c.print(c.text.T("course.commands"))
		case errors.Is(err, errBack) && p.Kind == learn.Drill && len(p.Results) > 0:
			p.Stop()
		case err != nil:
			return err
		default:
			hint = explanation{}
			c.answer(p, b, move)
		}
	}
	return nil
}

func (c *console) answer(p *learn.Practice, b *puzzleBoard, move round.Move) {
	switch outcome := p.Play(move); {
	case outcome == learn.Wrong:
		c.settle(p)
		c.printStages(p)
		c.printOdds(p)
		c.print(say.HowToGoOn(c.text, p.Puzzle))
	case outcome == learn.Right || outcome == learn.Seen:
		c.print(say.LastAnswer(c.text, p))
		if p.Phase == learn.Answered {
			c.printScore(p)
			p.Continue()
		}
		c.print("")
	case p.Phase == learn.Asking:
		b.showMove(say.PracticeStatus(c.text, p), move, p.Board)
	}
}

// printScore follows the answer to a guess or a run.
func (c *console) printScore(p *learn.Practice) {
	if p.Puzzle.Run == nil {
		c.print(say.GuessOdds(c.text, p))
		c.printOdds(p)
		return
	}
	c.print(c.text.Sentences(c.text.T("why.sentence", say.Wasted(c.text, p.Attempt)), say.Times(c.text, p)))
}

// printOdds lists the risk of every cell of a guess.
func (c *console) printOdds(p *learn.Practice) {
	const mostListed = 20
	var risks []string
	for cell := range p.Board.Size().Points() {
		if p.Puzzle.Game.Cell(cell).CanOpen() {
			risks = append(risks, i18n.Cell(cell)+" "+i18n.Percent(p.Puzzle.Risk(cell)))
		}
	}
	if p.Puzzle.IsGuess() && len(risks) <= mostListed {
		c.print(c.text.T("ear.odds", strings.Join(risks, c.text.T("ear.and"))))
	}
}
