package say

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"minesweeper/internal/game/history"
	"minesweeper/internal/text/i18n"
)

// Stats returns the statistics of a mode, but for those that are zero.
func Stats(p *i18n.Printer, s history.Stats) Figures {
	if s.Played == 0 { // the losses of imported games would stand there without their wins
		return Counts(p, s)
	}
	return slices.Concat(
		Counts(p, s),
		bests(p, s),
		countIfAny(ownLabel(p, s, "stats.won"), s.Won),
		countIfAny(p.T("stats.ranked"), s.Ranked),
		countIfAny(p.T("stats.bad_luck"), s.BadLuck),
		countIfAny(p.T("stats.mistakes"), s.Mistakes),
		countIfAny(p.T("stats.abandoned"), s.Abandoned),
	)
}

// Counts returns the number of a mode's games, its win rate and its streaks, but for those that are zero.
func Counts(p *i18n.Printer, s history.Stats) Figures {
	figures := slices.Concat(countIfAny(p.T("stats.imported"), s.Imported), countIfAny(ownLabel(p, s, "stats.played"), s.Played))
	if s.Won > 0 {
		figures = append(figures, Figure{Name: p.T("stats.win_rate"), Value: i18n.Percent(s.WinRate())})
	}
	return slices.Concat(figures, countIfAny(p.T("stats.streak"), s.Streak), countIfAny(p.T("stats.best_streak"), s.BestStreak))
}

func bests(p *i18n.Printer, s history.Stats) Figures {
	if s.Ranked == 0 {
		return nil
	}
	return Figures{
		{Name: ownLabel(p, s, "stats.best_rate"), Value: Rate(s.BestRate)},
		{Name: ownLabel(p, s, "stats.best_efficiency"), Value: Percentage(s.BestEfficiency)},
	}
}

// ownLabel names a figure that leaves out imported games, and says so if there are any.
func ownLabel(p *i18n.Printer, s history.Stats, id string) string {
	if s.Imported > 0 {
		return p.T("stats.here", p.T(id))
	}
	return p.T(id)
}

// countIfAny returns a count as one figure, or as none if it is zero.
func countIfAny(name string, n int) Figures {
	if n == 0 {
		return nil
	}
	return Figures{count(name, n)}
}

// Places returns the place of each of some best times. An imported one has none.
func Places(games []history.Entry) []string {
	places, ranked := make([]string, len(games)), 0
	for i, g := range games {
		places[i] = "  "
		if g.Ranked {
			ranked++
			places[i] = fmt.Sprintf("%2d", ranked)
		}
	}
	return places
}

// Averages returns a line for each average 3BV/s that there are enough games for.
func Averages(p *i18n.Printer, s history.Stats) []string {
	var rows [][]string
	for _, average := range s.Speeds.Averages() {
		if average.Rate > 0 {
			rows = append(rows, []string{p.T("stats.last", average.Games), Rate(average.Rate)})
		}
	}
	return Table("lr", rows)
}

// BestTimes returns a line for each of a mode's fastest wins.
func BestTimes(p *i18n.Printer, s history.Stats) []string {
	var rows [][]string
	games := s.Fastest()
	for i, place := range Places(games) {
		g := games[i]
		rows = append(rows, []string{
			place,
			i18n.Exact(g.Time),
			g.Began.Format(time.DateOnly),
			"3BV " + strconv.Itoa(g.BBBV),
			"3BV/s " + Rate(g.Rate()),
			strings.TrimSpace(Tag(p, g.Origin, false) + " " + Honours(p, g)),
		})
	}
	return Table("rrllll", rows)
}

// Chart draws a mode's recent times as bars, oldest first, in lines of at most
// width columns. The slowest time labels the top.
func Chart(s history.Stats, width, height int) []string {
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
