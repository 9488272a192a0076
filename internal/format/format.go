// Package format reads and writes boards, positions and replays. Each format has
// its own file, and a line in the table in formats.go. Ambiguous input is refused,
// with an error that says why.
package format

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

const (
	// maxBytes is the size of the largest file that is read.
	maxBytes = 16 << 20
	// headBytes is how much of a text is searched to tell its format.
	headBytes = 128 << 10
	// maxClicks bounds the moves of a replay, and so the memory of its states.
	maxClicks = 150_000
)

// MVF is the replay of Minesweeper Clone, which is recognized but not read.
const (
	mvfSignature = "\x11\x4d"
	mvfExtension = ".mvf"
)

var (
	errMany     = i18n.Fail("file.many")
	errTooLarge = i18n.Fail("file.too_large", maxBytes>>20)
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

	// The other fields are those of a replay.

	// Round has Assisted, Forgiving and NoGuess as the file gives them. Its Origin is
	// always Known, so that nothing from a file can pass for a ranked game.
	Round      *round.Round
	Player     string    // free of control characters; empty if the file names none
	Began      time.Time // when the game was played; zero if the file does not say
	KnownBoard bool      // the player could know the mines beforehand
}

func board(layout engine.Layout, start engine.Point) File {
	return File{Kind: Board, Setup: round.Given(layout, start)}
}

// Read tells a file's format by its content, and by its name where the content
// leaves a doubt.
func Read(name string, data []byte) (File, error) {
	if len(data) > maxBytes {
		return File{}, errTooLarge
	}
	ext := extensionOf(name)
	file, err := readContent(ext, data)
	if err != nil && (ext == mvfExtension || bytes.HasPrefix(data, []byte(mvfSignature))) {
		return File{}, i18n.Fail("file.mvf")
	}
	if err != nil && isArchive(name) {
		return File{}, i18n.Fail("file.archive")
	}
	if err != nil && bytes.HasPrefix(data, []byte(zipSignature)) {
		return File{}, i18n.Fail("file.zip_name")
	}
	return file, err
}

func readContent(ext string, data []byte) (File, error) {
	if bytes.HasPrefix(data, []byte(rmvSignature)) {
		return readRMV(data)
	}
	if hasMBFLength(data) {
		file, err := readMBF(data)
		if err == nil || !isText(data) {
			return file, err
		}
	}
	if !isText(data) {
		return readBinary(ext, data)
	}
	file, err := readText(decodeText(data))
	if errors.Is(err, errNoBoard) && ext == ".mine" {
		return File{}, errNoHeader
	}
	return withPlayerFrom(data, file), err
}

// readBinary tries each format that the first bytes allow or the name points
// to. If all fail, it reports on the one named.
func readBinary(ext string, data []byte) (File, error) {
	var failure error
	for _, format := range slices.Backward(formats) {
		named := format.Binary() && slices.Contains(format.extensions, ext)
		likely := format.isBinary != nil && format.isBinary(data)
		if !named && !likely {
			continue
		}
		file, err := format.readBinary(data)
		if err == nil {
			return file, nil
		}
		if failure == nil || named {
			failure = err
		}
	}
	return File{}, cmp.Or(failure, i18n.Fail("file.unknown"))
}

// readText reads a text that is all of one format, or else one that mentions a board.
func readText(text string) (File, error) {
	file, err := readWholeText(text)
	if err == nil || errors.Is(err, errMany) || len(text) > headBytes {
		return file, err
	}
	mentions := findMentions(text)
	if hasGrid(text) {
		// The grid's error is the one to report, unless the text also has a valid code.
		mentions = validOnly(findCodes(text))
	}
	switch {
	case len(mentions) > 1:
		return File{}, errMany
	case len(mentions) == 1:
		return mentions[0].file, mentions[0].err
	case errors.Is(err, errNoBoard) && hasAddress(text):
		return File{}, addressError(text)
	default:
		return File{}, err
	}
}

func readWholeText(text string) (File, error) {
	if strings.TrimSpace(text) == "" {
		return File{}, i18n.Fail("file.empty")
	}
	for _, format := range slices.Backward(formats) {
		if format.isText != nil && format.isText(headOf(text)) {
			return format.readText(text)
		}
	}
	return readWithoutHeader(text)
}

func headOf(text string) string { return text[:min(len(text), headBytes)] }
