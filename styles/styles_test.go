package styles

import (
	"image/color"
	"math"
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

func TestRisksSideBySideDoNotRunTogether(t *testing.T) {
	for _, o := range looks(colorprofile.TrueColor, colorprofile.ANSI256) {
		s, small := New(o), TileSize{2, 1}
		if s.OddsAsLetters(small) {
			continue
		}
		for percent := uint8(1); percent < 100; percent += 7 {
			tile := Tile{Cell: engine.Covered, Note: Risky, Percent: percent}
			c := pair{s.palette.figure, s.palette.colors(tile).back}
			if want := c.on(lipgloss.NewStyle().Bold(true)).Render(s.face(tile, small)); s.Row([]Tile{tile}, small)[0] != want {
				t.Errorf("%+v: %d%% is not drawn as %q", o, percent, want)
			}
			if ratio := contrast(o.Profile.Convert(c.fore), o.Profile.Convert(c.back)); ratio < 4.5 {
				t.Errorf("%+v: %d%% has a contrast of %.2f", o, percent, ratio)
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
			{Cell: engine.Exploded}, {Cell: engine.Mine}, {Cell: 1, Note: Clue}, {Cell: engine.Covered, Note: Safe}, {Cell: engine.Covered, Note: Risky, Percent: 90},
		} {
			c := p.colors(tile)
			fore, back := o.Profile.Convert(c.fore), o.Profile.Convert(c.back)
			if r, g, b, _ := back.RGBA(); r == g && g == b || contrast(fore, back) < 4.5 {
				t.Errorf("%+v: %+v is %v on %v", o, tile, fore, back)
			}
		}
	}
}

func TestTilesKeepTheirSizeAndTheirMeaning(t *testing.T) {
	for _, o := range looks(colorprofile.TrueColor, colorprofile.ANSI, colorprofile.ASCII) {
		s := New(o)
		for _, size := range []TileSize{{2, 1}, {3, 1}, {5, 2}, {7, 3}} {
			faces := map[string]engine.Cell{}
			for cell := range engine.WrongFlag + 1 {
				for note := range Glow + 1 {
					for _, cursor := range []bool{false, true} {
						face := ""
						for _, line := range s.Row([]Tile{{Cell: cell, Note: note, Percent: 42, Cursor: cursor}}, size) {
							face += ansi.Strip(line)
							if lipgloss.Width(line) != size.Width {
								t.Fatalf("%+v: cell %d with note %d at %v draws %q", o, cell, note, size, line)
							}
						}
						for _, r := range face {
							if width.LookupRune(r).Kind() == width.EastAsianAmbiguous {
								t.Fatalf("%c is two columns wide in Chinese terminals", r)
							}
						}
						if !cursor || note != NoNote {
							continue
						}
						if other, seen := faces[face]; seen {
							t.Errorf("%+v: under the cursor, cells %d and %d both draw %q", o, other, cell, face)
						}
						faces[face] = cell
					}
				}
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
