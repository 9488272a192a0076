package ui

import (
	"slices"
	"strings"
	"unicode"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"golang.org/x/text/width"
)

// KeyMsg is a key that was pressed, or whose button was clicked. It is for [key.Matches].
type KeyMsg struct {
	// Name is the key as a binding names it.
	Name string
	// Typed is the key as it came, for a text field. It is zero after a click.
	Typed tea.KeyPressMsg
}

func (k KeyMsg) String() string { return k.Name }

// Press returns the message of a binding's first key.
func Press(b key.Binding) KeyMsg { return KeyMsg{Name: b.Keys()[0]} }

// Read names a key. A capital acts as its small letter, and a letter of another
// script by its place on the keyboard, unless the player has bound that very key.
func (k *KeyMap) Read(typed tea.KeyPressMsg) KeyMsg {
	exact := strings.ReplaceAll(typed.String(), "\u3000", "space")
	exact = width.Fold.String(exact)
	small := strings.ToLower(exact)
	latin := strings.Map(byPlace, small)
	names := []string{small, latin}
	if small != exact {
		names = []string{"shift+" + small, small, "shift+" + latin, latin}
	}
	if i := slices.IndexFunc(names, k.IsBound); i >= 0 {
		return KeyMsg{Name: names[i], Typed: typed}
	}
	if latin == "alt+tab" { // the Linux console's Shift+Tab
		return KeyMsg{Name: "shift+tab", Typed: typed}
	}
	return KeyMsg{Name: latin, Typed: typed}
}

// byPlace returns the Latin key in whose place a letter stands. Latin layouts
// such as AZERTY go by their letters, as the footer shows them.
func byPlace(r rune) rune {
	if place, ok := places[r]; ok && r > unicode.MaxASCII {
		return place
	}
	return r
}

// places has the letters of the Russian, Ukrainian and Greek layouts.
var places = func() map[rune]rune {
	const qwerty = "qwertyuiopasdfghjklzxcvbnm"
	layouts := []string{
		"йцукенгшщзфывапролдячсмить",
		"йцукенгшщзфівапролдячсмить",
		";ςερτυθιοπασδφγηξκλζχψωβνμ",
	}
	places := map[rune]rune{}
	for _, layout := range layouts {
		for i, letter := range []rune(layout) {
			places[letter] = rune(qwerty[i])
		}
	}
	return places
}()
