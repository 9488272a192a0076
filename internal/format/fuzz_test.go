package format

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

func addSeeds(f *testing.F) {
	for _, seed := range sampleReplays("A\x1b[2Jb") {
		f.Add(seed)
	}
	r := fixture.Round("*... .... ...*", "f1,1 o1,4 c1,2 o3,1")
	for _, seed := range [][]byte{writeTextBoard(board(r.Layout, r.Start)), writeMBF(board(r.Layout, round.NoCell)), Mine(r.After(2)), EVF(r, time.Unix(0, 0), ""), writeRAWVF(File{Round: r})} {
		f.Add(seed)
	}
	for _, seed := range []string{
		cornersCode,
		"minesweeper --board " + cornersCode,
		"*.S\n\nS.*\n",
		"4x3:3,0,m801",
		"04 03 00 01 00 00",
		"RawVF_Version: 5",
		rawvfWith("SuperClick: On\nSuperFlag: On\nDestructiveOpenings: On\nTimestamp: 2025-02-01", "r1,3 l1,4 r2,2 l1,2"),
		inDiscord(cornersNumbers, "||⬛||", "||:one:||", "||💥||"),
		"https://example.com/?b=43&m=g08",
		"analysis=aeadaaac2dSbmV",
		"aeadaaac2dSbmV",
		playingScreen,
		metasweeperHeader + cornersReal + inEmoji.Replace(cornersView),
		inSpoilers(cornersNumbers),
	} {
		f.Add([]byte(seed))
	}
}

// fuzz checks that a reader either gives something sound or says why in one clean line.
func fuzz(f *testing.F, read func([]byte) (File, error)) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := read(data)
		shown := file.Player
		if err != nil {
			shown = err.Error()
		} else {
			checkValid(t, file)
		}
		lacksMessage := strings.Contains(shown, i18n.Missing) && !bytes.Contains(data, []byte(i18n.Missing))
		if lacksMessage || strings.ContainsFunc(shown, unicode.IsControl) {
			t.Errorf("shows %q", shown)
		}
	})
}

func checkValid(t *testing.T, file File) {
	if file.Kind == Position {
		if file.Position.Size.Validate() != nil {
			t.Errorf("a position has the size %+v", file.Position.Size)
		}
		return
	}
	if file.Setup.Size.Validate() != nil || file.Setup.Layout.Mine(file.Setup.Start) {
		t.Errorf("the board cannot be played: %+v", file.Setup)
	}
	if file.Kind == Replay && file.Round.Time() < time.Hour {
		again, err := readEVF(EVF(file.Round, time.Unix(0, 0), ""))
		if err != nil || again.Round.Game().SafeLeft() != file.Round.Game().SafeLeft() {
			t.Errorf("its export reads back otherwise: %v", err)
		}
	}
}

func fuzzText(f *testing.F, read func(string) (File, error)) {
	fuzz(f, func(data []byte) (File, error) { return read(decodeText(data)) })
}

func FuzzLoad(f *testing.F) {
	fuzz(f, func(data []byte) (File, error) { return Load("-", bytes.NewReader(data)) })
}

func FuzzMBF(f *testing.F) { fuzz(f, readMBF) }
func FuzzAVF(f *testing.F) { fuzz(f, readAVF) }
func FuzzRMV(f *testing.F) { fuzz(f, readRMV) }
func FuzzEVF(f *testing.F) { fuzz(f, readEVF) }

func FuzzRAWVF(f *testing.F)        { fuzzText(f, readRAWVF) }
func FuzzTextBoard(f *testing.F)    { fuzzText(f, readWithoutHeader) }
func FuzzPosition(f *testing.F)     { fuzzText(f, readWithHeader) }
func FuzzTatham(f *testing.F)       { fuzzText(f, readTatham) }
func FuzzHex(f *testing.F)          { fuzzText(f, readHex) }
func FuzzScreen(f *testing.F)       { fuzzText(f, readScreen) }
func FuzzMetasweeper(f *testing.F)  { fuzzText(f, readMetasweeper) }
func FuzzDiscord(f *testing.F)      { fuzzText(f, readDiscord) }
func FuzzPositionLink(f *testing.F) { fuzzText(f, readPositionLink) }

// FuzzCode gives each input a right checksum, to get past it.
func FuzzCode(f *testing.F) {
	fuzzText(f, func(text string) (File, error) { return readCode(text + checksum(text)) })
}

func FuzzBoardLink(f *testing.F) {
	f.Add([]byte("43 g08"))
	fuzzText(f, func(text string) (File, error) {
		b, m, _ := strings.Cut(text, " ")
		return readBoardLink(b, m)
	})
}

// FuzzPasted takes each input as a field of one line gives it.
func FuzzPasted(f *testing.F) {
	fuzzText(f, func(text string) (File, error) {
		line := strings.ReplaceAll(text, "\n", " ")
		file, err := readPasted(line)
		return file, ErrorIn(line, err)
	})
}

// fuzzArchive checks that an archive gives only sound replays and clean errors.
func fuzzArchive(f *testing.F, seed string, walk func(w walker, data []byte)) {
	f.Add(fixture.Read(f, filepath.Join(fixture.Root(), "testdata", "archives", seed)))
	f.Fuzz(func(t *testing.T, data []byte) {
		check := func(item Item) bool {
			file, err := item.Read()
			if err == nil {
				checkValid(t, file)
			} else if shown := ErrorIn(item.Path, err).Error(); strings.ContainsFunc(shown, unicode.IsControl) {
				t.Errorf("shows %q", shown)
			}
			return true
		}
		walk(walker{kinds: []Kind{Replay}, yield: check}, data)
	})
}

func FuzzEVFS(f *testing.F) {
	fuzzArchive(f, "session/session.evfs", func(w walker, data []byte) { w.file(Item{Path: "a.evfs"}, bytes.NewReader(data)) })
}

func FuzzZip(f *testing.F) {
	fuzzArchive(f, "zipped/week.zip", func(w walker, data []byte) { w.zip(Item{Path: "a.zip"}, bytes.NewReader(data), int64(len(data))) })
}
