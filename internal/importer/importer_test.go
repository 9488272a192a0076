package importer

import (
	"database/sql"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/format"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func newStore(t *testing.T) *store.Store {
	st := store.Open(t.TempDir())
	t.Cleanup(func() { _ = st.Close() })
	return st
}

func noProgress(Stage, int, int) {}

func importPaths(t *testing.T, st *store.Store, o Options, paths ...string) Result {
	found := must(Read(t.Context(), st, paths, noProgress))
	return must(found.Import(t.Context(), st, o, noProgress))
}

func writeFile(t *testing.T, path string, data []byte) {
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
}

// replaysBy returns a folder with a replay for each name.
func replaysBy(t *testing.T, names ...string) string {
	dir := t.TempDir()
	for i, name := range names {
		began := time.Date(2021, 3, 4, 12, i, 0, 0, time.UTC)
		data := format.EVF(fixture.Cleared(engine.Beginner.Size(), uint64(i)), began, name)
		writeFile(t, filepath.Join(dir, began.Format("1504")+".evf"), data)
	}
	return dir
}

func words(r Result) string { return strings.Join(r.Sentences(i18n.English.Printer()), " ") }

func TestOnlyTheChosenPlayersReplaysComeIn(t *testing.T) {
	st, dir := newStore(t), replaysBy(t, "Ann", "Bob", "ann")
	found := must(Read(t.Context(), st, []string{dir}, noProgress))
	if got := found.Players(); !found.NamesSeveral() || !slices.Equal(got, []Player{{"Ann", 2}, {"Bob", 1}}) {
		t.Errorf("got %v", got)
	}
	got := words(importPaths(t, st, Options{Players: []string{"ANN"}}, dir))
	if got != "2 added, 0 already there, 0 refused. 1 replay by another player was left out." {
		t.Errorf("got %q", got)
	}
}

func TestABadFileIsNamedAndTheOthersComeIn(t *testing.T) {
	st, dir := newStore(t), replaysBy(t, "Ann")
	cut, missing := filepath.Join(dir, "cut.evf"), filepath.Join(dir, "missing.db")
	writeFile(t, cut, []byte{3, 0})
	got := importPaths(t, st, Options{}, missing, dir)
	if got.Added != 1 || len(got.Refused) != 2 || got.Refused[0].Path != missing || got.Refused[1].Path != cut {
		t.Errorf("got %+v", got)
	}
}

func TestADamagedGameInADatabaseIsNamed(t *testing.T) {
	path := filepath.Join(fixture.Database(t, 6), "games.db")
	db := must(sql.Open("sqlite", path))
	must(db.Exec("UPDATE moves SET data = substr(data, 2) WHERE game = 7"))
	db.Close()
	got := importPaths(t, newStore(t), Options{}, path)
	if got.Added != 10 || len(got.Refused) != 1 || !strings.Contains(got.Refused[0].Err().Error(), "games.db: game 7 is damaged") {
		t.Errorf("got %+v", got)
	}
}

func TestAnImportSaysWhatTheOtherComputerHasDeleted(t *testing.T) {
	laptop, desktop, dir := newStore(t), newStore(t), replaysBy(t, "Ann", "Ann")
	importPaths(t, laptop, Options{}, dir)
	importPaths(t, desktop, Options{}, dir)
	must(laptop.DeleteAll(time.Now()))
	backup := filepath.Join(t.TempDir(), "laptop")
	if err := laptop.Backup(backup, false); err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		options Options
		path    string
		want    string
		left    int
	}{
		{Options{}, backup, "has deleted 2 games that are still here", 2},
		{Options{Delete: true}, backup, "2 games were deleted, as they were on the other computer. A backup was made", 0},
		{Options{}, dir, "2 games that you had deleted were left out. To bring", 0},
		{Options{Restore: true}, dir, "2 added", 2},
	} {
		got := words(importPaths(t, desktop, step.options, step.path))
		if left := must(desktop.Count(store.Filter{})); !strings.Contains(got, step.want) || left != step.left {
			t.Errorf("%+v: got %q, with %d games left", step.options, got, left)
		}
	}
}
