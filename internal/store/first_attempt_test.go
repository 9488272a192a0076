package store

import (
	"slices"
	"testing"

	"minesweeper/internal/database"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
)

const opened = "o1,4"

func (c computer) playDaily(script string) {
	g := game(round.Daily, script)
	g.Round.Day = "2027-01-10"
	c.keep(g)
}

func TestOnlyTheAttemptThatBeganFirstIsRankedAfterAnyMerges(t *testing.T) {
	t.Parallel()
	for first, wantRanked := range map[string]int{lost: 0, won: 1} {
		a := newComputer(t)
		b, c := a.another(), a.another()
		a.playDaily(first)
		b.playDaily(won)
		c.playDaily(won)
		backups := []string{a.backup(), b.backup(), c.backup()}
		for _, order := range [][]int{{0, 1, 2}, {2, 1, 0}, {1, 0, 2}, {1, 2, 0, 1}} {
			all := a.another()
			for _, i := range order {
				all.merge(backups[i])
			}
			var origins []round.Origin
			for _, game := range all.games() {
				origins = append(origins, game.Origin)
			}
			stats := must(all.Stats())[0]
			isRight := stats.Ranked == wantRanked && stats.BestStreak == wantRanked && len(stats.Best) == wantRanked
			if !isRight || !slices.Equal(origins, []round.Origin{round.Known, round.Known, round.Daily}) || must(all.DailyStreaks(noon)).Best != wantRanked {
				t.Errorf("after %q, merged as %v: %v, %+v", first, order, origins, stats.Totals)
			}
		}
	}
}

func TestADeletedFirstAttemptStillComesFirst(t *testing.T) {
	t.Parallel()
	a := newComputer(t)
	b := a.another()
	a.playDaily(lost)
	b.playDaily(won)
	a.check(a.Delete(1))
	a.merge(b.backup())
	b.merge(a.backup())
	if slices.ContainsFunc(slices.Concat(a.games(), b.games()), func(game history.Entry) bool { return game.Ranked }) {
		t.Errorf("got %+v and %+v", a.games(), b.games())
	}
}

func TestAMergeUnranksALaterAttemptThatIsBeingPlayed(t *testing.T) {
	t.Parallel()
	a := newComputer(t)
	b := a.another()
	a.playDaily(opened)
	slot, began := new(Slot), b.tick()
	for _, script := range []string{opened, won} {
		g := game(round.Daily, script)
		g.Round.Day, g.Began = "2027-01-10", began
		b.Save(slot, g, b.tick())
		if script == opened {
			b.merge(a.backup())
		}
	}
	if got := b.games()[0]; got.Result != round.Won || got.Ranked {
		t.Errorf("got %+v", got)
	}
}

func TestTheCoachTakesALevelsGamesInEveryMode(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	for _, noGuess := range []bool{false, true, true} {
		g := game(round.Fresh, won)
		g.Round.NoGuess = noGuess
		c.keep(g)
	}
	c.analyze()
	all := must(c.Stats())
	if len(all) != 2 || len(all[0].Coached) != 3 || len(all[1].Coached) != 3 || len(all[0].Speeds) != 1 || len(all[1].Best) != 2 {
		t.Errorf("got %+v", all)
	}
}

func TestALaterAttemptStaysOneWhenACopyGetsFurther(t *testing.T) {
	t.Parallel()
	a := newComputer(t)
	b := a.another()
	b.playDaily(opened)
	a.merge(b.backup())
	a.check(a.db.Change(func(tx *database.Tx) error { // as a rescue does to a daily that it had to roll back
		_, err := tx.Exec("UPDATE games SET origin = 'known'")
		return err
	}))
	b.playOn(1, won)
	a.merge(b.backup())
	b.merge(a.backup())
	for _, game := range slices.Concat(a.games(), b.games()) {
		if game.Result != round.Won || game.Origin != round.Known || game.Ranked {
			t.Errorf("got %+v", game)
		}
	}
}
