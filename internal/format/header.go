package format

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// replayHeader is what a replay's file says besides its board and its events.
type replayHeader struct {
	player  string // as [readName] gives it
	began   time.Time
	mode    gameMode
	hinted  bool
	unfair  bool     // means that the player had help, if the game was won
	remarks []string // of our own exports
}

// gameMode is the kind of game, by the numbers that EVF and RMV use.
type gameMode int

const (
	modeStandard       gameMode = 0
	modeKnownLayout    gameMode = 1
	modeCheat          gameMode = 2
	modeOpening        gameMode = 4
	modeNoGuess        gameMode = 5
	modeStrictNoGuess  gameMode = 6 // in which any guess loses
	modeFirstForgiving gameMode = 7
	modeFirstRecursive gameMode = 11
)

// hasOtherRules reports whether the mode's events would not give the same game here.
func (m gameMode) hasOtherRules() bool { return m == modeCheat || m >= modeFirstRecursive }

func (m gameMode) isNoGuess() bool { return m == modeNoGuess || m == modeStrictNoGuess }

// isForgiving reports whether the program moved mines to make guesses safe.
func (m gameMode) isForgiving() bool { return m >= modeFirstForgiving && m < modeFirstRecursive }

// arbiterDate is day.month.year.hour:minute:second.
var arbiterDate = regexp.MustCompile(`\d{1,2}\.\d{1,2}\.\d{4}\.\d{1,2}:\d{1,2}:\d{1,2}`)

var dateLayouts = []string{
	time.RFC3339,
	"2006-01-02T15:04:05Z0700",
	"2006-01-02T15:04:05",
	"2006-01-02T15:04",
	time.DateOnly,
	"2.1.2006.15:4:5",
}

// parseDate reads Unix seconds, or else ISO 8601 or Arbiter's form, as local time
// unless it has a zone. It returns the zero time for any other text, since a game
// is still worth reading without its date.
func parseDate(text string) time.Time {
	if seconds, err := strconv.ParseUint(text, 10, 32); err == nil {
		return time.Unix(int64(seconds), 0)
	}
	text = cmp.Or(arbiterDate.FindString(text), strings.ToUpper(strings.Replace(text, " ", "T", 1)))
	for _, layout := range dateLayouts {
		if date, err := time.ParseInLocation(layout, text, time.Local); err == nil {
			return date
		}
	}
	return time.Time{}
}

// plausibleDate returns the zero time for a date on which no game can have been
// recorded, such as the 1970 of a field that was left empty.
func plausibleDate(date time.Time) time.Time {
	const firstYear, lastYear = 1990, 2200
	if date.Year() < firstYear || date.Year() > lastYear {
		return time.Time{}
	}
	return date
}
