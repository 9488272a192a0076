package store

// The spare copy is a sound copy of the database, from which a rescue takes the games
// that it cannot read. It is replaced only by a copy that is sound too. If that lacks
// games which were not deleted, the old one is kept under another name.

import (
	"cmp"
	"context"
	"database/sql"
	"io/fs"
	"os"
	"slices"
	"time"

	"minesweeper/internal/database"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/wholefile"
)

const (
	// spareAge is how old the spare copy may get.
	spareAge = 24 * time.Hour
	// smallDatabase is the size in bytes up to which a copy is quick, and so is made
	// after every change. It holds about a thousand Expert games.
	smallDatabase = 2 << 20
)

// roomForPlay is the space in bytes that a copy must leave free on the disk. A test raises it.
var roomForPlay int64 = 16 << 20

// NoteWorker says that a background worker calls [Store.KeepSpare] from now on.
func (s *Store) NoteWorker() { s.hasWorker.Store(true) }

// HasWorker reports whether [Store.NoteWorker] was called, as it is for the full screen.
func (s *Store) HasWorker() bool { return s.hasWorker.Load() }

// IsSmall reports whether the whole database can be copied or checked in a moment.
func (s *Store) IsSmall() bool { return s.size() <= smallDatabase }

func (s *Store) size() int64 {
	info, err := os.Stat(s.folder.Database())
	if err != nil {
		return 0
	}
	return info.Size()
}

// KeepSpare makes the spare copy if one is due. It holds up no read or write, and gives
// up with [context.Canceled] when a game is played. Damage that it finds starts a rescue.
func (s *Store) KeepSpare(ctx context.Context) error {
	s.copying.Lock()
	defer s.copying.Unlock()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s.mu.Lock()
	s.stopCopy = cancel
	s.mu.Unlock()
	select {
	case <-s.closed:
		return fs.ErrClosed
	default:
	}
	if !s.db.Exists() {
		_ = s.Flush() // a queued write may yet create it
	}
	if !s.db.Exists() || !s.isSpareDue() {
		return nil
	}
	err := s.folder.WithSpareLock(ctx, func() error {
		s.removeNextSpare()
		if err := s.checkRoom(); err != nil {
			return err
		}
		return s.rescueAndRetry(func() error {
			if err := s.addChecksums(ctx); err != nil {
				return err
			}
			return s.replaceSpare(ctx)
		})
	})
	return cmp.Or(ctx.Err(), err)
}

// giveUpSpare stops the making of the spare copy.
func (s *Store) giveUpSpare() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stopCopy()
}

func (s *Store) isSpareDue() bool {
	info, err := os.Stat(s.folder.Spare())
	if err != nil || time.Since(info.ModTime()).Abs() >= spareAge {
		return true
	}
	if !s.IsSmall() {
		return false
	}
	own, err := read(s, takeStock)
	if err != nil || own.unchecked > 0 {
		return true
	}
	var spare stock
	err = database.WithCopy(s.folder.Spare(), func(db *sql.DB) (err error) {
		spare, err = takeStock(db)
		return err
	})
	return err != nil || spare != own
}

// replaceSpare runs under the spare copy's lock. The new copy has a fixed name until it
// is ready, so whatever a run leaves of it when it ends, the next one takes away.
func (s *Store) replaceSpare(ctx context.Context) error {
	path, began := s.folder.NextSpare(), time.Now()
	defer s.removeNextSpare()
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		return err
	}
	if err := s.copyTo(ctx, path); err != nil {
		return err
	}
	if err := database.WithCopy(path, func(db *sql.DB) error { return s.makeWayFor(ctx, db) }); err != nil {
		return err
	}
	if err := os.Chtimes(path, began, began); err != nil {
		return err
	}
	return os.Rename(path, s.folder.Spare())
}

func (s *Store) removeNextSpare() {
	os.Remove(s.folder.NextSpare())
	os.Remove(s.folder.NextSpare() + "-journal")
}

// checkRoom fails if a copy would leave too little of the disk for play.
func (s *Store) checkRoom() error {
	free, err := freeSpace(string(s.folder))
	if err == nil && free < uint64(s.size()+roomForPlay) {
		return i18n.Fail("error.disk_full")
	}
	return nil
}

// makeWayFor sets the spare copy aside if it may have games that a new copy lacks, as
// after an older backup was copied over the database.
func (s *Store) makeWayFor(ctx context.Context, newCopy *sql.DB) error {
	if !wholefile.IsFile(s.folder.Spare()) {
		return nil
	}
	var isLacking bool
	var newCopyErr error
	compare := func(spare *sql.DB) error {
		ids, err := differingGames(spare, newCopy)
		if err != nil {
			return err
		}
		for some := range slices.Chunk(ids, gamesPerWrite) {
			rows, err := rowsWithIDs(spare, some)
			if err != nil || slices.ContainsFunc(rows, func(row gameRow) bool { return row.isAltered }) {
				return cmp.Or(err, database.ErrDamaged)
			}
			isLacking, newCopyErr = lacksAny(ctx, newCopy, rows)
			if isLacking || newCopyErr != nil {
				break
			}
		}
		return nil
	}
	err := database.WithCopy(s.folder.Spare(), compare)
	if database.IsDamage(err) {
		if salvaged, lost, salvageErr := database.Salvage(ctx, s.folder.Spare()); salvageErr == nil {
			defer salvaged.SQL.Close()
			if len(lost.Games) == 0 && !lost.Untraced {
				err = compare(salvaged.SQL)
			}
		}
	}
	if failure := cmp.Or(newCopyErr, ctx.Err()); failure != nil || !isLacking && err == nil {
		return failure
	}
	notice := "spare.has_more"
	if !isLacking { // what cannot be read may be any games
		notice = "spare.unreadable"
	}
	kept, err := s.folder.SetSpareAside()
	if err == nil {
		s.setNotice(i18n.Fail(notice, kept, string(s.folder)))
	}
	return err
}

// differingGames returns the ids of the games in one database that another does not have just so.
func differingGames(from, other *sql.DB) ([]int64, error) {
	type checked struct{ id, checksum int64 }
	scan := func(rows *sql.Rows) (g checked, err error) {
		err = rows.Scan(&g.id, &g.checksum)
		return g, err
	}
	others, err := database.Collect(other, scan, "SELECT id, checksum FROM games WHERE checksum NOT NULL")
	if err != nil {
		return nil, err
	}
	has := make(map[checked]bool, len(others))
	for _, g := range others {
		has[g] = true
	}
	games, err := database.Collect(from, scan, "SELECT id, coalesce(checksum, -1) FROM games")
	var ids []int64
	for _, g := range games {
		if !has[g] {
			ids = append(ids, g.id)
		}
	}
	return ids, err
}

// lacksAny reports whether a database lacks some sound game that it has not deleted, or
// the end of one. It fails if it has such a game, but damaged.
func lacksAny(ctx context.Context, db *sql.DB, rows []gameRow) (isLacking bool, err error) {
	err = database.Transact(db, func(tx *database.Tx) error {
		identical, err := findIdentical(tx, rows)
		if err != nil {
			return err
		}
		for _, row := range rows {
			if ctx.Err() != nil || isLacking {
				break
			}
			if identical[row.id] != noGame {
				continue
			}
			isLacking, err = lacks(tx, verify(row))
			if err != nil {
				return err
			}
		}
		return ctx.Err()
	})
	return isLacking, err
}

func lacks(tx *database.Tx, game Copy) (bool, error) {
	if game.damaged {
		return false, nil
	}
	if err := indexBoards(tx); err != nil {
		return false, err
	}
	stages, err := findSame(tx, game.identity)
	if err != nil {
		return false, err
	}
	if len(stages) > 0 {
		sound := slices.DeleteFunc(stages, func(c Copy) bool { return c.damaged })
		if len(sound) == 0 {
			return false, database.ErrDamaged
		}
		return game.row.isDecided() && !slices.ContainsFunc(sound, func(c Copy) bool { return c.row.isDecided() }), nil
	}
	deletions, err := deletionsOf(tx, game.identity)
	return !slices.ContainsFunc(deletions, func(d deletion) bool { return d.here }), err
}

// changeSpare repeats a deletion in the spare copy, which stays as old as it was. If
// that fails, the games stay there until the next copy is made.
func (s *Store) changeSpare(change func(*database.Tx) error) {
	s.giveUpSpare()
	_ = s.folder.WithSpareLock(context.Background(), func() error {
		s.removeNextSpare()
		info, err := os.Stat(s.folder.Spare())
		if err != nil {
			return err
		}
		err = database.WithCopy(s.folder.Spare(), func(db *sql.DB) error { return database.Transact(db, change) })
		return cmp.Or(err, os.Chtimes(s.folder.Spare(), info.ModTime(), info.ModTime()))
	})
}
