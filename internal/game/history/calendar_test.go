package history_test

import (
	"fmt"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
)

var now = time.Date(2027, 1, 10, 12, 0, 0, 0, time.UTC)

func TestTheStreakOutlastsAWinOfTomorrowsBoard(t *testing.T) {
	for _, c := range []struct {
		days []int // of January, latest first
		want history.Streaks
	}{
		{[]int{9, 8, 5, 4, 3}, history.Streaks{Current: 2, Best: 3}},
		{[]int{8, 7}, history.Streaks{Current: 0, Best: 2}},
		{[]int{11, 9, 8}, history.Streaks{Current: 2, Best: 2}},
		{[]int{11, 10, 9, 8}, history.Streaks{Current: 4, Best: 4}},
	} {
		var wins []history.DailyWin
		for _, day := range c.days {
			wins = append(wins, history.DailyWin{Day: fmt.Sprintf("2027-01-%02d", day), Began: now})
		}
		if got := history.DailyStreaks(wins, now); got != c.want {
			t.Errorf("%v gives %+v", c.days, got)
		}
	}
}

func TestWhichGameStandsForADay(t *testing.T) {
	var (
		firstWin  = history.Entry{Origin: round.Daily, Result: round.Won, Ranked: true}
		firstLoss = history.Entry{Origin: round.Daily, Result: round.Lost}
		firstOpen = history.Entry{Origin: round.Daily, Open: true}
		laterWin  = history.Entry{Origin: round.Known, Result: round.Won}
		laterOpen = history.Entry{Origin: round.Known, Open: true}
	)
	for _, c := range []struct {
		games []history.Entry
		want  history.DayState
	}{
		{nil, history.NotPlayed},
		{[]history.Entry{firstWin, laterOpen, laterWin}, history.Won},
		{[]history.Entry{firstOpen, laterWin}, history.UnderWay},
		{[]history.Entry{firstLoss, laterOpen}, history.UnderWay},
		{[]history.Entry{firstLoss, laterWin, laterOpen}, history.WonLater},
		{[]history.Entry{{Origin: round.Daily, Result: round.Abandoned}}, history.Lost},
	} {
		for i := range c.games {
			c.games[i].Size, c.games[i].Day = engine.Expert.Size(), "2027-01-10"
		}
		if got := history.NewCalendar(c.games, history.Streaks{}).Day(engine.Expert, now).State; got != c.want {
			t.Errorf("%+v gives %s", c.games, got)
		}
	}
}
