package format

// EVFS is all the games of one sitting in Metasweeper: a version and the length of a
// checksum, and then for each game a name, a size, an EVF and the checksum.

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"iter"
	"strconv"
	"strings"

	"minesweeper/internal/text/i18n"
)

// maxEVFSGames is how many games an EVFS file may hold, or all those in one zip. It is
// years of play. Without it, a small zip could hold millions of tiny entries.
const maxEVFSGames = 250_000

var errTooManyGames = i18n.Fail("file.evfs_many", maxEVFSGames)

// countEVFS returns how many games there are, but stops counting above the limit.
func countEVFS(content io.Reader) (count int) {
	for _, err := range readEVFS(content) {
		if err != nil || count > maxEVFSGames {
			break
		}
		count++
	}
	return count
}

// evfsReplay is one game of a sitting.
type evfsReplay struct {
	name string // without an extension
	data []byte
}

// readEVFS yields the replays one at a time, since a long sitting is larger than any
// one file may be. An error is the last thing that it yields.
func readEVFS(content io.Reader) iter.Seq2[evfsReplay, error] {
	return func(yield func(evfsReplay, error) bool) {
		var header struct {
			Version       uint8
			ChecksumBytes uint16
		}
		r := bufio.NewReader(content)
		err := binary.Read(r, binary.BigEndian, &header)
		if err == nil && header.Version != 0 {
			err = i18n.Fail("file.version", "EVFS", strconv.Itoa(int(header.Version)))
		}
		for err == nil {
			if _, err := r.Peek(1); errors.Is(err, io.EOF) {
				return
			}
			var replay evfsReplay
			replay, err = nextInEVFS(r, int(header.ChecksumBytes))
			if err == nil && !yield(replay, nil) {
				return
			}
		}
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			err = i18n.Fail("file.evfs_cut")
		}
		yield(evfsReplay{}, err)
	}
}

func nextInEVFS(r *bufio.Reader, checksumBytes int) (evfsReplay, error) {
	notEVFS := i18n.Fail("file.not_format", "EVFS")
	name, err := r.ReadSlice(0)
	if errors.Is(err, bufio.ErrBufferFull) {
		return evfsReplay{}, notEVFS
	}
	if err != nil {
		return evfsReplay{}, err
	}
	replay := evfsReplay{name: strings.TrimSuffix(i18n.Clean(string(name)), ".evf")}
	var size uint32
	if err := binary.Read(r, binary.BigEndian, &size); err != nil {
		return replay, err
	}
	if size > maxBytes {
		return replay, errTooLarge
	}
	if size == 0 { // or a file of zeros would be millions of empty replays
		return replay, notEVFS
	}
	replay.data, err = io.ReadAll(io.LimitReader(r, int64(size)))
	if err != nil {
		return replay, err
	}
	if len(replay.data) < int(size) {
		return replay, io.ErrUnexpectedEOF
	}
	_, err = r.Discard(checksumBytes)
	return replay, err
}
