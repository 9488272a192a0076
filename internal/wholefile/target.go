package wholefile

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"minesweeper/internal/text/i18n"
)

// maxLinks bounds a chain of symbolic links.
const maxLinks = 255

var errExists = i18n.Fail("error.exists")

// target is the place that a file is written to.
type target struct {
	path    string      // with symbolic links followed
	old     fs.FileInfo // nil if nothing is there
	replace bool
}

// findTarget returns where a path leads, or why it must not be written.
func findTarget(path string, replace bool) (target, error) {
	old, err := os.Stat(path)
	switch {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return target{}, err
	case old != nil && old.IsDir():
		return target{}, syscall.EISDIR
	case !replace && exists(path):
		return target{}, errExists
	}
	// Opening and closing a pipe would end its reader's input.
	if old != nil && old.Mode()&fs.ModeNamedPipe == 0 {
		if err := checkWritable(path); err != nil {
			return target{}, err
		}
	}
	path, err = FollowLinks(path)
	return target{path: path, old: old, replace: replace}, err
}

// IsStream reports whether a mode is that of a device, a pipe or a socket. It is not
// the opposite of [fs.FileMode.IsRegular]: on Windows, an ordinary file that OneDrive
// looks after is irregular.
func IsStream(mode fs.FileMode) bool {
	return mode&(fs.ModeDevice|fs.ModeCharDevice|fs.ModeNamedPipe|fs.ModeSocket) != 0
}

// IsFile reports whether a path leads to a file, and not to a folder or a stream.
func IsFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir() && !IsStream(info.Mode())
}

func (t target) isStream() bool { return t.old != nil && IsStream(t.old.Mode()) }

// write has fill make a temporary file, and moves that to the target.
func (t target) write(fill func(temporary string) error) error {
	return withWorkFolder(filepath.Dir(t.path), func(work string) error {
		temporary := filepath.Join(work, "part")
		if err := fill(temporary); err != nil {
			return err
		}
		if t.old != nil {
			_ = os.Chmod(temporary, t.old.Mode().Perm()) // some file systems have no permissions
		}
		if t.replace {
			return os.Rename(temporary, t.path)
		}
		return moveUnlessTaken(temporary, t.path)
	})
}

// moveUnlessTaken prefers a hard link, which never replaces a file. Where there
// are none, it can replace only a file that appears in the instant before the rename.
func moveUnlessTaken(temporary, path string) error {
	if err := os.Link(temporary, path); err == nil {
		return nil
	}
	if exists(path) {
		return errExists
	}
	return os.Rename(temporary, path)
}

// FollowLinks is [filepath.EvalSymlinks] for a file that may be missing.
func FollowLinks(path string) (string, error) {
	for range maxLinks {
		folder, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(folder); err == nil {
			path = filepath.Join(resolved, name)
		}
		next, err := os.Readlink(path)
		if err != nil { // it is no link
			return path, nil
		}
		path = next
		if !filepath.IsAbs(next) {
			path = folder + next // Join would drop a ".." that follows a link
		}
	}
	return "", syscall.ELOOP
}

// exists is also true of a link that leads nowhere.
func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// checkWritable fails on a read-only file, which a rename would replace all the same.
func checkWritable(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_, err = file.Write(nil) // a full device refuses even this
	return cmp.Or(err, file.Close())
}
