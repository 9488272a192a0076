package cli

import (
	"slices"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/format"
)

// fileFormat is a value of --format.
type fileFormat string

const (
	textFormat  fileFormat = "text"
	codeFormat  fileFormat = "code"
	mbfFormat   fileFormat = "mbf"
	mineFormat  fileFormat = "mine"
	evfFormat   fileFormat = "evf"
	rawvfFormat fileFormat = "rawvf"
)

type fileFormats []fileFormat

var (
	boardFormats  = fileFormats{textFormat, codeFormat, mbfFormat}
	exportFormats = fileFormats{textFormat, codeFormat, mbfFormat, mineFormat, evfFormat, rawvfFormat}
)

// parse reads the value of --format.
func (formats fileFormats) parse(text string) (fileFormat, error) {
	f := fileFormat(strings.ToLower(text))
	if !slices.Contains(formats, f) {
		return "", badValue("format", text, namesOf(formats))
	}
	return f, nil
}

func (f fileFormat) isBinary() bool { return f == mbfFormat || f == evfFormat }

// encodeBoard writes a board in one of boardFormats.
func encodeBoard(f fileFormat, layout engine.Layout, start engine.Point) []byte {
	switch f {
	case codeFormat:
		return []byte(format.Code(layout, start) + "\n")
	case mbfFormat:
		return format.MBF(layout)
	default:
		return format.Text(layout, start)
	}
}
