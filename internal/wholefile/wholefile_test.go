//go:build unix

package wholefile

import (
	"os"
	"path/filepath"
	"testing"

	"minesweeper/internal/dev/fixture"
)

func TestAReplacedFileKeepsItsLinkAndPermissions(t *testing.T) {
	target := filepath.Join(t.TempDir(), "target")
	link := filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(target, link); err != nil {
		t.Fatal(err)
	}
	if err := Replace(link, []byte("old")); err != nil {
		t.Fatal(err)
	}
	if err := os.Chmod(target, 0o640); err != nil {
		t.Fatal(err)
	}
	if err := Replace(link, []byte("new")); err != nil {
		t.Fatal(err)
	}
	info, err := os.Stat(target)
	if err != nil {
		t.Fatal(err)
	}
	if got := string(fixture.Read(t, target)); got != "new" || info.Mode() != 0o640 {
		t.Errorf("got %q with the mode %v", got, info.Mode())
	}
}
