package database

import (
	"database/sql"
	"errors"
	"flag"
	"os"
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
)

var update = flag.Bool("update", false, "write schema.sql anew")

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func TestTheSchemaFileIsWhatTheMigrationsMake(t *testing.T) {
	memory := must(NewMemory())
	defer memory.SQL.Close()
	got := strings.Join(must(storedSchema(memory.SQL)), statementEnd) + statementEnd
	if *update {
		if err := os.WriteFile("schema.sql", []byte(got), 0o600); err != nil {
			t.Fatal(err)
		}
	} else if got != withPlainLineEnds(schema) {
		t.Errorf("schema.sql is out of date; run this test with -update. The migrations make\n%s", got)
	}
}

func TestTheDatabaseOfEachReleaseIsSoundOnceMigrated(t *testing.T) {
	for _, version := range fixture.Versions {
		f := Open(Folder(fixture.Database(t, version)), nil)
		err := f.Read(func(db *sql.DB) error { return Check(t.Context(), db) })
		if err := errors.Join(err, f.Close()); err != nil {
			t.Errorf("version %d: %v", version, err)
		}
	}
}
