package store

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/dev/fixture"
)

func TestABackupNeverReplacesABetterOne(t *testing.T) {
	t.Parallel()
	original := newComputer(t)
	original.play(won, lost)
	path := original.backup()
	want := fixture.Read(t, path)
	for name, data := range map[string][]byte{"missing": nil, "empty": {}, "damaged": []byte("my notes")} {
		c := original.another()
		if data != nil {
			writeDatabase(t, c.dir(), data)
		}
		err := c.Backup(path, true)
		if err == nil || !strings.Contains(err.Error(), "2 games that would be lost") || !bytes.Equal(fixture.Read(t, path), want) {
			t.Errorf("%s: got %v", name, err)
		}
		c.merge(path)
		c.check(c.Delete(1))
		older := original.backup()
		if err := c.Backup(older, true); err != nil || original.another().merge(older).Added != 1 {
			t.Errorf("%s: after an import and a deletion, got %v", name, err)
		}
	}
}

func TestABackupKeepsProgressThatIsNotHere(t *testing.T) {
	t.Parallel()
	for name, learn := range map[string]func(computer){
		"a solved puzzle": func(c computer) { c.AddSolved(topic.OneOne) },
		"a missed puzzle": func(c computer) { c.MissMistake("missed: #", noon) },
		"a lesson":        func(c computer) { c.FinishLesson(topic.OneOne) },
		"a sprint":        func(c computer) { c.ScoreSprint(3) },
	} {
		learner := newComputer(t)
		learn(learner)
		path, c := learner.backup(), learner.another()
		c.AddSolved(topic.OneOne)
		c.AddSolved(topic.OneOne)
		if err := c.Backup(path, true); err == nil || !strings.Contains(err.Error(), "progress in Learn") {
			t.Errorf("%s: got %v", name, err)
		}
		c.merge(path)
		c.check(c.Backup(path, true))
	}
}

func TestADamagedBackupIsReplacedOnlyByOneThatCanStandForIt(t *testing.T) {
	t.Parallel()
	full := newComputer(t)
	full.play(won, lost)
	for name, data := range map[string][]byte{
		"first page": withPagesZeroed(fixture.Read(t, full.backup()), 0),
		"games":      zeroRootOf(t, full.backup(), "games"),
	} {
		dir := t.TempDir()
		writeDatabase(t, dir, data)
		path := filepath.Join(dir, fileName)
		if err := full.another().Backup(path, true); err == nil || !bytes.Equal(fixture.Read(t, path), data) {
			t.Errorf("%s: an empty database replaced it: %v", name, err)
		}
		full.check(full.Backup(path, true))
	}
}

func TestAGoodBackupMendsADamagedGameAndIsNotReplacedBefore(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.play(won, lost)
	path, want := c.backup(), c.contents()
	execute(c.Store, cutOneByte)
	if c.Backup(path, true) == nil {
		t.Error("the only sound copy was replaced")
	}
	if got := c.merge(path); got.Counts != (Counts{Present: 1, Updated: 1}) || c.contents() != want {
		t.Errorf("got %+v", got)
	}
}

func TestABackupLeavesOtherFilesAlone(t *testing.T) {
	t.Parallel()
	c, path := newComputer(t), filepath.Join(t.TempDir(), "notes")
	c.play(won)
	c.check(os.WriteFile(path+"-wal", []byte("my notes"), 0o600))
	c.check(c.Backup(path, false))
	c.check(c.Backup(path, true))
	if got := c.another().merge(path); got.Added != 1 || string(fixture.Read(t, path+"-wal")) != "my notes" {
		t.Errorf("got %+v", got)
	}
	running := c.another()
	running.play(won)
	running.check(running.Flush())
	c.merge(running.path())
	if c.Backup(running.path(), true) == nil {
		t.Error("a database was replaced under its log")
	}
}

func TestSolvedPuzzlesAddUpAfterABackupIsCopiedIntoPlace(t *testing.T) {
	t.Parallel()
	solve := func(c computer, count int) {
		for range count {
			c.AddSolved(topic.OneOne)
		}
	}
	a := newComputer(t)
	solve(a, 2)
	b := a.another()
	writeDatabase(t, b.dir(), fixture.Read(t, a.backup()))
	solve(a, 3)
	solve(b, 4)
	a.merge(b.backup())
	if got := must(a.Learning(noon)).Topics[topic.OneOne].Solved; got != 9 {
		t.Errorf("%d puzzles are counted", got)
	}
	if got := b.texts("PRAGMA journal_mode"); got[0] != "wal" {
		t.Errorf("the copy is in %s mode", got[0])
	}
}

func TestADatabaseIsReadWithItsLogAlone(t *testing.T) {
	t.Parallel()
	running := newComputer(t)
	running.play(won, lost)
	running.check(running.Flush())
	dir := t.TempDir()
	copyFiles(t, running.dir(), dir)
	path := filepath.Join(dir, fileName)
	running.check(os.Remove(path + "-shm"))
	before := fixture.Read(t, path)
	running.check(os.Chmod(dir, 0o500))
	t.Cleanup(func() { _ = os.Chmod(dir, 0o700) })
	got := running.another().merge(path)
	if got.Added != 2 || len(must(os.ReadDir(dir))) != 2 || !bytes.Equal(fixture.Read(t, path), before) {
		t.Errorf("got %+v, and left %v", got, must(os.ReadDir(dir)))
	}
}

func TestNoTemporaryFolderIsNeeded(t *testing.T) {
	a := newComputer(t)
	b := a.another()
	a.play(won)
	path := a.backup()
	for _, name := range []string{"TMPDIR", "TMP"} {
		t.Setenv(name, filepath.Join(b.dir(), "missing"))
	}
	b.check(b.Rehearse(func(copied *Store) error {
		merged, err := copied.Merge(t.Context(), path, ImportOptions{})
		if merged.Added != 1 || b.db.Exists() {
			t.Errorf("the rehearsal gave %+v", merged)
		}
		return err
	}))
	if got := b.merge(path); got.Added != 1 {
		t.Errorf("got %+v", got)
	}
}
