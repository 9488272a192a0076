package store

import (
	"testing"
	"time"

	"minesweeper/internal/game/round"
)

func TestTheDailyStreakOutlastsAChangeOfClock(t *testing.T) {
	t.Parallel()
	// Each moment is a day and an hour in January, and the clock's hours east of UTC.
	type moment struct{ day, hour, zone int }
	for name, c := range map[string]struct {
		wins []moment
		now  moment
		want int
	}{
		"late in the evening":         {[]moment{{9, 23, -8}, {10, 1, -8}}, moment{11, 23, -8}, 2},
		"a day missed":                {[]moment{{8, 23, 9}, {10, 0, 9}}, moment{10, 1, 9}, 1},
		"upgraded in the east":        {[]moment{{7, 22, 0}, {8, 22, 0}}, moment{10, 20, 10}, 2},
		"played on after that":        {[]moment{{8, 22, 0}, {10, 20, 10}}, moment{10, 21, 10}, 2},
		"upgraded in the west":        {[]moment{{9, 1, 0}, {10, 1, 0}}, moment{9, 18, -8}, 2},
		"flown over the date line":    {[]moment{{8, 20, -8}, {10, 9, 11}}, moment{10, 10, 11}, 2},
		"flown, and two days missed":  {[]moment{{7, 10, -8}, {10, 20, 11}}, moment{10, 21, 11}, 1},
		"a win by a clock gone wrong": {[]moment{{9, 9, 0}, {10, 9, 0}, {25, 9, 0}}, moment{10, 12, 0}, 2},
	} {
		at := func(m moment) time.Time {
			return time.Date(2027, 1, m.day, m.hour, 0, 0, 0, time.FixedZone("", m.zone*60*60))
		}
		s := openIn(t, t.TempDir())
		for _, win := range c.wins {
			g := game(round.Daily, won)
			g.Began = at(win)
			g.Round.Day = g.Began.Format(time.DateOnly)
			s.Save(new(Slot), g, g.Began)
		}
		if got := must(s.DailyStreaks(at(c.now))).Current; got != c.want {
			t.Errorf("%s: the streak is %d, want %d", name, got, c.want)
		}
	}
}
