package store

import (
	"database/sql"
	"time"
)

// The daily streak goes by dates on the player's own clock. That clock can move:
// by a flight, by summer time, or by the upgrade from a release that went by UTC.
// So a date is missed only if it was missed both by the old clock and by the new.

// maxDaysAhead is how far the date in one time zone can be ahead of another's.
const maxDaysAhead = 2

// datedMoment is a moment, on the clock that the player had then, and the date that it counts for.
type datedMoment struct {
	day  string
	time time.Time
}

// DailyStreak returns for how many days in a row, up to today or yesterday, a
// daily board was won at the first attempt. Today is that of now's time zone.
func (s *Store) DailyStreak(now time.Time) (int, error) {
	today := datedMoment{now.Format(time.DateOnly), now}
	wins, err := s.dailyWins(addDays(today.day, maxDaysAhead))
	if len(wins) == 0 || !today.follows(wins[0]) {
		return 0, err
	}
	return daysInARow(wins), nil
}

// dailyWins returns the last win of each date up to one, latest first.
func (s *Store) dailyWins(upTo string) ([]datedMoment, error) {
	return read(s, func(db *sql.DB) ([]datedMoment, error) {
		return collect(db, scanDatedMoment, `
			SELECT day, max(started), utc_offset FROM games
			WHERE origin = 'daily' AND result = 'won' AND day <= ?
			GROUP BY day ORDER BY day DESC`, upTo)
	})
}

func scanDatedMoment(rows *sql.Rows) (datedMoment, error) {
	var m datedMoment
	var started int64
	var offset int
	err := rows.Scan(&m.day, &started, &offset)
	m.time = time.UnixMilli(started).In(time.FixedZone("", offset))
	return m, err
}

// daysInARow counts the wins up to the first gap.
func daysInARow(wins []datedMoment) int {
	for i := 1; i < len(wins); i++ {
		if !wins[i-1].follows(wins[i]) {
			return i
		}
	}
	return len(wins)
}

// follows reports whether no date was missed since an earlier moment.
func (m datedMoment) follows(earlier datedMoment) bool {
	if m.day <= addDays(earlier.day, 1) {
		return true
	}
	if utcOffset(m.time) == utcOffset(earlier.time) {
		return false
	}
	return m.dayBy(earlier) <= addDays(earlier.day, 1) || m.day <= addDays(earlier.dayBy(m), 1)
}

// dayBy returns the moment's date by the clock of another.
func (m datedMoment) dayBy(other datedMoment) string {
	return m.time.In(other.time.Location()).Format(time.DateOnly)
}

func addDays(day string, days int) string {
	date, _ := time.Parse(time.DateOnly, day) // a damaged date lies before all others
	return date.AddDate(0, 0, days).Format(time.DateOnly)
}

func utcOffset(t time.Time) int {
	_, offset := t.Zone()
	return offset
}
