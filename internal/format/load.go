package format

// From an argument to what it holds.

import (
	"errors"
	"io"
	"iter"
	"os"
	"path/filepath"
	"syscall"

	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/wholefile"
)

// LoadBoard is [Load] for a board to play.
func LoadBoard(arg string, stdin io.Reader) (round.Setup, error) {
	file, err := Load(arg, stdin)
	if err != nil {
		return round.Setup{}, err
	}
	setup, err := file.Playable()
	return setup, ErrorIn(arg, err)
}

// Playable returns the file's board, if all its mines are known. A replay's player is its rival.
func (f File) Playable() (round.Setup, error) {
	if f.Setup.Layout.IsZero() {
		return round.Setup{}, i18n.Fail("file.not_playable")
	}
	setup := f.Setup
	if f.Round != nil {
		setup.Rival = f.Round.AsRival(f.Player)
	}
	return setup, nil
}

// Load is [LoadAll] for an argument that must hold just one thing.
func Load(arg string, stdin io.Reader) (File, error) {
	var only File
	for file, err := range LoadAll(arg, stdin) {
		if only.Kind != "" {
			return File{}, ErrorIn(arg, errMany)
		}
		if err != nil {
			return File{}, err
		}
		only = file
	}
	return only, nil
}

// LoadAll reads an argument: a file, "-" for stdin, or a board as pasted text.
// It yields once, or for each board of a list. Errors start with the argument.
func LoadAll(arg string, stdin io.Reader) iter.Seq2[File, error] {
	data, pasted, err := readArgument(arg, stdin)
	return readAll(arg, data, pasted, err)
}

// readAll yields what an argument's content holds, or else the error of getting that content.
func readAll(arg string, data []byte, pasted bool, err error) iter.Seq2[File, error] {
	return func(yield func(File, error) bool) {
		if err != nil {
			yield(File{}, ErrorIn(arg, err))
			return
		}
		var boards []string
		if len(data) <= maxBytes && isText(data) {
			boards = splitList(decodeText(data))
		}
		if boards == nil {
			file, err := readOne(arg, data, pasted)
			if err == nil && file.Kind == Board && isText(data) {
				file.Setup.Rival = sharedWin(decodeText(data))
			}
			yield(file, ErrorIn(arg, err))
			return
		}
		for i, text := range boards {
			file, err := readText(text)
			if err != nil {
				err = i18n.Fail("error.board", i+1, err)
			}
			if !yield(file, ErrorIn(arg, err)) {
				return
			}
		}
	}
}

// ReadFile is [Read] for the file at a path.
func ReadFile(path string) (File, error) {
	file, err := openFile(path)
	if err != nil {
		return File{}, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxBytes+1))
	if err != nil {
		return File{}, err
	}
	return Read(path, data)
}

// ErrorIn puts an argument before an error, if there is one. Of pasted text it
// gives only the start.
func ErrorIn(arg string, err error) error {
	if err == nil {
		return nil
	}
	if LooksPasted(arg) {
		arg = i18n.Excerpt(arg)
	}
	return i18n.Fail("error.in", arg, err)
}

// readArgument returns an argument's content. Pasted text is its own content.
func readArgument(arg string, stdin io.Reader) (data []byte, pasted bool, err error) {
	source := stdin
	if arg != "-" || stdin == nil {
		file, err := openFile(arg)
		if err != nil && !errors.Is(err, errDatabase) && LooksPasted(arg) {
			return []byte(arg), true, nil
		}
		if err != nil {
			return nil, false, i18n.WithoutPath(err)
		}
		defer file.Close()
		if info, err := file.Stat(); err == nil && info.IsDir() {
			return nil, false, syscall.EISDIR // reading it would not say so on Windows
		}
		source = file
	}
	data, err = io.ReadAll(io.LimitReader(source, maxBytes+1))
	return data, false, err
}

func readOne(arg string, data []byte, pasted bool) (File, error) {
	if pasted && len(data) <= maxBytes {
		file, err := readPasted(decodeText(data))
		return withPlayerFrom(data, file), err
	}
	return Read(arg, data)
}

var errDatabase = i18n.Fail("file.database")

// openFile refuses a database, and the index that SQLite keeps beside it, by their names.
// If it were the player's own, closing it again would drop SQLite's locks on it.
func openFile(path string) (*os.File, error) {
	target, err := filepath.EvalSymlinks(path)
	if err == nil && wholefile.IsFile(path) && (isDatabaseName(path) || isDatabaseName(target)) {
		return nil, errDatabase
	}
	return os.Open(path)
}

func isDatabaseName(path string) bool {
	return extensionOf(path) == ".db" || extensionOf(path) == ".db-shm"
}
