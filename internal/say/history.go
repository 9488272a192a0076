package say

import (
	"strconv"

	"minesweeper/internal/i18n"
	"minesweeper/internal/round"
	"minesweeper/internal/store"
)

// History returns a heading, then a line for each game.
func History(p *i18n.Printer, games []store.Entry) []string {
	rows := [][]string{{"#", p.T("column.date"), p.T("column.level"), p.T("column.result"), p.T("status.time"), "3BV", ""}}
	for _, g := range games {
		bbbv := none
		if !g.Open {
			bbbv = strconv.Itoa(g.BBBV)
		}
		rows = append(rows, []string{
			strconv.FormatInt(g.ID, 10),
			g.Began.Format("2006-01-02 15:04"),
			p.Mode(g.Size, g.NoGuess),
			p.T("result." + string(g.Result)),
			i18n.Clock(g.Time),
			bbbv,
			Tag(p, g.Origin, g.Assisted),
		})
	}
	return Table("rlllrrl", rows)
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
