package say

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// none stands for a figure that does not exist.
const none = "-"

// Figure is a name and its value.
type Figure struct {
	Name, Value string
	// Usual gives the player's average, and Remark adds a few words where there is room.
	Usual, Remark string
	IsGain        bool // the value is better than the usual
}

// Figures are in the order that they are read in.
type Figures []Figure

// Score returns a game's time and then its [Speed], for the review and the commands.
func Score(p *i18n.Printer, s round.Score) Figures {
	return append(Figures{{Name: p.T("status.time"), Value: i18n.Exact(s.Time)}}, Speed(p, s, 0)...)
}

// Speed returns the figures of a game beyond its time. The average is the player's usual 3BV/s, or 0.
func Speed(p *i18n.Printer, s round.Score, average float64) Figures {
	rate := Figure{Name: "3BV/s", Value: Rate(s.Rate())}
	if average > 0 && s.Rate() > 0 {
		rate.Usual = p.T("report.usually", Rate(average))
		rate.IsGain = s.Rate() > average
	}
	flags := p.T("report.with_flags")
	if s.NoFlags {
		flags = p.T("honour.no_flags")
	}
	return Figures{
		{Name: "3BV", Value: solved(s)},
		rate,
		{Name: p.T("summary.efficiency"), Value: Percentage(s.Efficiency()), Remark: flags},
		{Name: p.T("summary.clicks"), Value: strconv.Itoa(s.Clicks()), Remark: p.T("report.wasted", s.Wasted)},
	}
}

// Duration writes a final time with its unit, such as "69.59 s".
func Duration(p *i18n.Printer, d time.Duration) string {
	if d >= i18n.LongGame {
		return i18n.Exact(d)
	}
	return p.T("report.duration", i18n.Exact(d))
}

// Line writes the figures one after another.
func (figures Figures) Line() string {
	var parts []string
	for _, f := range figures {
		parts = append(parts, f.Name+" "+f.Value)
	}
	return strings.Join(parts, columnGap)
}

// Table lines the figures up in columns, which are read from top to bottom.
func (figures Figures) Table(columns int) []string {
	rows := make([][]string, (len(figures)+columns-1)/columns)
	for i, f := range figures {
		rows[i%len(rows)] = append(rows[i%len(rows)], f.Name, f.Value)
	}
	return Table(Alignment(strings.Repeat("lr", columns)), rows)
}

func count(name string, n int) Figure { return Figure{Name: name, Value: strconv.Itoa(n)} }

// Rate writes a 3BV/s.
func Rate(perSecond float64) string {
	if perSecond == 0 {
		return none
	}
	return fmt.Sprintf("%.2f", perSecond)
}

// Percentage writes a part of a whole as a round percentage.
func Percentage(part float64) string { return fmt.Sprintf("%.0f%%", 100*part) }

// Cleared writes the share of the safe cells that are open. Only a whole board reads as 100%.
func Cleared(s round.Score) string { return strconv.Itoa(100*s.Opened/max(s.Safe, 1)) + "%" }

// solved gives the 3BV, and the part of it that was done if that is not all.
func solved(s round.Score) string {
	if s.Solved < s.BBBV {
		return strconv.Itoa(s.Solved) + "/" + strconv.Itoa(s.BBBV)
	}
	return strconv.Itoa(s.BBBV)
}
