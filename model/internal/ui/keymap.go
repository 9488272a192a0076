package ui

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/config"
	"minesweeper/internal/text/i18n"
)

// KeyMap is the player's bindings. Each also gives its button in a footer.
type KeyMap struct {
	Up, Down, Left, Right                 key.Binding
	JumpUp, JumpDown, JumpLeft, JumpRight key.Binding
	RowStart, RowEnd, Top, Bottom         key.Binding
	Next, Previous                        key.Binding

	Open, Flag, Goto, Undo, NewBoard, Again key.Binding
	Pause, Swap, Hint, Explain, Odds        key.Binding
	Review, Code, TakeOver                  key.Binding
	Menu, Help, Quit                        key.Binding

	// Delete removes a game from History, or dismisses a puzzle.
	Delete key.Binding
	// Choose and Back are Open and Menu as lists show them: enter and esc.
	Choose, Back key.Binding
	// What some screens use the keys above for.
	Details, TryAgain, Summary, Filter, Sort, Lesson, Practise, Today, StepBack key.Binding
	// Enter and Escape work where all other keys are typing.
	Enter, Escape key.Binding
	// Interrupt, Suspend and Redraw work everywhere.
	Interrupt, Suspend, Redraw key.Binding

	bound []string
}

// NewKeyMap returns the bindings, labelled in one language.
func NewKeyMap(keys config.Keys, text *i18n.Printer) *KeyMap {
	plain := func(action config.Action) key.Binding { return bind(keys[action], "") }
	labelled := func(action config.Action, label string) key.Binding { return bind(keys[action], text.T(label)) }
	byLastKey := func(action config.Action, label string) key.Binding {
		names := slices.Clone(keys[action])
		slices.Reverse(names)
		return bind(names, text.T(label))
	}
	k := &KeyMap{
		Up:        plain(config.Up),
		Down:      plain(config.Down),
		Left:      plain(config.Left),
		Right:     plain(config.Right),
		JumpUp:    plain(config.JumpUp),
		JumpDown:  plain(config.JumpDown),
		JumpLeft:  plain(config.JumpLeft),
		JumpRight: plain(config.JumpRight),
		RowStart:  plain(config.RowStart),
		RowEnd:    plain(config.RowEnd),
		Top:       plain(config.Top),
		Bottom:    plain(config.Bottom),
		Next:      plain(config.Next),
		Previous:  plain(config.Previous),
		Goto:      plain(config.Goto),
		Open:      labelled(config.Open, "key.open"),
		Flag:      labelled(config.Flag, "key.flag"),
		Undo:      labelled(config.Undo, "key.undo"),
		NewBoard:  labelled(config.NewBoard, "key.new"),
		Again:     labelled(config.Again, "key.again"),
		Pause:     labelled(config.Pause, "key.pause"),
		Swap:      labelled(config.Swap, "key.click_opens"),
		Hint:      labelled(config.Hint, "key.hint"),
		Explain:   labelled(config.Explain, "key.why"),
		Odds:      labelled(config.Odds, "key.odds"),
		Review:    labelled(config.Review, "key.review"),
		Code:      labelled(config.Code, "key.code"),
		TakeOver:  labelled(config.TakeOver, "key.take_over"),
		Menu:      labelled(config.Menu, "key.menu"),
		Help:      labelled(config.Help, "key.help"),
		Quit:      labelled(config.Quit, "key.quit"),
		Delete:    key.NewBinding(key.WithKeys("delete", "backspace"), key.WithHelp("del", text.T("key.dismiss"))),
		Choose:    byLastKey(config.Open, "key.choose"),
		Back:      byLastKey(config.Menu, "key.back"),
		Details:   labelled(config.Next, "key.details"),
		TryAgain:  labelled(config.TakeOver, "key.try_again"),
		Summary:   labelled(config.Review, "key.summary"),
		Filter:    labelled(config.Next, "key.filter"),
		Sort:      plain(config.Odds),
		Lesson:    labelled(config.Hint, "key.lesson"),
		Practise:  labelled(config.Pause, "key.practise"),
		Today:     labelled(config.Pause, "key.today"),
		StepBack:  labelled(config.Previous, "key.step_back"),
		Interrupt: bind([]string{"ctrl+c"}, ""),
		Suspend:   bind([]string{"ctrl+z"}, ""),
		Redraw:    bind([]string{"ctrl+l"}, ""),
		Enter:     bind([]string{"enter"}, text.T("key.choose")),
		Escape:    bind([]string{"esc"}, text.T("key.back")),
	}
	for _, names := range keys {
		k.bound = append(k.bound, names...)
	}
	k.Redraw.SetEnabled(!k.IsBound("ctrl+l"))
	return k
}

// bind returns a binding that is shown by its first key, and not at all if it has none.
func bind(names []string, label string) key.Binding {
	if len(names) == 0 {
		return key.NewBinding(key.WithDisabled())
	}
	return key.NewBinding(key.WithKeys(names...), key.WithHelp(names[0], label))
}

// IsBound reports whether a key has an action.
func (k *KeyMap) IsBound(name string) bool { return slices.Contains(k.bound, name) }

// Common returns what the keys that work on most screens ask for, or nil.
func (k *KeyMap) Common(msg tea.Msg) Intent {
	switch msg, _ := msg.(KeyMsg); {
	case key.Matches(msg, k.Menu):
		return Back{}
	case key.Matches(msg, k.Help):
		return OpenHelp
	case key.Matches(msg, k.Quit):
		return Quit
	default:
		return nil
	}
}

// Relabel returns a binding with what it does on one screen.
func (c Context) Relabel(b key.Binding, label string) key.Binding {
	b.SetHelp(b.Help().Key, c.T(label))
	return b
}

// Legend returns a footer entry that names several bindings, as in "↑↓ move".
// It cannot be clicked.
func (c Context) Legend(label string, bindings ...key.Binding) key.Binding {
	var names []string
	for _, b := range bindings {
		if b.Enabled() {
			names = append(names, b.Help().Key)
		}
	}
	if arrows, ok := c.arrowsOf(bindings); ok {
		return key.NewBinding(key.WithHelp(arrows, c.T(label)))
	}
	return key.NewBinding(key.WithHelp(JoinKeys(names), c.T(label)))
}

// arrowsOf names a pair of bindings by their arrow keys, if both have one and the terminal can show it.
func (c Context) arrowsOf(bindings []key.Binding) (string, bool) {
	var arrows []rune
	for _, b := range bindings {
		for name, arrow := range map[string]rune{"up": '↑', "down": '↓', "left": '←', "right": '→'} {
			if slices.Contains(b.Keys(), name) {
				arrows = append(arrows, arrow)
			}
		}
	}
	return string(arrows), len(bindings) == 2 && len(arrows) == 2 && !c.Styles.Flat
}

// Pair returns a button for forth that names back too, as in "←→ change".
func (c Context) Pair(label string, back, forth key.Binding) key.Binding {
	forth.SetHelp(c.Legend(label, back, forth).Help().Key, c.T(label))
	return forth
}

// JoinKeys names a set of keys: four letters as "wasd", and others as "up/down".
func JoinKeys(names []string) string {
	if letters := strings.Join(names, ""); len(names) == 4 && len(letters) == 4 {
		return letters
	}
	return strings.Join(names, "/")
}
