package styles

import (
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/width"

	"minesweeper/engine"
	"minesweeper/internal/config"
)

func luminance(c color.Color) float64 {
	r, g, b, _ := c.RGBA()
	linear := func(v uint32) float64 {
		if s := float64(v) / 0xffff; s > 0.04045 {
			return math.Pow((s+0.055)/1.055, 2.4)
		}
		return float64(v) / 0xffff / 12.92
	}
	return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
}

// contrast is WCAG's ratio.
func contrast(a, b color.Color) float64 {
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x/y, y/x)
}

func looks(profiles ...colorprofile.Profile) (all []Options) {
	for _, theme := range config.ThemeOption.Values {
		for _, profile := range profiles {
			all = append(all, Options{Theme: theme, Profile: profile}, Options{Theme: theme, Profile: profile, Light: true})
		}
	}
	return all
}

func TestEveryDigitCanBeRead(t *testing.T) {
	for _, o := range looks(colorprofile.TrueColor, colorprofile.ANSI256, colorprofile.ANSI) {
		p := choosePalette(o)
		if p.mono {
			continue // the terminal's own text colours
		}
		var tiles []Tile
		for n := range engine.Cell(8) {
			tiles = append(tiles, Tile{Cell: n + 1}, Tile{Cell: n + 1, Odd: true}, Tile{Cell: n + 1, Cursor: true}, Tile{Cell: n + 1, Note: Clue})
		}
		for percent := uint8(1); percent < 100; percent += 7 {
			tiles = append(tiles, Tile{Cell: engine.Covered, Note: Risky, Percent: percent}, Tile{Cell: engine.Covered, Note: Risky, Percent: percent, Odd: true})
		}
		for _, tile := range append(tiles, Tile{Cell: engine.Covered, Note: Remote}, Tile{Cell: engine.Covered, Note: Remote, Odd: true}) {
			c := p.colors(tile)
			if ratio := contrast(o.Profile.Convert(c.fore), o.Profile.Convert(c.back)); ratio < 4.5 {
				t.Errorf("%+v: %+v has a contrast of %.2f", o, tile, ratio)
			}
		}
		for _, covered := range p.covered {
			if ratio := contrast(o.Profile.Convert(covered), o.Profile.Convert(p.open[1])); ratio < 1.25 {
				t.Errorf("%+v: covered and open tiles have a contrast of %.2f", o, ratio)
			}
		}
	}
}

func TestSignalsKeepTheirHueIn256Colours(t *testing.T) {
	for _, o := range looks(colorprofile.ANSI256) {
		p := choosePalette(o)
		if p.mono {
			continue
		}
		for _, tile := range []Tile{
			{Cell: engine.Exploded}, {Cell: engine.Covered, Note: Mine}, {Cell: 1, Note: Clue},
			{Cell: engine.Covered, Letter: 'A'}, {Cell: engine.Covered, Letter: 'B'}, {Cell: engine.Covered, Letter: 'C'}, {Cell: engine.Covered, Letter: 'D'},
			{Cell: engine.Covered, Note: Safe}, {Cell: engine.Covered, Note: Risky, Percent: 90},
		} {
			c := p.colors(tile)
			fore, back := o.Profile.Convert(c.fore), o.Profile.Convert(c.back)
			if r, g, b, _ := back.RGBA(); r == g && g == b || contrast(fore, back) < 4.5 {
				t.Errorf("%+v: %+v is %v on %v", o, tile, fore, back)
			}
		}
	}
}

// everyTile returns each cell with each note, cursor and mark of an explanation.
func everyTile() []Tile {
	var tiles []Tile
	for cell := range engine.WrongFlag + 1 {
		for note := range Glow + 1 {
			for _, t := range []Tile{{}, {Cursor: true}, {Hover: true}, {Letter: 'B'}, {Letter: 'B', Cursor: true}, {Assumed: true}} {
				t.Cell, t.Note, t.Percent = cell, note, 42
				t.Reduced = t.Assumed && cell.IsOpen()
				tiles = append(tiles, t)
			}
		}
	}
	return tiles
}

func TestTilesKeepTheirSize(t *testing.T) {
	ambiguous := func(r rune) bool { return width.LookupRune(r).Kind() == width.EastAsianAmbiguous }
	for _, theme := range []string{"default", "classic"} {
		for _, o := range []Options{{Profile: colorprofile.TrueColor}, {Profile: colorprofile.ANSI}, {}, {Profile: colorprofile.TrueColor, Flat: true}, {Profile: colorprofile.TrueColor, Pixels: Octants}, {Profile: colorprofile.ANSI, Pixels: Octants}} {
			o.Theme = theme
			s := New(o)
			for _, size := range []TileSize{{Width: 2, Height: 1}, {Width: 3, Height: 1}, {Width: 4, Height: 2}, {Width: 5, Height: 2}, {Width: 6, Height: 3}, {Width: 7, Height: 3}} {
				if size.Width%2 == 1 && s.HasPixels(size.Height) {
					continue // only flat tiles have those sizes
				}
				for _, tile := range everyTile() {
					lines := s.Row([]Tile{tile}, size)
					for _, line := range lines {
						if len(lines) != size.Height || lipgloss.Width(line) != size.Width {
							t.Fatalf("%+v: %+v at %v draws %q", o, tile, size, lines)
						}
						if (o.Flat || size.Height == 1) && strings.ContainsFunc(line, ambiguous) {
							t.Fatalf("%q is too wide in Chinese terminals", ansi.Strip(line))
						}
					}
				}
			}
		}
	}
}

func TestCellsDifferUnderTheCursor(t *testing.T) {
	for _, o := range looks(colorprofile.TrueColor, colorprofile.ANSI, colorprofile.ASCII) {
		for _, size := range []TileSize{{Width: 2, Height: 1}, {Width: 3, Height: 1}, {Width: 4, Height: 2}, {Width: 6, Height: 3}} {
			seen := map[string]engine.Cell{}
			for cell := range engine.WrongFlag + 1 {
				drawn := strings.Join(New(o).Row([]Tile{{Cell: cell, Cursor: true}}, size), "\n")
				if other, twice := seen[drawn]; twice || strings.Contains(ansi.Strip(drawn), ".") {
					t.Errorf("%+v: cells %d and %d draw %q", o, other, cell, drawn)
				}
				seen[drawn] = cell
			}
		}
	}
}

func TestWhatMustStandApartDoes(t *testing.T) {
	for _, o := range looks(colorprofile.TrueColor, colorprofile.ANSI) {
		p := choosePalette(o)
		if p.mono {
			continue
		}
		if p.colors(Tile{Cell: engine.Flagged, Note: Mine}) == p.colors(Tile{Cell: engine.WrongFlag}) {
			t.Errorf("%+v: a right flag looks like a wrong one", o)
		}
		for _, cell := range []engine.Cell{engine.Flagged, engine.Mine} {
			c := p.colors(Tile{Cell: cell})
			if slices.Contains(p.covered[:], c.back) || slices.Contains(p.open[:], c.back) || contrast(c.fore, c.back) < 4.5 {
				t.Errorf("%+v: cell %s is not seen at a glance", o, cell)
			}
		}
		for _, wrong := range []Tile{{Cell: engine.WrongFlag, Note: Safe}, {Cell: engine.Flagged, Note: Safe}, {Cell: engine.WrongFlag, Tint: Green}} {
			if p.colors(wrong) != p.danger || p.describe(wrong, asFigure).Fill != p.danger.back {
				t.Errorf("%+v: %+v is not red", o, wrong)
			}
		}
		if p.colors(Tile{Cell: engine.Covered, Note: Mine}).back == p.open[0] {
			t.Errorf("%+v: a proven mine looks open", o)
		}
	}
}

func TestTextCanBeReadOnTheTerminalsBackground(t *testing.T) {
	for _, o := range looks(colorprofile.TrueColor) {
		p, background := choosePalette(o), color.Black
		if o.Light {
			background = color.White
		}
		for _, text := range []color.Color{p.dim, p.accent, p.good, p.bad} {
			if !p.mono && contrast(text, background) < 4.5 {
				t.Errorf("%+v: %v has a contrast of %.2f", o, text, contrast(text, background))
			}
		}
	}
}

func TestRisksOnSmallTilesNeverRunTogether(t *testing.T) {
	risk := Tile{Cell: engine.Covered, Note: Risky, Percent: 79}
	tiles := []Tile{risk, risk, {Cell: 2}, {Cell: engine.Covered, Note: Mine}}
	s := New(Options{Profile: colorprofile.TrueColor})
	for size, want := range map[TileSize]string{{Width: 2, Height: 1}: "h h 2 ✱ ", {Width: 3, Height: 1}: "79 79  2  ✱ "} {
		if got := ansi.Strip(s.Row(tiles, size)[0]); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheCursorIsAWholeTileAndHasBracketsOnlyWithoutColour(t *testing.T) {
	for _, o := range looks(colorprofile.TrueColor, colorprofile.ANSI, colorprofile.ASCII) {
		s := New(o)
		for _, cell := range []engine.Cell{0, 3, engine.Covered, engine.Flagged} {
			tile := Tile{Cell: cell, Cursor: true}
			drawn := ansi.Strip(strings.Join(s.Row([]Tile{tile}, TileSize{Width: 4, Height: 2}), ""))
			if strings.Contains(drawn, "[") != s.palette.mono || !s.palette.mono && s.palette.colors(tile) != s.palette.cursor {
				t.Errorf("%+v: cell %d draws %q", o, cell, drawn)
			}
		}
	}
}

func TestOnlyAProofShowsAsSafeOrMine(t *testing.T) {
	for risk, want := range map[float64]string{0: "+", 1e-12: "a", 0.5: "f", 0.9999: "j", 1: "!"} {
		if got := (Tile{Cell: engine.Covered}).WithRisk(risk, false).Char(); got != want {
			t.Errorf("%v shows as %s", risk, got)
		}
	}
	for risk, want := range map[float64]string{0: "X", 0.5: "f", 1: "F"} {
		if got := (Tile{Cell: engine.Flagged}).WithRisk(risk, false).Char(); got != want {
			t.Errorf("a flag at %v shows as %s", risk, got)
		}
	}
}

func TestClassicKeycapsHaveNoStripe(t *testing.T) {
	s := New(Options{Theme: "classic", Profile: colorprofile.TrueColor})
	large := TileSize{Width: 4, Height: 2}
	if top := ansi.Strip(s.Row([]Tile{{Cell: engine.Covered}}, large)[0]); top != "   ▌" {
		t.Errorf("a covered tile is %q", top)
	}
}

func TestATintedCoveredTileShowsWithoutColour(t *testing.T) {
	for _, ascii := range []bool{false, true} {
		s := New(Options{Theme: "monochrome", Profile: colorprofile.TrueColor, ASCII: ascii})
		for _, size := range []TileSize{{Width: 2, Height: 1}, {Width: 3, Height: 1}, {Width: 4, Height: 2}, {Width: 6, Height: 3}} {
			draw := func(tint Series) string {
				return ansi.Strip(strings.Join(s.Row([]Tile{{Cell: engine.Covered, Tint: tint}}, size), "\n"))
			}
			if plain := draw(NoSeries); draw(Teal) == plain {
				t.Errorf("ASCII %t, size %v: both are %q", ascii, size, plain)
			}
		}
	}
}
