package history

// When a mistake comes back as a puzzle.

import "time"

// comesBackAfter is the gap in days for a mistake that was solved 0, 1 or 2 times
// running. Once more retires it.
var comesBackAfter = []int{1, 1, 4}

// NextDue returns when a mistake comes back that has now been solved so many times
// running. It reports false if that retires the mistake.
func NextDue(timesSolved int, now time.Time) (due time.Time, comesBack bool) {
	if timesSolved >= len(comesBackAfter) {
		return time.Time{}, false
	}
	return StartOfDay(now, comesBackAfter[max(timesSolved, 0)]), true
}

// DueBefore returns the time before which a mistake counts as due now. All that is
// due on a day is due from its start.
func DueBefore(now time.Time) time.Time { return StartOfDay(now, 1) }

// BringsBackRetired reports whether a retired mistake comes back if it was made in a
// game that ended at a time. Retiring takes days, so only a recent game can have made
// the mistake again. An older one is just being analysed once more.
func BringsBackRetired(ended, now time.Time) bool {
	return now.Before(ended.AddDate(0, 0, comesBackAfter[len(comesBackAfter)-1]))
}
