package account

import (
	"cmp"
	"maps"
	"math"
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

// MissedChords is the share of [Pace] that chords would have saved.
const MissedChords Part = "missed_chords"

// Costs returns what a player can work on: the losses, and for one who uses flags [MissedChords].
func Costs(usesFlags bool) []Part {
	if usesFlags {
		return append(Losses(), MissedChords)
	}
	return Losses()
}

// Losses returns the parts that are time lost: all but [Pace].
func Losses() []Part {
	return []Part{WastedClicks, UnusedFlags, Travel, Reading, Hesitation, Guessing}
}

// Reason says more exactly where some time went. Saves hold these words.
type Reason string

// The reasons.
const (
	UsualClick   Reason = "pace"
	MissedChord  Reason = "missed_chord"  // a usual click that a chord would have saved
	Misread      Reason = "misread"       // a wait before a move that the numbers showed to be wrong, which counts as the usual pace
	OpeningClick Reason = "opening_click" // on an open cell, while clicking around for an opening
	QuickChord   Reason = "quick_chord"   // tried on the off chance, on a number that lacked flags or had too many
	EarlyChord   Reason = "early_chord"   // the same, after time enough to count
	SpareChord   Reason = "spare_chord"   // on a number that was finished already
	EmptyClick   Reason = "empty_click"   // anywhere else that there was nothing to open
	UnusedFlag   Reason = "unused_flag"
	CameBack     Reason = "came_back" // a trip to a cell that was settled when the player was last there
	LeftWork     Reason = "left_work" // a trip away from a cell that one number showed to be safe
	Trip         Reason = "trip"
	Pattern      Reason = "pattern"
	AfterOpening Reason = "after_opening" // a wait after a click that opened an area
	Searching    Reason = "searching"     // a wait with clicks in it that changed nothing
	FindingMines Reason = "finding_mines" // a wait far longer than its new mines explain
	Waiting      Reason = "waiting"       // a wait before an easy move
	OtherWait    Reason = "other_wait"    // such as before taking a flag off, or leaving the game
	ForcedRisk   Reason = "forced_risk"
	NeedlessRisk Reason = "needless_risk"
	UnprovenFlag Reason = "unproven_flag"
)

// Part returns the part that time spent for this reason goes to.
func (r Reason) Part() Part {
	switch r {
	case MissedChord:
		return MissedChords
	case OpeningClick, QuickChord, EarlyChord, SpareChord, EmptyClick:
		return WastedClicks
	case UnusedFlag:
		return UnusedFlags
	case CameBack, LeftWork, Trip:
		return Travel
	case Pattern:
		return Reading
	case AfterOpening, Searching, FindingMines, Waiting, OtherWait:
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

func (t Tally) times(factor float64) Tally {
	return Tally{
		Count: int(math.Round(float64(t.Count) * factor)),
		Time:  time.Duration(float64(t.Time) * factor).Round(time.Millisecond),
	}
}

// Spent is where the time of one or more games went.
type Spent map[Reason]Tally

// Add counts some time under a reason.
func (s Spent) Add(reason Reason, more Tally) { s[reason] = s[reason].plus(more) }

// On returns what went to a part.
func (s Spent) On(part Part) Tally {
	var sum Tally
	for reason, tally := range s {
		if reason.Part() == part || part == Pace && reason == MissedChord {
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

// Sorted sorts some parts by their time, the largest first, and returns them.
func (s Spent) Sorted(parts []Part) []Part {
	slices.SortStableFunc(parts, func(a, b Part) int { return cmp.Compare(s.On(b).Time, s.On(a).Time) })
	return parts
}

// Reasons returns those of a part that occurred, the one with most time first.
func (s Spent) Reasons(part Part) []Reason {
	reasons := slices.DeleteFunc(slices.Sorted(maps.Keys(s)), func(r Reason) bool { return r.Part() != part })
	slices.SortStableFunc(reasons, func(a, b Reason) int { return cmp.Compare(s[b].Time, s[a].Time) })
	return reasons
}
