package cli

// The names that "export all" gives hold the local time and the game's id, and
// both can change between runs. So a name only suggests which game a file has,
// and the content decides. The folder is listed once, and a game is compared with
// the files whose names give its start in some time zone.

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"minesweeper/internal/format"
	"minesweeper/internal/game/history"
)

const exportTimeLayout = "20060102-150405"

// The offsets that time zones have from UTC.
const (
	minZoneOffset  = -12 * time.Hour
	maxZoneOffset  = 14 * time.Hour
	zoneOffsetStep = 15 * time.Minute
)

// exportNamePattern matches an [exportName], and captures its time and its extension.
var exportNamePattern = regexp.MustCompile(`^(\d{8}-\d{6})-[a-z]+-(?:won|lost)-\d+(\.[a-z]+)$`)

// exportName sorts by date. The id keeps apart games of the same second.
func exportName(e history.Entry, fileFormat format.Format) string {
	return fmt.Sprintf("%s-%s-%s-%d%s", e.Began.Format(exportTimeLayout), e.Size.Level(), e.Result, e.ID, fileFormat.Extension())
}

// exportFolder is a folder that games are exported to, in one format.
type exportFolder struct {
	path   string
	format format.Format
	force  bool
	// unclaimed has the paths of the earlier exports that no game has matched yet,
	// by the time in their names, read as UTC.
	unclaimed map[int64][]string
}

// openExportFolder makes the folder if it is missing. It removes the exports that
// are empty, which a power cut or a killed run of an older release can leave.
func openExportFolder(path string, fileFormat format.Format, force bool) (*exportFolder, error) {
	if err := os.MkdirAll(path, 0o777); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, err
	}
	folder := &exportFolder{path: path, format: fileFormat, force: force, unclaimed: map[int64][]string{}}
	for _, entry := range entries {
		match := exportNamePattern.FindStringSubmatch(entry.Name())
		if match == nil || match[2] != fileFormat.Extension() {
			continue
		}
		named, err := time.Parse(exportTimeLayout, match[1])
		if err != nil {
			continue
		}
		file := filepath.Join(path, entry.Name())
		if isEmptyFile(entry) {
			os.Remove(file)
			continue
		}
		folder.unclaimed[named.Unix()] = append(folder.unclaimed[named.Unix()], file)
	}
	return folder, nil
}

func isEmptyFile(entry fs.DirEntry) bool {
	info, err := entry.Info()
	return err == nil && info.Mode().Type()&^fs.ModeIrregular == 0 && info.Size() == 0 // a file that OneDrive looks after is irregular
}

// add writes a game's export, unless the game is already there. With --force, a
// file that has the game under another player's name or time zone is written anew.
func (f *exportFolder) add(e history.Entry, data []byte) (written bool, err error) {
	path, found := f.claim(e.Began, data)
	if found && (!f.force || hasContent(path, data)) {
		return false, nil
	}
	if !found {
		path = filepath.Join(f.path, exportName(e, f.format))
	}
	err = writeExport(path, f.force, data)
	if err != nil && hasContent(path, data) { // another run has just written it
		return false, nil
	}
	return err == nil, err
}

// claim finds the earlier export of a game. Each file is found only once, since
// two games on one board have the same export in a board format.
func (f *exportFolder) claim(began time.Time, data []byte) (path string, found bool) {
	for offset := minZoneOffset; offset <= maxZoneOffset; offset += zoneOffsetStep {
		named := began.Add(offset).Unix()
		for i, path := range f.unclaimed[named] {
			if f.hasGame(path, data) {
				f.unclaimed[named] = slices.Delete(f.unclaimed[named], i, i+1)
				return path, true
			}
		}
	}
	return "", false
}

// hasGame reports whether a file has the game that data is an export of. Replays
// may differ in the player's name and the time zone.
func (f *exportFolder) hasGame(path string, data []byte) bool {
	if hasContent(path, data) {
		return true
	}
	if f.format.Holds != format.Replay {
		return false
	}
	theirs, err := format.ReadFile(path)
	if err != nil || theirs.Kind != format.Replay {
		return false
	}
	ours, err := format.Read(path, data)
	if err != nil {
		return false
	}
	sameBoard := ours.Setup.Layout.String() == theirs.Setup.Layout.String()
	sameMoves := slices.Equal(ours.Round.Moves(), theirs.Round.Moves())
	return sameBoard && sameMoves && ours.Began.Equal(theirs.Began)
}

func hasContent(path string, data []byte) bool {
	content, err := os.ReadFile(path)
	return err == nil && bytes.Equal(content, data)
}
