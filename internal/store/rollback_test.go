package store

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
)

// rescued zeroes the root of a table, and returns the computer after its rescue, with the notice.
func (c computer) rescued(table string) (computer, string) {
	c = c.reopened(c.withData(zeroRootOf(c.t, c.backup(), table)))
	c.backup() // which finds the damage
	return c, fmt.Sprint(c.TakeNotice())
}

func onItsDay(origin round.Origin, script string) Game {
	g := game(origin, script)
	if origin == round.Daily {
		g.Round.Day = noon.Format(time.DateOnly)
	}
	return g
}

func TestAGameThatIsRolledBackCountsAsDamagedAndCannotBeRanked(t *testing.T) {
	t.Parallel()
	for _, table := range []string{"moves", "games"} {
		for _, origin := range []round.Origin{round.Fresh, round.Daily} {
			c := newComputer(t)
			c.keep(onItsDay(origin, "o1,4"))
			c.keepSpare()
			c.playOn(1, lost)
			c, notice := c.rescued(table)
			if !strings.Contains(notice, "0 games were saved, and 1 could not be read. 1 of those") || !c.HasLostGames() {
				t.Errorf("%s, %s: told %s", table, origin, notice)
			}
			c.playOn(1, won)
			if got := c.games()[0]; got.Result != round.Won || got.Ranked || len(must(c.dailyWins("9999"))) > 0 {
				t.Errorf("%s, %s: got %+v", table, origin, got)
			}
		}
	}
}

func TestAnUnfinishedGameThatTheSpareCopyHasJustSoIsSaved(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.keep(onItsDay(round.Daily, "o1,4"))
	c.keepSpare()
	want := c.storedGames()
	c, notice := c.rescued("moves")
	if !slices.Equal(c.storedGames(), want) || c.HasLostGames() {
		t.Errorf("told %s", notice)
	}
}

func TestABackupGivesARolledBackWinItsRankAgain(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.play("o1,4")
	c.keepSpare()
	c.playOn(1, won)
	backup := c.backup()
	c, _ = c.rescued("moves")
	c.merge(backup)
	if got := c.games(); len(got) != 1 || !got[0].Ranked {
		t.Errorf("got %+v", got)
	}
}

func TestADailyThatCouldNotBeReadGivesNoSecondFirstAttempt(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.keep(onItsDay(round.Daily, lost))
	c, _ = c.rescued("moves")
	c.keep(onItsDay(round.Daily, won))
	if got := c.games(); len(got) != 1 || got[0].Ranked || got[0].Origin == round.Daily {
		t.Errorf("got %+v", got)
	}
}

func TestAnotherGameWithTheSameNumberDoesNotCountAsTheDamagedOne(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	other := c.another()
	other.play(won)
	c.play(won)
	c.withData(fixture.Read(t, other.backup()))(c.folder.Spare())
	if _, notice := c.rescued("moves"); !strings.Contains(notice, "1 game was saved, and 1 could not be read") {
		t.Errorf("told %s", notice)
	}
}
