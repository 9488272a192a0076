package say

import (
	"strconv"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// Outcome says that a game was won or lost.
func Outcome(p *i18n.Printer, g engine.Game) string {
	if g.Status() == engine.Won {
		return p.T("end.won")
	}
	return p.T("end.lost")
}

// Judgement says what a move was worth.
func Judgement(p *i18n.Printer, j coach.Judgement) string { return judgement(p, j, i18n.Cell) }

// JudgementStage is [Judgement] for a screen that letters the cells on its board.
// It is empty for a move that has no mark.
func JudgementStage(p *i18n.Printer, j coach.Judgement) Stage {
	if j.Mark == coach.Unmarked {
		return Stage{}
	}
	s := newScript(p)
	s.say(s.judgement(j))
	return s.stages[0]
}

// judgement words a judgement with a letter for each cell, and marks the one that was safe.
func (s *script) judgement(j coach.Judgement) string {
	if j.Cause() == account.NeedlessGuess {
		s.stage.Safe = []engine.Point{j.Cell}
	}
	return judgement(s.p, j, s.cell)
}

func judgement(p *i18n.Printer, j coach.Judgement, name namer) string {
	switch {
	case j.Mark == coach.Unmarked:
		return ""
	case j.Mark == coach.Proven:
		return p.T("mark.safe")
	case j.IsStart:
		return p.T("mark.start", name(j.Opened))
	case j.FiftyFifty:
		return p.T("mark.fifty_fifty", name(j.Opened))
	case j.PoorGuess:
		return p.T("mark.poor_guess", name(j.Opened), i18n.Percent(j.Risk), name(j.Better), i18n.Percent(j.BetterRisk))
	case j.Mark == coach.ForcedGuess && j.Estimate: // that it was forced is not proven
		return p.T("mark.estimate", name(j.Opened), i18n.Percent(j.Risk))
	case j.Mark == coach.ForcedGuess:
		return p.T("mark.forced_guess", name(j.Opened), i18n.Percent(j.Risk), i18n.Percent(j.MinRisk))
	case j.Mark == coach.NeedlessGuess:
		return p.T("mark.needless_guess", name(j.Opened), Risk(p, j.Risk, j.Estimate), name(j.Cell))
	case j.Mark == coach.WrongFlagChord:
		return p.T("mark.wrong_flag", name(j.Cell), name(j.Opened))
	default:
		return p.T("mark."+string(j.Mark), name(j.Cell))
	}
}

// Verdict says why a game was lost, or how many guesses a win took.
func Verdict(p *i18n.Printer, v coach.Verdict) Stage {
	s := newScript(p)
	if v.Round.Game().Status() == engine.Won {
		s.say(guesses(p, v.Guesses))
		return s.stages[0]
	}
	s.stage.Clues = coach.Clues(v.Lesson)
	shownBy := ""
	if n := len(v.Lesson); n > 0 && v.Lesson[n-1].Rule == coach.MineCount {
		shownBy = p.T("end.by_count")
	} else if n > 0 {
		shownBy = s.either(p.T("hint.look_lit", len(s.stage.Clues)), p.T("end.clues", s.stage.Clues))
	}
	s.say(s.judgement(v.Last().Judgement), shownBy)
	return s.stages[0]
}

// Records celebrates what a win achieved. It is empty if there is nothing.
func Records(p *i18n.Printer, r history.Records) string {
	var all []string
	if r.Place > 0 {
		all = append(all, p.T("place."+strconv.Itoa(r.Place)))
	}
	if r.Rate {
		all = append(all, p.T("record.rate"))
	}
	if r.Efficiency {
		all = append(all, p.T("record.efficiency"))
	}
	if r.Streak > 1 {
		all = append(all, p.T("record.streak", r.Streak))
	}
	if r.Days > 0 {
		all = append(all, p.T("daily.your_streak", r.Days))
	}
	return p.Sentences(all...)
}

// Move says what a move does.
func Move(p *i18n.Printer, m round.Move) string {
	switch {
	case m.Kind == round.Undo:
		return p.T("move.undo")
	case m.At == round.NoCell:
		return p.T("move.wasted")
	case m.Kind == round.Reveal:
		return p.T("move.open", m.At)
	case m.Kind == round.Chord:
		return p.T("move.chord", m.At)
	default:
		return p.T("move.flag", m.At)
	}
}
