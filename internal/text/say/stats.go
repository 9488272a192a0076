package say

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
)

// none stands for a figure that does not exist.
const none = "-"

// Rate writes a 3BV/s.
func Rate(perSecond float64) string {
	if perSecond == 0 {
		return none
	}
	return fmt.Sprintf("%.2f", perSecond)
}

// Stats returns the statistics of a mode.
func Stats(p *i18n.Printer, s store.Stats) Figures {
	efficiency := none
	if s.Ranked > 0 {
		efficiency = fmt.Sprintf("%.0f%%", 100*s.BestEfficiency)
	}
	return Figures{
		{
			p.T("stats.played"), strconv.Itoa(s.Played),
			p.T("stats.streak"), strconv.Itoa(s.Streak),
			p.T("stats.bad_luck"), strconv.Itoa(s.BadLuck),
		},
		{
			p.T("stats.won"), strconv.Itoa(s.Won),
			p.T("stats.best_streak"), strconv.Itoa(s.BestStreak),
			p.T("stats.mistakes"), strconv.Itoa(s.Mistakes),
		},
		{
			p.T("stats.ranked"), strconv.Itoa(s.Ranked),
			p.T("stats.best_rate"), Rate(s.BestRate),
			p.T("stats.abandoned"), strconv.Itoa(s.Abandoned),
		},
		{
			p.T("stats.win_rate"), i18n.Percent(s.WinRate()),
			p.T("stats.best_efficiency"), efficiency,
		},
	}
}

// Averages returns a line for each average 3BV/s that there are enough games for.
func Averages(p *i18n.Printer, s store.Stats) []string {
	var rows [][]string
	for _, average := range s.Speeds.Averages() {
		if average.Rate > 0 {
			rows = append(rows, []string{p.T("stats.last", average.Games), Rate(average.Rate)})
		}
	}
	return Table("lr", rows)
}

// BestTimes returns a line for each of a mode's fastest wins.
func BestTimes(p *i18n.Printer, s store.Stats) []string {
	var rows [][]string
	for i, g := range s.Best {
		place := fmt.Sprintf("%2d", i+1)
		rows = append(rows, []string{
			place,
			i18n.Exact(g.Time),
			g.Began.Format(time.DateOnly),
			"3BV " + strconv.Itoa(g.BBBV),
			"3BV/s " + Rate(g.Rate()),
			Honours(p, g),
		})
	}
	return Table("rrllll", rows)
}

// Chart draws a mode's recent times as bars, oldest first, in lines of at most
// width columns. The slowest time labels the top.
func Chart(s store.Stats, width, height int) []string {
	if len(s.Recent) == 0 {
		return nil
	}
	slowest := slices.Max(s.Recent)
	topLabel := i18n.Clock(slowest)
	room := max(width-len(topLabel)-1, 1)
	games := s.Recent[max(len(s.Recent)-room, 0):]
	gap := ""
	if 2*len(games) <= room {
		gap = " "
	}
	lines := make([]string, height)
	for i := range lines {
		level := height - i // 1 at the bottom
		label := ""
		switch level {
		case 1:
			label = i18n.Clock(0)
		case height:
			label = topLabel
		}
		line := fmt.Sprintf("%*s ", len(topLabel), label)
		for _, played := range games {
			reachesMiddle := played.Seconds()*float64(height) > slowest.Seconds()*(float64(level)-0.5)
			if level == 1 || reachesMiddle {
				line += "#" + gap
			} else {
				line += " " + gap
			}
		}
		lines[i] = strings.TrimRight(line, " ")
	}
	return lines
}
