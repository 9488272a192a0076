package say

import (
	"minesweeper/engine"
	"minesweeper/internal/learn"
	"minesweeper/internal/text/i18n"
)

// Controls name the player's ways to open and to flag, such as "space or click".
// Line mode does not need them: its text gives what to type.
type Controls struct{ Open, Flag string }

// Guide words a moment in the guided first game.
func Guide(p *i18n.Printer, g learn.Guidance, controls Controls) Stage {
	s := newScript(p)
	s.say(s.task(g, controls))
	stage := s.stages[0]
	stage.Hit = g.Hit
	if g.Slip != learn.NoSlip {
		stage.Slip = p.T("slip." + string(g.Slip))
		stage.Text = stage.Slip + "\n" + stage.Text
	}
	return stage
}

func (s *script) task(g learn.Guidance, controls Controls) string {
	id := "guide." + string(g.Task)
	row, col := g.Cell.Row+1, g.Cell.Col+1
	open := s.either(controls.Open, s.p.T("guide.type_open", row, col))
	flag := s.either(controls.Flag, s.p.T("guide.type_flag", row, col))
	number := func() string { return s.capitalize(s.number(g.Number, g.Board.Cell(g.Number))) }
	switch g.Task {
	case learn.TaskOpen:
		s.stage.Safe = []engine.Point{g.Cell}
		return s.p.T(id, s.cell(g.Cell), open)
	case learn.TaskFlag, learn.TaskHelpFlag:
		s.stage.Mines = []engine.Point{g.Cell}
		return s.p.T(id, number(), s.cell(g.Cell), flag)
	case learn.TaskOpenSafe, learn.TaskHelpOpen:
		s.stage.Safe = []engine.Point{g.Cell}
		return s.p.T(id, number(), s.cell(g.Cell), open)
	case learn.TaskChord:
		return s.p.T(id, number(), open)
	default:
		return s.p.T(id)
	}
}

// GuideStatus says how far the guided first game has come, such as "Step 2 of 5".
func GuideStatus(p *i18n.Printer, g learn.Guidance) string {
	return p.T("guide.status", g.Step, g.Steps)
}
