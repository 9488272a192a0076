// Package escape deals with escape sequences that a slow link has split in two.
//
// Bubble Tea gives up on a sequence after 50 ms, and passes its tail on as keys.
// A mouse report ends in M, which would place a flag. It also splits the Linux
// console's F1 to F5, which are ESC [ [ A to E, before their letter.
package escape

import (
	"regexp"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
)

const (
	// tailWait is how long after a head its tail may begin.
	tailWait = 2 * time.Second
	// keyWait is how long a key is held that may be part of a tail. The bytes of
	// a tail come together, and a person's keys do not.
	keyWait = 150 * time.Millisecond
)

// The sequences that terminals send us: mouse reports, keys, focus, and the
// answers to queries.
var (
	whole   = regexp.MustCompile(`^\x1b(\[<\d+;\d+;\d+[Mm]|\[[\d;:]*[A-DFHIOP-SZ~]|\[\[[A-E]|\[\d[\d;:]*u|\[\?[\d;]+(\$y|c|u)|O[A-DFHP-S]|\]11;rgba?:[\da-f/]+(\a|\x1b\\))$`)
	partial = regexp.MustCompile(`^\x1b(O|\[\[|\[[<?]?[\d;:]*\$?|\](1|11|11;[rgba]*(:[\da-f/]*)?)?)$`)
)

// spellings are the bytes of the keys that have no text but can be part of a sequence.
var spellings = map[string]string{
	"esc":         "\x1b",
	"alt+[":       "\x1b[",
	"alt+]":       "\x1b]",
	"alt+shift+o": "\x1bO",
	"alt+\\":      "\x1b\\",
	"ctrl+g":      "\a",
}

// Filter rejoins a split sequence, or drops its tail. Keys that prove to be no
// tail are passed on as they were typed. A head that reads as a key, such as Esc,
// has already acted, and that stands.
type Filter struct {
	sequence string // so far
	since    time.Time
	held     []tea.Msg
	timer    int // counts the timers, so that only the latest ends the wait
}

// TimeoutMsg ends the wait for the rest of a tail. It is for [Filter.Update].
type TimeoutMsg struct{ timer int }

// Update takes a message from the terminal, and returns the input to act on.
func (f *Filter) Update(msg tea.Msg) ([]tea.Msg, tea.Cmd) {
	switch msg := msg.(type) {
	case TimeoutMsg:
		if msg.timer == f.timer && f.held != nil {
			return f.release(), nil
		}
		return nil, nil
	case uv.UnknownEvent:
		return f.unknown(string(msg)), nil
	case uv.UnknownCsiEvent:
		return f.unknown(string(msg)), nil
	case tea.KeyPressMsg:
		return f.key(msg)
	default:
		return append(f.release(), msg), nil
	}
}

// unknown takes bytes that are no event by themselves.
func (f *Filter) unknown(bytes string) []tea.Msg {
	input := f.release()
	f.watch(bytes)
	return input
}

func (f *Filter) key(msg tea.KeyPressMsg) ([]tea.Msg, tea.Cmd) {
	bytes := msg.Text
	if bytes == "" {
		bytes = spellings[msg.String()]
	}
	sequence := f.sequence + bytes
	mayBeTail := f.sequence != "" && bytes != "" && time.Since(f.since) < tailWait
	switch {
	case mayBeTail && whole.MatchString(sequence):
		f.release()
		return rejoin(sequence), nil
	case mayBeTail && partial.MatchString(sequence):
		f.sequence = sequence
		f.held = append(f.held, msg)
		f.timer++
		timeout := TimeoutMsg{f.timer}
		return nil, tea.Tick(keyWait, func(time.Time) tea.Msg { return timeout })
	default:
		input := append(f.release(), msg)
		f.watch(bytes)
		return input, nil
	}
}

// watch looks out for a tail, if these bytes could be a head.
func (f *Filter) watch(head string) {
	if head == "\x1b" || partial.MatchString(head) {
		f.sequence = head
		f.since = time.Now()
	}
}

// release ends the watch, and returns the keys that were held.
func (f *Filter) release() []tea.Msg {
	held := f.held
	*f = Filter{timer: f.timer}
	return held
}

// rejoin returns a late key, or a late release, which ends its click. A late
// press is dropped, since the board may have changed.
func rejoin(sequence string) []tea.Msg {
	if letter, ok := strings.CutPrefix(sequence, "\x1b[["); ok {
		return []tea.Msg{tea.KeyPressMsg{Code: tea.KeyF1 + rune(letter[0]-'A')}}
	}
	var decoder uv.EventDecoder
	_, event := decoder.Decode([]byte(sequence))
	switch event := event.(type) {
	case uv.KeyPressEvent:
		return []tea.Msg{tea.KeyPressMsg(event)}
	case uv.MouseReleaseEvent:
		return []tea.Msg{tea.MouseReleaseMsg(event)}
	default:
		return nil
	}
}
