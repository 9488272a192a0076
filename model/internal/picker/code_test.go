package picker

import (
	"os"
	"testing"
)

func TestADroppedFileIsPlayed(t *testing.T) {
	const board = "*...\n....\n...*"
	t.Chdir(t.TempDir())
	if err := os.WriteFile("my board.txt", []byte(board), 0o600); err != nil {
		t.Fatal(err)
	}
	for text, isPlayable := range map[string]bool{"'my board.txt' ": true, board: true, "'my board.txt' 'my board.txt'": false} {
		if _, err := loadBoard(text); (err == nil) != isPlayable {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
