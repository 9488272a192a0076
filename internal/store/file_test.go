package store

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
)

func version1(t testing.TB) (dir string, data []byte) {
	dir, data = t.TempDir(), fixture.Read(t, filepath.Join(fixture.Root(), "testdata", "version1.db"))
	writeDatabase(t, dir, data)
	return dir, data
}

func writeDatabase(t testing.TB, dir string, data []byte) {
	if err := os.WriteFile(filepath.Join(dir, fileName), data, 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestAVersion1DatabaseOpensWhole(t *testing.T) {
	t.Parallel()
	dir, _ := version1(t)
	s := openIn(t, dir)
	var results []round.Result
	for _, e := range must(s.History(Filter{}, Newest, 0, -1)) {
		results = append(results, e.Result)
		if stored(t, s, e.ID).Result() != e.Result {
			t.Errorf("game %d does not replay to %s", e.ID, e.Result)
		}
	}
	g, _, err := s.Resume(4)
	if want := []round.Result{round.Unfinished, round.Abandoned, round.Lost, round.Won}; err != nil || !slices.Equal(results, want) {
		t.Fatalf("%v: got %v", err, results)
	}
	if g.Round.Game().String() != fixture.Board("F1.. 1111 ###?") || g.Cursor != fixture.At(3, 2) || g.Round.Time() != 7*time.Second {
		t.Errorf("at %v after %v:\n%s", g.Cursor, g.Round.Time(), g.Round.Game())
	}
	if stats := must(s.Stats()); stats[0].Ranked != 1 || stats[1].Mistakes != 1 || s.Picked() != (history.Mode{Size: engine.Expert.Size(), NoGuess: true}) {
		t.Errorf("got %+v", stats)
	}
}

func TestADamagedDatabaseIsSetAside(t *testing.T) {
	t.Parallel()
	_, sound := version1(t)
	for name, data := range map[string][]byte{
		"not a database": []byte("my notes"),
		"cut short":      sound[:len(sound)/3],
		"overwritten":    slices.Concat(sound[:4096], bytes.Repeat([]byte{0xff}, len(sound)-4096)),
	} {
		dir := t.TempDir()
		writeDatabase(t, dir, data)
		s := openIn(t, dir)
		s.Save(new(Slot), game(round.Fresh, won), noon)
		games, notice := must(s.History(Filter{}, Newest, 0, -1)), s.TakeNotice()
		kept := must(filepath.Glob(filepath.Join(dir, "*damaged*.db")))
		if len(games) != 1 || notice == nil || len(kept) != 1 || !bytes.Equal(fixture.Read(t, kept[0]), data) || !strings.Contains(notice.Error(), filepath.Base(kept[0])) {
			t.Errorf("%s: %d games, kept %v, told %v", name, len(games), kept, notice)
		}
	}
}

func TestANewerDatabaseIsLeftUntouched(t *testing.T) {
	t.Parallel()
	dir, data := version1(t)
	data[63] = 99
	writeDatabase(t, dir, data)
	s := Open(dir)
	s.Save(new(Slot), game(round.Fresh, won), noon)
	if err := s.Close(); err == nil || !strings.Contains(err.Error(), "newer version") || !bytes.Equal(fixture.Read(t, filepath.Join(dir, fileName)), data) {
		t.Errorf("got %v", err)
	}
}

func TestAFlippedBitInTheVersionCostsNoGame(t *testing.T) {
	t.Parallel()
	original := newComputer(t)
	original.play(won)
	original.keepSpare()
	original.play(lost)
	sound := fixture.Read(t, original.backup())
	for bit := range 32 {
		data := slices.Clone(sound)
		data[63-bit/8] ^= 1 << (bit % 8)
		c := original.another()
		c.withData(data)(c.path())
		c.withData(fixture.Read(t, original.folder.Spare()))(c.folder.Spare())
		count, err := c.Count(Filter{})
		if mayBeNewer := bit < 7 && data[63] > sound[63]; mayBeNewer {
			if err == nil || !strings.Contains(err.Error(), c.folder.Spare()) || !bytes.Equal(fixture.Read(t, c.path()), data) {
				t.Errorf("bit %d: got %v", bit, err)
			}
		} else if count != 2 || c.TakeNotice() == nil {
			t.Errorf("bit %d: got %d games, and %v", bit, count, err)
		}
	}
}

func TestWhatCouldNotBeSavedIsSavedLater(t *testing.T) {
	t.Parallel()
	big := Game{Round: *fixture.Cleared(engine.Size{Width: 60, Height: 60, Mines: 700}, 1)}
	s := openIn(t, t.TempDir())
	limit := func(pages string) { execute(s, "PRAGMA max_page_count = "+pages) }
	s.Prepare()
	limit("10000")
	execute(s, "VACUUM") // the migrations leave free pages
	limit("1")
	s.Save(new(Slot), big, noon)
	if err := s.Flush(); err == nil || s.Failure() == nil || !strings.Contains(err.Error(), "disk is full") {
		t.Fatalf("got %v", err)
	}
	limit("10000")
	if g := stored(t, s, 1); g.Result() != round.Won || s.Failure() != nil {
		t.Errorf("%s, %v", g.Result(), s.Failure())
	}
}

func TestAReadOnlyFolderCanStillBeRead(t *testing.T) {
	t.Parallel()
	dir, _ := version1(t)
	// Nobody, not even root, can write a log where a folder has its name.
	if err := os.Mkdir(filepath.Join(dir, fileName+"-wal"), 0o500); err != nil {
		t.Fatal(err)
	}
	s := openIn(t, dir)
	s.Save(new(Slot), game(round.Fresh, won), noon)
	if n, err := s.Count(Filter{}); n != 4 || err != nil || s.Failure() == nil {
		t.Errorf("%d games, %v, saving fails with %v", n, err, s.Failure())
	}
}

func TestAGameOutlivesItsFolder(t *testing.T) {
	t.Parallel()
	dir, slot := t.TempDir(), new(Slot)
	s := openIn(t, dir)
	s.Save(slot, game(round.Fresh, "o1,4"), noon)
	if err := errors.Join(s.Flush(), os.RemoveAll(dir)); err != nil {
		t.Skip("skipped: an open file cannot be deleted here:", err)
	}
	s.Save(slot, game(round.Fresh, won), noon)
	if stored(t, s, 1).Result() != round.Won {
		t.Error("the game was not saved anew")
	}
}

func TestSavingComesBackWhenTheFileIsWritableAgain(t *testing.T) {
	t.Parallel()
	dir, _ := version1(t)
	path := filepath.Join(dir, fileName)
	chmod := func(path string, mode os.FileMode) {
		if err := os.Chmod(path, mode); err != nil {
			t.Fatal(err)
		}
	}
	chmod(path, 0o400)
	s := openIn(t, dir)
	s.Save(new(Slot), game(round.Fresh, won), noon)
	if err := s.Flush(); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("the failure does not name the file: %v", err)
	}
	if count := must(s.Count(Filter{})); count != 4 || len(must(filepath.Glob(path+"-*"))) > 0 {
		t.Errorf("read %d games, and left %v", count, must(filepath.Glob(path+"-*")))
	}

	// The first release left these behind.
	for _, ending := range sideFiles {
		if err := os.WriteFile(path+ending, nil, 0o400); err != nil {
			t.Fatal(err)
		}
	}
	chmod(path, 0o600)
	if count := must(s.Count(Filter{})); count != 5 || s.Failure() != nil || must(os.Stat(path+"-shm")).Mode()&0o200 == 0 {
		t.Errorf("%d games, and saving fails with %v", count, s.Failure())
	}
}

func TestReadsGoOnWhileAnotherProgramHoldsTheWriteLock(t *testing.T) {
	t.Parallel()
	for _, migrated := range []bool{false, true} {
		dir, _ := version1(t)
		s := openIn(t, dir)
		if migrated {
			must(s.Count(Filter{}))
		}
		other := must(open(filepath.Join(dir, fileName), "_txlock=immediate"))
		hold := must(other.Begin())
		s.Save(new(Slot), game(round.Fresh, won), noon)
		// A write that had run out of time would have failed by now.
		if games := must(s.History(Filter{}, Newest, 0, -1)); len(games) != 4 || s.Failure() != nil {
			t.Errorf("read %d games, and saving fails with %v", len(games), s.Failure())
		}
		if err := errors.Join(hold.Rollback(), other.Close(), s.Flush()); err != nil || must(s.Count(Filter{})) != 5 {
			t.Errorf("the waiting game was not saved: %v", err)
		}
	}
}

// copyFiles copies a database with its log, as a kill would leave them.
func copyFiles(t *testing.T, from, to string) {
	for _, ending := range append([]string{""}, sideFiles...) {
		data := fixture.Read(t, filepath.Join(from, fileName+ending))
		if err := os.WriteFile(filepath.Join(to, fileName+ending), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAReadOnlyDatabaseIsReadWithItsLog(t *testing.T) {
	t.Parallel()
	dir, _ := version1(t)
	s := openIn(t, dir)
	s.Save(new(Slot), game(round.Fresh, won), noon)
	must(s.Count(Filter{}))
	killed := t.TempDir()
	copyFiles(t, dir, killed)
	if err := os.Chmod(filepath.Join(killed, fileName), 0o400); err != nil {
		t.Fatal(err)
	}
	if count := must(openIn(t, killed).Count(Filter{})); count != 5 {
		t.Errorf("read %d games", count)
	}
}

func TestABackupRestoredDuringAGameKeepsItOnce(t *testing.T) {
	t.Parallel()
	dir, backup, slot := t.TempDir(), filepath.Join(t.TempDir(), fileName), new(Slot)
	s := openIn(t, dir)
	s.Save(slot, game(round.Fresh, "o1,4"), noon)
	must(read(s, func(db *sql.DB) (sql.Result, error) { return db.Exec("VACUUM INTO ?", backup) }))
	if err := errors.Join(os.RemoveAll(dir), os.Rename(filepath.Dir(backup), dir)); err != nil {
		t.Skip("skipped: an open file cannot be deleted here:", err)
	}
	s.Save(slot, game(round.Fresh, won), noon)
	if count := must(s.Count(Filter{})); count != 1 || stored(t, s, 1).Result() != round.Won {
		t.Errorf("%d games, the first %s", count, stored(t, s, 1).Result())
	}
}

func TestAGameThatAnotherCopyPlaysIsNotNextToResume(t *testing.T) {
	t.Parallel()
	s, left := openIn(t, t.TempDir()), new(Slot)
	s.Save(left, game(round.Fresh, "o1,4"), noon)
	s.Release(left)
	s.Save(new(Slot), game(round.Fresh, "o1,4"), noon.Add(time.Minute))
	if got := ids(must(s.Resumable())); !slices.Equal(got, []int64{1}) {
		t.Errorf("got games %v", got)
	}
}
