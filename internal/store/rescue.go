package store

// Replacing a damaged database by a new one with all that can still be read.

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"minesweeper/internal/text/i18n"
	"minesweeper/internal/wholefile"
)

// rescue imports the damaged database into a new one, which then takes its place.
// The damaged file is kept under another name. If the new one cannot be written,
// as on a full disk, nothing changes.
func (s *Store) rescue() error {
	defer s.disconnect()
	return s.exclusively(func() error {
		info, err := os.Stat(s.path())
		if err != nil || !os.SameFile(info, s.file) {
			return nil // another copy did it first
		}
		memory, err := openInMemory()
		if err != nil {
			return err
		}
		defer memory.Close()
		if err := migrate(memory.DB, len(migrations)); err != nil {
			return err
		}
		// The new database has no games to delete. The option makes it adopt the deletions,
		// which were made on this computer.
		saved, err := s.standIn(memory).Merge(context.Background(), s.path(), ImportOptions{Delete: true})
		if err != nil && !isUnreadable(err) {
			return err
		}
		return wholefile.Build(s.path(), true, func(temporary string) error {
			if err := vacuumInto(memory.DB, temporary); err != nil {
				return err
			}
			kept, err := s.setAside()
			if err == nil {
				s.setNotice(rescueNotice(saved, kept))
			}
			return err
		})
	})
}

// setAside gives the database a new name in its folder, and returns its new path.
func (s *Store) setAside() (string, error) {
	path, err := filepath.EvalSymlinks(s.path())
	if err != nil {
		return "", err
	}
	kept := unusedName(filepath.Dir(path), "games-damaged-"+time.Now().Format("20060102"))
	// Moving comes before closing, which would write the log into the file.
	// Windows allows only the other order.
	err = os.Rename(path, kept)
	if err != nil {
		s.disconnect()
		err = os.Rename(path, kept)
	}
	if err != nil {
		return "", cannotWrite(s.dir)
	}
	for _, ending := range sideFiles {
		_ = os.Rename(path+ending, kept+ending) // they need not exist
	}
	return kept, nil
}

func rescueNotice(saved Merged, kept string) error {
	name, dir := filepath.Base(kept), filepath.Dir(kept)
	switch {
	case saved.Added+len(saved.Damaged) == 0:
		return i18n.Fail("store.damaged", name, dir)
	case saved.OtherDamage:
		return i18n.Fail("store.rescued_in_part", saved.Added, len(saved.Damaged), name, dir)
	default:
		return i18n.Fail("store.rescued", saved.Added, len(saved.Damaged), name, dir)
	}
}
