package say

import (
	"strconv"
	"strings"

	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
)

// History returns a heading, then a line for each game.
func History(p *i18n.Printer, games []store.Entry) []string {
	rows := [][]string{{
		"#", p.T("column.date"), p.T("column.level"), p.T("column.result"), p.T("status.time"),
		"3BV", "3BV/s", p.T("column.cleared"), p.T("column.cause"), "",
	}}
	for _, g := range games {
		bbbv, cleared := none, none
		if !g.Hidden {
			bbbv = strconv.Itoa(g.BBBV)
		}
		if !g.Hidden && g.Measured {
			cleared = Cleared(g.Score)
		}
		rows = append(rows, []string{
			strconv.FormatInt(g.ID, 10),
			g.Began.Format("2006-01-02 15:04"),
			p.Mode(g.Size, g.NoGuess, g.Grade),
			p.T("result." + string(g.Result)),
			i18n.Exact(g.Time),
			bbbv,
			Rate(g.Rate()),
			cleared,
			Cause(p, g.Cause),
			strings.TrimSpace(Tag(p, g.Origin, g.Assisted) + " " + Honours(p, g)),
		})
	}
	return Table("rlllrrrrll", rows)
}

// Cleared writes the share of a board that was cleared. Only a whole board reads as 100%.
func Cleared(s round.Score) string { return strconv.Itoa(100*s.Solved/max(s.BBBV, 1)) + "%" }

// Cause says in a few words why a game was lost. It is empty for any other game.
func Cause(p *i18n.Printer, c store.Cause) string {
	switch {
	case c.PoorGuess:
		return p.T("cause.poor_guess")
	case c.Mark == coach.ForcedGuess:
		return p.T("cause.forced_guess")
	case c.Mark == coach.NeedlessGuess:
		return p.T("cause.needless_guess")
	case c.Mark == coach.ProvableMine:
		return p.T("cause.provable_mine")
	case c.Mark == coach.WrongFlagChord:
		return p.T("cause.wrong_flag")
	default:
		return ""
	}
}

// Honours marks a win that was strict, or played without flags.
func Honours(p *i18n.Printer, g store.Entry) string {
	if g.Result != round.Won {
		return ""
	}
	var marks []string
	if g.Strict && !g.Assisted {
		marks = append(marks, p.T("honour.strict"))
	}
	if g.NoFlags {
		marks = append(marks, p.T("honour.no_flags"))
	}
	return strings.Join(marks, " ")
}

// NoGuessSwitch names the position of the picker's no-guess switch.
func NoGuessSwitch(p *i18n.Printer, m store.Mode) string {
	if !m.NoGuess {
		return p.T("value.false")
	}
	return p.Grade(m.Grade)
}

// Tag says in a word what sets a game apart from an ordinary ranked one.
func Tag(p *i18n.Printer, origin round.Origin, assisted bool) string {
	switch {
	case assisted:
		return p.T("tag.assisted")
	case origin == round.Fresh:
		return ""
	default:
		return p.T("tag." + string(origin))
	}
}
