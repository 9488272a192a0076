package format

// Folders, zips and Metasweeper's sittings, as the files that they hold. Nothing is
// unpacked to disk.

import (
	"archive/zip"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"iter"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"minesweeper/internal/text/i18n"
	"minesweeper/internal/wholefile"
)

const (
	zipExtension  = ".zip"
	zipSignature  = "PK\x03\x04"
	evfsExtension = ".evfs"
)

// Why an [Item] was not read, though there may be nothing wrong with it.
var (
	ErrOtherKind     = errors.New("the file's name is not that of a wanted kind")
	ErrNestedArchive = i18n.Fail("file.nested_archive")
)

var errDamagedInZip = i18n.Fail("file.zip_damaged")

// Item is a file on disk or in an archive.
type Item struct {
	Path     string    // through any archive, as if that were a folder
	Modified time.Time // zero if it is not known
	Err      error     // why it was not read

	data []byte
}

// Read is [Read] for the item.
func (item Item) Read() (File, error) {
	if item.Err != nil {
		return File{}, item.Err
	}
	return Read(item.Path, item.data)
}

// LoadAll is [LoadAll] for the item.
func (item Item) LoadAll() iter.Seq2[File, error] {
	return readAll(item.Path, item.data, false, item.Err)
}

// Extension returns the end of the item's name in lower case, with its dot.
func (item Item) Extension() string { return extensionOf(item.Path) }

func extensionOf(path string) string { return strings.ToLower(filepath.Ext(path)) }

// HoldsMany reports whether there is a folder or an archive at a path.
func HoldsMany(path string) bool {
	info, err := os.Stat(path)
	return err == nil && (info.IsDir() || isArchive(path))
}

func isArchive(path string) bool {
	return extensionOf(path) == zipExtension || extensionOf(path) == evfsExtension
}

// Items yields the file at a path, or else every file in the folder or archive there,
// at any depth. Of those it reads the ones whose names say that they hold one of these
// kinds. Text files are not among them, since most hold something else.
func Items(path string, kinds ...Kind) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		w := walker{kinds: kinds, yield: yield}
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			w.folder(path)
		} else {
			w.onDisk(path)
		}
	}
}

// walker finds items. Each of its methods reports whether more are wanted.
type walker struct {
	kinds []Kind
	yield func(Item) bool
}

func (w walker) fail(path string, err error) bool {
	return w.yield(Item{Path: path, Err: i18n.WithoutPath(err)})
}

func (w walker) wants(path string) bool {
	extension := extensionOf(path)
	isWanted := func(f Format) bool {
		return slices.Contains(w.kinds, f.Holds) && slices.Contains(f.extensions, extension)
	}
	return isArchive(path) || extension == mvfExtension || extension != ".txt" && slices.ContainsFunc(formats, isWanted)
}

// isAttributes reports whether a name is one under which macOS keeps another file's attributes.
func isAttributes(path string) bool { return strings.HasPrefix(filepath.Base(path), "._") }

func (w walker) folder(folder string) {
	// The trailing separator makes the walk follow a folder that is itself a link.
	_ = filepath.WalkDir(folder+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		more := true
		switch {
		case err != nil:
			more = w.fail(path, err)
		case entry.IsDir(), isAttributes(path):
		case !w.wants(path), wholefile.IsStream(entry.Type()): // a pipe would never end
			more = w.fail(path, ErrOtherKind)
		default:
			more = w.onDisk(path)
		}
		if !more {
			return fs.SkipAll
		}
		return nil
	})
}

func (w walker) onDisk(path string) bool {
	file, err := openFile(path)
	if err != nil {
		return w.fail(path, err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return w.fail(path, err)
	}
	item := Item{Path: path, Modified: info.ModTime()}
	if item.Extension() == zipExtension {
		return w.zip(item, file, info.Size())
	}
	if item.Extension() == evfsExtension && countEVFS(io.NewSectionReader(file, 0, info.Size())) > maxEVFSGames {
		return w.fail(path, errTooManyGames)
	}
	return w.file(item, file)
}

// zip goes through the list of files, and not through the reader's fs.FS. That cannot
// open a name that is not UTF-8, and Windows writes such names for Chinese.
func (w walker) zip(archive Item, content io.ReaderAt, size int64) bool {
	reader, err := zip.NewReader(content, size)
	if err != nil {
		return w.fail(archive.Path, i18n.Fail("file.bad_zip"))
	}
	if hasTooManyGames(reader) {
		return w.fail(archive.Path, errTooManyGames)
	}
	for _, entry := range reader.File {
		name := zippedName(entry)
		item := Item{Path: archive.Path + "/" + name, Modified: cmp.Or(plausibleDate(zippedDate(entry)), archive.Modified)}
		if !strings.HasSuffix(name, "/") && !isAttributes(name) && !w.zipped(item, entry) {
			return false
		}
	}
	return true
}

func hasTooManyGames(archive *zip.Reader) bool {
	games := 0
	for _, entry := range archive.File {
		if extensionOf(entry.Name) != evfsExtension {
			continue
		}
		content, err := entry.Open()
		if err != nil { // it is named when its turn comes
			continue
		}
		games += countEVFS(content)
		_ = content.Close() // it was only read
		if games > maxEVFSGames {
			return true
		}
	}
	return false
}

// zippedName returns a file's path in its zip. Parts that are not UTF-8 are written as their bytes.
func zippedName(entry *zip.File) string {
	parts := strings.Split(strings.ReplaceAll(entry.Name, `\`, "/"), "/")
	for i, part := range parts {
		if !utf8.ValidString(part) {
			parts[i] = url.PathEscape(part)
		}
	}
	return strings.Join(parts, "/")
}

// zippedDate returns when a file in a zip was written. Many programs store only
// the local time, which the zip reader gives as UTC.
func zippedDate(entry *zip.File) time.Time {
	t := entry.Modified
	if t.Location() != time.UTC {
		return t
	}
	return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), 0, time.Local)
}

func (w walker) zipped(item Item, entry *zip.File) bool {
	const encrypted = 0x1
	switch {
	case item.Extension() == zipExtension:
		return w.fail(item.Path, ErrNestedArchive)
	case !w.wants(item.Path):
		return w.fail(item.Path, ErrOtherKind)
	case entry.Flags&encrypted != 0:
		return w.fail(item.Path, i18n.Fail("file.encrypted"))
	case entry.UncompressedSize64 > maxBytes && item.Extension() != evfsExtension:
		return w.fail(item.Path, errTooLarge)
	}
	content, err := entry.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return w.fail(item.Path, i18n.Fail("file.zip_method"))
	}
	if err != nil {
		return w.fail(item.Path, errDamagedInZip)
	}
	defer func() { _ = content.Close() }() // it was only read
	return w.file(item, zippedReader{content})
}

// zippedReader reads a file in a zip, and words its failures for the player.
type zippedReader struct{ io.Reader }

func (r zippedReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = errDamagedInZip
	}
	return n, err
}

// file yields an item with its content, or the replays in it if it is a sitting.
func (w walker) file(item Item, content io.Reader) bool {
	if item.Extension() != evfsExtension {
		item.data, item.Err = io.ReadAll(io.LimitReader(content, maxBytes+1))
		return w.yield(item)
	}
	for replay, err := range readEVFS(content) {
		if err != nil {
			return w.fail(item.Path, err)
		}
		if !w.yield(Item{Path: item.Path + "/" + replay.name + ".evf", Modified: item.Modified, data: replay.data}) {
			return false
		}
	}
	return true
}
