package account

import (
	"slices"
	"testing"
	"time"
)

// played returns whole games of a minute at pace, each with more time for a reason.
func played(reason Reason, seconds ...int) (games Games) {
	for _, s := range seconds {
		spent := Spent{UsualClick: {Count: 200, Time: time.Minute}, reason: {Count: 1, Time: time.Duration(s) * time.Second}}
		games = append(games, Summary{Solved: 1, Spent: spent})
	}
	return games
}

func TestTheMeanIsThatOfAWholeGame(t *testing.T) {
	games := played(Waiting, 8, 8, 8, 8)
	early := Summary{Cause: BadLuck, Solved: 0.05, Spent: Spent{Waiting: {Time: 400 * time.Millisecond}}}
	games = append(games, early)
	if mean := games.Mean(); mean != nil {
		t.Errorf("four games and an early loss give %v", mean)
	}
	half := Summary{Cause: BadLuck, Solved: 0.5, Spent: Spent{Waiting: {Time: 4 * time.Second}}}
	if got := append(games, half).Mean().On(Hesitation).Time; got != 8*time.Second {
		t.Errorf("got %v", got)
	}
}

func TestAdviceNeedsMoreThanChance(t *testing.T) {
	for name, c := range map[string]struct {
		games Games
		want  Part
	}{
		"a steady loss":   {played(Waiting, 5, 9, 6, 8, 7, 5, 9, 6, 8, 7), Hesitation},
		"nine games":      {played(Waiting, 5, 9, 6, 8, 7, 5, 9, 6, 8), ""},
		"one long break":  {played(Waiting, 0, 1, 0, 500, 0, 1, 0, 0, 1, 0), ""},
		"a small loss":    {played(Waiting, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1), ""},
		"ordinary travel": {played(Trip, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4), ""},
	} {
		if got := c.games.Costliest(); got != c.want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestAChangeMustBeMoreThanChance(t *testing.T) {
	before := played(Waiting, 5, 9, 6, 8, 7, 5, 9, 6, 8, 7)
	better, same := played(Waiting, 3, 7, 4, 6, 5, 3, 7, 4, 6, 5), played(Waiting, 5, 9, 6, 8, 7, 5, 9, 6, 8, 3)
	got := []time.Duration{better.Changes(before)[Hesitation], same.Changes(before)[Hesitation], better[:3].Changes(before)[Hesitation]}
	if !slices.Equal(got, []time.Duration{-2 * time.Second, 0, 0}) {
		t.Errorf("got %v", got)
	}
}

func TestOneOddGameMakesNeitherTheBarNorTheAdvice(t *testing.T) {
	games := played(Waiting, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5)
	games[3].Spent[EmptyClick] = Tally{Count: 400, Time: 90 * time.Second}
	mean := games.Mean()
	if longest := mean.Sorted(Losses())[0]; longest != Hesitation || games.Costliest() != longest || mean.On(WastedClicks).Time != 0 {
		t.Errorf("got %v, and advice on %q", mean, games.Costliest())
	}
}

func TestMissedChordsArePaceAndAdviceOnlyForThoseWhoFlag(t *testing.T) {
	games := played(MissedChord, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6)
	if mean := games.Mean(); mean.On(Pace).Time != mean.Total() || games.Costliest() != MissedChords {
		t.Errorf("got %v, and advice on %q", mean, games.Costliest())
	}
	for i := range games[:6] {
		games[i].NoFlags = true
	}
	if got := games.Costliest(); got != "" {
		t.Errorf("mostly without flags, the advice is on %q", got)
	}
}
