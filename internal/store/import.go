package store

// Storing games that come from replays and from other databases.

import (
	"cmp"
	"context"
	"slices"

	"minesweeper/internal/database"
	"minesweeper/internal/game/round"
)

// gamesPerWrite is how many games come in with one transaction. It is few enough
// that a game in another window is saved without delay.
const gamesPerWrite = 100

// Counts say what became of the games that were to come in.
type Counts struct {
	Added   int
	Updated int // to a later stage of the same game, or with another copy's marks
	Present int // already there
	Skipped int // deleted earlier, and left so
	Busy    int // to be updated, but being played

	// Of the games here that the other database has deleted:
	Removed int
	Kept    int
}

// Add adds other counts to these.
func (c *Counts) Add(other Counts) {
	c.Added += other.Added
	c.Updated += other.Updated
	c.Present += other.Present
	c.Skipped += other.Skipped
	c.Busy += other.Busy
	c.Removed += other.Removed
	c.Kept += other.Kept
}

// ImportOptions are those of [Store.Import] and [Store.Merge].
type ImportOptions struct {
	Restore  bool                  // games that were deleted here come back
	Delete   bool                  // games that were deleted in the other database are deleted here
	Progress func(done, total int) // may be nil

	// isRescue says that the other database was this one. Its ids and deletions hold here.
	isRescue bool
}

func (o ImportOptions) report(done, total int) {
	if o.Progress != nil {
		o.Progress(done, total)
	}
}

// Import stores the replays that are not there yet, oldest first, each whole or
// not at all. The counts hold even if it fails half-way.
func (s *Store) Import(ctx context.Context, games []Copy, o ImportOptions) (Counts, error) {
	slices.SortStableFunc(games, func(a, b Copy) int { return cmp.Compare(a.row.started, b.row.started) })
	var counts Counts
	done := 0
	for batch := range slices.Chunk(games, gamesPerWrite) {
		o.report(done, len(games))
		added, err := s.receive(ctx, o, func(in *intake) error {
			for _, game := range batch {
				if _, err := in.admit(game); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return counts, err
		}
		counts.Add(added)
		done += len(batch)
	}
	if counts.Updated == 0 {
		return counts, nil
	}
	return counts, s.db.Change(recountAll)
}

// intake is one transaction in which games come in.
type intake struct {
	store   *Store
	tx      *database.Tx
	options ImportOptions
	counts  Counts
}

// receive runs a transaction that admits games, and returns what became of them.
func (s *Store) receive(ctx context.Context, o ImportOptions, admitAll func(*intake) error) (Counts, error) {
	if ctx.Err() != nil {
		return Counts{}, ctx.Err()
	}
	var in intake
	err := s.db.Change(func(tx *database.Tx) error {
		in = intake{store: s, tx: tx, options: o}
		if err := indexBoards(tx); err != nil {
			return err
		}
		return admitAll(&in)
	})
	if err != nil {
		return Counts{}, err
	}
	s.signalEnded() // there are games to analyse
	return in.counts, nil
}

// admit stores a sound copy of a game by the rules in copies.go. It returns the id
// that the game has here, or noGame if it was deleted.
func (in *intake) admit(game Copy) (int64, error) {
	stored, err := findSame(in.tx, game.identity)
	if err != nil {
		return noGame, err
	}
	for _, other := range stored {
		game = game.withMarksOf(other)
	}
	// The game competes with the first stored copy that did not end in a way of its own.
	rival := slices.IndexFunc(stored, func(own Copy) bool { return !own.endedAnotherWay(game) })
	before := in.counts
	for i, own := range stored {
		kept := own.withMarksOf(game)
		if i == rival && game.replaces(own) {
			kept = game
		}
		if err := in.replace(own, kept); err != nil {
			return noGame, err
		}
	}
	if rival < 0 {
		return in.add(game)
	}
	if in.counts == before { // no stored copy had to change
		in.counts.Present++
	}
	return stored[rival].row.id, nil
}

// add stores a game that is new here, unless it was deleted here.
func (in *intake) add(game Copy) (int64, error) {
	deletions, err := deletionsOf(in.tx, game.identity)
	if err != nil {
		return noGame, err
	}
	if !in.options.Restore && slices.ContainsFunc(deletions, func(d deletion) bool { return d.here }) {
		in.counts.Skipped++
		// It may have been lost since it was deleted here, and that must end a streak here too.
		return noGame, deletionOf(game).save(in.tx)
	}
	for _, d := range deletions {
		if err := d.remove(in.tx); err != nil {
			return noGame, err
		}
	}
	game.row.id, err = in.idFor(game)
	if err != nil {
		return noGame, err
	}
	if err := clearID(in.tx, game.row.id); err != nil {
		return noGame, err
	}
	in.counts.Added++
	return game.row.id, in.insert(game)
}

// idFor returns the id that a new game gets. It keeps its own where that is above all
// others, as when a backup is restored, and in a rescue wherever that is free.
func (in *intake) idFor(game Copy) (id int64, err error) {
	err = database.QueryRow(in.tx, `
		SELECT iif(?2 AND NOT EXISTS (SELECT 1 FROM games WHERE id = ?1), ?1, max(coalesce(max(id), 0) + 1, ?1))
		FROM games`, game.row.id, in.options.isRescue).Scan(&id)
	return id, err
}

// replace puts a copy in the place of a stored game, if the two differ. The game's
// mistakes stay, unless it turns out to be forgiving.
func (in *intake) replace(own, kept Copy) error {
	if kept.damaged || !own.damaged && isIdentical(own.row, kept.row) {
		return nil
	}
	if in.store.isBeingPlayed(own.row) {
		in.counts.Busy++
		return nil
	}
	if err := deleteRow(in.tx, own.row.id); err != nil {
		return err
	}
	if kept.row.forgiving {
		if err := removeMistakes(in.tx, own.row.id); err != nil {
			return err
		}
	}
	in.counts.Updated++
	kept.row.id = own.row.id
	return in.insert(kept)
}

// insert stores a game under its id. Its streak is left to [recount].
func (in *intake) insert(game Copy) error {
	row := game.row
	if _, err := insertRow(in.tx, row, game.figures); err != nil {
		return err
	}
	moves, _ := decodeMoves(row.setup.Size, row.moves) // newCopy encoded them
	if err := saveMoves(in.tx, row.id, row.setup.Size, moves, 0); err != nil {
		return err
	}
	if _, err := updateRow(in.tx, row, game.figures); err != nil {
		return err
	}
	if row.result != round.Unfinished {
		if err := saveResult(in.tx, row, game.figures, 0); err != nil {
			return err
		}
	}
	if row.setup.Origin == round.Fresh {
		return nil
	}
	return unrankOpenDaily(in.tx, game.identity)
}
