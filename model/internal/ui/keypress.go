package ui

import (
	"strings"
	"unicode"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"golang.org/x/text/width"
)

// KeyMsg is a key that was pressed, or whose button was clicked. It is for [key.Matches].
type KeyMsg struct {
	// Name is the same in either case, at full width, and under another script's layout.
	Name string
	// Typed is the key as it came, for a text field. It is zero after a click.
	Typed tea.KeyPressMsg
}

func (k KeyMsg) String() string { return k.Name }

// Press returns the message of a binding's first key.
func Press(b key.Binding) KeyMsg { return KeyMsg{Name: b.Keys()[0]} }

// Read names a key. One of another script acts by its place on the keyboard,
// unless the player has bound that very letter.
func (k *KeyMap) Read(typed tea.KeyPressMsg) KeyMsg {
	name := strings.ReplaceAll(typed.String(), "\u3000", "space")
	name = strings.ToLower(width.Fold.String(name))
	if !k.IsBound(name) {
		name = strings.Map(func(r rune) rune { return byPlace(r, typed.BaseCode) }, name)
	}
	return KeyMsg{Name: name, Typed: typed}
}

// byPlace returns the Latin key in whose place a letter stands. A terminal with
// the kitty protocol reports that as the base code. Latin layouts such as AZERTY
// go by their letters, as the footer shows them.
func byPlace(r, baseCode rune) rune {
	switch {
	case baseCode != 0 && places[r] == baseCode: // only the base code shows that a ; is the Greek layout's
		return baseCode
	case r <= unicode.MaxASCII || unicode.Is(unicode.Latin, r):
		return r
	case baseCode != 0:
		return unicode.ToLower(baseCode)
	case places[r] != 0:
		return places[r]
	default:
		return r
	}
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
