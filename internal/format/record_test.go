package format

import (
	"encoding/binary"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
)

// evfClaims is what an EVF's header says of its events.
type evfClaims struct {
	noFlags    bool
	time       time.Duration
	start, end time.Time
}

func claimsOf(evf []byte) evfClaims {
	return evfClaims{
		noFlags: evf[1]&evfNoFlags != 0,
		time:    time.Duration(binary.BigEndian.Uint32(evf[12:])) * time.Millisecond,
		start:   time.UnixMicro(int64(binary.BigEndian.Uint64(evf[18:]))),
		end:     time.UnixMicro(int64(binary.BigEndian.Uint64(evf[26:]))),
	}
}

func TestAnEVFStartsAtTheFirstRevealNotUndone(t *testing.T) {
	began := time.Unix(1e9, 0)
	r := fixture.Round("*... .... ...*", "o1,2 u f1,1 f1,1 o1,4 o3,1")
	want := evfClaims{noFlags: true, time: time.Second, start: began.Add(4 * time.Second), end: began.Add(5 * time.Second)}
	if got := claimsOf(EVF(r, began, "")); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestOnlyARoundWithAnOpenCellCanBeRecorded(t *testing.T) {
	for script, want := range map[string]bool{
		"o1,2":        true,
		"o1,2 u":      false,
		"o1,2 u f1,1": false,
		"o1,2 u o1,1": true,
	} {
		if got := canRecord(fixture.Round("*... .... ...*", script)); got != want {
			t.Errorf("%s: got %t", script, got)
		}
	}
}

func anyRound(t *rapid.T) *round.Round {
	size := engine.Size{Width: 6, Height: 5, Mines: 4}
	kinds := []round.Kind{round.Reveal, round.Flag, round.Chord, round.FlagAround, round.Undo}
	r := round.Replay(round.Setup{Size: size, Seed: rapid.Uint64().Draw(t, "seed")}, fixture.Moves("f1,1 o3,3"))
	for range rapid.IntRange(0, 30).Draw(t, "moves") {
		wait := time.Duration(rapid.IntRange(0, 200_000).Draw(t, "ms")) * time.Millisecond
		r.Apply(round.Move{
			Kind: rapid.SampledFrom(kinds).Draw(t, "kind"),
			At:   size.Point(rapid.IntRange(0, size.Cells()-1).Draw(t, "cell")),
			Time: r.Time() + wait,
		})
	}
	return r
}

func TestExportsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := anyRound(t)
		if !canRecord(r) {
			t.Skip("no cell is open")
		}
		standing := r.Standing()
		keptFirstReveal := len(standing.Moves()) >= 2 && standing.Moves()[1] == r.Moves()[1]
		want := figuresOf(standing)
		want.Time = float64((r.Time() - time.Second).Milliseconds()) / 1000

		evf := EVF(r, time.Unix(1e9, 0), "")
		claims := claimsOf(evf)
		for _, data := range [][]byte{evf, writeRAWVF(File{Round: r})} {
			file, err := Read("", data)
			if err != nil {
				t.Fatal(err)
			}
			got := file.Round
			if got.Game().String() != r.Game().String() {
				t.Fatalf("got\n%s\nwant\n%s", got.Game(), r.Game())
			}
			if claims.time != got.Time() || claims.noFlags != (got.Score().Right == 0) {
				t.Fatalf("the header says %+v, and the events %+v", claims, got.Score())
			}
			if keptFirstReveal && figuresOf(got) != want {
				t.Fatalf("got %+v, want %+v", figuresOf(got), want)
			}
		}
	})
}

func TestAnEVFSaysThatQuestionMarksWereOff(t *testing.T) {
	if settings := EVF(fixture.Round("*... .... ...*", "o1,4"), time.Unix(1e9, 0), "")[2]; settings != 0x80 {
		t.Errorf("the settings are %#x", settings)
	}
}

func TestTheDateOfAnExportReadsBack(t *testing.T) {
	r := fixture.Round("*... .... ...*", "o1,2 u o1,4")
	began := time.Date(2026, 3, 1, 23, 59, 59, 250e6, time.FixedZone("", 8*3600))
	for _, format := range Writable(Replay) {
		for given, want := range map[time.Time]time.Time{began: began.Add(2 * time.Second), {}: {}} {
			data, err := format.Encode(File{Round: r, Began: given})
			if err != nil {
				t.Fatal(err)
			}
			if file, err := Read("", data); err != nil || !file.Began.Equal(want) {
				t.Errorf("%s: got %v, want %v: %v", format.Name, file.Began, want, err)
			}
		}
	}
}

func TestANameIsExportedAsOneLine(t *testing.T) {
	r := fixture.Cleared(engine.Beginner.Size(), 1)
	for name, want := range map[string]string{"": "Anonymous", "小明": "小明", "Ann\nBoard:\x00B": "Ann Board: B"} {
		for _, data := range [][]byte{EVF(r, time.Unix(1e9, 0), name), writeRAWVF(File{Round: r, Player: name})} {
			file, err := Read("", data)
			if err != nil || file.Player != want {
				t.Errorf("%q comes back as %q: %v", name, file.Player, err)
			}
		}
	}
}

func TestANameIsTheSameInEveryFormat(t *testing.T) {
	const name = "张三（上海）"
	written := File{Round: fixture.Cleared(engine.Beginner.Size(), 1), Began: time.Unix(1e9, 0), Player: name}
	rawvf := writeRAWVF(written)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(rawvf)
	if err != nil {
		t.Fatal(err)
	}
	for path, data := range map[string][]byte{"a.evf": writeEVF(written), "a.rawvf": rawvf, "utf16.rawvf": utf16} {
		if got, err := Read(path, data); err != nil || got.Player != name {
			t.Errorf("%s: got %q, %v", path, got.Player, err)
		}
	}
}
