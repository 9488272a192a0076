package say

import (
	"strconv"

	"minesweeper/engine"
	"minesweeper/internal/coach"
	"minesweeper/internal/i18n"
	"minesweeper/internal/round"
	"minesweeper/internal/store"
)

// Outcome says that a game was won or lost.
func Outcome(p *i18n.Printer, g engine.Game) string {
	if g.Status() == engine.Won {
		return p.T("end.won")
	}
	return p.T("end.lost")
}

// Score gives a game's time, 3BV, 3BV/s and efficiency.
func Score(p *i18n.Printer, s round.Score) string {
	return p.T("score.line", i18n.Exact(s.Time), solved(s), rate(s.Rate()), 100*s.Efficiency())
}

// solved gives the 3BV, and the part of it that was done if that is not all.
func solved(s round.Score) string {
	if s.Solved < s.BBBV {
		return strconv.Itoa(s.Solved) + "/" + strconv.Itoa(s.BBBV)
	}
	return strconv.Itoa(s.BBBV)
}

// Judgement says what a move was worth.
func Judgement(p *i18n.Printer, j coach.Judgement) string { return judgement(p, j, i18n.Cell) }

func judgement(p *i18n.Printer, j coach.Judgement, name namer) string {
	switch {
	case j.Mark == coach.Unmarked:
		return ""
	case j.Mark == coach.Proven:
		return p.T("mark.safe")
	case j.PoorGuess:
		return p.T("mark.poor_guess", i18n.Percent(j.Risk), name(j.Better), i18n.Percent(j.BetterRisk))
	case j.Mark == coach.ForcedGuess && j.Estimate: // that it was forced is not proven
		return p.T("mark.estimate", i18n.Percent(j.Risk))
	case j.Mark == coach.ForcedGuess:
		return p.T("mark.forced_guess", i18n.Percent(j.Risk), i18n.Percent(j.Least))
	case j.Mark == coach.NeedlessGuess:
		return p.T("mark.needless_guess", risk(p, j.Risk, j.Estimate), name(j.Cell))
	default:
		return p.T("mark."+string(j.Mark), name(j.Cell))
	}
}

// Verdict says why a game was lost, or how many guesses a win took.
func Verdict(p *i18n.Printer, g engine.Game, v coach.Verdict) Stage {
	s := newScript(p)
	if g.Status() == engine.Won {
		s.say(guesses(p, v.Guesses))
		return s.stages[0]
	}
	name := i18n.Cell // a letter would hide the mine that was hit, or the wrong flag
	if v.Mark.IsGuess() {
		name = s.cell
	}
	if v.Mark == coach.NeedlessGuess {
		s.stage.Safe = []engine.Point{v.Cell}
	}
	s.stage.Clues = coach.Clues(v.Lesson)
	shownBy := ""
	if n := len(v.Lesson); n > 0 && v.Lesson[n-1].Rule == coach.MineCount {
		shownBy = p.T("end.by_count")
	} else if n > 0 {
		shownBy = s.either(p.T("hint.look_lit", len(s.stage.Clues)), p.T("end.clues", s.stage.Clues))
	}
	s.say(judgement(p, v.Judgement, name), shownBy)
	return s.stages[0]
}

// Records celebrates what a win achieved. It is empty if there is nothing.
func Records(p *i18n.Printer, r store.Records) string {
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
