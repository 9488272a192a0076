package say

import (
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// MomentLetter is what the board, the timeline and the list call a report's moment i.
func MomentLetter(i int) string { return letters[i : i+1] }

// Moment names a habit with its count, and says what to do about it.
func Moment(p *i18n.Printer, r coach.Report, moment coach.Moment) (habit, tip string) {
	var needed []any
	if moment.Reason == account.Pattern {
		needed = append(needed, p.T("needed."+string(r.Moves[moment.Move].Needed)))
	}
	// A habit that is only some of its part says so, since the part's own figures stand beside it.
	message, args := "moment.", []any{moment.Lost.Count}
	if all := r.Spent.On(moment.Reason.Part()).Count; all > moment.Lost.Count {
		message, args = "among.", append(args, all)
	}
	return p.T(message+string(moment.Reason), append(args, needed...)...), momentTip(p, r, moment)
}

// momentTip points at something in the example where it can, and is general otherwise.
func momentTip(p *i18n.Printer, r coach.Report, moment coach.Moment) string {
	m, g := r.Moves[moment.Move], r.Round.After(moment.Move)
	switch {
	case moment.Reason == account.MissedChord:
		return MissedChord(p, r, moment.Move)
	case moment.Reason == account.EarlyChord:
		return p.T("tip.early_chord", flagsAround(g, moment.Cell), g.Cell(moment.Cell).String())
	case moment.Reason == account.EmptyClick:
		return emptyClickTip(p, r, moment)
	case m.Delay >= time.Minute:
		return p.T("tip.away")
	case moment.Reason == account.Pattern:
		return p.T("tip.pattern", TopicTitle(p, m.Needed))
	case moment.Reason == account.CameBack:
		return p.T("tip.came_back", i18n.Clock(m.LeftAt))
	case moment.Reason == account.LeftWork:
		return p.T("tip.left_work", m.LeftCell)
	case moment.Reason == account.FindingMines:
		return p.T("tip.finding_mines", len(m.NewMines), m.NewMines)
	case moment.Reason.Part() == account.Guessing:
		return guessTip(p, m.Judgement)
	case r.WasOverlooked(moment):
		number := m.LastStep().Clues[0]
		return p.T("tip.overlooked", g.Cell(number).String(), number, Seconds(p, m.ShownFor))
	default:
		return p.T("tip." + string(moment.Reason))
	}
}

// MomentMarks returns the cells that a moment's tip speaks of, as a stage without words.
func MomentMarks(r coach.Report, moment coach.Moment) Stage {
	switch m := r.Moves[moment.Move]; {
	case moment.Reason == account.LeftWork:
		return Stage{Safe: []engine.Point{m.LeftCell}}
	case moment.Reason == account.FindingMines:
		return Stage{Mines: m.NewMines}
	case r.WasOverlooked(moment):
		return Stage{Clues: m.LastStep().Clues, Mines: m.LastStep().Given}
	default:
		return Stage{}
	}
}

func emptyClickTip(p *i18n.Printer, r coach.Report, moment coach.Moment) string {
	switch {
	case r.Round.After(moment.Move).Cell(moment.Cell).IsOpen():
		return p.T("tip.already_open", Seconds(p, r.OpenFor(moment.Move)))
	case r.Round.Moves()[moment.Move].Kind == round.Chord:
		return p.T("tip.chord_off_number")
	default:
		return p.T("tip.empty_click")
	}
}

func flagsAround(g engine.Game, number engine.Point) int {
	flags := 0
	for cell := range g.Size().Neighbors(number) {
		if g.Cell(cell) == engine.Flagged {
			flags++
		}
	}
	return flags
}

func guessTip(p *i18n.Printer, j coach.Judgement) string {
	switch {
	case j.FiftyFifty:
		return p.T("tip.fifty_fifty")
	case j.PoorGuess:
		return p.T("tip.poor_guess", i18n.Percent(j.Risk), i18n.Percent(j.BetterRisk))
	case j.Mark == coach.ForcedGuess:
		return p.T("tip.forced_risk")
	case j.Mark == coach.NeedlessGuess:
		return p.T("tip.needless_risk", j.Cell)
	default:
		return p.T("tip.unproven_flag")
	}
}

// MissedChord says which chord to play in place of a move that missed one.
func MissedChord(p *i18n.Printer, r coach.Report, move int) string {
	chord := r.Moves[move].MissedChord
	number := r.Round.After(move).Cell(chord.Number).String()
	isTheChord := func(i int) bool { return r.Round.Moves()[i].At == chord.Number }
	if len(chord.Flags) == 0 && slices.ContainsFunc(chord.Moves, isTheChord) {
		return p.T("tip.chord_sooner", chord.ClicksSaved(), number, chord.Number)
	}
	if len(chord.Flags) == 0 {
		return p.T("tip.chord", chord.ClicksSaved(), number, chord.Number)
	}
	return p.T("tip.flag_and_chord", chord.ClicksSaved(), number, chord.Number, p.T("tip.flags", len(chord.Flags)))
}

// MissedChords says what a game's missed chords would have saved. It is empty without any.
func MissedChords(p *i18n.Printer, r coach.Report) string {
	missed := r.Spent.On(account.MissedChords)
	if missed.Count == 0 {
		return ""
	}
	clicks, seconds := p.T("often.wasted_clicks", r.ClicksSaved()), Seconds(p, missed.Time)
	if r.Score.NoFlags {
		return p.T("chords.without_flags", clicks, seconds)
	}
	return p.T("chords.missed", missed.Count, clicks, seconds)
}
