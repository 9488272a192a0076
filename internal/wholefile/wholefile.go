// Package wholefile writes files so that a failure leaves no part of a new one,
// and an old one as it was.
package wholefile

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/moby/sys/atomicwriter"

	"minesweeper/internal/text/i18n"
)

// Create writes a file that must not exist yet.
func Create(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return i18n.Fail("error.exists")
	}
	if err != nil {
		return err
	}
	_, writeErr := file.Write(data)
	err = cmp.Or(writeErr, file.Close())
	if err != nil {
		os.Remove(path)
	}
	return err
}

// Replace writes a file that may exist. It keeps the file's permissions, and
// any symbolic link that leads to it.
func Replace(path string, data []byte) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return createMissingFile(path, data)
	}
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() { // a device or a pipe has no content to lose
		return os.WriteFile(path, data, 0o666)
	}
	if err := checkWritable(path); err != nil {
		return err
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	return atomicwriter.WriteFile(target, data, info.Mode().Perm())
}

// Check returns why [Create], or [Replace] if replace is set, would refuse a
// path. It leaves everything as it was.
func Check(path string, replace bool) error {
	info, err := os.Stat(path)
	switch {
	case !replace:
		return checkCreatable(path)
	case errors.Is(err, fs.ErrNotExist):
		if _, err := os.Readlink(path); err == nil {
			return nil // its target is made when it is written
		}
		return checkCreatable(path)
	case err != nil:
		return err
	case info.Mode()&fs.ModeNamedPipe != 0:
		return nil // opening and closing it would end its reader's input
	default:
		return checkWritable(path)
	}
}

func checkCreatable(path string) error {
	if err := Create(path, nil); err != nil {
		return err
	}
	return os.Remove(path)
}

// createMissingFile is Create, but it follows a link whose target is missing.
func createMissingFile(path string, data []byte) error {
	if _, err := os.Readlink(path); err == nil {
		return os.WriteFile(path, data, 0o666)
	}
	return Create(path, data)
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
