package format

import (
	"slices"

	"minesweeper/internal/text/i18n"
)

// Format says how to recognize, read and write one file format. A format may
// have a binary form, a text form or both.
type Format struct {
	Name  string // in lower case
	Holds Kind

	extensions []string
	isBinary   func(data []byte) bool // nil if only the extension points to the format
	readBinary func(data []byte) (File, error)
	isText     func(head string) bool // head is the text's first headBytes
	readText   func(text string) (File, error)
	write      func(File) []byte // nil if the format is only read
}

// formats lists the formats. A file is tried against the last one first, so a
// format stands below any other that would also accept its files. Links are not
// listed, because they are found inside any text (mention.go).
var formats = []Format{
	{Name: "text", Holds: Board, extensions: []string{".txt"}, write: writeTextBoard}, // read if no other fits
	{Name: "tatham", Holds: Board, isText: isTatham, readText: readTatham},
	{Name: "code", Holds: Board, isText: isCode, readText: readCode, write: writeCode},
	{Name: "mbf", Holds: Board, extensions: []string{".mbf", ".abf"}, readBinary: readMBF, isText: hexPairs.MatchString, readText: readHex, write: writeMBF},
	{Name: "mine", Holds: Position, extensions: []string{".mine"}, isText: sizeHeader.MatchString, readText: readWithHeader, write: writeMine},
	{Name: "discord", Holds: Board, isText: isDiscord, readText: readDiscord},
	{Name: "screen", Holds: Position, isText: isScreen, readText: readScreen},
	{Name: "metasweeper", Holds: Board, extensions: []string{".board"}, isText: metasweeperMarker.MatchString, readText: readMetasweeper},
	{Name: "avf", Holds: Replay, extensions: []string{".avf"}, isBinary: looksLikeAVF, readBinary: readAVF},
	{Name: "evf", Holds: Replay, extensions: []string{".evf"}, isBinary: looksLikeEVF, readBinary: readEVF, write: writeEVF},
	{Name: "rmv", Holds: Replay, extensions: []string{".rmv"}, readBinary: readRMV},
	{Name: "rawvf", Holds: Replay, extensions: []string{".rawvf"}, isText: rawvfMarker.MatchString, readText: readRAWVF, write: writeRAWVF},
}

// Writable returns the formats that can be written and hold one of these kinds.
func Writable(kinds ...Kind) []Format {
	return slices.DeleteFunc(slices.Clone(formats), func(f Format) bool {
		return f.write == nil || !slices.Contains(kinds, f.Holds)
	})
}

// Extension returns the usual ending of the format's files.
func (f Format) Extension() string {
	if len(f.extensions) == 0 {
		return ".txt"
	}
	return f.extensions[0]
}

// Binary reports whether the format is written as bytes that a terminal cannot show.
func (f Format) Binary() bool { return f.readBinary != nil }

// Encode writes a file in one of the [Writable] formats. A board needs only the
// file's Setup, and a position or a replay needs its Round.
func (f Format) Encode(file File) ([]byte, error) {
	if f.Holds == Replay && !canRecord(file.Round) {
		return nil, i18n.Fail("error.no_moves")
	}
	return f.write(file), nil
}

func hasKnownExtension(name string) bool {
	ext := extensionOf(name)
	return ext == mvfExtension || isArchive(name) || slices.ContainsFunc(formats, func(f Format) bool { return slices.Contains(f.extensions, ext) })
}
