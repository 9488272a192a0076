package store

import (
	"context"
	"database/sql"
	"path/filepath"
	"slices"
	"strings"

	"minesweeper/internal/database"
	"minesweeper/internal/game/history"
)

// Another database is read through a private copy, which can be migrated. Nothing
// in it is taken on trust: its games are played through, and their figures,
// streaks and reports are worked out again.

// source is the copy of all that can be read of another database.
type source struct {
	db        *sql.DB
	ids       []int64 // of its games, lowest first
	deletions []deletion
	learning  learning
	mistakes  map[int64][]storedMistake // by the id of their game, or under noGame
	picked    history.Mode              // its picker's choice, or zero
	lost      database.Losses
}

// IsDatabase reports whether a file is meant as a database, by its name or its first bytes.
func (s *Store) IsDatabase(path string) bool {
	extension := strings.ToLower(filepath.Ext(path))
	if s.folder.IsInUse(path) { // it must not be opened
		return !strings.HasPrefix(extension, ".db-") // as SQLite's side files are named
	}
	return extension == ".db" || database.HasSignature(path)
}

// openSource copies and migrates a database, and reads all but its games. It never writes to the file.
func openSource(ctx context.Context, path string) (*source, error) {
	memory, lost, err := database.Salvage(ctx, path)
	if err != nil {
		return nil, err
	}
	src := &source{db: memory.SQL, lost: lost}
	if src.read() != nil {
		src.db.Close()
		return nil, database.ErrDamaged
	}
	return src, nil
}

// read leaves out the rows that make no sense.
func (src *source) read() (err error) {
	src.ids, err = database.Column[int64](src.db, "SELECT id FROM games ORDER BY id")
	if err != nil {
		return err
	}
	if picked, err := pickedMode(src.db); err == nil { // a damaged choice is none
		src.picked = picked
	}
	src.deletions, err = readDeletions(src.db, "")
	if err != nil {
		return err
	}
	src.deletions = slices.DeleteFunc(src.deletions, deletion.isDamaged)
	if err := src.readMistakes(); err != nil {
		return err
	}
	return src.readLearning()
}

// games returns the rows with some ids, lowest first.
func (src *source) games(ids []int64) ([]gameRow, error) {
	rows, err := rowsWithIDs(src.db, ids)
	for i, row := range rows {
		if _, isCut := slices.BinarySearch(src.lost.MovesCut, row.id); isCut && row.mayHaveMoreMoves() {
			rows[i] = gameRow{id: row.id}
		}
	}
	return rows, err
}
