package wholefile

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"minesweeper/internal/text/i18n"
)

// Build makes a file that another library must write by its name. It gives write
// an empty file beside the path, and then moves that into place. A file that is
// there is replaced only if replace is set, and then as by [Replace].
func Build(path string, replace bool, write func(temporary string) error) error {
	mode := fs.FileMode(0o600)
	if info, err := os.Stat(path); err == nil {
		switch {
		case info.IsDir():
			return syscall.EISDIR
		case !replace:
			return i18n.Fail("error.exists")
		case !info.Mode().IsRegular():
			return i18n.Fail("error.not_regular")
		}
		if err := checkWritable(path); err != nil {
			return err
		}
		mode = info.Mode().Perm()
		path, err = filepath.EvalSymlinks(path)
		if err != nil {
			return err
		}
	}
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+"-*.part")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err := cmp.Or(write(file.Name()), file.Sync(), file.Close()); err != nil {
		return err
	}
	_ = os.Chmod(file.Name(), mode) // some file systems have no permissions
	return os.Rename(file.Name(), path)
}
