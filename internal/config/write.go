package config

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"minesweeper/internal/text/i18n"
	"minesweeper/internal/wholefile"
)

const byteOrderMark = "\ufeff"

// escapes are all that a line without control characters needs in a TOML string.
var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// File is config.toml, with the changes that are still to be written to it.
// It is safe for concurrent use.
type File struct {
	path   string
	saving sync.Mutex // keeps changes in their order

	mu      sync.Mutex // guards pending, and is never held while the disk is used
	pending []change
}

type change struct {
	name  string
	value string // as TOML
}

// Path returns where the file is, or would be.
func (f *File) Path() string { return f.path }

// Note remembers an option's value for the next [File.Save].
func (f *File) Note(s *Settings, option Option) {
	value := option.Get(s)
	isBoolean := option.Values != nil && (value == "true" || value == "false")
	if !isBoolean {
		value = `"` + escapes.Replace(value) + `"`
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.pending = append(f.pending, change{option.Name, value})
}

// Save writes the noted changes and alters nothing else. It leaves a file with
// a mistake alone, and says so.
func (f *File) Save() error {
	f.saving.Lock()
	defer f.saving.Unlock()
	f.mu.Lock()
	changes := slices.Clone(f.pending)
	f.mu.Unlock()
	if len(changes) == 0 {
		return nil
	}
	if err := write(f.path, changes); err != nil {
		return err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.pending = f.pending[len(changes):]
	return nil
}

func write(path string, changes []change) error {
	text, data, err := readFile(path)
	if err != nil {
		return err
	}
	if mistakes := interpret(parse(text)).mistakes; len(mistakes) > 0 {
		return mistakes[0]
	}
	if strings.ContainsRune(text, utf8.RuneError) { // the bytes that it stands for would be lost
		return i18n.Fail("error.in", fileName, i18n.Fail("config.encoding"))
	}
	for _, c := range changes {
		text = c.applyTo(text)
	}
	if bytes.HasPrefix(data, []byte(byteOrderMark)) {
		text = byteOrderMark + text
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return wholefile.Replace(path, []byte(text))
}

func (c change) applyTo(text string) string {
	statements := parse(text)
	var texts []string
	for _, s := range statements {
		texts = append(texts, s.text)
	}
	for i, s := range statements {
		if s.sets(c.name) {
			texts[i] = s.withValue(c.value)
			return strings.Join(texts, "")
		}
	}

	newline := "\n"
	if strings.Contains(text, "\r\n") {
		newline = "\r\n"
	}
	at := placeForSetting(statements)
	before := strings.Join(texts[:at], "")
	if before != "" && !strings.HasSuffix(before, "\n") {
		before += newline
	}
	return before + c.name + " = " + c.value + newline + strings.Join(texts[at:], "")
}

// placeForSetting returns where a new setting goes: before any table, and
// before that table's comment.
func placeForSetting(statements []statement) int {
	at := slices.IndexFunc(statements, func(s statement) bool { return s.header })
	if at < 0 {
		return len(statements)
	}
	for at > 0 && statements[at-1].isComment() {
		at--
	}
	return at
}
