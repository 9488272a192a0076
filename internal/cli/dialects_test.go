package cli

import (
	"path/filepath"
	"testing"

	"minesweeper/internal/dev/fixture"
)

func TestFilesAsOtherProgramsWriteThem(t *testing.T) {
	index := filepath.Join(fixture.Root(), "testdata", "dialects", "expected.jsonl")
	for _, c := range fixture.Lines[pastedCase](t, index) {
		path := filepath.Join(filepath.Dir(index), c.File)
		c.check(t, path)
		c.check(t, string(fixture.Read(t, path)))
	}
}
