package database

// Putting a new database in the place of a damaged one. The new file first appears
// whole under a name of its own. From then on, whichever copy of the program finds
// it there finishes the exchange, so a kill at any step loses nothing.

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"minesweeper/internal/text/i18n"
	"minesweeper/internal/wholefile"
)

const (
	// longRescue is how long a rescue takes before it is shown.
	longRescue = time.Second
	// rescueInterval is how often it is shown after that.
	rescueInterval = 2 * time.Second
)

// rename is replaced by the test that kills a rescue at each step.
var rename = os.Rename

// Rebuild fills a new database with all that can be saved of the damaged one.
type Rebuild func(into *Memory, progress func(done, total int)) (Rescue, error)

// Rescue says what a [Rebuild] saved.
type Rescue struct {
	FromFile     int       // games that were read from the damaged file
	FromSpare    int       // games that only the spare copy had
	Lost         int       // games that are known to be missing, or are rolled back
	RolledBack   int       // games that the spare copy had at what may be an earlier stage
	MayLackMore  bool      // the file's list of its games was damaged too
	LostProgress bool      // in Learn, or in the list of deleted games
	SpareMade    time.Time // zero if no spare copy could be read
	KeptAs       string    // the damaged file's new name
}

// Rescue implements [DB].
func (f *File) Rescue(generation int) error {
	connect := func() error { return f.use(func(*sql.DB) error { return nil }) }
	return f.retry(0, func() error {
		if err := connect(); err != nil || f.generation > generation {
			return err
		}
		if err := f.rescue(); err != nil {
			return err
		}
		return connect() // which picks up the notice
	})
}

// rescue keeps the damaged file under another name. If the new one cannot be
// written, as on a full disk, nothing changes.
func (f *File) rescue() error {
	defer f.disconnect()
	err := f.folder.withLock(context.Background(), rescueLock, func() error {
		if exists(f.folder.rebuilt()) {
			return f.exchange()
		}
		if info, _ := os.Stat(f.folder.Database()); !os.SameFile(info, f.info) {
			return nil // another copy did it first
		}
		defer f.setRescueStatus(nil)
		if err := f.writeRebuilt(); err != nil {
			return err
		}
		return f.exchange()
	})
	if errors.Is(err, errBusy) {
		err = errRescuing
	}
	if err != nil {
		return i18n.Fail("store.not_rescued", err)
	}
	return nil
}

func (f *File) writeRebuilt() error {
	f.setRescueStatus(i18n.Fail("rescue.begun"))
	// This spares the long work where its result could not be kept.
	if err := wholefile.Check(f.folder.rebuilt(), false); err != nil {
		return cannotWrite(string(f.folder))
	}
	memory, err := NewMemory()
	if err != nil {
		return err
	}
	defer memory.SQL.Close()
	rescue, err := f.rebuild(memory, func(done, total int) { f.setRescueStatus(i18n.Fail("rescue.progress", done, total)) })
	if err != nil {
		return err
	}
	rescue.KeptAs = unusedName("games-damaged")
	report, err := json.Marshal(rescue)
	if err != nil {
		return err
	}
	err = wholefile.Build(f.folder.rebuilt(), false, func(temporary string) error {
		if err := CopyToFile(context.Background(), memory.SQL, temporary); err != nil {
			return err
		}
		return wholefile.Replace(f.folder.rescueReport(), report)
	})
	if err != nil {
		return unwritableError{err}
	}
	return nil
}

// exchange moves the damaged database aside with its log, and the rebuilt one in. It
// goes on from wherever an earlier try ended.
func (f *File) exchange() error {
	path := f.folder.realDatabase()
	kept, _ := f.folder.readRescue()
	if kept == "" || exists(kept) && exists(path) {
		kept = filepath.Join(filepath.Dir(path), unusedName("games-damaged"))
	}
	for _, ending := range slices.Concat([]string{""}, sideFiles) {
		// Moving comes before closing, which would write the log into the file.
		// Windows allows only the other order.
		err := rename(path+ending, kept+ending)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			f.disconnect()
			err = rename(path+ending, kept+ending)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return cannotWrite(path + ending)
		}
	}
	if rename(f.folder.rebuilt(), path) != nil {
		return cannotWrite(path)
	}
	return nil
}

// readRescue returns the rescue of which the player has yet to be told, and where it
// keeps the damaged file. Without one, that path is empty.
func (d Folder) readRescue() (kept string, rescue Rescue) {
	report, err := os.ReadFile(d.rescueReport())
	if cmp.Or(err, json.Unmarshal(report, &rescue)) != nil || rescue.KeptAs == "" {
		return "", Rescue{}
	}
	return filepath.Join(filepath.Dir(d.realDatabase()), filepath.Base(rescue.KeptAs)), rescue
}

func (f *File) readRescueNotice() {
	f.mu.Lock()
	defer f.mu.Unlock()
	if kept, rescue := f.folder.readRescue(); exists(kept) {
		f.rescueNotice = rescue.notice(kept)
	}
}

// notice says what was saved, from where, and whether more may be missing.
func (r Rescue) notice(kept string) error {
	notice := i18n.Fail("rescue.saved", r.FromFile+r.FromSpare, r.Lost)
	if r.FromFile+r.FromSpare+r.Lost == 0 {
		notice = i18n.Fail("rescue.saved_none")
	}
	add := func(id string, args ...any) { notice = i18n.Fail("rescue.and", notice, i18n.Fail(id, args...)) }
	if r.RolledBack > 0 {
		add("rescue.rolled_back", r.RolledBack)
	}
	if r.FromSpare > 0 {
		add("rescue.from_spare", r.FromSpare)
	}
	switch {
	case r.MayLackMore && r.SpareMade.IsZero():
		add("rescue.may_lack_more")
	case r.MayLackMore:
		add("rescue.may_lack_latest", r.SpareMade.Local().Format("2006-01-02 15:04"))
	}
	if r.LostProgress {
		add("rescue.lost_progress")
	}
	add("rescue.kept", filepath.Base(kept), filepath.Dir(kept))
	return notice
}

func (f *File) setRescueStatus(status error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	switch {
	case f.rescueStatus == nil && status != nil:
		f.rescueBegan = time.Now()
		close(f.rescuing)
	case f.rescueStatus != nil && status == nil:
		f.rescuing = make(chan struct{})
	}
	f.rescueStatus = status
}

// Rescuing implements [DB].
func (f *File) Rescuing() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if time.Since(f.rescueBegan) < longRescue {
		return nil
	}
	return f.rescueStatus
}

// AwaitRescue implements [DB].
func (f *File) AwaitRescue(ctx context.Context) bool {
	f.mu.Lock()
	rescuing := f.rescuing
	f.mu.Unlock()
	var timeUp <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return false
		case <-f.closed:
			return false
		case <-rescuing:
			rescuing = nil
			timeUp = time.After(rescueInterval)
		case <-timeUp:
			return true
		}
	}
}
