package database

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"minesweeper/internal/wholefile"
)

// The locks that copies of the program take, besides those on games.
const (
	setupLock  = "database" // while the database is created or migrated
	rescueLock = "rescue"   // shared while it is used, and exclusive during a rescue
	spareLock  = "spare"    // while the spare copy is made or changed
)

// sideFiles are the endings of the files that SQLite keeps beside a database:
// its log, and the log's index.
var sideFiles = []string{"-wal", "-shm"}

// Folder is the folder that has the database, and names the files in it.
type Folder string

func (d Folder) join(names ...string) string {
	return filepath.Join(string(d), filepath.Join(names...))
}

// Database returns the path of the database.
func (d Folder) Database() string { return d.join("games.db") }

// Spare returns the path of the database's spare copy.
func (d Folder) Spare() string { return d.join("games-spare.db") }

// NextSpare returns the path of the spare copy while it is being made.
func (d Folder) NextSpare() string { return d.Spare() + "-new" }

// Lock returns the path of a lock.
func (d Folder) Lock(name string) string { return d.join("locks", name) }

// realDatabase returns the file that the database's path leads to, if that is a link.
func (d Folder) realDatabase() string {
	if _, err := os.Readlink(d.Database()); err != nil {
		return d.Database()
	}
	path, err := wholefile.FollowLinks(d.Database())
	if err != nil {
		return d.Database()
	}
	return path
}

// rebuilt is where a rescue's new database waits to take the damaged one's place.
func (d Folder) rebuilt() string { return d.realDatabase() + "-rebuilt" }

// rescueReport is where a [Rescue] is kept until the player has been told of it.
func (d Folder) rescueReport() string { return d.join("last-rescue.json") }

// IsInUse reports whether a path leads to the database, to one of its side files or to
// its spare copy. Opening and closing such a file would drop SQLite's locks on it.
func (d Folder) IsInUse(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	own := []string{d.Database(), d.Spare()}
	for _, ending := range sideFiles {
		own = append(own, d.realDatabase()+ending)
	}
	return slices.ContainsFunc(own, func(path string) bool {
		other, err := os.Stat(path)
		return err == nil && os.SameFile(info, other)
	})
}

// WithSpareLock runs f while no other copy of the program makes or changes the spare
// copy. It waits for that no longer than for any lock, nor after the context ends.
func (d Folder) WithSpareLock(ctx context.Context, f func() error) error {
	return d.withLock(ctx, spareLock, f)
}

// SetSpareAside gives the spare copy a name under which it is never replaced, and returns that name.
func (d Folder) SetSpareAside() (string, error) {
	name := unusedName("games-earlier")
	return name, os.Rename(d.Spare(), d.join(name))
}

// unusedName returns a name for a database that is set aside.
func unusedName(prefix string) string {
	return fmt.Sprintf("%s-%s-%d.db", prefix, time.Now().Format("20060102"), rand.Uint32())
}

// withLock runs f under an exclusive lock, unless that does not come free in time.
func (d Folder) withLock(ctx context.Context, name string, f func() error) error {
	ctx, cancel := context.WithTimeout(ctx, lockTimeout)
	defer cancel()
	_ = os.MkdirAll(filepath.Dir(d.Lock(name)), 0o700) // if that fails, so does the lock
	lock := flock.New(d.Lock(name))
	defer lock.Close()
	locked, _ := lock.TryLockContext(ctx, 2*time.Millisecond)
	switch {
	case locked:
		return f()
	case ctx.Err() != nil:
		return errBusy
	default:
		return cannotWrite(string(d))
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
