package importer

import (
	"context"
	"errors"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"

	"minesweeper/internal/format"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/wholefile"
)

// Found is what some paths hold.
type Found struct {
	replays    []replay
	databases  []string
	refused    []Refusal
	passedOver PassedOver
}

type replay struct {
	game   store.Copy
	player string // empty if the file names none
}

// PassedOver are the files in folders and zips that were not tried.
type PassedOver struct {
	ByExtension    map[string]int // with its dot, or empty for a name that has none
	NestedArchives []string       // the zips in zips, which are counted too
}

// Total returns how many files there are.
func (p PassedOver) Total() int {
	total := 0
	for _, count := range p.ByExtension {
		total += count
	}
	return total
}

// reading is a replay that is read in the background.
type reading struct {
	path   string
	replay replay
	err    error
}

// Read reads the replays at some paths, which may be folders or archives, and notes
// the databases among them. It changes nothing, and fails only if the context ends.
func Read(ctx context.Context, st *store.Store, paths []string, progress Progress) (*Found, error) {
	found := &Found{}
	var readings []*reading
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for _, path := range paths {
		if wholefile.IsFile(path) && st.IsDatabase(path) {
			found.databases = append(found.databases, path)
			continue
		}
		for item := range format.Items(path, format.Replay) {
			if ctx.Err() != nil {
				break
			}
			if found.passedOver.Take(item) {
				continue
			}
			progress(Reading, len(readings), 0)
			r := &reading{path: item.Path}
			readings = append(readings, r)
			group.Go(func() error {
				r.replay, r.err = readReplay(item)
				return nil
			})
		}
	}
	_ = group.Wait() // each file has its own failure
	for _, r := range readings {
		if r.err != nil {
			found.refused = append(found.refused, refusal(r.path, r.err))
		} else {
			found.replays = append(found.replays, r.replay)
		}
	}
	return found, ctx.Err()
}

// Take counts an item if it is one to pass over, and reports whether it was.
func (p *PassedOver) Take(item format.Item) bool {
	isNested := errors.Is(item.Err, format.ErrNestedArchive)
	if isNested {
		p.NestedArchives = append(p.NestedArchives, item.Path)
	} else if !errors.Is(item.Err, format.ErrOtherKind) {
		return false
	}
	if p.ByExtension == nil {
		p.ByExtension = map[string]int{}
	}
	p.ByExtension[i18n.Excerpt(item.Extension())]++
	return true
}

func refusal(path string, cause error) Refusal { return Refusal{path, i18n.WithoutPath(cause)} }

// readReplay takes a game without a date, or with one in the future, to have ended when its file was written.
func readReplay(item format.Item) (replay, error) {
	file, err := item.Read()
	switch {
	case err != nil:
		return replay{}, err
	case file.Kind != format.Replay:
		return replay{}, i18n.Fail("file.not_replay")
	case !file.Round.Started():
		return replay{}, i18n.Fail("import.not_started")
	}
	now := time.Now()
	if !file.Began.IsZero() && !file.Began.After(now) {
		return replay{store.FromReplay(file.Round, file.Began, file.KnownBoard), file.Player}, nil
	}
	ended := min(item.Modified.UnixMilli(), now.UnixMilli())
	began := time.UnixMilli(max(ended-file.Round.Time().Milliseconds(), 0))
	return replay{store.FromReplay(file.Round, began, file.KnownBoard).Undated(), file.Player}, nil
}
