package history

import "time"

// NextStreak returns a streak of wins as it stands after one more game. A ranked win
// adds to it, another win leaves it, and a lost or abandoned game ends it.
func NextStreak(streak int, won, ranked bool) int {
	switch {
	case !won:
		return 0
	case ranked:
		return streak + 1
	default:
		return streak
	}
}

// The daily streak goes by dates on the player's own clock. That clock can move:
// by a flight, by summer time, or by the upgrade from a release that went by UTC.
// So a date is missed only if it was missed both by the old clock and by the new.

// DailyWin is a daily board that was won at the first attempt.
type DailyWin struct {
	Day   string    // of the board
	Began time.Time // on the clock that the player had then
}

// LatestDay returns the latest date that it can be now, in any time zone.
func LatestDay(now time.Time) string {
	const maxDaysAhead = 2
	return addDays(now.Format(time.DateOnly), maxDaysAhead)
}

// Streaks count the days in a row on which a daily board was won at the first attempt.
type Streaks struct {
	Current int // that is still going
	Best    int
}

// DailyStreaks returns the streaks as of now, in its time zone. It takes one win for each date, latest first.
func DailyStreaks(wins []DailyWin, now time.Time) Streaks {
	today := DailyWin{now.Format(time.DateOnly), now}
	var s Streaks
	for len(wins) > 0 {
		days := DaysInARow(wins)
		if today.follows(wins[0]) { // so may two, if tomorrow's board was won before today's
			s.Current = max(s.Current, days)
		}
		s.Best = max(s.Best, days)
		wins = wins[days:]
	}
	return s
}

// DaysInARow counts wins, latest first, up to the first gap.
func DaysInARow(wins []DailyWin) int {
	for i := 1; i < len(wins); i++ {
		if !wins[i-1].follows(wins[i]) {
			return i
		}
	}
	return len(wins)
}

// follows reports whether no date was missed since an earlier win.
func (w DailyWin) follows(earlier DailyWin) bool {
	if w.Day <= addDays(earlier.Day, 1) {
		return true
	}
	if UTCOffset(w.Began) == UTCOffset(earlier.Began) {
		return false
	}
	return w.dayBy(earlier) <= addDays(earlier.Day, 1) || w.Day <= addDays(earlier.dayBy(w), 1)
}

// dayBy returns the win's date by the clock of another.
func (w DailyWin) dayBy(other DailyWin) string {
	return w.Began.In(other.Began.Location()).Format(time.DateOnly)
}

func addDays(day string, days int) string {
	date, _ := time.Parse(time.DateOnly, day) // a damaged date lies before all others
	return date.AddDate(0, 0, days).Format(time.DateOnly)
}
