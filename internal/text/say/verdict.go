package say

import (
	"math"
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
	s.letterWrongMove(j)
	s.say(s.judgement(j))
	return s.stages[0]
}

// letterWrongMove gives the cell that a move should not have opened the letter that [script.objection] gives it.
func (s *script) letterWrongMove(j coach.Judgement) {
	if cause := j.Cause(); cause == account.NeedlessGuess || cause == account.ProvableMine {
		s.tried = []engine.Point{j.Opened}
	}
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
	case j.Mark == coach.Unjudged:
		return p.T("mark.unjudged")
	case j.IsStart:
		return p.T("mark.start", name(j.Opened))
	case j.FiftyFifty:
		return p.T("mark.fifty_fifty", name(j.Opened))
	case j.PoorGuess:
		return p.T("mark.poor_guess", name(j.Opened), i18n.Percent(j.Risk), name(j.Better), i18n.Percent(j.BetterRisk))
	case j.Mark == coach.ForcedGuess && j.Estimate: // that it was forced is not proven
		return p.T("mark.estimate", name(j.Opened), i18n.Percent(j.Risk))
	case j.Mark == coach.ForcedGuess && wasSafest(j):
		return p.T("mark.safest_guess", name(j.Opened), chance(p, j.Risk))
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

func wasSafest(j coach.Judgement) bool { return i18n.Percent(j.Risk) == i18n.Percent(j.MinRisk) }

// chance writes a risk as "1 in 3" if that is what it is, and otherwise as a percentage.
func chance(p *i18n.Printer, risk float64) string {
	n := math.Round(1 / risk)
	if n < 2 || n > 20 || i18n.Percent(1/n) != i18n.Percent(risk) {
		return i18n.Percent(risk)
	}
	return p.T("odds.one_in", int(n))
}

// Verdict says in one sentence why a game was lost, or how many guesses a win took.
func Verdict(p *i18n.Printer, v coach.Verdict) Stage {
	s := newScript(p)
	if v.Round.Game().Status() == engine.Won {
		s.say(guesses(p, v.Guesses))
	} else {
		s.stage.Clues = coach.Clues(v.Lesson)
		s.say(s.whyLost(v))
	}
	return s.stages[0]
}

func (s *script) whyLost(v coach.Verdict) string {
	p, j, clues := s.p, v.Last().Judgement, s.stage.Clues
	shownBy, count := s.either(p.T("end.by_lit"), p.T("end.by_clues", clues)), len(clues)
	if n := len(v.Lesson); n > 0 && v.Lesson[n-1].Rule == coach.MineCount {
		shownBy, count = p.T("end.by_count"), 2 // the subject is plural, however many numbers it has
	} else if count == 1 {
		number := v.Round.Game().Cell(clues[0])
		shownBy = s.either(p.T("end.by_one_lit", int(number)), p.T("end.by_clue", int(number), clues[0]))
	}
	switch cause := j.Cause(); {
	case j.IsStart:
		return p.T("end.start")
	case cause == account.ProvableMine && v.Lesson != nil:
		return s.capitalize(p.T("end.mine", count, shownBy, s.either(p.T("end.this_mine"), p.T("end.mine_at", j.Cell))))
	case cause == account.NeedlessGuess && v.Lesson != nil:
		s.stage.Safe = []engine.Point{j.Cell}
		return p.T("end.needless_guess", count, shownBy, s.either(p.T("end.safe_cell"), p.T("end.safe_cell_at", j.Cell)))
	case cause == account.BadLuck && j.FiftyFifty:
		return p.T("end.fifty_fifty")
	case cause == account.BadLuck && !j.Estimate && wasSafest(j):
		return p.T("end.safest_guess", chance(p, j.Risk))
	case cause == account.BadLuck:
		return p.T("end.fair_guess", Risk(p, j.Risk, j.Estimate))
	default:
		return s.judgement(j)
	}
}

// Tip gives a learner one thing to try after a win. It is empty if there is nothing.
func Tip(p *i18n.Printer, r coach.Report, hintKey string) string {
	needless := r.Count(func(j coach.Judgement) bool { return j.Cause() == account.NeedlessGuess })
	chorded := false
	for i, m := range r.Round.Moves() {
		chorded = chorded || m.Kind == round.Chord && !r.Moves[i].Wasted
	}
	switch {
	case needless > 0 && !r.Round.Assisted && !r.Round.Strict && hintKey != "":
		return p.T("learner.hint", hintKey)
	case !r.Score.NoFlags && !chorded:
		return p.T("learner.chord")
	default:
		return ""
	}
}

// Records celebrates what a win achieved, the greatest first.
func Records(p *i18n.Printer, r history.Records) []string {
	var all []string
	if r.IsFirstWin {
		all = append(all, p.T("report.first_win"))
	} else if r.Place > 0 {
		all = append(all, p.T("place."+strconv.Itoa(r.Place)))
	}
	if r.Days > 0 {
		all = append(all, p.T("daily.your_streak", r.Days))
	}
	if r.Streak > 1 {
		all = append(all, p.T("record.streak", r.Streak))
	}
	if r.Rate {
		all = append(all, p.T("record.rate"))
	}
	if r.Efficiency {
		all = append(all, p.T("record.efficiency"))
	}
	return all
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
