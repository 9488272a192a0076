package say

import (
	"slices"
	"strconv"
	"strings"

	"minesweeper/internal/analysis/account"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// History returns a heading, then a line for each game.
func History(p *i18n.Printer, games []history.Entry) []string {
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
			Kind(p, g.Mode, g.Day),
			p.T("result." + string(g.Result)),
			i18n.Exact(g.Time),
			bbbv,
			Rate(g.Rate()),
			cleared,
			Cause(p, g.Cause),
			Remarks(p, g),
		})
	}
	return Table("rlllrrrrll", rows)
}

// Cause says in a few words why a game was lost. It is empty for any other game.
func Cause(p *i18n.Printer, c account.Cause) string {
	if c == "" {
		return ""
	}
	return p.T("cause." + string(c))
}

// Remarks lists what sets a stored game apart.
func Remarks(p *i18n.Printer, g history.Entry) string {
	remarks := []string{TagBesideKind(p, g), Honours(p, g)}
	if g.Origin == round.Imported && g.Assisted {
		remarks = slices.Insert(remarks, 0, p.T("tag.imported"))
	}
	if g.KnownBoard {
		remarks = append(remarks, p.T("tag.known_board"))
	}
	if g.Failure != "" {
		remarks = append(remarks, p.T("tag.failed"))
	}
	return strings.Join(slices.DeleteFunc(remarks, isEmpty), " ")
}

func isEmpty(text string) bool { return text == "" }

// Honours marks a win that was strict, or played without flags.
func Honours(p *i18n.Printer, g history.Entry) string {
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
func NoGuessSwitch(p *i18n.Printer, m history.Mode) string {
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

// TagBesideKind is a stored game's [Tag] where its [Kind] is shown too, which already names a daily.
func TagBesideKind(p *i18n.Printer, g history.Entry) string {
	if g.Origin == round.Daily {
		return Tag(p, round.Fresh, g.Assisted)
	}
	return Tag(p, g.Origin, g.Assisted)
}
