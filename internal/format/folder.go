package format

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
)

// FilesIn returns the files in a folder, at any depth, whose names say that they
// hold one of these kinds. Text files are passed over, since most hold something else.
func FilesIn(folder string, kinds ...Kind) ([]string, error) {
	paths, unreadable := walk(folder, func(extension string) bool { return holdsKind(extension, kinds...) })
	if len(unreadable) > 0 {
		return paths, ErrorIn(unreadable[0].Path, unreadable[0].Err)
	}
	return paths, nil
}

// ReplaysIn returns the files in a folder, at any depth, that are named as
// replays, in a format that can be read or not. It goes on past the folders that
// it cannot read.
func ReplaysIn(folder string) (paths []string, unreadable []*fs.PathError) {
	return walk(folder, func(extension string) bool { return extension == mvfExtension || holdsKind(extension, Replay) })
}

func holdsKind(extension string, kinds ...Kind) bool {
	return extension != ".txt" && slices.ContainsFunc(formats, func(f Format) bool {
		return slices.Contains(kinds, f.Holds) && slices.Contains(f.extensions, extension)
	})
}

func walk(folder string, wanted func(extension string) bool) (paths []string, unreadable []*fs.PathError) {
	// The trailing separator makes the walk follow a folder that is itself a link.
	_ = filepath.WalkDir(folder+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			unreadable = append(unreadable, &fs.PathError{Op: "open", Path: path, Err: cmp.Or(errors.Unwrap(err), err)})
		case !entry.Type().IsRegular() && entry.Type() != fs.ModeSymlink: // a pipe would never end
		case strings.HasPrefix(entry.Name(), "._"): // macOS keeps a file's attributes under such a name
		case wanted(strings.ToLower(filepath.Ext(path))):
			paths = append(paths, path)
		}
		return nil
	})
	return paths, unreadable
}
