package config

import (
	"path/filepath"
	"reflect"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/text/i18n"
)

// The file was written by the Settings screen of the fourth release.
func TestTheFourthReleasesFileOpensWhole(t *testing.T) {
	got := Load(filepath.Join("testdata", "version4.toml"), i18n.Locale{})
	want := Load(filepath.Join(t.TempDir(), "missing.toml"), i18n.Locale{})
	want.File = got.File
	want.Theme = Dark
	want.Pictures = On
	want.TileSize = SmallTiles
	want.QuestionMarks = true
	want.ShowClock = false
	want.FirstClick = engine.Opening
	want.Strict = true
	want.PauseOnBlur = false
	want.Hover = false
	want.DimFinished = true
	want.Guides = false
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}
