package learn

import "minesweeper/engine"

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
	Step, Steps int // how far the lesson has come, from 1
	Task        Task
	Slip        Slip
	Board       engine.Game
	Hit         []engine.Point // the mines that a slip would have opened
	Number      engine.Point   // to read, if the task has one
	Cell        engine.Point   // to open or flag, if the task has one
}
