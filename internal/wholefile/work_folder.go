package wholefile

import (
	"os"
	"path/filepath"
	"sync"
	"time"
)

const (
	workPattern = ".minesweeper-*.tmp"
	// leftoverAge is far longer than any write takes, so a work folder of that age
	// was left by a run that was killed.
	leftoverAge = 24 * time.Hour
)

// swept has the folders whose leftovers this run has removed. Listing a folder at
// every write would make writing thousands of files slow.
var swept sync.Map

// withWorkFolder runs f with an empty folder inside parent, and then removes that.
func withWorkFolder(parent string, f func(work string) error) error {
	if _, done := swept.LoadOrStore(parent, true); !done {
		removeLeftovers(parent)
	}
	work, err := os.MkdirTemp(parent, workPattern)
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	return f(work)
}

func removeLeftovers(parent string) {
	entries, _ := os.ReadDir(parent) // the next run tries again
	for _, entry := range entries {
		isOurs, _ := filepath.Match(workPattern, entry.Name()) // the pattern is valid
		if !isOurs {
			continue
		}
		info, err := entry.Info()
		if err == nil && time.Since(info.ModTime()) > leftoverAge {
			os.RemoveAll(filepath.Join(parent, entry.Name()))
		}
	}
}
