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

func TestALinkIsFollowedFromTheFolderThatItIsReallyIn(t *testing.T) {
	root := t.TempDir()
	must(t, os.MkdirAll(filepath.Join(root, "dotfiles", "config"), 0o700))
	must(t, os.Symlink("dotfiles/config", filepath.Join(root, "config")))
	must(t, os.Symlink("../settings", filepath.Join(root, "config", "link")))
	must(t, Replace(filepath.Join(root, "config", "link"), []byte("new")))
	wantContent(t, filepath.Join(root, "dotfiles", "settings"), "new")
}

func TestABuiltFileIsPrivate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "backup")
	must(t, Build(path, false, func(string) error { return nil }))
	info, err := os.Stat(path)
	must(t, err)
	if info.Mode() != 0o600 {
		t.Errorf("got the mode %v", info.Mode())
	}
}
