// Package format reads and writes boards, positions and replays. Each format
// has its own file; this one tells them apart.
package format

import (
	"bytes"
	"path/filepath"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/i18n"
	"minesweeper/internal/round"
	"minesweeper/internal/solver"
)

const (
	// maxBytes is the size of the largest file that is read.
	maxBytes = 16 << 20
	// headBytes is how much of a text is searched to tell its format.
	headBytes = 128 << 10
	// maxClicks bounds the moves of a replay, and so the memory of its states.
	maxClicks = 150_000
)

// Kind is what a file holds. JSON has these words.
type Kind string

// The kinds of file.
const (
	Board    Kind = "board"
	Position Kind = "position"
	Replay   Kind = "replay"
)

// File is a board, a position or a replay.
type File struct {
	Kind Kind
	// Setup has the mines. A position has them only if it marks them all.
	Setup    round.Setup
	Position solver.Position
	Round    *round.Round // of a replay
	Player   string       // of a replay; free of control characters
}

func board(layout engine.Layout, start engine.Point) File {
	return File{Kind: Board, Setup: round.Given(layout, start)}
}

// Read tells a file's format by its content, and by its name where the content
// leaves a doubt.
func Read(name string, data []byte) (File, error) {
	ext := strings.ToLower(filepath.Ext(name))
	switch {
	case len(data) > maxBytes:
		return File{}, i18n.Fail("file.too_large", maxBytes>>20)
	case bytes.HasPrefix(data, []byte("*rmv")):
		return readRMV(data)
	case fitsMBF(data) && (ext == ".mbf" || ext == ".abf" || !isText(data)):
		return readMBF(data)
	case isText(data):
		return readText(ext, decodeText(data))
	}
	// The rest have no signature: try each that the first bytes allow, and
	// report the failure of the one that the name points to.
	var failure error
	for _, f := range []struct {
		ext    string
		likely bool
		read   func([]byte) (File, error)
	}{
		{".evf", data[0] <= 4, readEVF},
		{".avf", looksLikeAVF(data), readAVF},
		{".rmv", false, readRMV},
		{".mbf", false, readMBF},
		{".abf", false, readMBF},
	} {
		if !f.likely && f.ext != ext {
			continue
		}
		file, err := f.read(data)
		if err == nil {
			return file, nil
		}
		if failure == nil || f.ext == ext {
			failure = err
		}
	}
	switch {
	case ext == ".mvf" || bytes.HasPrefix(data, []byte{0x11, 0x4d}):
		return File{}, i18n.Fail("file.mvf")
	case failure != nil:
		return File{}, failure
	default:
		return File{}, i18n.Fail("file.unknown")
	}
}

func readText(ext, text string) (File, error) {
	head := text[:min(len(text), headBytes)]
	switch {
	case strings.TrimSpace(text) == "":
		return File{}, i18n.Fail("file.empty")
	case rawvfSign.MatchString(head):
		return readRAWVF(text)
	case isTextBoard(head):
		return readTextBoard(text)
	case positionHeader.MatchString(head):
		return readPosition(text)
	case looksLikeCode(text):
		return readCode(text)
	case tathamStart.MatchString(text):
		return readTatham(text)
	case hexPairs.MatchString(head):
		return readHex(text)
	case ext == ".mine":
		return readPosition(text)
	default:
		return readTextBoard(text)
	}
}
