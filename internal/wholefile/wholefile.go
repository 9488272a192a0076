// Package wholefile writes files so that each appears whole or not at all, even
// if the program is killed. A file is written in a hidden work folder beside
// its place, and then moved there.
package wholefile

import (
	"cmp"
	"os"
	"path/filepath"

	"minesweeper/internal/text/i18n"
)

// The permissions of a new file, before the umask.
const (
	sharedMode  = 0o666
	privateMode = 0o600
)

// Create writes a file that must not exist yet. It does not wait for the disk,
// which would make writing thousands of files slow.
func Create(path string, data []byte) error {
	return writeData(path, false, data)
}

// Replace writes a file that may exist. It keeps the file's permissions, and
// any symbolic link that leads to it.
func Replace(path string, data []byte) error {
	return writeData(path, true, data)
}

func writeData(path string, replace bool, data []byte) error {
	t, err := findTarget(path, replace)
	if err != nil {
		return err
	}
	if t.isStream() { // it has no content to lose
		return os.WriteFile(path, data, sharedMode)
	}
	return t.write(func(temporary string) error {
		if err := os.WriteFile(temporary, data, sharedMode); err != nil {
			return err
		}
		if t.old == nil {
			return nil
		}
		return syncFile(temporary) // or a power cut could lose both the old file and the new
	})
}

// Build makes a file that another library must write by its name. It gives write
// an empty file, and removes whatever write leaves beside that. A new file is
// private. A file that is there is replaced only if replace is set, and then as
// by [Replace].
func Build(path string, replace bool, write func(temporary string) error) error {
	t, err := findTarget(path, replace)
	if err != nil {
		return err
	}
	if t.isStream() {
		return i18n.Fail("error.not_regular")
	}
	return t.write(func(temporary string) error {
		if err := os.WriteFile(temporary, nil, privateMode); err != nil {
			return err
		}
		if err := write(temporary); err != nil {
			return err
		}
		return syncFile(temporary)
	})
}

// Check returns why [Create], or [Replace] if replace is set, would refuse a
// path. It writes nothing at the path.
func Check(path string, replace bool) error {
	t, err := findTarget(path, replace)
	if err != nil || t.isStream() {
		return err
	}
	return withWorkFolder(filepath.Dir(t.path), func(work string) error {
		// This tries the name. An empty file could be mistaken for a damaged replay.
		return os.Mkdir(filepath.Join(work, filepath.Base(t.path)), 0o700)
	})
}

func syncFile(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return cmp.Or(file.Sync(), file.Close())
}
