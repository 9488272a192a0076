package escape

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
)

// decode returns the messages that Bubble Tea makes of bytes that come together.
func decode(data string) []tea.Msg {
	var decoder uv.EventDecoder
	var msgs []tea.Msg
	for data != "" {
		n, event := decoder.Decode([]byte(data))
		data = data[n:]
		if key, ok := event.(uv.KeyPressEvent); ok {
			msgs = append(msgs, tea.KeyPressMsg(key))
		} else if fmt.Sprintf("%T", event) != "uv.ignoredEvent" { // which Bubble Tea never sees
			msgs = append(msgs, event)
		}
	}
	return msgs
}

// filter sends bursts of bytes, a pause apart, and names the input and the answers that get through.
func filter(t *testing.T, pause time.Duration, mayAnswer bool, bursts ...string) (input []string, answers []tea.Msg) {
	synctest.Test(t, func(*testing.T) {
		var f Filter
		results := make(chan tea.Msg, 1000)
		send := func(msg tea.Msg) {
			passed, cmd := f.Update(msg, mayAnswer)
			for _, msg := range passed {
				if _, isAnswer := msg.(uv.TerminalVersionEvent); !isAnswer {
					input = append(input, fmt.Sprint(msg))
				}
			}
			if cmd != nil {
				go func() { results <- cmd() }()
			}
		}
		wait := func(d time.Duration) {
			for end := time.After(d); ; {
				select {
				case result := <-results:
					if _, isTimeout := result.(TimeoutMsg); isTimeout {
						send(result)
					} else {
						answers = append(answers, result)
					}
				case <-end:
					return
				}
			}
		}
		for _, burst := range bursts {
			for _, msg := range decode(burst) {
				send(msg)
			}
			wait(pause)
		}
		wait(time.Minute)
	})
	return input, answers
}

func TestATailIsNeverTakenForKeys(t *testing.T) {
	for sequence, rejoined := range map[string][]string{
		"\x1b[<0;12;5M":    nil,
		"\x1b[<0;12;5m":    {"left"},
		"\x1b[B":           {"down"},
		"\x1bOB":           {"down"},
		"\x1b[1;2C":        {"shift+right"},
		"\x1b[5~":          {"pgup"},
		"\x1b[1089::99;5u": {"ctrl+c"},
		"\x1b[?997;2n":     nil,
	} {
		for split := 1; split < len(sequence); split++ {
			head, tail := sequence[:split], sequence[split:]
			want := slices.Concat(rejoined, []string{"m"})
			if head == "\x1b" { // with no question open, that is the key
				want = slices.Insert(want, 0, "esc")
			}
			if got, _ := filter(t, 200*time.Millisecond, false, head, tail, "m"); !slices.Equal(got, want) {
				t.Errorf("%q then %q: got %q, want %q", head, tail, got, want)
			}
		}
	}
}

// answers has one to each question that the game or Bubble Tea asks.
var answers = []string{
	"\x1bP>|ghostty 1.2.3\x1b\\", "\x1bP>|VTE(8001)\x1b\\", "\x1b[>0;2500;1c", "\x1b[?62;4;22;28c",
	"\x1b]11;rgb:ffff/dddd/0000\a", "\x1b]11;rgb:FFFF/DDDD/0000\x1b\\", "\x1b[1;21R",
	"\x1b_Gi=7577;OK\x1b\\", "\x1b_Gi=7577;ENOTSUPPORTED: no images\x1b\\", "\x1b[6;21;10t", "\x1b[4;504;800t",
	"\x1b[?2026;2$y", "\x1b[?2027;0$y", "\x1b[?5u",
}

func TestNoAnswerIsTakenForKeys(t *testing.T) {
	for _, answer := range answers {
		ways := [][]string{strings.Split(answer, "")}
		for split := 1; split < len(answer); split++ {
			ways = append(ways, []string{answer[:split], answer[split:]})
		}
		for _, pieces := range ways {
			if got, _ := filter(t, 200*time.Millisecond, true, append(pieces, "m")...); !slices.Equal(got, []string{"m"}) {
				t.Errorf("%q: got %q", pieces, got)
			}
		}
	}
}

func TestASplitAnswerStillCounts(t *testing.T) {
	_, got := filter(t, time.Second, true, "\x1bP>|gh", "ostty 1.2.3\x1b\\")
	if !slices.Equal(got, []tea.Msg{tea.TerminalVersionMsg{Name: "ghostty 1.2.3"}}) {
		t.Errorf("got %v", got)
	}
}

func TestEscGetsThroughWhileAnAnswerMayCome(t *testing.T) {
	if got, _ := filter(t, time.Millisecond, true, "\x1b", "q", "\x1b", "C:\\a", "\x1b"); strings.Join(got, " ") != `esc q esc C : \ a esc` {
		t.Errorf("got %q", got)
	}
}

func TestKeysThatWereTypedAllGetThrough(t *testing.T) {
	for _, c := range []struct {
		pause  time.Duration
		bursts []string
		want   string
	}{
		{300 * time.Millisecond, []string{"\x1b", "[", "q"}, "esc [ q"},
		{300 * time.Millisecond, []string{"\x1b", "[q"}, "esc [ q"},
		{300 * time.Millisecond, []string{"\x1b", "[u"}, "esc [ u"},
		{300 * time.Millisecond, []string{"\x1b", "[", "B"}, "esc [ B"},
		{300 * time.Millisecond, []string{"\x1b", "O", "D"}, "esc O D"},
		{300 * time.Millisecond, []string{"\x1b[", "3", "m"}, "alt+[ 3 m"},
		{300 * time.Millisecond, []string{"\x1b[<0;1", "m"}, "m"},
		{3 * time.Second, []string{"\x1b", "[B"}, "esc [ B"},
	} {
		if got, _ := filter(t, c.pause, false, c.bursts...); strings.Join(got, " ") != c.want {
			t.Errorf("%q: got %q", c.bursts, got)
		}
	}
}

func FuzzKeysWithoutAnEscapeAllGetThrough(f *testing.F) {
	f.Add("P>|gh[<0;1;1M_G")
	f.Fuzz(func(t *testing.T, typed string) {
		var filter Filter
		for _, r := range typed {
			key := tea.KeyPressMsg{Code: r, Text: string(r)}
			if r == '\x1b' {
				return
			}
			if got, _ := filter.Update(key, false); !slices.Equal(got, []tea.Msg{key}) {
				t.Fatalf("%q gave %v", r, got)
			}
		}
	})
}
