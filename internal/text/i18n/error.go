package i18n

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"syscall"
	"unicode"

	"minesweeper/engine"
)

// failure is an error that is translated when it is shown, in the reader's language.
type failure struct {
	id   string
	args []any
}

// Fail returns an error that [Printer.Err] translates as the message id. It wraps
// the first error among its arguments.
func Fail(id string, args ...any) error { return &failure{id, args} }

func (f *failure) Error() string { return English.Printer().Err(f) }

func (f *failure) Unwrap() error {
	for _, arg := range f.args {
		if err, ok := arg.(error); ok {
			return err
		}
	}
	return nil
}

// Err translates an error into one line without control characters.
func (p *Printer) Err(err error) string { return Clean(p.describe(err)) }

func (p *Printer) describe(err error) string {
	if f, ok := errors.AsType[*failure](err); ok {
		return p.T(f.id, f.args...)
	}
	if e, ok := errors.AsType[engine.SizeError](err); ok {
		if e.BadSides() {
			return p.T("error.sides", engine.MaxSide, e.Size.Width, e.Size.Height)
		}
		return p.T("error.mines", e.Size.Width, e.Size.Height, e.Size.Cells()-1, e.Size.Mines)
	}
	if e, ok := errors.AsType[engine.MineError](err); ok {
		return p.T("error.mine_place", e.At)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist), isImpossibleName(err):
		return p.T("error.no_file")
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return p.T("error.permission")
	case errors.Is(err, syscall.ENOSPC):
		return p.T("error.disk_full")
	case errors.Is(err, syscall.EISDIR):
		return p.T("error.folder")
	}
	return err.Error()
}

// WithoutPath returns the cause of a file's error, for a message that names the file itself.
func WithoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

// Clean makes text from outside safe to show: control characters and those
// that reorder text become spaces.
func Clean(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, text))
}

// Excerpt returns the start of a text, short enough to quote in a message.
func Excerpt(text string) string {
	const maxRunes = 40
	if runes := []rune(text[:min(len(text), 4*maxRunes+1)]); len(runes) > maxRunes {
		return Clean(string(runes[:maxRunes])) + "..."
	}
	return Clean(text)
}
