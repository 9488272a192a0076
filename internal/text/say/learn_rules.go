package say

import (
	"minesweeper/engine"
	"minesweeper/internal/text/i18n"
)

// Controls name the player's ways to open and to flag, such as "space or click".
// Line mode does not need them: its text gives what to type.
type Controls struct{ Open, Flag string }

// Task is what the guided first game asks for.
type Task string

// The tasks. The first five come in order; the last two are help with finishing.
const (
	TaskOpen     Task = "open"
	TaskFlag     Task = "flag"
	TaskOpenSafe Task = "open_safe"
	TaskChord    Task = "chord"
	TaskFinish   Task = "finish"
	TaskWon      Task = "won"
	TaskHelpOpen Task = "help_open"
	TaskHelpFlag Task = "help_flag"
)

// Slip is what was wrong with a move in the guided first game.
type Slip string

// The slips.
const (
	NoSlip       Slip = ""
	SlipElse     Slip = "else"   // not what was asked for
	SlipAction   Slip = "action" // on the right cell
	SlipMine     Slip = "mine"
	SlipFlag     Slip = "flag" // on a safe cell
	SlipNoChord  Slip = "no_chord"
	SlipFlagged  Slip = "flagged"
	SlipNoChange Slip = "no_change"
)

// Guidance is a moment in the guided first game.
type Guidance struct {
	Task   Task
	Slip   Slip
	Board  engine.Game
	Number engine.Point // to read, if the task has one
	Cell   engine.Point // to open or flag, if the task has one
}

// Guide words a moment in the guided first game.
func Guide(p *i18n.Printer, g Guidance, controls Controls) Stage {
	s := newScript(p)
	s.say(s.task(g, controls))
	stage := s.stages[0]
	if g.Slip != NoSlip {
		slip := p.T("slip." + string(g.Slip))
		stage.setSlip(slip, slip)
	}
	return stage
}

func (s *script) task(g Guidance, controls Controls) string {
	id := "guide." + string(g.Task)
	row, col := g.Cell.Row+1, g.Cell.Col+1
	open := s.either(controls.Open, s.p.T("guide.type_open", row, col))
	flag := s.either(controls.Flag, s.p.T("guide.type_flag", row, col))
	number := func() string { return s.capitalize(s.number(g.Number, g.Board.Cell(g.Number))) }
	switch g.Task {
	case TaskOpen:
		s.stage.Safe = []engine.Point{g.Cell}
		return s.p.T(id, s.cell(g.Cell), open)
	case TaskFlag, TaskHelpFlag:
		s.stage.Mines = []engine.Point{g.Cell}
		return s.p.T(id, number(), s.cell(g.Cell), flag)
	case TaskOpenSafe, TaskHelpOpen:
		s.stage.Safe = []engine.Point{g.Cell}
		return s.p.T(id, number(), s.cell(g.Cell), open)
	case TaskChord:
		return s.p.T(id, number(), open)
	default:
		return s.p.T(id)
	}
}
