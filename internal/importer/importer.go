// Package importer brings replay files and other databases into the player's
// games. It reads everything first, so that it can ask whose games to take.
package importer

import (
	"context"
	"errors"
	"slices"

	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
)

// Stage is a part of the work that has its own progress.
type Stage string

// The stages. Each names a message.
const (
	Reading   Stage = "reading"
	Storing   Stage = "storing"
	Merging   Stage = "merging"
	Analyzing Stage = "analyzing"
)

// Progress is told how far a stage has come. The total is 0 where it is not known
// beforehand. It may be called from any goroutine.
type Progress func(stage Stage, done, total int)

func (p Progress) of(stage Stage) func(done, total int) {
	return func(done, total int) { p(stage, done, total) }
}

// Refusal is a file that cannot be imported, or a damaged part of a database.
type Refusal struct {
	Path  string
	Cause error
}

// Result is what an import did.
type Result struct {
	store.Counts
	OtherPlayers int // replays that were left out
	Refused      []Refusal
	Backups      []string // made before a merge removed games
	PassedOver   PassedOver
	FoundNothing bool // the paths were folders without a replay
}

// Options say what is imported.
type Options struct {
	Players []string // whose replays are taken; without any, everyone's
	Restore bool     // games that were deleted here come back
	Delete  bool     // games that were deleted in a database are deleted here
}

// Import merges the databases, and then stores the replays. It leaves their
// analysis to the caller. The result holds even if it fails half-way.
func (f *Found) Import(ctx context.Context, st *store.Store, o Options, progress Progress) (Result, error) {
	result := Result{Refused: slices.Clone(f.refused), PassedOver: f.passedOver, FoundNothing: len(f.replays)+len(f.databases)+len(f.refused) == 0}
	for _, path := range f.databases {
		merged, err := st.Merge(ctx, path, store.ImportOptions{Restore: o.Restore, Delete: o.Delete, Progress: progress.of(Merging)})
		result.addMerged(path, merged)
		if refused, ok := errors.AsType[store.RefusedError](err); ok {
			result.Refused = append(result.Refused, refusal(path, refused.Cause))
		} else if err != nil {
			return result, err
		}
	}
	var games []store.Copy
	for _, r := range f.replays {
		if len(o.Players) == 0 || slices.ContainsFunc(o.Players, r.isBy) {
			games = append(games, r.game)
		}
	}
	result.OtherPlayers = len(f.replays) - len(games)
	counts, err := st.Import(ctx, games, store.ImportOptions{Restore: o.Restore, Progress: progress.of(Storing)})
	result.Add(counts)
	return result, err
}

func (r *Result) addMerged(path string, merged store.Merged) {
	r.Add(merged.Counts)
	if merged.Backup != "" {
		r.Backups = append(r.Backups, merged.Backup)
	}
	for _, id := range merged.Damaged {
		r.Refused = append(r.Refused, Refusal{path, i18n.Fail("store.bad_game", id)})
	}
	if merged.OtherDamage {
		r.Refused = append(r.Refused, Refusal{path, i18n.Fail("merge.bad_learning")})
	}
}
