package format

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
)

// FilesIn returns the files in a folder, at any depth, whose names say that they
// hold one of these kinds. Text files are passed over, since most hold something else.
func FilesIn(folder string, kinds ...Kind) ([]string, error) {
	var paths []string
	// The trailing separator makes the walk follow a folder that is itself a link.
	err := filepath.WalkDir(folder+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return ErrorIn(path, err)
		}
		extension := strings.ToLower(filepath.Ext(path))
		named := func(f Format) bool {
			return slices.Contains(kinds, f.Holds) && slices.Contains(f.extensions, extension)
		}
		if !entry.IsDir() && extension != ".txt" && slices.ContainsFunc(formats, named) {
			paths = append(paths, path)
		}
		return nil
	})
	return paths, err
}
