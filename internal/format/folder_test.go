package format

import (
	"archive/zip"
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
