package format

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func TestADateInAZipIsLocalUnlessItHasAZone(t *testing.T) {
	for stored, want := range map[*time.Location]*time.Location{time.UTC: time.Local, time.FixedZone("", 0): time.UTC} {
		got := zippedDate(&zip.File{FileHeader: zip.FileHeader{Modified: time.Date(2021, 3, 4, 12, 0, 0, 0, stored)}})
		if !got.Equal(time.Date(2021, 3, 4, 12, 0, 0, 0, want)) || got.Location() == time.UTC {
			t.Errorf("got %v", got)
		}
	}
}

func TestTooManyEVFSGamesAreRefusedBeforeAnyIsRead(t *testing.T) {
	sitting := func(games int) []byte {
		return append([]byte{0, 0, 0}, bytes.Repeat([]byte("a\x00\x00\x00\x00\x01x"), games)...)
	}
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	for _, name := range []string{"a.evfs", "b.evfs"} {
		entry, err := archive.Create(name)
		if err == nil {
			_, err = entry.Write(sitting(statedLimit/2 + 1))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	for name, data := range map[string][]byte{"a.evfs": sitting(statedLimit + 1), "a.zip": zipped.Bytes()} {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		if items := slices.Collect(Items(path, Replay)); len(items) != 1 || !errors.Is(items[0].Err, errTooManyGames) {
			t.Errorf("%s: got %d items", name, len(items))
		}
	}
}

func TestADatabaseIsRefusedByItsName(t *testing.T) {
	for _, name := range []string{"games.db", "games.db-shm"} {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, []byte("*...\n....\n"), 0o600); err != nil { // opening it would find a board
			t.Fatal(err)
		}
		_, err := LoadBoard(path, nil)
		if items := slices.Collect(Items(path, Replay)); !errors.Is(err, errDatabase) || !errors.Is(items[0].Err, errDatabase) {
			t.Errorf("%s: got %v and %v", name, err, items)
		}
	}
}

// statedLimit is the most EVFS games that the manual allows.
const statedLimit = 250_000
