package store

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/database"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
)

func TestTheNoticeSaysWhatWasSavedAndWhatMayBeMissing(t *testing.T) {
	t.Parallel()
	original := newComputer(t)
	original.play(won, lost)
	original.keepSpare()
	original.play(won)
	backup := original.backup()
	noMoves, noSchema := zeroRootOf(t, backup, "moves"), withPagesZeroed(fixture.Read(t, backup), 0)
	for _, test := range []struct {
		data     []byte
		hasSpare bool
		want     string
		isLoss   bool
	}{
		{zeroRootOf(t, backup, "games_started"), true, "3 games were saved, and 0 could not be read. The old", false},
		{noMoves, true, "2 games were saved, and 1 could not be read. 2 games came from the spare copy. The old", true},
		{noMoves, false, "0 games were saved, and 3 could not be read. The old", true},
		{noSchema, true, "2 games came from the spare copy. Games played since 20", true},
		{noSchema, false, "a new one was started. More games may be missing", true},
		{fixture.Read(t, backup)[:2*pageSize], false, "More games may be missing", true},
	} {
		c := original.another()
		writeDatabase(t, c.dir(), test.data)
		if test.hasSpare {
			c.withData(fixture.Read(t, original.folder.Spare()))(c.folder.Spare())
		}
		c.backup()
		if got := fmt.Sprint(c.TakeNotice()); !strings.Contains(got, test.want) || c.HasLostGames() != test.isLoss {
			t.Errorf("want %q in %q, and a loss to be %v", test.want, got, test.isLoss)
		}
	}
}

func TestAValueOfTheWrongTypeStartsARescue(t *testing.T) {
	t.Parallel()
	for _, statement := range []string{
		"UPDATE games SET open = 'yes' WHERE id = 1",
		"UPDATE learner SET best_sprint = x'00'",
		"ALTER TABLE games RENAME COLUMN strict TO stricu",
	} {
		c := newComputer(t)
		c.play(won, lost)
		c.keepSpare()
		want := c.storedGames()
		execute(c.Store, statement)
		c.games()
		must(c.Learning(noon))
		if got := c.storedGames(); !slices.Equal(got, want) || c.TakeNotice() == nil {
			t.Errorf("%s: got %q", statement, got)
		}
	}
}

func TestAGameWithAPartOfItsMovesMissingIsNamedAsDamaged(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	whole := fixture.Cleared(engine.Expert.Size(), 1)
	c := newComputer(t)
	c.keep(Game{Round: *lostAfter(whole, movesPerRow+3)})
	path := c.backup()
	change(path, "DELETE FROM moves WHERE part = 0")
	if got := c.another().merge(path); got.Added != 0 || !slices.Equal(got.Damaged, []int64{1}) {
		t.Errorf("without its first moves: got %+v", got)
	}

	// An unfinished game has no result to show that its last moves are missing.
	c = newComputer(t)
	for moves := range 8 {
		c.keep(Game{Round: *round.Replay(whole.Setup, whole.Moves()[:2*movesPerRow+moves+1])})
	}
	sound, want := fixture.Read(t, c.backup()), c.storedGames()
	for page := range len(sound) / pageSize {
		path := filepath.Join(t.TempDir(), fileName)
		c.withData(withPagesZeroed(sound, page))(path)
		other := c.another()
		_, _ = other.Merge(t.Context(), path, ImportOptions{isRescue: true}) // a file that is refused gives no games
		for _, game := range other.storedGames() {
			if !slices.Contains(want, game) {
				t.Errorf("page %d: got %s", page+1, game)
			}
		}
	}
}

func TestRowsBehindADamagedPageAreSaved(t *testing.T) {
	t.Parallel()
	const drills = 400
	c := newComputer(t)
	for range drills {
		c.AddDrill(history.Drill{Topic: topic.OneOne, Ended: c.tick(), Cells: 1, Time: time.Second})
	}
	path := c.backup()
	db := must(open(path, "mode=ro"))
	defer db.Close()
	var firstLeaf, rowsOnIt int
	c.check(db.QueryRow("SELECT pageno, ncell FROM dbstat WHERE name = 'drills' AND pagetype = 'leaf' ORDER BY path").Scan(&firstLeaf, &rowsOnIt))
	other := c.another()
	writeDatabase(t, other.dir(), withPagesZeroed(fixture.Read(t, path), firstLeaf-1))
	other.CheckIfQuick(t.Context())
	if got := other.texts("SELECT count(*) FROM drills")[0]; rowsOnIt == drills || got != fmt.Sprint(drills-rowsOnIt) {
		t.Errorf("%s drills were saved, and the page had %d", got, rowsOnIt)
	}
}

func TestARescueKeepsThePickedLevelAndARestoredGame(t *testing.T) {
	t.Parallel()
	first, last := history.Mode{Size: engine.Expert.Size()}, history.Mode{Size: engine.Intermediate.Size(), NoGuess: true}
	for root, want := range map[string]history.Mode{"games_started": last, "picker": first} {
		c := newComputer(t)
		c.play(won, lost)
		c.Pick(first)
		withBoth := c.backup()
		c.check(c.Delete(1))
		c.keepSpare()
		must(c.Merge(t.Context(), withBoth, ImportOptions{Restore: true}))
		c.Pick(last)
		c = c.reopened(c.withData(zeroRootOf(t, c.backup(), root)))
		c.CheckIfQuick(t.Context())
		if got := c.Picked(); got != want || len(c.games()) != 2 {
			t.Errorf("%s: got %+v and %d games", root, got, len(c.games()))
		}
	}
}

func TestARehearsalLeavesADamagedDatabaseAsItIs(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.play(won, lost)
	c.keepSpare()
	backup := c.backup()
	damaged := zeroRootOf(t, backup, "moves")
	c = c.reopened(c.withData(damaged))
	before := c.setAside("*")
	c.check(c.Rehearse(func(copied *Store) error {
		merged, err := copied.Merge(t.Context(), backup, ImportOptions{})
		if merged.Counts != (Counts{Present: 2}) {
			t.Errorf("got %+v", merged)
		}
		return err
	}))
	if !bytes.Equal(fixture.Read(t, c.path()), damaged) || !slices.Equal(c.setAside("*"), before) || c.TakeNotice() == nil {
		t.Errorf("the folder has %v", c.setAside("*"))
	}
}

func TestGamesThatAnotherWindowFinishesDuringARescueAreStored(t *testing.T) {
	t.Parallel()
	window, slot := newComputer(t), new(Slot)
	window.play(won, lost)
	window.Save(slot, game(round.Fresh, "o1,4"), noon)
	window.check(window.Flush())

	rescuer := newStore(nil, window.folder)
	flushed := make(chan error)
	rescuer.db = database.Open(window.folder, func(into *database.Memory, progress func(int, int)) (database.Rescue, error) {
		rescue, err := rescuer.rebuild(into, progress)
		window.Save(slot, game(round.Fresh, won), noon)
		window.play(won, lost, won)
		go func() { flushed <- window.Flush() }()
		for window.Rescuing() == nil { // until it says that it is waiting
			select {
			case err := <-flushed:
				return rescue, errors.Join(errors.New("the other window did not wait"), err)
			case <-time.After(10 * time.Millisecond):
			}
		}
		return rescue, err
	})
	found := []error{database.ErrDamaged, nil}
	window.check(rescuer.rescueAndRetry(func() (err error) {
		err, found = found[0], found[1:]
		return err
	}))
	window.check(errors.Join(<-flushed, rescuer.Close()))
	if got := must(window.Stats())[0]; got.Played != 6 || got.Won != 4 || len(window.games()) != 6 {
		t.Errorf("got %+v", got.Totals)
	}
}

func TestAGameOfAReleaseComesThroughWholeOrNotAtAll(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	for _, version := range fixture.Versions {
		path := filepath.Join(fixture.Database(t, version), fileName)
		sound := fixture.Read(t, path)
		saved := func(data []byte) []string {
			c := newComputer(t)
			c.withData(data)(c.path())
			c.backup() // which finds the damage
			defer func() { c.check(c.Close()) }()
			return c.texts("SELECT concat_ws(' ', id, started, (SELECT group_concat(hex(data)) FROM moves WHERE game = id)) FROM games")
		}
		want := saved(sound)
		for page := range len(sound) / pageSize {
			for _, game := range saved(withPagesZeroed(sound, page)) {
				if !slices.Contains(want, game) {
					t.Errorf("version %d, page %d: got %s", version, page+1, game)
				}
			}
		}
	}
}
