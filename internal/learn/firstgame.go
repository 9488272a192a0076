package learn

import (
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/game/round"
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
var firstTasks = []Guidance{
	{Task: TaskOpen, Cell: engine.Point{Row: 1, Col: 1}},
	{Task: TaskFlag, Number: engine.Point{Row: 2, Col: 2}, Cell: engine.Point{Row: 3, Col: 3}},
	{Task: TaskOpenSafe, Number: engine.Point{Row: 2, Col: 3}, Cell: engine.Point{Row: 3, Col: 4}},
	{Task: TaskChord, Number: engine.Point{Row: 2, Col: 4}, Cell: engine.Point{Row: 2, Col: 4}},
	{Task: TaskFinish, Cell: round.NoCell},
}

// FirstGame is the lesson on the rules: a guided game that cannot be lost.
type FirstGame struct {
	store    Store
	board    engine.Game
	step     int // in firstTasks
	guidance Guidance
}

// FirstGame begins the lesson on the rules.
func (c Course) FirstGame() *FirstGame {
	layout, _ := engine.NewLayout(firstWidth, firstHeight, firstMines) // which are valid
	return &FirstGame{store: c.store, board: engine.FromLayout(layout), guidance: firstTasks[0]}
}

// Board returns the board to draw.
func (f *FirstGame) Board() engine.Game { return f.board }

// IsDone reports whether the game is won.
func (f *FirstGame) IsDone() bool { return f.board.Status() == engine.Won }

// Guidance returns what the player is to be told now.
func (f *FirstGame) Guidance() Guidance {
	g := f.guidance
	g.Board = f.board
	g.Step, g.Steps = f.step+1, len(firstTasks)
	return g
}

// Cell returns the cell that the step asks the player to open, flag or chord.
// There is none while the player finishes alone, until [FirstGame.Explain].
func (f *FirstGame) Cell() (engine.Point, bool) {
	return f.guidance.Cell, f.guidance.Cell != round.NoCell
}

func (f *FirstGame) isGuided() bool { return f.step < len(firstTasks)-1 }

// Play makes a move and returns Right, or leaves the board as it is and returns Wrong.
func (f *FirstGame) Play(m round.Move) Outcome {
	if f.IsDone() || !f.board.Size().Contains(m.At) {
		return Ignored
	}
	opens, flips := m.Opens(f.board), m.Flips(f.board)
	if slip := f.faultIn(m, opens, flips); slip != NoSlip {
		f.Explain()
		f.guidance.Slip = slip
		if slip == SlipMine {
			f.guidance.Hit = slices.DeleteFunc(opens, func(p engine.Point) bool { return !f.board.Layout().Mine(p) })
		}
		return Wrong
	}
	for _, p := range opens {
		f.board = f.board.Reveal(p)
	}
	for _, p := range flips {
		f.board = f.board.Flag(p)
	}
	if f.isGuided() {
		f.step++
	}
	f.guidance = firstTasks[f.step]
	if f.IsDone() {
		f.guidance = Guidance{Task: TaskWon, Cell: round.NoCell}
		f.store.FinishLesson(topic.Rules)
	}
	return Right
}

func (f *FirstGame) faultIn(m round.Move, opens, flips []engine.Point) Slip {
	isMine := f.board.Layout().Mine
	switch {
	case f.isGuided() && f.isAsked(m, opens, flips):
		return NoSlip
	case f.isGuided() && m.At == f.guidance.Cell:
		return SlipAction
	case f.isGuided():
		return SlipElse
	case slices.ContainsFunc(opens, isMine):
		return SlipMine
	case len(flips) > 0 && !isMine(flips[0]):
		return SlipFlag
	case len(opens)+len(flips) > 0:
		return NoSlip
	case m.Kind == round.Reveal:
		return SlipFlagged
	case m.Kind == round.Chord && f.touchesCovered(m.At):
		return SlipNoChord
	default:
		return SlipNoChange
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
	asked := []engine.Point{f.guidance.Cell}
	switch f.guidance.Task {
	case TaskFlag:
		return slices.Equal(flips, asked)
	case TaskChord:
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
	f.guidance = firstTasks[f.step]
	if f.isGuided() {
		return
	}
	for p := range f.board.Size().Points() {
		if safe := f.board.ChordCells(p); len(safe) > 0 {
			f.guidance = Guidance{Task: TaskHelpOpen, Number: p, Cell: safe[0]}
			return
		}
		flagAround := round.Move{Kind: round.FlagAround, At: p}
		if mines := flagAround.Flips(f.board); len(mines) > 0 {
			f.guidance = Guidance{Task: TaskHelpFlag, Number: p, Cell: mines[0]}
		}
	}
}
