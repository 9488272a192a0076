package config

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"minesweeper/engine"
	"minesweeper/internal/text/i18n"
)

// Option ties a field of [Settings] to its words in the file, in a flag and on
// the Settings screen.
type Option struct {
	Name   string
	Values []string // the default first; nil for free text

	get func(*Settings) string
	set func(s *Settings, value string)
}

// The options that flags can set too.
var (
	LanguageOption   = oneOf("language", func(s *Settings) *i18n.Lang { return &s.Language }, slices.Concat([]i18n.Lang{AutoLanguage}, i18n.Langs)...)
	ThemeOption      = oneOf("theme", func(s *Settings) *Theme { return &s.Theme }, DefaultTheme, Dark, Light, Classic, Colorblind, Monochrome)
	ASCIIOption      = oneOf("ascii", func(s *Settings) *Switch { return &s.ASCII }, Auto, On, Off)
	FirstClickOption = oneOf("first_click", func(s *Settings) *engine.FirstClick { return &s.FirstClick }, engine.Opening, engine.Safe)
)

// SwapOption is also turned by a key, and by a switch beside the board.
var SwapOption = oneOf("swap_buttons", func(s *Settings) *bool { return &s.SwapButtons }, false, true)

// PixelTilesOption is written as soon as the player has seen the choice of tiles, which is how that is remembered.
var PixelTilesOption = oneOf("pixel_tiles", func(s *Settings) *PixelTiles { return &s.PixelTiles }, AutoPixels, AllPixels, OnlySextants, NoPixels)

// Options lists the settings in the order they are shown. A new setting needs a
// field in [Settings], a line in one of these lists, and its words in the catalogues.
var Options = slices.Concat(TileOptions, CommonOptions, OtherOptions)

// TileOptions are one choice on the Settings screen.
var TileOptions = []Option{
	oneOf("pictures", func(s *Settings) *Switch { return &s.Pictures }, Auto, On, Off),
	PixelTilesOption,
}

// CommonOptions are the few that most players want.
var CommonOptions = []Option{
	LanguageOption,
	ThemeOption,
	oneOf("tile_size", func(s *Settings) *TileSize { return &s.TileSize }, AutoTiles, SmallTiles, MediumTiles, LargeTiles, HugeTiles),
	SwapOption,
	oneOf("question_marks", func(s *Settings) *bool { return &s.QuestionMarks }, false, true),
	oneOf("show_clock", func(s *Settings) *bool { return &s.ShowClock }, true, false),
}

// OtherOptions are the rest.
var OtherOptions = []Option{
	FirstClickOption,
	oneOf("strict", func(s *Settings) *bool { return &s.Strict }, false, true),
	oneOf("pause_on_focus_loss", func(s *Settings) *bool { return &s.PauseOnBlur }, true, false),
	oneOf("hover", func(s *Settings) *bool { return &s.Hover }, true, false),
	oneOf("dim_finished", func(s *Settings) *bool { return &s.DimFinished }, false, true),
	oneOf("guides", func(s *Settings) *bool { return &s.Guides }, true, false),
	oneOf("flat_tiles", func(s *Settings) *Switch { return &s.FlatTiles }, Auto, On, Off),
	ASCIIOption,
	oneOf("brief", func(s *Settings) *bool { return &s.Brief }, false, true),
	NameOption,
}

// MaxName is the most characters that a name may have.
const MaxName = 40

// NameOption takes any one line of text.
var NameOption = Option{
	Name: "name",
	get:  func(s *Settings) string { return s.Name },
	set:  func(s *Settings, name string) { s.Name = name },
}

// oneOf returns the option for a field that takes one of a few values.
func oneOf[T any](name string, field func(*Settings) *T, values ...T) Option {
	var words []string
	for _, value := range values {
		words = append(words, fmt.Sprint(value))
	}
	return Option{
		Name:   name,
		Values: words,
		get:    func(s *Settings) string { return fmt.Sprint(*field(s)) },
		set:    func(s *Settings, word string) { *field(s) = values[slices.Index(words, word)] },
	}
}

func optionNamed(name string) (Option, bool) {
	for _, option := range Options {
		if option.Name == name {
			return option, true
		}
	}
	return Option{}, false
}

// Get returns the word for the option's value.
func (o Option) Get(s *Settings) string { return o.get(s) }

var spellings = map[string]string{
	"on":           "true",
	"yes":          "true",
	"off":          "false",
	"no":           "false",
	"mono":         "monochrome",
	"colourblind":  "colorblind",
	"colour-blind": "colorblind",
	"color-blind":  "colorblind",
}

// Set gives the option the value that text means, in any letter case.
func (o Option) Set(s *Settings, text string) error {
	if o.Values == nil {
		return o.setText(s, text)
	}
	word := strings.ToLower(strings.TrimSpace(width.Fold.String(text)))
	if usual, ok := spellings[word]; ok {
		word = usual
	}
	if lang, ok := i18n.Parse(word); ok && o.Name == LanguageOption.Name {
		word = string(lang)
	}
	if !slices.Contains(o.Values, word) {
		return i18n.Fail("error.value", i18n.Excerpt(text), o.Name, strings.Join(o.Values, ", "))
	}
	o.set(s, word)
	return nil
}

func (o Option) setText(s *Settings, text string) error {
	line := strings.Join(strings.Fields(i18n.Clean(text)), " ")
	if utf8.RuneCountInString(line) > MaxName {
		return i18n.Fail("config.too_long", o.Name, MaxName)
	}
	o.set(s, line)
	return nil
}

// Turn gives the option a later value, or an earlier one if steps is negative.
func (o Option) Turn(s *Settings, steps int) {
	count := len(o.Values)
	index := slices.Index(o.Values, o.get(s))
	o.set(s, o.Values[(index+steps+count)%count])
}
