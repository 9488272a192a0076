package config

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Action is something a key does, by its name under [keys].
type Action string

// The actions.
const (
	Up        Action = "up"
	Left      Action = "left"
	Down      Action = "down"
	Right     Action = "right"
	JumpUp    Action = "jump_up"
	JumpLeft  Action = "jump_left"
	JumpDown  Action = "jump_down"
	JumpRight Action = "jump_right"
	RowStart  Action = "row_start"
	RowEnd    Action = "row_end"
	Top       Action = "top"
	Bottom    Action = "bottom"
	Next      Action = "next"
	Previous  Action = "previous"
	Open      Action = "open"
	Flag      Action = "flag"
	Goto      Action = "goto"
	NewBoard  Action = "restart"
	Again     Action = "again"
	Undo      Action = "undo"
	Pause     Action = "pause"
	Swap      Action = "swap"
	Hint      Action = "hint"
	Explain   Action = "explain"
	Odds      Action = "odds"
	Review    Action = "review"
	Code      Action = "code"
	TakeOver  Action = "take_over"
	Menu      Action = "menu"
	Help      Action = "help"
	Quit      Action = "quit"
)

// Keys holds each action's keys, named as Bubble Tea names them.
type Keys map[Action][]string

func defaultKeys() Keys {
	return Keys{
		Up:        {"w", "up", "k"},
		Left:      {"a", "left", "h"},
		Down:      {"s", "down", "j"},
		Right:     {"d", "right", "l"},
		JumpUp:    {"shift+up"},
		JumpLeft:  {"shift+left"},
		JumpDown:  {"shift+down"},
		JumpRight: {"shift+right"},
		RowStart:  {"home", "0"},
		RowEnd:    {"end", "$"},
		Top:       {"pgup"},
		Bottom:    {"pgdown"},
		Next:      {"tab"},
		Previous:  {"shift+tab"},
		Open:      {"space", "enter"},
		Flag:      {"m", "f", "backspace"},
		Goto:      {"g", ":"},
		NewBoard:  {"r", "f2"},
		Again:     {"b"},
		Undo:      {"u"},
		Pause:     {"p"},
		Swap:      {"x"},
		Hint:      {"i"},
		Explain:   {"e"},
		Odds:      {"o"},
		Review:    {"v"},
		Code:      {"c"},
		TakeOver:  {"t"},
		Menu:      {"n", "esc"},
		Help:      {"?"},
		Quit:      {"q", "ctrl+c"},
	}
}

// bind gives an action the player's keys, and takes them from any action that
// has them by default.
func (k Keys) bind(action Action, keys []string) {
	for other := range k {
		k[other] = slices.DeleteFunc(k[other], func(key string) bool { return slices.Contains(keys, key) })
	}
	k[action] = keys
}

var (
	keyName      = regexp.MustCompile(`^(ctrl\+)?(alt\+)?(shift\+)?(.+)$`)
	keyNames     = strings.Fields("up down left right home end pgup pgdown tab space enter backspace esc delete insert f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12")
	keySpellings = strings.NewReplacer("escape", "esc", "return", "enter", "pageup", "pgup", "pagedown", "pgdown", "pgdn", "pgdown", "control+", "ctrl+")
)

// parseKey returns a key's usual name, or false if it names no key that can be bound.
func parseKey(text string) (string, bool) {
	if text == " " {
		return "space", true
	}
	text = strings.ReplaceAll(text, " ", "")
	if runes := []rune(text); len(runes) == 1 && unicode.IsUpper(runes[0]) {
		text = "shift+" + text
	}
	name := keySpellings.Replace(strings.ToLower(text))
	match := keyName.FindStringSubmatch(name)
	if match == nil || name == "ctrl+z" {
		return "", false
	}
	shift, key := match[3], match[4]
	if slices.Contains(keyNames, key) {
		return name, true
	}
	// What Shift makes of a key that is no letter depends on the layout.
	runes := []rune(key)
	return name, len(runes) == 1 && unicode.IsGraphic(runes[0]) && (shift == "" || unicode.IsLower(runes[0]))
}
