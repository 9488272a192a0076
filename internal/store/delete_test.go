package store

import (
	"errors"
	"slices"
	"testing"
	"time"

	"minesweeper/internal/analysis/account"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
)

func TestRecordsFollowADeletion(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.play(won, "o1,4 f1,1 o3,1", lost, "o1,4 f1,1 o3,1")
	c.analyze()
	c.check(c.Delete(1, 3))
	got := must(c.Stats())[0]
	if got.Played != 2 || got.Mistakes != 0 || got.Best[0].Time != 2*time.Second || got.BestRate != 1 || got.BestStreak != 1 || len(got.Coached) != 2 {
		t.Errorf("got %+v", got)
	}
	if err := c.Delete(2, 99); err == nil || len(c.games()) != 2 {
		t.Errorf("a wrong id gave %v, and left %d games", err, len(c.games()))
	}
}

func TestADeletedLossStillEndsItsStreak(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.play(won, won, lost)
	c.check(c.Delete(3))
	if got := must(c.Stats())[0].Streak; got != 0 {
		t.Errorf("the streak is %d", got)
	}
	c.play(won)
	other := c.another()
	other.merge(c.backup())
	for _, each := range []computer{c, other} {
		if got := must(each.Stats())[0]; got.Streak != 1 || got.BestStreak != 2 {
			t.Errorf("got %+v", got)
		}
	}
}

func TestAnImportDeletesOnlyIfItIsAskedTo(t *testing.T) {
	t.Parallel()
	laptop := newComputer(t)
	desktop := laptop.another()
	laptop.play(won, lost, won)
	laptop.analyze()
	laptop.SolveMistake("mistake 2", laptop.tick())
	before := laptop.contents()
	desktop.merge(laptop.backup())
	wiped := must(laptop.DeleteAll(noon))
	if got := laptop.merge(desktop.backup()); wiped.Deleted != 3 || got.Counts != (Counts{Skipped: 3}) || laptop.mistakes() != nil {
		t.Errorf("got %+v, and then %+v", wiped, got)
	}
	emptied := laptop.backup()
	for _, o := range []ImportOptions{{}, {Restore: true}} {
		if got := must(desktop.Merge(t.Context(), emptied, o)); got.Counts != (Counts{Kept: 3}) || desktop.contents() != before {
			t.Errorf("%+v: got %+v", o, got)
		}
	}
	mirrored := desktop.mirror(emptied)
	if mirrored.Removed != 3 || len(desktop.games()) != 0 || laptop.another().merge(mirrored.Backup).Added != 3 {
		t.Errorf("got %+v", mirrored)
	}
	must(laptop.Merge(t.Context(), wiped.Backup, ImportOptions{Restore: true}))
	if got := laptop.contents(); got != before {
		t.Errorf("restored as\n%s\nwant\n%s", got, before)
	}
}

func TestAnotherComputersDeletionKeepsNoGameOut(t *testing.T) {
	t.Parallel()
	laptop := newComputer(t)
	laptop.play(won, lost)
	full := laptop.backup()
	must(laptop.DeleteAll(noon))
	desktop := laptop.another()
	desktop.merge(laptop.backup())
	if got := desktop.merge(full); got.Added != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestADeletionNeverRemovesABetterCopy(t *testing.T) {
	t.Parallel()
	finisher := newComputer(t)
	finisher.play("o1,4")
	stale, watcher := finisher.another(), finisher.another()
	stale.merge(finisher.backup())
	staleBackup := stale.backup()
	finisher.playOn(1, won)
	watcher.importRound(fixture.Round(board, won), finisher.tick())
	for name, other := range map[string]computer{"an unfinished copy": stale, "a replay": watcher} {
		other.check(other.Delete(1))
		got := finisher.mirror(other.backup())
		if games := finisher.games(); got.Counts != (Counts{}) || len(games) != 1 || !games[0].Ranked {
			t.Errorf("after %s was deleted: %+v, %+v", name, got, games)
		}
		other.check(other.Backup(finisher.backup(), true)) // that game was deleted there, and no import would bring it
	}
	flagger := finisher.another()
	flagger.merge(staleBackup)
	flagger.playOn(1, "o1,4 f1,1")
	if got := flagger.mirror(stale.backup()); got.Removed != 0 {
		t.Errorf("a copy with one more flag: %+v", got)
	}
	behind := finisher.another()
	behind.merge(staleBackup)
	finisher.check(finisher.Delete(1))
	if got := behind.mirror(finisher.backup()); got.Removed != 1 {
		t.Errorf("an earlier stage of a deleted game: %+v", got)
	}
}

func TestAMistakeGoesWithItsLastGame(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.play(lost, lost)
	c.analyze()
	for id, want := range []int{1, 0} {
		c.check(c.Delete(int64(id + 1)))
		if got := c.mistakes(); len(got) != want {
			t.Errorf("after deleting game %d: %q", id+1, got)
		}
	}
}

func TestADismissedMistakeStaysAway(t *testing.T) {
	t.Parallel()
	a := newComputer(t)
	b := a.another()
	a.play(lost)
	b.merge(a.backup())
	a.analyze()
	b.analyze()
	a.DismissMistake("mistake 2")
	reportAll(a.Store, 2, account.Summary{}, "mistake 2", "another")
	a.merge(b.backup())
	b.merge(a.backup())
	if got := slices.Concat(a.mistakes(), b.mistakes()); !slices.Equal(got, []string{"another", "another"}) {
		t.Errorf("got %q", got)
	}
}

func TestAGameOnTheScreenIsDeletedOnlyOnceItIsOver(t *testing.T) {
	t.Parallel()
	c, slot := newComputer(t), new(Slot)
	c.Save(slot, game(round.Fresh, "o1,4"), noon)
	if wiped := must(c.DeleteAll(noon)); c.Delete(1) == nil || wiped.Kept != 1 {
		t.Fatalf("a game under way was deleted: %+v", wiped)
	}
	c.Save(slot, game(round.Fresh, lost), noon)
	c.check(c.Delete(1))
	c.Save(slot, game(round.Fresh, lost+" u"), noon)
	if games := c.games(); len(games) != 0 || !errors.Is(c.TakeNotice(), errDeleted) {
		t.Errorf("got %+v", games)
	}
}

func TestDeletingADailyGivesNoSecondFirstAttempt(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	for _, script := range []string{lost, won} {
		g := game(round.Daily, script)
		g.Round.Day = "2027-01-10"
		c.keep(g)
		if script == lost {
			c.check(c.Delete(1))
		}
	}
	if got := c.games()[0]; got.Ranked || must(c.DailyStreaks(noon)).Current != 0 {
		t.Errorf("got %+v", got)
	}
}
