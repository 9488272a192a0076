package store

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
)

var flips = flag.Int("flips", 60, "how many bits TestNoDamageCostsAGameThatTheSpareCopyHad flips, one at a time")

func (c computer) keepSpare() {
	c.t.Helper()
	c.check(c.KeepSpare(c.t.Context()))
}

// ageSpare makes the spare copy a day old.
func (c computer) ageSpare() {
	dayAgo := time.Now().Add(-24 * time.Hour)
	c.check(os.Chtimes(c.folder.Spare(), dayAgo, dayAgo))
}

// gamesIn returns how many games an import of a file gives.
func (c computer) gamesIn(path string) int { return c.another().merge(path).Added }

// reopened closes the store, lets change do something to the database's file, and opens it again.
func (c computer) reopened(change func(path string)) computer {
	c.check(c.Close())
	change(c.path())
	return computer{openIn(c.t, c.dir()), c.t, c.clock}
}

// withData returns a change that replaces a file's content.
func (c computer) withData(data []byte) func(path string) {
	return func(path string) { c.check(os.WriteFile(path, data, 0o600)) }
}

// storedGames returns each game with its id, figures and moves.
func (c computer) storedGames() []string {
	return c.texts("SELECT concat_ws(' ', id, started, result, time_ms, " + checksumOfGame + ") FROM games ORDER BY id")
}

func (c computer) setAside(pattern string) []string {
	return must(filepath.Glob(filepath.Join(c.dir(), pattern)))
}

// damagedFiles returns a database with each page zeroed, cut at several places, and with single bits flipped.
func damagedFiles(sound []byte) map[string][]byte {
	files := map[string][]byte{}
	for page := range len(sound) / pageSize {
		files[fmt.Sprint("page ", page+1)] = withPagesZeroed(sound, page)
	}
	for _, size := range []int{0, 50, pageSize, len(sound) / 2, len(sound) - pageSize, len(sound) - 1} {
		files[fmt.Sprint("cut at ", size)] = sound[:size]
	}
	random := rand.New(rand.NewPCG(1, 3))
	for count := len(files) + *flips; len(files) < count; {
		offset, bit := random.IntN(len(sound)), random.IntN(8)
		isVersion := offset == 63                             // a slightly higher one is that of a later release, whose file is left alone
		if sound[offset] == 0 && offset >= 100 || isVersion { // most zeros are free space
			continue
		}
		data := slices.Clone(sound)
		data[offset] ^= 1 << bit
		files[fmt.Sprint("byte ", offset, " bit ", bit)] = data
	}
	return files
}

func TestNoDamageCostsAGameThatTheSpareCopyHad(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	original := newComputer(t)
	for _, r := range slices.Concat(variedRounds(engine.Beginner.Size(), 40), variedRounds(engine.Expert.Size(), 6)) {
		original.keep(Game{Round: *r})
	}
	original.check(original.Delete(7))
	original.analyze()
	original.keepSpare()
	want := original.storedGames()
	original.check(original.Close())
	spare := fixture.Read(t, original.folder.Spare())

	for name, data := range damagedFiles(fixture.Read(t, original.path())) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := newComputer(t)
			c.withData(data)(c.path())
			c.withData(spare)(c.folder.Spare())
			c.ageSpare()
			c.keepSpare()
			if got := c.storedGames(); !slices.Equal(got, want) || len(c.games()) != len(want) {
				t.Errorf("got\n%q\nwant\n%q\nand the notice %v", got, want, c.TakeNotice())
			}
			if kept := c.setAside("games-earlier-*"); kept != nil {
				t.Errorf("the spare copy was set aside as %s", kept)
			}
			must(c.Stats())
		})
	}
}

func TestEveryCheckedColumnOutdatesTheChecksum(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.play(won)
	for column := range strings.SplitSeq(checkedColumns, ",") {
		c.check(c.Flush())
		c.check(c.addChecksums(t.Context()))
		before := c.texts("SELECT count(checksum) FROM games")[0]
		execute(c.Store, "UPDATE games SET "+column+" = "+column)
		if after := c.texts("SELECT count(checksum) FROM games")[0]; before != "1" || after != "0" {
			t.Errorf("%s: %s games had a checksum, and then %s", column, before, after)
		}
	}
}

// Stored checksums must hold in every later release.
func TestTheChecksumOfAGameIsPinned(t *testing.T) {
	t.Parallel()
	c := computer{openIn(t, fixture.Database(t, 7)), t, new(noon)}
	c.keepSpare()
	if got := c.texts("SELECT checksum FROM games WHERE id = 5")[0]; got != "1367053006" {
		t.Errorf("got %s", got)
	}
}

func TestAnAlteredGameIsNeverShown(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.play(won, lost)
	c.keepSpare()
	want := fixture.Moves(won)
	execute(c.Store, "UPDATE moves SET data = unhex(replace(hex(data), 'E807', 'E707')) WHERE game = 1") // a millisecond sooner
	if got := stored(t, c.Store, 1).Round; !slices.Equal(got.Moves(), want) || c.TakeNotice() == nil {
		t.Errorf("got %v", got)
	}
}

func TestWhenTheSpareCopyIsMade(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	isMade := func() bool {
		before, _ := os.Stat(c.folder.Spare())
		c.keepSpare()
		after, err := os.Stat(c.folder.Spare())
		return err == nil && (before == nil || !after.ModTime().Equal(before.ModTime()))
	}
	for _, step := range []struct {
		name   string
		before func()
		want   bool
	}{
		{"without a database", func() {}, false},
		{"after the first game", func() { c.play(won) }, true},
		{"without a change", func() {}, false},
		{"after another game", func() { c.play(lost) }, true},
		{"after a puzzle", func() { c.AddSolved(topic.OneOne) }, true},
		{"when it is damaged", func() { c.withData(zeroRootOf(t, c.folder.Spare(), "learner"))(c.folder.Spare()) }, true},
		{"after a game in a large database", func() {
			execute(c.Store, fmt.Sprintf("INSERT INTO shown_boards VALUES (zeroblob(%d), 1, 1); PRAGMA wal_checkpoint", smallDatabase))
			c.play(won)
		}, false},
		{"when it is a day old", c.ageSpare, true},
	} {
		step.before()
		if got := isMade(); got != step.want {
			t.Errorf("%s: got %v", step.name, got)
		}
	}
	if got := c.gamesIn(c.folder.Spare()); got != 3 || c.TakeNotice() != nil {
		t.Errorf("it has %d games", got)
	}
}

func TestAMoveStopsTheSpareCopy(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.play(won)
	c.check(c.Flush())
	done := make(chan error)
	c.check(c.folder.WithSpareLock(t.Context(), func() error { // which holds the copy up
		go func() { done <- c.KeepSpare(t.Context()) }()
		for slot := new(Slot); ; {
			select {
			case err := <-done:
				if !errors.Is(err, context.Canceled) {
					t.Errorf("got %v", err)
				}
				return nil
			case <-time.After(time.Millisecond):
				c.Save(slot, game(round.Fresh, "o1,4"), noon)
			}
		}
	}))
}

func TestADeletedGameLeavesTheSpareCopy(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.play(won, lost, won, won)
	c.keepSpare()
	other := c.another()
	other.merge(c.backup())
	other.check(other.Delete(3))

	c.check(c.Delete(2))
	afterDelete := c.gamesIn(c.folder.Spare())
	c.check(c.Rehearse(func(copied *Store) error {
		_, err := copied.Merge(t.Context(), other.backup(), ImportOptions{Delete: true})
		return err
	}))
	afterRehearsal := c.gamesIn(c.folder.Spare())
	c.mirror(other.backup())
	afterImport := c.gamesIn(c.folder.Spare())
	must(c.DeleteAll(noon))
	got := []int{afterDelete, afterRehearsal, afterImport, c.gamesIn(c.folder.Spare())}
	c.keepSpare()
	if !slices.Equal(got, []int{3, 3, 2, 0}) || c.TakeNotice() != nil {
		t.Errorf("it had %v games", got)
	}
}

func TestTheOnlyCopyOfAGameIsNeverReplaced(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		lose      func(c computer, older []byte) func(path string)
		wantGames int
	}{
		"the database was removed": {func(c computer, _ []byte) func(string) {
			return func(path string) { c.check(os.Remove(path)) }
		}, 1},
		"an older backup was copied over it": {computer.withData, 2},
		"another program deleted a row": {func(computer, []byte) func(string) {
			return func(path string) { change(path, "DELETE FROM games WHERE id = 2") }
		}, 3},
	} {
		c := newComputer(t)
		c.play(won)
		older := fixture.Read(t, c.backup())
		c.play(lost, won)
		c.keepSpare()
		c = c.reopened(test.lose(c, older))
		c.play(won)
		c.keepSpare()
		kept, notice := c.setAside("games-earlier-*.db"), fmt.Sprint(c.TakeNotice())
		if len(kept) != 1 || c.gamesIn(kept[0]) != 3 || !strings.Contains(notice, filepath.Base(kept[0])) {
			t.Errorf("%s: kept %v, and told %s", name, kept, notice)
		}
		if got := len(c.games()); got != test.wantGames || c.gamesIn(c.folder.Spare()) != got {
			t.Errorf("%s: there are %d games", name, got)
		}
	}
}

func TestAGameThatWasPlayedOnOrMendedIsNotMissed(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.play("o1,4", won)
	c.keepSpare()
	c.playOn(1, lost)
	c.keepSpare()
	if notice := c.TakeNotice(); notice != nil {
		t.Errorf("told %v", notice)
	}
	want := c.storedGames()
	execute(c.Store, cutOneByte+"; UPDATE games SET checksum = NULL")
	c.keepSpare()
	if got := c.storedGames(); !slices.Equal(got, want) || c.gamesIn(c.folder.Spare()) != 2 {
		t.Errorf("got %q", got)
	}
}

func TestTheSpareCopyLeavesRoomForPlay(t *testing.T) {
	if _, err := freeSpace(t.TempDir()); errors.Is(err, errors.ErrUnsupported) {
		t.Skip("skipped: the free space is not known on this system")
	}
	c := newComputer(t)
	c.play(won)
	c.keepSpare()
	defer func(room int64) { roomForPlay = room }(roomForPlay)
	roomForPlay = 1 << 60
	c.play(lost)
	err := c.KeepSpare(t.Context())
	if !strings.Contains(fmt.Sprint(err), "disk is full") || c.gamesIn(c.folder.Spare()) != 1 || len(c.games()) != 2 {
		t.Errorf("got %v", err)
	}
}

func TestADamagedSpareCopyIsKeptUnlessAllItHasIsInTheNewOne(t *testing.T) {
	t.Parallel()
	original := newComputer(t)
	original.play(won)
	older := fixture.Read(t, original.backup())
	original.play(lost, won)
	original.keepSpare()
	whole, spare := fixture.Read(t, original.backup()), fixture.Read(t, original.folder.Spare())
	altered := original.backup()
	change(altered, "UPDATE moves SET data = x'00' WHERE game > 1")
	cut, noMoves := spare[:len(spare)-pageSize], zeroRootOf(t, original.folder.Spare(), "moves")
	for name, test := range map[string]struct {
		database, spare []byte
		wantKept        int
	}{
		"cut":                        {older, cut, 1},
		"without moves":              {older, noMoves, 1},
		"without games":              {older, zeroRootOf(t, original.folder.Spare(), "games"), 1},
		"altered":                    {older, fixture.Read(t, altered), 1},
		"unreadable":                 {older, withPagesZeroed(spare, 0), 1},
		"cut, with nothing more":     {whole, cut, 0},
		"without moves, and no more": {whole, noMoves, 0},
	} {
		c := original.another()
		c.withData(test.database)(c.path())
		c.withData(test.spare)(c.folder.Spare())
		c.ageSpare()
		c.keepSpare()
		kept, notice := c.setAside("games-earlier-*.db"), c.TakeNotice()
		if len(kept) != test.wantKept || (notice != nil) != (kept != nil) || c.gamesIn(c.folder.Spare()) != len(c.games()) {
			t.Errorf("%s: kept %v, and told %v", name, kept, notice)
		}
	}
}

func TestASpareCopyWithTheOnlyEndOfAGameIsKept(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.play("o1,4")
	older := fixture.Read(t, c.backup())
	c.playOn(1, won)
	c.keepSpare()
	c = c.reopened(c.withData(older))
	c.keepSpare()
	if kept := c.setAside("games-earlier-*.db"); len(kept) != 1 {
		t.Errorf("kept %v", kept)
	}
}
