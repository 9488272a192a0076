package lessons

import (
	"math"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
)

// Input that comes this soon was meant for what was there before.
const (
	newBoardGrace = 250 * time.Millisecond // for clicks
	timeIsUpGrace = time.Second
)

// runClockStep is how often the clock of a run is drawn.
const runClockStep = time.Second / 10

// Practice is the screen of a lesson, a drill, a sprint or a go at mistakes.
type Practice struct {
	course   Course
	practice *learn.Practice
	working  ui.Job
	ticking  ui.Job

	board   board.Model
	boardID int
	shown   int // the stages of the idea or the explanation that have been reached

	ending   *ui.Dialog
	graceEnd time.Time
}

// NewPractice returns the screen.
func NewPractice(course Course, practice *learn.Practice) *Practice {
	p := &Practice{course: course, practice: practice}
	p.board = board.New(board.ForLesson, p.scene)
	return p
}

// Waiting implements [ui.Waiter]: a key typed ahead goes to the next puzzle.
func (p *Practice) Waiting() bool { return p.working.Pending() }

// Update implements [ui.Screen].
func (p *Practice) Update(ctx ui.Context, msg tea.Msg) ui.Intent {
	keys, phase := ctx.Keys, p.practice.Phase
	pressed, _ := msg.(ui.KeyMsg) // the zero KeyMsg matches no binding
	_, clicked := msg.(tea.MouseClickMsg)
	goesOn := clicked || key.Matches(pressed, keys.Open)
	switch {
	case ctx.Now.Before(p.graceEnd) && (clicked || p.ending != nil):
	case p.ending != nil:
		return p.ending.Update(ctx, msg)
	case p.practice.Boards == 0:
	case key.Matches(pressed, keys.Swap):
		return ui.SwapButtons
	case key.Matches(pressed, keys.Menu) && p.endsWithSummary():
		p.practice.Stop()
		return nil
	case phase == learn.Answered && goesOn, phase == learn.Idea && key.Matches(pressed, keys.Next):
		p.practice.Continue()
	case p.shown > 0 && key.Matches(pressed, keys.StepBack), phase == learn.Idea && key.Matches(pressed, keys.Left):
		p.show(ctx, max(p.shown-1, 1))
	case key.Matches(pressed, keys.Hint, keys.Explain), phase == learn.Idea && (goesOn || key.Matches(pressed, keys.Right)):
		p.explain(ctx)
	case key.Matches(pressed, keys.Delete) && !key.Matches(pressed, keys.Flag):
		p.practice.Dismiss()
	case phase == learn.Asking:
		p.play(ctx, msg)
	}
	return keys.Common(msg)
}

// endsWithSummary reports whether leaving a drill has times to tell of.
func (p *Practice) endsWithSummary() bool {
	return p.practice.Kind == learn.Drill && p.practice.Phase != learn.Waiting && learn.Solved(p.practice.Results).CanBeCompared()
}

func (p *Practice) play(ctx ui.Context, msg tea.Msg) {
	if move, made := p.board.Update(ctx, msg, p.practice.Board); made {
		p.practice.Play(move)
	}
	if p.practice.Phase == learn.Answered {
		p.graceEnd = ctx.Now.Add(newBoardGrace)
	}
	if !p.practice.Explaining {
		p.shown = 0
	}
}

// explain shows the next stage. After the last of an idea it goes on to the puzzles.
func (p *Practice) explain(ctx ui.Context) {
	switch stages := say.PracticeStages(ctx.Text, p.practice); {
	case stages == nil:
		p.practice.AskForHelp()
	case p.shown < len(stages):
		p.show(ctx, p.shown+1)
	default:
		p.practice.Continue()
	}
}

// show goes to a stage, counted from 1, and scrolls to it.
func (p *Practice) show(ctx ui.Context, stage int) {
	stages := say.PracticeStages(ctx.Text, p.practice)
	p.shown = min(stage, len(stages))
	if p.shown > 0 && !ctx.TooSmall() {
		p.board.ScrollTo(ctx, stages[p.shown-1])
	}
}

// take shows what the practice waited for.
func (p *Practice) take(ctx ui.Context, found learn.Found) ui.Intent {
	p.practice.Take(found)
	if p.boardID != p.practice.Boards {
		p.boardID = p.practice.Boards
		p.board.Cursor = harmlessCell(p.practice.Board, p.practice.Spot)
		p.board.ReleaseButtons()
		p.graceEnd = ctx.Now.Add(newBoardGrace)
	}
	p.show(ctx, 1)
	if p.practice.Objection != nil && !ctx.TooSmall() {
		p.show(ctx, p.stagesAtOnce(ctx))
	}
	return nil
}

// stagesAtOnce returns how much of the answer to a wrong move comes unasked: all
// of it if that can be in view at once, or else as much of its first part as can.
func (p *Practice) stagesAtOnce(ctx ui.Context) int {
	stages, room := say.PracticeStages(ctx.Text, p.practice), p.board.Room(ctx, p.practice.Board.Size())
	for count := len(stages); count > 1; count-- {
		endsInSecondPart := count < len(stages) && stages[count-1].Heading != stages[0].Heading
		if !endsInSecondPart && p.describeStages(ctx, room, stages, count, &board.Scene{Game: p.practice.Board}) == count {
			return count
		}
	}
	return 1
}

// Sync implements [ui.Syncer]. It starts what the practice waits for, and its clock.
func (p *Practice) Sync(ctx ui.Context) {
	practice := p.practice
	switch {
	case practice.Phase == learn.Done:
		p.end(ctx)
		return
	case practice.Phase == learn.Waiting && !p.working.Pending():
		ui.Run(ctx, &p.working, practice.Next(), p.take)
	}
	tick := func(ui.Context) ui.Intent {
		practice.Tick()
		return nil
	}
	switch {
	case p.ticking.Pending():
	case practice.Kind == learn.Sprint:
		p.ticking.After(ctx, practice.TimeLeft()%time.Second+time.Millisecond, tick)
	case p.isTimingRun():
		p.ticking.After(ctx, runClockStep, tick)
	}
}

// isTimingRun reports whether the clock of a run is going. A slip stops it.
func (p *Practice) isTimingRun() bool {
	return p.practice.Phase == learn.Asking && p.practice.Puzzle.Run != nil && !p.practice.Attempt.Missed
}

// harmlessCell returns the cell nearest to a spot on which "open" does nothing,
// so that one press too many does not answer a puzzle unseen.
func harmlessCell(game engine.Game, spot engine.Point) engine.Point {
	cell, nearest := game.Size().Center(), math.MaxInt
	for p := range game.Size().Points() {
		distance := solver.Distance(p, spot)
		if distance < nearest && len(round.OpenAt(game, p).Opens(game)) == 0 {
			cell, nearest = p, distance
		}
	}
	return cell
}
