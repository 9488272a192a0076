package account

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

// Part is something that a game's time goes to. JSON has these words.
type Part string

// The parts. Every millisecond of a game goes to exactly one.
const (
	Pace         Part = "pace"
	WastedClicks Part = "wasted_clicks"
	UnusedFlags  Part = "unused_flags"
	Travel       Part = "travel"
	Reading      Part = "reading"
	Hesitation   Part = "hesitation"
	Guessing     Part = "guessing"
)

// Losses returns the parts that are time lost: all but [Pace].
func Losses() []Part {
	return []Part{WastedClicks, UnusedFlags, Travel, Reading, Hesitation, Guessing}
}

// Reason says more exactly where some time went. Saves hold these words.
type Reason string

// The reasons.
const (
	UsualClick   Reason = "pace"
	EarlyChord   Reason = "early_chord" // on a number that lacked flags, or had too many
	EmptyClick   Reason = "empty_click" // where there was nothing to open
	UnusedFlag   Reason = "unused_flag"
	CameBack     Reason = "came_back" // a trip to a cell that was settled when the player was last there
	LeftWork     Reason = "left_work" // a trip away from a cell that one number showed to be safe
	Trip         Reason = "trip"
	Pattern      Reason = "pattern"
	AfterOpening Reason = "after_opening" // a wait after a click that opened an area
	Searching    Reason = "searching"     // a wait with clicks in it that changed nothing
	Waiting      Reason = "waiting"
	ForcedRisk   Reason = "forced_risk"
	NeedlessRisk Reason = "needless_risk"
	UnprovenFlag Reason = "unproven_flag"
)

// Part returns the part that time spent for this reason goes to.
func (r Reason) Part() Part {
	switch r {
	case EarlyChord, EmptyClick:
		return WastedClicks
	case UnusedFlag:
		return UnusedFlags
	case CameBack, LeftWork, Trip:
		return Travel
	case Pattern:
		return Reading
	case AfterOpening, Searching, Waiting:
		return Hesitation
	case ForcedRisk, NeedlessRisk, UnprovenFlag:
		return Guessing
	default:
		return Pace
	}
}

// Tally is how often something took time, and how much in all.
type Tally struct {
	Count int           `json:"n"`
	Time  time.Duration `json:"t"`
}

func (t Tally) plus(other Tally) Tally {
	return Tally{Count: t.Count + other.Count, Time: t.Time + other.Time}
}

// Spent is where the time of one or more games went.
type Spent map[Reason]Tally

// Add counts some time under a reason.
func (s Spent) Add(reason Reason, more Tally) { s[reason] = s[reason].plus(more) }

// On returns what went to a part.
func (s Spent) On(part Part) Tally {
	var sum Tally
	for reason, tally := range s {
		if reason.Part() == part {
			sum = sum.plus(tally)
		}
	}
	return sum
}

// Total returns all the time.
func (s Spent) Total() time.Duration {
	var total time.Duration
	for _, tally := range s {
		total += tally.Time
	}
	return total
}

// Ranked returns the losses, the largest first.
func (s Spent) Ranked() []Part {
	parts := Losses()
	slices.SortStableFunc(parts, func(a, b Part) int { return cmp.Compare(s.On(b).Time, s.On(a).Time) })
	return parts
}

// MainReason returns the reason that has most of a part's time.
func (s Spent) MainReason(part Part) Reason {
	var main Reason
	for _, reason := range slices.Sorted(maps.Keys(s)) {
		if reason.Part() == part && (main == "" || s[reason].Time > s[main].Time) {
			main = reason
		}
	}
	return main
}
