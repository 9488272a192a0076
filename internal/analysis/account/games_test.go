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
	got := []time.Duration{better.Change(Hesitation, before), same.Change(Hesitation, before), better[:3].Change(Hesitation, before)}
	if !slices.Equal(got, []time.Duration{-2 * time.Second, 0, 0}) {
		t.Errorf("got %v", got)
	}
}
