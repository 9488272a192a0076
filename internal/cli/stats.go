package cli

import (
	"time"

	"github.com/spf13/cobra"

	"minesweeper/internal/analysis/account"
	"minesweeper/internal/game/grade"
	"minesweeper/internal/game/history"
	"minesweeper/internal/store"
	"minesweeper/internal/text/say"
)

type statsJSON struct {
	modeJSON
	Played         int           `json:"played"`
	Won            int           `json:"won"`
	Ranked         int           `json:"ranked"`
	WinRate        float64       `json:"win_rate"`
	Streak         int           `json:"streak"`
	BestStreak     int           `json:"best_streak"`
	BadLuck        int           `json:"bad_luck"`
	Mistakes       int           `json:"mistakes"`
	Abandoned      int           `json:"abandoned"`
	BestTime       *float64      `json:"best_time"`
	BestRate       *float64      `json:"best_bbbv_per_second"`
	BestEfficiency *float64      `json:"best_efficiency"`
	BestTimes      []gameJSON    `json:"best_times"`
	RecentTimes    []float64     `json:"recent_times"`
	Averages       []averageJSON `json:"averages"`
	Grade          *grade.Grade  `json:"grade"`
	Spent          spentJSON     `json:"time_spent"`
	Costliest      *account.Part `json:"costliest"`
	Imported       int           `json:"imported"`
	MissedChords   *float64      `json:"missed_chords"`
}

type averageJSON struct {
	Games int      `json:"games"`
	Rate  *float64 `json:"bbbv_per_second"`
}

func (a *app) statsCommand() *cobra.Command {
	var streaks history.Streaks
	read := func(st *store.Store) (all []history.Stats, err error) {
		streaks, err = st.DailyStreaks(time.Now())
		if err != nil {
			return nil, err
		}
		return st.Stats()
	}
	asText := func(all []history.Stats) []string { return a.statsLines(all, streaks) }
	return listCommand(a, "stats", "cmd.stats", read, asText, statsOf)
}

func (a *app) statsLines(all []history.Stats, streaks history.Streaks) []string {
	var lines []string
	addSection := func(title string, body []string) {
		if len(body) == 0 {
			return
		}
		if lines != nil {
			lines = append(lines, "")
		}
		lines = append(lines, title)
		lines = append(lines, body...)
	}
	addSection(a.text.T("menu.daily"), say.DailyStreaks(a.text, streaks).Table(3))
	for i, s := range all {
		addSection(a.text.Mode(s.Size, s.NoGuess, s.Grade), say.Stats(a.text, s).Table(3))
		if i == 0 || s.Size != all[i-1].Size { // the coach takes all the modes of a size together
			addSection(a.text.T("stats.coach"), say.Coached(a.text, s.Coached))
		}
		addSection(a.text.T("stats.averages"), say.Averages(a.text, s))
		addSection(a.text.T("stats.best_times"), say.BestTimes(a.text, s))
		addSection(a.text.T("stats.recent"), say.Chart(s, 70, 6))
	}
	return lines
}

func statsOf(s history.Stats) statsJSON {
	recent, _ := s.Coached.Split()
	mean := recent.Mean()
	j := statsJSON{
		modeJSON:    modeOf(s.Mode),
		Played:      s.Played,
		Imported:    s.Imported,
		Won:         s.Won,
		Ranked:      s.Ranked,
		WinRate:     s.WinRate(),
		Streak:      s.Streak,
		BestStreak:  s.BestStreak,
		BadLuck:     s.BadLuck,
		Mistakes:    s.Mistakes,
		Abandoned:   s.Abandoned,
		BestTimes:   []gameJSON{},
		RecentTimes: []float64{},
		Spent:       spentOf(mean),
		Costliest:   nullIfZero(recent.CostliestOf(account.Losses())),
		Grade:       nullIfZero(s.Grade),
	}
	if mean != nil {
		j.MissedChords = new(seconds(mean.On(account.MissedChords).Time))
	}
	for _, e := range s.Best {
		j.BestTimes = append(j.BestTimes, gameOf(e))
	}
	for _, played := range s.Recent {
		j.RecentTimes = append(j.RecentTimes, seconds(played))
	}
	for _, average := range s.Speeds.Averages() {
		j.Averages = append(j.Averages, averageJSON{Games: average.Games, Rate: nullIfZero(average.Rate)})
	}
	if len(s.Best) > 0 {
		j.BestTime = &j.BestTimes[0].Time
		j.BestRate = &s.BestRate
		j.BestEfficiency = &s.BestEfficiency
	}
	return j
}
