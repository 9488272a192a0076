package transfer

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/store"
	"minesweeper/model/internal/ui"
	"minesweeper/model/internal/uitest"
)

func setHome(t *testing.T) string {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	return home
}

// backupFunc is a [Backuper].
type backupFunc func(path string, replace bool) error

func (f backupFunc) Backup(path string, replace bool) error { return f(path, replace) }

func TestABackupThatFailsSaysWhyAndStaysOpen(t *testing.T) {
	want := filepath.Join(setHome(t), "minesweeper-2027-01-10.db")
	refuse := backupFunc(func(path string, replace bool) error {
		if path != want || replace {
			t.Errorf("asked for %s, replacing: %t", path, replace)
		}
		return errors.New("refused")
	})
	uitest.Run(t, NewBackup(refuse, time.Date(2027, 1, 10, 0, 0, 0, 0, time.UTC)), func(d *uitest.Driver) {
		d.Press("enter")
		d.Sees("refused")
		if d.Asked != nil {
			t.Errorf("it went on to %v", d.Asked)
		}
	})
}

func TestOnlyADatabaseMakesTheImportLeaveTheGame(t *testing.T) {
	replay := filepath.Join(t.TempDir(), "game.evf")
	if err := os.WriteFile(replay, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]ui.Intent{
		replay: ui.Back{},
		filepath.Join(fixture.Database(t, 6), "games.db"): ui.LeaveGame,
	} {
		uitest.Run(t, NewImport(store.Discard()), func(d *uitest.Driver) {
			d.Send(tea.PasteMsg{Content: path})
			d.Press("enter")
			if steps, _ := d.Asked.(ui.Sequence); len(steps) == 0 || steps[0] != want {
				t.Errorf("%s: got %v", path, d.Asked)
			}
		})
	}
}

func TestAMissingFileIsNotImported(t *testing.T) {
	uitest.Run(t, NewImport(store.Discard()), func(d *uitest.Driver) {
		d.Send(tea.PasteMsg{Content: "missing.db"})
		d.Press("enter")
		d.Sees("missing.db: ", "no such file")
	})
}

func TestADroppedFolderTakesThePlaceOfTheSuggestedBackup(t *testing.T) {
	folder, got := setHome(t), ""
	note := backupFunc(func(path string, _ bool) error {
		got = path
		return nil
	})
	uitest.Run(t, NewBackup(note, time.Date(2027, 1, 10, 0, 0, 0, 0, time.UTC)), func(d *uitest.Driver) {
		d.Send(tea.PasteMsg{Content: "'" + folder + "' "})
		d.Press("enter")
	})
	if got != filepath.Join(folder, "minesweeper-2027-01-10.db") {
		t.Errorf("got %q", got)
	}
}
