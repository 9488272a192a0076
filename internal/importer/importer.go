// Package importer brings replay files and other databases into the player's
// games. It reads everything first, so that it can ask whose games to take.
package importer

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"minesweeper/internal/format"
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

// Progress is told how far a stage has come. It may be called from any goroutine.
type Progress func(stage Stage, done, total int)

func (p Progress) of(stage Stage) func(done, total int) {
	return func(done, total int) { p(stage, done, total) }
}

// Refusal is a file that cannot be imported, or a damaged part of a database.
type Refusal struct {
	Path  string
	Cause error
}

// Found is what some paths hold.
type Found struct {
	replays   []replay
	databases []string
	refused   []Refusal
}

type replay struct {
	game   store.Copy
	player string // empty if the file names none
}

// Result is what an import did.
type Result struct {
	store.Counts
	OtherPlayers int // replays that were left out
	Refused      []Refusal
	Backups      []string // made before a merge removed games
	FoundNothing bool     // the paths were folders without a replay
}

// Read reads the replays at some paths, which may be folders, and notes the
// databases among them. It changes nothing, and fails only if the context ends.
func Read(ctx context.Context, st *store.Store, paths []string, progress Progress) (*Found, error) {
	found := &Found{}
	var files []string
	for _, path := range paths {
		info, err := os.Stat(path)
		switch {
		case err != nil:
			found.refuse(path, err)
		case info.IsDir():
			files = append(files, found.replaysIn(path)...)
		case info.Mode().IsRegular() && st.IsDatabase(path):
			found.databases = append(found.databases, path)
		default:
			files = append(files, path)
		}
	}
	return found, found.readReplays(ctx, files, progress)
}

// replaysIn returns a folder's replay files, and refuses what cannot be entered.
func (f *Found) replaysIn(folder string) []string {
	files, unreadable := format.ReplaysIn(folder)
	for _, err := range unreadable {
		f.refuse(err.Path, err)
	}
	return files
}

func (f *Found) refuse(path string, cause error) {
	f.refused = append(f.refused, refusal(path, cause))
}

func refusal(path string, cause error) Refusal {
	if pathErr, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = pathErr.Err
	}
	return Refusal{path, cause}
}

func (f *Found) readReplays(ctx context.Context, files []string, progress Progress) error {
	replays := make([]replay, len(files))
	failures := make([]error, len(files))
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for i, path := range files {
		if ctx.Err() != nil {
			break
		}
		progress(Reading, i, len(files))
		group.Go(func() error {
			replays[i], failures[i] = readReplay(path)
			return nil
		})
	}
	_ = group.Wait() // each file has its own failure
	if ctx.Err() != nil {
		return ctx.Err()
	}
	for i, err := range failures {
		if err != nil {
			f.refuse(files[i], err)
		} else {
			f.replays = append(f.replays, replays[i])
		}
	}
	return nil
}

func readReplay(path string) (replay, error) {
	info, err := os.Stat(path)
	if err != nil {
		return replay{}, err
	}
	file, err := format.ReadFile(path)
	switch {
	case err != nil:
		return replay{}, err
	case file.Kind != format.Replay:
		return replay{}, i18n.Fail("file.not_replay")
	case !file.Round.Started():
		return replay{}, i18n.Fail("import.not_started")
	}
	began := file.Began
	if began.IsZero() {
		began = time.UnixMilli(max(info.ModTime().UnixMilli(), 0))
	}
	return replay{store.FromReplay(file.Round, began, file.KnownBoard), file.Player}, nil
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
	result := Result{Refused: slices.Clone(f.refused), FoundNothing: len(f.replays)+len(f.databases)+len(f.refused) == 0}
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
