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
		} else {
			msgs = append(msgs, event)
		}
	}
	return msgs
}

// filter sends bursts of bytes, a pause apart, and names what gets through.
func filter(t *testing.T, pause time.Duration, bursts ...string) []string {
	var passed []string
	synctest.Test(t, func(*testing.T) {
		var f Filter
		var timer tea.Cmd
		send := func(msg tea.Msg) {
			var input []tea.Msg
			input, timer = f.Update(msg)
			for _, msg := range input {
				passed = append(passed, fmt.Sprint(msg))
			}
		}
		for _, burst := range bursts {
			for _, msg := range decode(burst) {
				send(msg)
			}
			time.Sleep(pause)
			if timer != nil {
				send(timer())
			}
		}
	})
	return passed
}

func TestATailIsNeverTakenForKeys(t *testing.T) {
	for sequence, rejoined := range map[string][]string{
		"\x1b[<0;12;5M":                    nil,
		"\x1b[<0;12;5m":                    {"left"},
		"\x1b[B":                           {"down"},
		"\x1bOB":                           {"down"},
		"\x1b[1;2C":                        {"shift+right"},
		"\x1b[5~":                          {"pgup"},
		"\x1b[1089::99;5u":                 {"ctrl+c"},
		"\x1b[?2026;2$y":                   nil,
		"\x1b]11;rgb:ffff/dddd/0000\a":     nil,
		"\x1b]11;rgb:ffff/dddd/0000\x1b\\": nil,
	} {
		for split := 1; split < len(strings.TrimSuffix(sequence, "\\")); split++ {
			head, tail := sequence[:split], sequence[split:]
			want := slices.Concat(filter(t, 0, head), rejoined, []string{"m"})
			if got := filter(t, 300*time.Millisecond, head, tail, "m"); !slices.Equal(got, want) {
				t.Errorf("%q then %q: got %q, want %q", head, tail, got, want)
			}
		}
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
		if got := strings.Join(filter(t, c.pause, c.bursts...), " "); got != c.want {
			t.Errorf("%q: got %q", c.bursts, got)
		}
	}
}
