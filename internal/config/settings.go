// Package config reads and edits config.toml: the settings and the key bindings.
package config

import (
	"cmp"

	"minesweeper/engine"
	"minesweeper/internal/text/i18n"
)

// AutoLanguage leaves the language to the locale.
const AutoLanguage i18n.Lang = "auto"

// Theme names a set of colours.
type Theme string

// The themes.
const (
	DefaultTheme Theme = "default"
	Dark         Theme = "dark"
	Light        Theme = "light"
	Classic      Theme = "classic"
	Colorblind   Theme = "colorblind"
	Monochrome   Theme = "monochrome"
)

// Switch is on, off, or left to the locale or the terminal.
type Switch string

// The positions of a switch.
const (
	Auto Switch = "auto"
	On   Switch = "true"
	Off  Switch = "false"
)

// PixelTiles says which block characters large tiles may be drawn with.
type PixelTiles string

// The values of PixelTiles.
const (
	AutoPixels   PixelTiles = "auto" // those that the terminal is known to draw
	AllPixels    PixelTiles = "true"
	OnlySextants PixelTiles = "sextants"
	NoPixels     PixelTiles = "false"
)

// TileSize names a size of the board's tiles.
type TileSize string

// The tile sizes. AutoTiles takes the largest that shows the whole board.
const (
	AutoTiles   TileSize = "auto"
	SmallTiles  TileSize = "small"
	MediumTiles TileSize = "medium"
	LargeTiles  TileSize = "large"
	HugeTiles   TileSize = "huge"
)

// Settings are the player's choices, over the defaults.
type Settings struct {
	Language      i18n.Lang
	Theme         Theme
	ASCII         Switch
	TileSize      TileSize
	Pictures      Switch // tiles are drawn as pictures
	PixelTiles    PixelTiles
	SwapButtons   bool // the left button flags, and the right one opens
	FirstClick    engine.FirstClick
	QuestionMarks bool
	PauseOnBlur   bool
	Hover         bool   // the cursor follows the pointer
	FlatTiles     Switch // large tiles are drawn without block characters
	Guides        bool   // the rulers and the footer show in play
	ShowClock     bool   // the running time shows during a game
	DimFinished   bool   // numbers with nothing left to open around them fade
	Strict        bool   // whatever would make a game unranked is refused
	Name          string // the player's, for exports
	Brief         bool   // line mode prints the board only when asked
	Keys          Keys

	// HasSeenTiles says that the player has seen the choice of tiles.
	HasSeenTiles bool

	Locale i18n.Locale
	// File is where changes are kept. Without one they last for the run.
	File *File
	// Problems are what is wrong in the file, each with its line.
	Problems []error
}

// Defaults returns the settings of a player who has chosen nothing.
func Defaults() *Settings {
	s := &Settings{Keys: defaultKeys()}
	for _, option := range Options {
		if option.Values != nil {
			option.set(s, option.Values[0])
		}
	}
	return s
}

// OnlyASCII reports whether to draw with ASCII alone.
func (s *Settings) OnlyASCII() bool {
	if s.ASCII == Auto {
		return s.Locale.ASCII
	}
	return s.ASCII == On
}

// Printer returns the printer of the chosen language, or else of the locale's.
func (s *Settings) Printer() *i18n.Printer {
	if s.Language == AutoLanguage {
		return cmp.Or(s.Locale.Lang, i18n.English).Printer()
	}
	return s.Language.Printer()
}
