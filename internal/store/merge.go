package store

import (
	"cmp"
	"context"
	"slices"
	"time"

	"minesweeper/internal/database"
)

// Merged is what [Store.Merge] did.
type Merged struct {
	Counts
	Damaged     []int64 // the ids there of the games that could not be read
	OtherDamage bool    // some progress in Learn, or some deletions, could not be read
	Backup      string  // the path of the backup that was made before any game was removed

	untraced bool                // more games may be damaged, of which no trace is left
	states   map[int64]gameState // of the games there, in a rescue
}

// RefusedError says why a database was not merged. Nothing has changed.
type RefusedError struct{ Cause error }

func (e RefusedError) Error() string { return e.Cause.Error() }
func (e RefusedError) Unwrap() error { return e.Cause }

// Merge brings in all the games and progress that can be read of another database,
// of this version or an earlier one. The order of merges does not matter, and a
// repeated one changes nothing, so one that was cut short is finished by the next.
func (s *Store) Merge(ctx context.Context, path string, o ImportOptions) (Merged, error) {
	src, err := openSource(ctx, path)
	if err != nil {
		return Merged{}, cmp.Or[error](ctx.Err(), RefusedError{err})
	}
	defer src.db.Close()
	merged := Merged{Damaged: src.lost.Games, OtherDamage: src.lost.OtherRows, untraced: src.lost.Untraced}
	if err := s.mergeDeletions(src.deletions, o, &merged); err != nil {
		return merged, err
	}
	if err := s.db.Change(src.mergeLearning); err != nil {
		return merged, err
	}
	if o.isRescue {
		merged.states, err = readStates(src.db, "checksum")
		if err != nil {
			return merged, err
		}
		if err := s.db.Change(src.adoptPicked); err != nil {
			return merged, err
		}
	}
	err = s.mergeGames(ctx, src, o, &merged)
	slices.Sort(merged.Damaged)
	// Ranks and streaks are put right for the games that came in, even if not all did.
	return merged, cmp.Or(err, s.db.Change(keepFirstAttempts), s.db.Change(recountAll))
}

// adoptPicked takes over the picker's choice, unless one was made here.
func (src *source) adoptPicked(tx *database.Tx) error {
	if src.picked.Size.Validate() != nil {
		return nil
	}
	_, err := tx.Exec("INSERT OR IGNORE INTO picker VALUES (1, ?, ?, ?, ?, ?)", modeArgs(src.picked)...)
	return err
}

func (s *Store) mergeGames(ctx context.Context, src *source, o ImportOptions, merged *Merged) error {
	done := 0
	for ids := range slices.Chunk(src.ids, gamesPerWrite) {
		o.report(done, len(src.ids))
		present, others, err := s.compareWith(src, ids)
		if err != nil {
			return err
		}
		counts, err := s.receive(ctx, o, func(in *intake) error { return src.admitAll(in, present, others) })
		if err != nil {
			return err
		}
		merged.Add(counts)
		for _, game := range others {
			if game.damaged {
				merged.Damaged = append(merged.Damaged, game.row.id)
			}
		}
		done += len(ids)
	}
	return nil
}

// compareWith sorts out some of a source's games. Those that are here just as they
// are there need not be played through: present maps their ids there to those here.
func (s *Store) compareWith(src *source, ids []int64) (present map[int64]int64, others []Copy, err error) {
	rows, err := src.games(ids)
	if err != nil {
		return nil, nil, err
	}
	err = s.db.Change(func(tx *database.Tx) (err error) {
		present, err = findIdentical(tx, rows)
		return err
	})
	if err != nil {
		return nil, nil, err
	}
	rows = slices.DeleteFunc(rows, func(row gameRow) bool { return present[row.id] != noGame })
	return present, verifyAll(rows), nil
}

// findIdentical maps the ids of some rows to those of the stored games that are just the same.
func findIdentical(tx *database.Tx, rows []gameRow) (map[int64]int64, error) {
	present := map[int64]int64{}
	for _, row := range rows {
		stored, err := readRows(tx, "INDEXED BY games_started WHERE started = ? AND layout = ?", row.started, row.layout)
		if err != nil {
			return nil, err
		}
		for _, own := range stored {
			if isIdentical(own, row) {
				present[row.id] = own.id
			}
		}
	}
	return present, nil
}

// admitAll stores games together with their mistakes, so that no analysis comes between the two.
func (src *source) admitAll(in *intake, present map[int64]int64, others []Copy) error {
	in.counts.Present += len(present)
	for there, here := range present {
		if err := mergeMistakes(in.tx, src.mistakes[there], here); err != nil {
			return err
		}
	}
	for _, game := range others {
		id := int64(noGame) // the puzzles of a damaged game stay, without it
		if !game.damaged {
			var err error
			id, err = in.admit(game)
			if err != nil {
				return err
			}
			if id == noGame {
				continue
			}
		}
		if err := mergeMistakes(in.tx, src.mistakes[game.row.id], id); err != nil {
			return err
		}
	}
	return nil
}

// mergeDeletions takes note of another database's deletions. It removes games only
// if it is asked to, and then makes a backup first.
func (s *Store) mergeDeletions(deletions []deletion, o ImportOptions, merged *Merged) error {
	var deleted []int64
	find := func(tx *database.Tx) (err error) {
		deleted, err = s.deletedBy(tx, deletions)
		return err
	}
	if err := s.db.Change(find); err != nil {
		return err
	}
	if !o.Delete {
		merged.Kept = len(deleted)
		return s.db.Change(func(tx *database.Tx) error { return noteDeletions(tx, deletions, o.isRescue) })
	}
	if len(deleted) > 0 {
		var err error
		merged.Backup, err = s.backUpFirst(time.Now())
		if err != nil {
			return err
		}
	}
	var removed removals
	err := s.db.Change(func(tx *database.Tx) (err error) {
		if err := find(tx); err != nil { // ids may have changed hands meanwhile
			return err
		}
		removed, err = s.deleteIDs(tx, deleted)
		if err != nil {
			return err
		}
		return noteDeletions(tx, deletions, true)
	})
	if err != nil {
		return err
	}
	merged.Removed = len(removed)
	if merged.Backup != "" { // a rehearsal makes none, and leaves the spare copy alone too
		s.changeSpare(removed.repeat)
	}
	return nil
}

// deletedBy returns the games here that another database has deleted. One that is
// being played is left for a later merge.
func (s *Store) deletedBy(tx *database.Tx, deletions []deletion) ([]int64, error) {
	if err := indexBoards(tx); err != nil {
		return nil, err
	}
	var ids []int64
	for _, d := range deletions {
		stored, err := findSame(tx, d.identity)
		if err != nil {
			return nil, err
		}
		for _, game := range stored {
			if d.covers(game) && !s.isBeingPlayed(game.row) {
				ids = append(ids, game.row.id)
			}
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids), nil
}

// noteDeletions keeps another database's deletions of games that are not here, since
// they end streaks. If adopt is set, they count as made here.
func noteDeletions(tx *database.Tx, deletions []deletion, adopt bool) error {
	for _, d := range deletions {
		stored, err := findSame(tx, d.identity)
		if err != nil {
			return err
		}
		if len(stored) > 0 {
			continue
		}
		d.here = d.here && adopt
		if err := d.save(tx); err != nil {
			return err
		}
	}
	return nil
}
