package history

import "time"

// StartOfDay returns when the day begins that is some days after t's.
func StartOfDay(t time.Time, daysLater int) time.Time {
	year, month, day := t.Date()
	noon := time.Date(year, month, day+daysLater, 12, 0, 0, 0, t.Location())
	midnight := time.Date(year, month, day+daysLater, 0, 0, 0, 0, t.Location())
	if midnight.Day() != noon.Day() { // summer time skipped it
		midnight, _ = noon.ZoneBounds()
	}
	return midnight
}

// UTCOffset returns how many seconds t's time zone is east of UTC.
func UTCOffset(t time.Time) int {
	_, offset := t.Zone()
	return offset
}
