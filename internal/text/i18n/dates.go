package i18n

import (
	"strings"
	"time"
)

// Month names a date's month, as in "December 2026".
func (p *Printer) Month(date time.Time) string {
	return p.T("date.month", p.monthName(date), date.Year())
}

// Date names a day of the year, as in "Dec 31".
func (p *Printer) Date(date time.Time) string {
	return p.T("date.short", p.monthName(date), date.Day())
}

func (p *Printer) monthName(date time.Time) string {
	return strings.Fields(p.T("date.months"))[date.Month()-1]
}

// Weekdays names the days of a week shortly, from Monday.
func (p *Printer) Weekdays() []string { return strings.Fields(p.T("date.weekdays")) }

// Ago says in a few words when a day was: "today", "2 days ago", "Dec 31", or for one long past, "Dec 2025".
func (p *Printer) Ago(t, now time.Time) string {
	const week, mostOfAYear = 7, 330
	midnight := func(t time.Time) time.Time { return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC) }
	switch days := int(midnight(now).Sub(midnight(t)) / (24 * time.Hour)); {
	case days == 0:
		return p.T("date.today")
	case days == 1:
		return p.T("date.yesterday")
	case days > 1 && days < week:
		return p.T("date.days_ago", days)
	case days < mostOfAYear:
		return p.Date(t)
	default:
		return p.T("date.short_month", p.monthName(t), t.Year())
	}
}
