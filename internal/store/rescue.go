package store

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"slices"

	"minesweeper/internal/database"
)

// rebuild imports what can be read of the damaged database into a new one, and then the spare copy.
func (s *Store) rebuild(into *database.Memory, progress func(done, total int)) (database.Rescue, error) {
	ctx := context.Background()
	rebuilt := s.standIn(into)
	options := ImportOptions{Progress: progress, isRescue: true}
	own, err := rebuilt.Merge(ctx, s.folder.Database(), options)
	if err != nil && !database.IsUnreadable(err) {
		return database.Rescue{}, err
	}
	rescue := database.Rescue{FromFile: own.Added, MayLackMore: own.untraced || err != nil, LostProgress: own.OtherDamage}

	if info, err := os.Stat(s.folder.Spare()); err == nil {
		spare, err := rebuilt.Merge(ctx, s.folder.Spare(), options)
		switch {
		case err == nil:
			rescue.FromSpare = spare.Added
			rescue.SpareMade = info.ModTime()
		case !errors.As(err, new(RefusedError)):
			return database.Rescue{}, err
		}
	}

	ids, err := database.Column[int64](into.SQL, "SELECT id FROM games ORDER BY id")
	for _, id := range own.Damaged {
		if _, isSaved := slices.BinarySearch(ids, id); !isSaved {
			rescue.Lost++
		}
	}
	s.lostGames.Store(rescue.Lost > 0 || rescue.MayLackMore && rescue.SpareMade.IsZero())
	return rescue, err
}

// Rescuing returns how far a long rescue has come, or nil if none is under way.
func (s *Store) Rescuing() error { return s.db.Rescuing() }

// AwaitRescue returns true whenever [Store.Rescuing] is worth showing anew, and false
// when the context ends or the store is closed.
func (s *Store) AwaitRescue(ctx context.Context) bool { return s.db.AwaitRescue(ctx) }

// HasLostGames reports whether a rescue in this run could not save every game.
func (s *Store) HasLostGames() bool { return s.lostGames.Load() }

// rescueAndRetry runs work that reads the database over a connection of its own. If
// that finds damage, the database is rescued and the work runs again.
func (s *Store) rescueAndRetry(work func() error) error {
	generation, _ := read(s, func(*sql.DB) (int, error) { return s.db.Generation(), nil }) // the work meets any fault itself
	err := work()
	if !database.IsDamage(err) {
		return err
	}
	err = s.db.Read(func(*sql.DB) error {
		if s.db.Generation() <= generation {
			return database.ErrDamaged
		}
		return nil
	})
	if err != nil {
		return err
	}
	return work()
}
