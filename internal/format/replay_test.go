package format

import (
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
)

type figures struct {
	Width, Height, Mines, BBBV int
	Solved                     int `json:"solved_bbbv"`
	Time                       float64
	Left, Right, Chord         int
	Result                     round.Result
}

func figuresOf(r *round.Round) figures {
	score := r.Score()
	return figures{
		Width: r.Size.Width, Height: r.Size.Height, Mines: r.Size.Mines,
		BBBV: score.BBBV, Solved: score.Solved,
		Time: float64(score.Time.Milliseconds()) / 1000,
		Left: score.Left, Right: score.Right, Chord: score.Chord,
		Result: r.Result(),
	}
}

func TestRealGamesGiveTheirResults(t *testing.T) {
	type entry struct {
		File     string
		Expected figures
	}
	for _, e := range fixture.Lines[entry](t, fixture.Shared(t, "replays/expected.jsonl")) {
		data := fixture.Read(t, fixture.Shared(t, "replays/"+e.File))
		for _, name := range []string{e.File, "", "mislabelled.mbf"} {
			file, err := Read(name, data)
			if err != nil {
				t.Fatalf("%s as %q: %v", e.File, name, err)
			}
			if got := figuresOf(file.Round); got != e.Expected {
				t.Errorf("%s: got %+v, want %+v", e.File, got, e.Expected)
			}
		}
		if _, err := Read(e.File, data[:len(data)/3]); err == nil && !strings.HasSuffix(e.File, ".rawvf") {
			t.Errorf("a third of %s was read", e.File)
		}
	}
}

func TestEveryVersionReads(t *testing.T) {
	const avfNames = 24 // the bytes that end an AVF, and that it can do without
	want := figures{Width: 3, Height: 2, Mines: 1, BBBV: 2, Solved: 2, Time: 1.25, Left: 2, Result: round.Won}
	for name, data := range sampleReplays("A\x1b[2Jb") {
		file, err := Read("", data)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got := figuresOf(file.Round); got != want || file.Player != "A [2Jb" {
			t.Errorf("%s: got %+v by %q", name, got, file.Player)
		}
		if !file.Began.Equal(sampleDate) {
			t.Errorf("%s: played on %v", name, file.Began)
		}
		for n := range len(data) - avfNames {
			if _, err := Read(name, data[:n]); err == nil {
				t.Errorf("%s: its first %d bytes were read", name, n)
			}
		}
	}
}

func TestABinaryReplayGivesItsMode(t *testing.T) {
	const evfModeOffset = 9
	for _, mode := range []byte{0, 1, 5} {
		evf := sampleEVF(3, "")
		evf[evfModeOffset] = mode
		for _, data := range [][]byte{evf, sampleRMV(1, "", string([]byte{0, 0, mode, 3}))} {
			file, err := Read("", data)
			if err != nil {
				t.Fatal(err)
			}
			if file.KnownBoard != (mode == 1) || file.Round.NoGuess != (mode == 5) {
				t.Errorf("mode %d: known %t, no-guess %t", mode, file.KnownBoard, file.Round.NoGuess)
			}
		}
	}
}

func TestANameHasTheOneEncodingOfItsFormat(t *testing.T) {
	inUTF8 := []string{"0.evf", "3.evf", "1-utf8.rmv", "2.rmv", "a.rawvf"}
	inGB18030 := []string{"a.avf", "1.rmv"}
	for _, c := range []struct {
		files       []string
		bytes, want string
	}{
		{inUTF8, "扫雷", "扫雷"},
		{inUTF8, "J\xfcrgen", "J%FCrgen"},
		{inUTF8, "扫\xff雷", "%E6%89%AB%FF%E9%9B%B7"},
		{inGB18030, "\xc9\xa8\xc0\xd7", "扫雷"},
		{inGB18030, "\xc9\xa8", "扫"}, // which is UTF-8 too
		{inGB18030, "\xc9\xa8\xff\xc0\xd7", "%C9%A8%FF%C0%D7"},
	} {
		samples := sampleReplays(c.bytes)
		samples["a.rawvf"] = []byte("Player: " + c.bytes + "\nWidth: 2\nHeight: 1\nMines: 1\nBoard:\n*0\n")
		for _, name := range c.files {
			if file, err := Read(name, samples[name]); err != nil || file.Player != c.want {
				t.Errorf("%s: got %q, want %q: %v", name, file.Player, c.want, err)
			}
		}
	}
}

func TestButtons(t *testing.T) {
	const header = "Width: 4\nHeight: 3\nMines: 2\nBoard:\n*000\n0000\n000*\n0.00 lc (56 8)\n0.00 lr (56 8)\n"
	type outcome struct{ left, right, chord, safeLeft int }
	for _, c := range []struct {
		rule, events string
		want         outcome
	}{
		{"a reveal is where the button is released", "lc (8 8);lr (8 24)", outcome{left: 2, safeLeft: 3}},
		{"a release off the board opens nothing", "lc (8 24);lr (-1 24)", outcome{left: 2, safeLeft: 4}},
		{"the 1.5 click", "rc (8 8);lc (24 8);rr (24 8);lr (24 8)", outcome{left: 1, right: 1, chord: 1, safeLeft: 3}},
		{
			"a right press on a number is no click if a chord follows",
			"rc (24 8);lc (24 8);lr (24 8);rr (24 8)",
			outcome{left: 1, chord: 1, safeLeft: 4},
		},
		{"otherwise it is a wasted one", "rc (24 8);rr (24 8)", outcome{left: 1, right: 1, safeLeft: 4}},
		{
			"shift and the middle button chord",
			"rc (8 8);rr (8 8);sc (24 8);lr (24 8);mc (24 8);mr (24 8)",
			outcome{left: 1, right: 1, chord: 2, safeLeft: 3},
		},
		{
			"a question mark does not protect",
			"mt;rc (8 24);rr (8 24);rc (8 24);rr (8 24);lc (8 24);lr (8 24)",
			outcome{left: 2, right: 2, safeLeft: 3},
		},
	} {
		text := header
		for event := range strings.SplitSeq(c.events, ";") {
			text += "1.00 " + event + "\n"
		}
		file, err := Read("", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		score, game := file.Round.Score(), file.Round.Game()
		got := outcome{left: score.Left, right: score.Right, chord: score.Chord, safeLeft: game.SafeLeft()}
		if got != c.want {
			t.Errorf("%s: got %+v\n%s", c.rule, got, game)
		}
	}
}

func TestAReplayPastTheLimitIsRefused(t *testing.T) {
	text := "Width: 2\nHeight: 1\nMines: 1\nBoard:\n*0\n" + strings.Repeat("1 mr (8 8)\n", maxClicks+1)
	_, err := Read("", []byte(text))
	wantCause(t, text, err, "clicks")
}
