package store

import (
	"database/sql"
	"slices"
	"testing"

	"minesweeper/internal/analysis/account"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
)

// allFacts returns every way in which a finished game can count.
func allFacts() (all []round.Facts) {
	for _, result := range []round.Result{round.Won, round.Lost, round.Abandoned} {
		for _, origin := range []round.Origin{round.Fresh, round.Daily, round.Known, round.Practice, round.Imported} {
			for bits := range 16 {
				all = append(all, round.Facts{
					Result:      result,
					Origin:      origin,
					Assisted:    bits&1 != 0,
					LeftInView:  bits&2 != 0,
					KnownBoard:  bits&4 != 0,
					LostAtStart: bits&8 != 0,
				})
			}
		}
	}
	return all
}

func TestTheQueriesCountTheGamesThatTheRulesDo(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.play(won)
	c.analyze()
	mode := history.ModeOf(game(round.Fresh, won).Round.Setup)
	for _, f := range allFacts() {
		var cause account.Cause
		if f.LostAtStart {
			cause = account.Start
		}
		got := must(read(c.Store, func(db *sql.DB) ([]bool, error) {
			must(db.Exec("UPDATE games SET result = ?, origin = ?, assisted = ?, left_in_view = ?, known_board = ?, cause = ?",
				f.Result, f.Origin, f.Assisted, f.LeftInView, f.KnownBoard, cause))
			must(db.Exec("REPLACE INTO reports VALUES (1, 1, '{}', '', NULL)"))
			return []bool{len(must(coachedIn(db, mode.Size, 1))) == 1, len(must(lastSpeeds(db, mode, 1, noGame))) == 1}, nil
		}))
		got = append(got, len(must(c.RecentGames())) == 1)
		if want := []bool{f.IsCoached(), f.IsAveraged(), f.IsCoached()}; !slices.Equal(got, want) {
			t.Errorf("%+v: in a mode's coaching, its averages and all coaching: got %v, want %v", f, got, want)
		}
	}
}
