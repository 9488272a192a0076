package format

import (
	"bytes"
	"strings"
	"testing"
	"time"
	"unicode"

	"minesweeper/internal/fixture"
	"minesweeper/internal/i18n"
)

// fuzz checks that a reader either gives something sound or says why in one clean line.
func fuzz(f *testing.F, read func([]byte) (File, error)) {
	r := fixture.Round("*... .... ...*", "f1,1 o1,4 c1,2 o3,1")
	for _, seed := range samples() {
		f.Add(seed)
	}
	for _, seed := range [][]byte{
		Text(r.Layout, r.Start), []byte(Code(r.Layout, r.Start)), MBF(r.Layout), Mine(r.After(2)), EVF(r, time.Unix(0, 0)), RAWVF(r),
		[]byte("4x3:3,0,m801"), []byte("04 03 00 01 00 00"), []byte("RawVF_Version: 5"),
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := read(data)
		shown := file.Player
		switch {
		case err != nil:
			shown = err.Error()
		case file.Kind == Position:
			if file.Position.Size.Validate() != nil {
				t.Errorf("a position has the size %+v", file.Position.Size)
			}
		case file.Setup.Size.Validate() != nil || file.Setup.Layout.Mine(file.Setup.Start):
			t.Errorf("the board cannot be played: %+v", file.Setup)
		case file.Kind == Replay && file.Round.Time() < time.Hour:
			if again, err := readEVF(EVF(file.Round, time.Unix(0, 0))); err != nil || again.Round.Game().SafeLeft() != file.Round.Game().SafeLeft() {
				t.Errorf("its export reads back otherwise: %v", err)
			}
		}
		if strings.ContainsFunc(shown, unicode.IsControl) || strings.Contains(shown, i18n.Missing) && !strings.Contains(string(data), i18n.Missing) {
			t.Errorf("shows %q", shown)
		}
	})
}

func fuzzText(f *testing.F, read func(string) (File, error)) {
	fuzz(f, func(data []byte) (File, error) { return read(decodeText(data)) })
}

func FuzzLoad(f *testing.F) {
	f.Add([]byte("*.S\n\nS.*\n"))
	fuzz(f, func(data []byte) (File, error) { return Load("-", bytes.NewReader(data)) })
}

func FuzzMBF(f *testing.F) { fuzz(f, readMBF) }
func FuzzAVF(f *testing.F) { fuzz(f, readAVF) }
func FuzzRMV(f *testing.F) { fuzz(f, readRMV) }
func FuzzEVF(f *testing.F) { fuzz(f, readEVF) }

func FuzzRAWVF(f *testing.F)     { fuzzText(f, readRAWVF) }
func FuzzTextBoard(f *testing.F) { fuzzText(f, readTextBoard) }
func FuzzPosition(f *testing.F)  { fuzzText(f, readPosition) }
func FuzzTatham(f *testing.F)    { fuzzText(f, readTatham) }
func FuzzHex(f *testing.F)       { fuzzText(f, readHex) }

// FuzzCode gives each input a right checksum, to get past it.
func FuzzCode(f *testing.F) {
	fuzzText(f, func(text string) (File, error) { return readCode(text + checksum(text)) })
}
