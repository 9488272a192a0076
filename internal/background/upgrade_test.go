package background

import (
	"database/sql"
	"hash/fnv"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
)

// version3With returns a version 3 database that has only one game and one mistake.
func version3With(t *testing.T, r *round.Round, diagram string) (dir string) {
	source := t.TempDir()
	st := store.Open(source)
	save(st, r)
	if err := st.Close(); err != nil {
		t.Fatal(err)
	}
	dir = fixture.Database(t, 3)
	db := must(sql.Open("sqlite", filepath.Join(dir, "games.db")))
	defer db.Close()
	hash := fnv.New64a()
	must(hash.Write([]byte(diagram)))
	const columns = `id, started, width, height, mines, no_guess, first_click, origin, day, layout,
		start, bbbv, updated, cursor, time_ms, assisted, open, result, ended`
	must(db.Exec(`
		ATTACH ?1 AS source;
		DELETE FROM moves; DELETE FROM games; DELETE FROM mistakes;
		INSERT INTO games (`+columns+`) SELECT `+columns+` FROM source.games;
		INSERT INTO moves SELECT * FROM source.moves;
		INSERT INTO mistakes VALUES (?2, 0, 0, ?3)`,
		filepath.Join(source, "games.db"), int64(hash.Sum64()), diagram))
	return dir
}

func storedDiagrams(st *store.Store) (diagrams []string) {
	for _, m := range must(st.Mistakes(time.Now(), 9)) {
		diagrams = append(diagrams, m.Diagram)
	}
	return diagrams
}

func TestAMistakeOfAVersion3DatabaseGetsNoSecondPuzzle(t *testing.T) {
	// The game has one needless guess. The safe cell nearest to it is not the easiest.
	game := fixture.Cleared(engine.Beginner.Size(), 2)
	const (
		nearest = "....*## ..*#### ..#*#+# ..*...* ..#...# ..#...# #*#**#*"
		easiest = "....*## ..*+### ..#*###"
		other   = ".*## *### #### ###*"
	)
	for _, c := range []struct {
		name, stored string
		dismiss      bool
		want         []string
	}{
		{"stored", nearest, false, []string{easiest}},
		{"dismissed", nearest, true, nil},
		{"too small to become a puzzle now", other, false, []string{other}},
	} {
		st := openIn(t, version3With(t, game, c.stored))
		if c.dismiss {
			st.DismissMistake(c.stored)
		}
		analyzeAll(t, st)
		if got := storedDiagrams(st); !slices.Equal(got, c.want) || len(must(st.RecentGames())) != 1 {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

// analyzeAnew analyses every game again, as after a change of the coach.
func analyzeAnew(t *testing.T, st *store.Store, dir string) {
	storedDiagrams(st) // which migrates the database
	db := must(sql.Open("sqlite", filepath.Join(dir, "games.db")))
	defer db.Close()
	must(db.Exec("DELETE FROM reports"))
	analyzeAll(t, st)
}

func TestTheMistakesOfAReleaseComeThroughAMigrationAndAnImportAlike(t *testing.T) {
	later := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	for _, version := range []int{3, 6, 7} {
		dir := fixture.Database(t, version)
		migrated := openIn(t, dir)
		before := must(migrated.Mistakes(later, 99))
		analyzeAnew(t, migrated, dir)
		want := must(migrated.Mistakes(later, 99))

		imported := openIn(t, t.TempDir())
		for range 2 {
			must(imported.Merge(t.Context(), filepath.Join(fixture.Database(t, version), "games.db"), store.ImportOptions{}))
			analyzeAll(t, imported)
		}
		if got := must(imported.Mistakes(later, 99)); !slices.Equal(got, want) {
			t.Errorf("version %d: imported as\n%v\nand migrated as\n%v", version, got, want)
		}
		// Version 3 left some games without their analysis, so only later ones have all their mistakes.
		if version > 3 && len(want) != len(before) {
			t.Errorf("%d mistakes became %d", len(before), len(want))
		}
	}
}
