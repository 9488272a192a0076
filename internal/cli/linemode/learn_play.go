package linemode

import (
	"errors"
	"fmt"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/game/session"
	"minesweeper/internal/learn"
	"minesweeper/internal/learn/topic"
	"minesweeper/internal/text/say"
	"minesweeper/styles"
)

// Lessons and puzzles, line by line.

var (
	errBack    = errors.New("back to the list")
	errExplain = errors.New("asked for the explanation")
)

func (c *console) playFirstGame(f *learn.FirstGame) error {
	c.print(say.TopicTitle(c.text, topic.Rules), c.text.T("course.commands"), c.text.T("course.legend"))
	c.showPuzzle(say.GuideStatus(c.text, f.Guidance()), f.Board())
	for {
		c.print(say.Guide(c.text, f.Guidance(), say.Controls{}).Text)
		if f.IsDone() {
			c.print("")
			return nil
		}
		before := f.Board()
		move, err := c.askPuzzleMove(say.GuideStatus(c.text, f.Guidance()), before)
		switch {
		case errors.Is(err, errExplain):
			f.Explain()
		case err != nil:
			return unlessBack(err)
		case f.Play(move) == learn.Right:
			c.print(describeMove(c.text, move, before, f.Board()))
			c.showPuzzle(say.GuideStatus(c.text, f.Guidance()), f.Board())
		}
	}
}

func unlessBack(err error) error {
	if errors.Is(err, errBack) {
		return nil
	}
	return err
}

func (c *console) practise(p *learn.Practice) error {
	c.print(say.PracticeTitle(c.text, p), c.text.T("course.commands"))
	for c.ctx.Err() == nil {
		switch p.Phase {
		case learn.Waiting:
			find := p.Next()
			p.Take(find(c.ctx))
		case learn.Idea:
			c.showPuzzle(say.PracticeTitle(c.text, p), p.Board)
			c.printStages(p)
			p.SkipIdea()
			c.print("")
		case learn.Asking:
			if err := c.solve(p); err != nil {
				return unlessBack(err)
			}
		case learn.Done:
			c.print(say.PracticePrompt(c.text, p), "")
			return nil
		}
	}
	return errQuit
}

// printStages prints the whole of a lesson's idea, or of a puzzle's explanation.
func (c *console) printStages(p *learn.Practice) {
	for _, stage := range say.PracticeStages(c.text, p) {
		c.print(stage.Text)
	}
}

// solve asks until the current puzzle is over.
func (c *console) solve(p *learn.Practice) error {
	c.showPuzzle(say.PracticeStatus(c.text, p), p.Board)
	c.print(say.PracticePrompt(c.text, p))
	var hint explanation
	for p.Phase == learn.Asking {
		move, err := c.askPuzzleMove(say.PracticeStatus(c.text, p), p.Board)
		switch {
		case errors.Is(err, errExplain):
			p.AskForHelp()
			if len(hint.stages) == 0 {
				hint.stages = say.PracticeStages(c.text, p)
			}
			c.printStage(&hint)
		case err != nil:
			return err
		default:
			c.answer(p, move)
		}
	}
	return nil
}

func (c *console) answer(p *learn.Practice, move round.Move) {
	before := p.Board
	outcome := p.Play(move)
	switch {
	case outcome == learn.Right:
		c.print(c.text.T("drill.right"), "")
	case outcome == learn.Wrong:
		c.printStages(p)
	case outcome == learn.Noted:
		c.print(describeMove(c.text, move, before, p.Board))
		c.showPuzzle(say.PracticeStatus(c.text, p), p.Board)
	case p.Phase == learn.Asking:
		c.print(describeMove(c.text, move, before, before))
	}
}

// showPuzzle prints a small board. Where boards are not to be drawn, it reads the rows.
func (c *console) showPuzzle(status string, game engine.Game) {
	if !c.settings.Brief {
		c.printPuzzle(status, game)
		return
	}
	c.print(c.puzzleStatus(status, game))
	for row := range game.Size().Height {
		c.print(describeRow(c.text, game, row))
	}
}

func (c *console) puzzleStatus(status string, game engine.Game) string {
	return fmt.Sprintf("%s      %s %d", status, c.text.T("status.mines"), game.MinesLeft())
}

func (c *console) printPuzzle(status string, game engine.Game) {
	char := func(p engine.Point) string { return styles.Tile{Cell: game.Cell(p)}.Char() }
	c.print(c.puzzleStatus(status, game), board(game.Size(), char))
}

// askPuzzleMove answers questions about the board until a move is typed, or
// something that it returns as errBack or errExplain.
func (c *console) askPuzzleMove(status string, game engine.Game) (round.Move, error) {
	for {
		line, err := c.ask(c.text.T("plain.move"))
		word, rest, _ := strings.Cut(line, " ")
		switch {
		case err != nil:
			return round.Move{}, err
		case line == "n":
			return round.Move{}, errBack
		case line == "i":
			return round.Move{}, errExplain
		case line == "?" || line == "h" || line == "help":
			c.print(c.text.T("course.commands"), c.text.T("course.legend"), c.text.T("course.questions"))
		case line == "status":
			c.print(c.puzzleStatus(status, game))
		case line == "board":
			c.printPuzzle(status, game)
		case word == "look":
			c.lookInPuzzle(game, rest)
		case word == "row":
			c.readRow(game, rest)
		default:
			move, err := session.ParseMove(game, line, false)
			if err == nil {
				return move, nil
			}
			c.print(c.text.Err(err))
		}
	}
}

func (c *console) lookInPuzzle(game engine.Game, cell string) {
	if p, ok := c.readCell(game, cell, "plain.look_form"); ok {
		c.print(describeLook(c.text, game, p, ""))
	}
}
