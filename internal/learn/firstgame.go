package learn

import (
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn/topic"
	"minesweeper/internal/text/say"
)

// The first game's board, which one number at a time clears:
//
//	. . . . . * *
//	. . . . . . .
//	. . . . . . .
//	. . . * . . .
//	* . . . . * .
//	. . . * . . .
const firstWidth, firstHeight = 7, 6

var firstMines = []engine.Point{
	{Row: 0, Col: 5}, {Row: 0, Col: 6}, {Row: 3, Col: 3}, {Row: 4, Col: 0}, {Row: 4, Col: 5}, {Row: 5, Col: 3},
}

// firstTasks are the moves that the player is led through, and then the rest.
var firstTasks = []say.Guidance{
	{Task: say.TaskOpen, Cell: engine.Point{Row: 1, Col: 1}},
	{Task: say.TaskFlag, Number: engine.Point{Row: 2, Col: 2}, Cell: engine.Point{Row: 3, Col: 3}},
	{Task: say.TaskOpenSafe, Number: engine.Point{Row: 2, Col: 3}, Cell: engine.Point{Row: 3, Col: 4}},
	{Task: say.TaskChord, Number: engine.Point{Row: 2, Col: 4}, Cell: engine.Point{Row: 2, Col: 4}},
	{Task: say.TaskFinish, Cell: round.NoCell},
}

// FirstGame is the lesson on the rules: a guided game that cannot be lost.
type FirstGame struct {
	course Course
	board  engine.Game
	step   int // in firstTasks
	moment say.Guidance
}

// FirstGame begins the lesson on the rules.
func (s Course) FirstGame() *FirstGame {
	layout, _ := engine.NewLayout(firstWidth, firstHeight, firstMines) // which are valid
	return &FirstGame{course: s, board: engine.FromLayout(layout), moment: firstTasks[0]}
}

// Board returns the board to draw.
func (f *FirstGame) Board() engine.Game { return f.board }

// IsDone reports whether the game is won.
func (f *FirstGame) IsDone() bool { return f.board.Status() == engine.Won }

// Status says how far the lesson has come, such as "Step 2 of 5".
func (f *FirstGame) Status() string {
	return f.course.text.T("guide.status", f.step+1, len(firstTasks))
}

// Stage returns what to say now, and the cells to mark.
func (f *FirstGame) Stage(controls say.Controls) say.Stage {
	moment := f.moment
	moment.Board = f.board
	return say.Guide(f.course.text, moment, controls)
}

// Cell returns the cell that the step asks the player to open, flag or chord.
// There is none while the player finishes alone, until [FirstGame.Explain].
func (f *FirstGame) Cell() (engine.Point, bool) { return f.moment.Cell, f.moment.Cell != round.NoCell }

func (f *FirstGame) isLed() bool { return f.step < len(firstTasks)-1 }

// Play makes a move and returns Right, or leaves the board as it is and returns Wrong.
func (f *FirstGame) Play(m round.Move) Outcome {
	if f.IsDone() || !f.board.Size().Contains(m.At) {
		return Ignored
	}
	opens, flips := m.Opens(f.board), m.Flips(f.board)
	if slip := f.slipIn(m, opens, flips); slip != say.NoSlip {
		f.Explain()
		f.moment.Slip = slip
		return Wrong
	}
	for _, p := range opens {
		f.board = f.board.Reveal(p)
	}
	for _, p := range flips {
		f.board = f.board.Flag(p)
	}
	if f.isLed() {
		f.step++
	}
	f.moment = firstTasks[f.step]
	if f.IsDone() {
		f.moment = say.Guidance{Task: say.TaskWon, Cell: round.NoCell}
		f.course.store.FinishLesson(topic.Rules)
	}
	return Right
}

func (f *FirstGame) slipIn(m round.Move, opens, flips []engine.Point) say.Slip {
	isMine := f.board.Layout().Mine
	switch {
	case f.isLed() && f.isAsked(m, opens, flips):
		return say.NoSlip
	case f.isLed() && m.At == f.moment.Cell:
		return say.SlipAction
	case f.isLed():
		return say.SlipElse
	case slices.ContainsFunc(opens, isMine):
		return say.SlipMine
	case len(flips) > 0 && !isMine(flips[0]):
		return say.SlipFlag
	case len(opens)+len(flips) > 0:
		return say.NoSlip
	case m.Kind == round.Reveal:
		return say.SlipFlagged
	case m.Kind == round.Chord && f.touchesCovered(m.At):
		return say.SlipNoChord
	default:
		return say.SlipNoChange
	}
}

func (f *FirstGame) touchesCovered(p engine.Point) bool {
	for q := range f.board.Size().Neighbors(p) {
		if f.board.Cell(q).CanOpen() {
			return true
		}
	}
	return false
}

// isAsked reports whether a move does what the task asks, in whatever way.
func (f *FirstGame) isAsked(m round.Move, opens, flips []engine.Point) bool {
	asked := []engine.Point{f.moment.Cell}
	switch f.moment.Task {
	case say.TaskFlag:
		return slices.Equal(flips, asked)
	case say.TaskChord:
		return m.Kind == round.Chord && len(opens) > 0
	default:
		return slices.Equal(opens, asked)
	}
}

// Explain points out a move, once the player is left to finish alone.
func (f *FirstGame) Explain() {
	if f.IsDone() {
		return
	}
	f.moment = firstTasks[f.step]
	if f.isLed() {
		return
	}
	for p := range f.board.Size().Points() {
		if safe := f.board.ChordCells(p); len(safe) > 0 {
			f.moment = say.Guidance{Task: say.TaskHelpOpen, Number: p, Cell: safe[0]}
			return
		}
		flagAround := round.Move{Kind: round.FlagAround, At: p}
		if mines := flagAround.Flips(f.board); len(mines) > 0 {
			f.moment = say.Guidance{Task: say.TaskHelpFlag, Number: p, Cell: mines[0]}
		}
	}
}
