// Package escape deals with escape sequences that a slow link has split in two.
//
// Bubble Tea gives up on a sequence after 50 ms, and passes its tail on as keys.
// A mouse report ends in M, which would place a flag, and a terminal's name can
// hold any command. It also splits the Linux console's F1 to F5, which are
// ESC [ [ A to E, before their letter.
package escape

import (
	"regexp"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
)

const (
	// tailWait is how long after one piece of a sequence the next may come.
	tailWait = 2 * time.Second
	// keyWait is how long a key is held that may be part of a sequence.
	keyWait = 250 * time.Millisecond
)

const esc = "\x1b"

// The sequences that terminals send us, after their ESC, and the beginnings of those.
var (
	whole = anyOf(
		`\[<\d+;\d+;\d+[Mm]`,                     // the mouse
		`\[[\d;:]*[A-DFHIOP-SZ~]`, `O[A-DFHP-S]`, // keys, focus and the cursor's position
		`\[\[[A-E]`,                          // the Linux console's F keys
		`\[\d[\d;:]*[ut]`,                    // kitty's keys, and sizes in pixels
		`\[[?>][\d;]+(\$y|[cnu])`,            // modes, attributes, light or dark, and kitty's keyboard
		`\]11;rgba?:[\da-fA-F/]+(\a|\x1b\\)`, // the background
		`(P>\||_Gi=)[ -~]*\x1b\\`,            // the terminal's name, and kitty's pictures
	)
	partial = anyOf(
		``, `O`, `\[\[`, `\[[<?>]?[\d;:]*\$?`,
		`\](1|11|11;[rgba]*(:[\da-fA-F/]*\x1b?)?)?`,
		`P>?`, `_(Gi?)?`, `(P>\||_Gi=)[ -~]*\x1b?`,
	)
)

func anyOf(patterns ...string) *regexp.Regexp {
	return regexp.MustCompile(`^\x1b(` + strings.Join(patterns, "|") + `)$`)
}

// spellings are the bytes of the keys that have no text but can be part of a sequence.
var spellings = map[string]string{
	"esc":         esc,
	"alt+[":       esc + "[",
	"alt+]":       esc + "]",
	"alt+_":       esc + "_",
	"alt+shift+o": esc + "O",
	"alt+shift+p": esc + "P",
	"alt+\\":      esc + "\\",
	"ctrl+g":      "\a",
}

// Filter rejoins a split sequence, or drops its tail. Keys that prove to be no
// part of one are passed on as they were typed.
type Filter struct {
	sequence string    // so far
	lastKey  time.Time // or the last bytes that were no key
	// isCertain says that the head was no key, so neither is anything that continues it.
	isCertain bool
	held      []tea.Msg
	holdsHead bool // and nothing more
	timer     int  // counts the timers, so that only the latest ends the wait
}

// TimeoutMsg ends the wait for the rest of a sequence. It is for [Filter.Update].
type TimeoutMsg struct{ timer int }

// Update takes a message from the terminal, and returns the input to act on. Esc
// acts at once, unless the terminal may be answering a question, since every
// answer begins with it. A rejoined answer comes back through the command.
func (f *Filter) Update(msg tea.Msg, mayAnswer bool) ([]tea.Msg, tea.Cmd) {
	switch msg := msg.(type) {
	case TimeoutMsg:
		if msg.timer != f.timer {
			return nil, nil
		}
		return f.timeOut(), nil
	case uv.UnknownEvent:
		return f.unknown(string(msg)), nil
	case uv.UnknownCsiEvent:
		return f.unknown(string(msg)), nil
	case tea.KeyPressMsg:
		return f.key(msg, mayAnswer)
	default:
		return append(f.release(), msg), nil
	}
}

// timeOut passes on the keys that were held. After a head alone, a tail may still come.
func (f *Filter) timeOut() []tea.Msg {
	if !f.holdsHead {
		return f.release()
	}
	held := f.held
	f.held = nil
	return held
}

// unknown takes bytes that are no event by themselves.
func (f *Filter) unknown(bytes string) []tea.Msg {
	input := f.release()
	if partial.MatchString(bytes) {
		f.sequence, f.isCertain, f.lastKey = bytes, true, time.Now()
	}
	return input
}

func (f *Filter) key(msg tea.KeyPressMsg, mayAnswer bool) ([]tea.Msg, tea.Cmd) {
	bytes, pause := spell(msg), time.Since(f.lastKey)
	f.lastKey = time.Now()
	sequence := f.sequence + bytes
	mayBeTail := f.sequence != "" && bytes != "" && pause < tailWait
	switch {
	case mayBeTail && whole.MatchString(sequence):
		f.release()
		return rejoin(sequence)
	case mayBeTail && partial.MatchString(sequence):
		f.sequence = sequence
		return nil, f.hold(msg)
	case bytes == `\` && mayAnswer && pause > keyWait:
		// It is the last byte of an answer. Bubble Tea has taken the ESC before it for the end.
		return f.release(), nil
	}
	input := f.release()
	if !partial.MatchString(bytes) {
		return append(input, msg), nil
	}
	f.sequence = bytes
	if bytes == esc && !mayAnswer {
		return append(input, msg), nil
	}
	return input, f.hold(msg)
}

func spell(key tea.KeyPressMsg) string {
	if key.Text != "" {
		return key.Text
	}
	return spellings[key.String()]
}

// hold keeps a key back until it is clear whether it was typed.
func (f *Filter) hold(key tea.KeyPressMsg) tea.Cmd {
	if f.isCertain {
		return nil
	}
	f.held = append(f.held, key)
	f.holdsHead = spell(key) == f.sequence
	f.timer++
	timeout := TimeoutMsg{f.timer}
	return tea.Tick(keyWait, func(time.Time) tea.Msg { return timeout })
}

// release ends the watch, and returns the keys that were held.
func (f *Filter) release() []tea.Msg {
	held := f.held
	*f = Filter{timer: f.timer + 1, lastKey: f.lastKey}
	return held
}

// rejoin returns a late key, a late release, which ends its click, or a late
// answer. A late press is dropped, since the board may have changed.
func rejoin(sequence string) ([]tea.Msg, tea.Cmd) {
	if letter, ok := strings.CutPrefix(sequence, esc+"[["); ok {
		return []tea.Msg{tea.KeyPressMsg{Code: tea.KeyF1 + rune(letter[0]-'A')}}, nil
	}
	var decoder uv.EventDecoder
	_, event := decoder.Decode([]byte(sequence))
	var answer tea.Msg
	switch event := event.(type) {
	case uv.KeyPressEvent:
		return []tea.Msg{tea.KeyPressMsg(event)}, nil
	case uv.MouseReleaseEvent:
		return []tea.Msg{tea.MouseReleaseMsg(event)}, nil
	case uv.MouseEvent:
		return nil, nil
	case uv.BackgroundColorEvent:
		answer = tea.BackgroundColorMsg(event)
	case uv.TerminalVersionEvent:
		answer = tea.TerminalVersionMsg(event)
	case uv.CursorPositionEvent:
		answer = tea.CursorPositionMsg(event)
	default:
		answer = event
	}
	return nil, func() tea.Msg { return answer }
}
