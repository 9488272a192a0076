package wholefile

// Every write into a folder works inside one staging folder there, whose name is
// fixed. So what a killed run left is found without listing the folder.
//
// A write holds a shared lock, which ends with its process. Whoever can take the
// same lock exclusively knows that no write is under way, and removes the staging
// folder. Each write tries that before it starts and after it ends.

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

const (
	folderMode = 0o700
	lockName   = "lock"
	workPrefix = "write-"

	// Another process can remove the staging folder just as a write enters it.
	maxAttempts = 100
	retryDelay  = time.Millisecond
)

// withWorkFolder runs f with an empty folder inside parent, and then removes that.
func withWorkFolder(parent string, f func(work string) error) error {
	// Users who share a folder cannot write in each other's staging folders.
	staging := filepath.Join(parent, fmt.Sprintf(".minesweeper-%d.tmp", os.Getuid()))
	removeIfIdle(staging)
	defer removeIfIdle(staging)

	lock := flock.New(filepath.Join(staging, lockName))
	defer lock.Close()
	for attempt := 1; ; attempt++ {
		if err := os.Mkdir(staging, folderMode); err != nil && !errors.Is(err, fs.ErrExist) {
			return err
		}
		work, err := enter(staging, lock)
		if err == nil {
			defer os.RemoveAll(work)
			return f(work)
		}
		if attempt == maxAttempts {
			return err
		}
		lock.Close()
		time.Sleep(retryDelay)
	}
}

// enter takes the shared lock, and makes a work folder.
func enter(staging string, lock *flock.Flock) (work string, err error) {
	if !isFolder(staging) {
		return "", &fs.PathError{Op: "mkdir", Path: staging, Err: fs.ErrExist}
	}
	err = lock.RLock()
	if err == nil && !isCurrent(lock) {
		return "", fs.ErrNotExist
	}
	if err != nil && !lacksLocks(err) {
		return "", err
	}
	return os.MkdirTemp(staging, workPrefix)
}

// removeIfIdle removes a staging folder unless a write is under way in it.
func removeIfIdle(staging string) {
	if !isFolder(staging) {
		return
	}
	lock := flock.New(filepath.Join(staging, lockName))
	defer lock.Close()
	locked, err := lock.TryLock()
	switch {
	case locked && isCurrent(lock):
		removeWorkFolders(staging)
	case lacksLocks(err): // any work folder may be in use, and so must stay
	default:
		return
	}
	// Unix must remove the file while it is locked. Windows cannot, but also
	// refuses to remove it later if another write has opened it.
	if err := os.Remove(lock.Path()); err != nil {
		lock.Close()
		os.Remove(lock.Path())
	}
	lock.Close() // on NFS an open file would keep the folder from being empty
	os.Remove(staging)
}

func removeWorkFolders(staging string) {
	entries, _ := os.ReadDir(staging) // the next write tries again
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), workPrefix) {
			os.RemoveAll(filepath.Join(staging, entry.Name()))
		}
	}
}

// isCurrent reports whether the locked file is still there. A lock on a removed file guards nothing.
func isCurrent(lock *flock.Flock) bool {
	held, heldErr := lock.Stat()
	named, namedErr := os.Stat(lock.Path())
	return heldErr == nil && namedErr == nil && os.SameFile(held, named)
}

// lacksLocks reports whether an error says that the file system has no locks.
func lacksLocks(err error) bool {
	return errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.ENOLCK)
}

// isFolder is false of a link, which could lead the clearing into another folder.
func isFolder(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.IsDir()
}
