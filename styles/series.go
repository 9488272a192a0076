package styles

import (
	"image/color"

	"minesweeper/engine"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
)

// Series is one of the kinds of data that a chart or a tinted board tells apart.
type Series uint8

// The series, by their usual colours. NoSeries is no tint.
const (
	NoSeries Series = iota
	Grey
	Orange
	Teal
	Blue
	Purple
	Pink
	Yellow
	Green

	seriesCount
)

// Shade is how strongly a tile stands out.
type Shade uint8

// The shades. A tile with a letter has the full colour.
const (
	Faint Shade = iota
	Deep
	Muted // for a tile without a tint, so that others stand out
)

type seriesColors [seriesCount]color.Color

func seriesOf(names ...string) (colors seriesColors) {
	for i, name := range names {
		colors[Grey+Series(i)] = lipgloss.Color(name)
	}
	return colors
}

// chooseSeries returns colours that stand out on a light or a dark background.
func chooseSeries(o Options, onLight bool) seriesColors {
	switch {
	case o.Profile == colorprofile.ANSI:
		return seriesOf("8", "3", "6", "12", "13", "9", "11", "10")
	case o.Theme == "colorblind" && onLight:
		return seriesOf("#8f96b5", "#b87a00", "#007a5a", "#0072b2", "#a8508a", "#b84a00", "#5f5f00", "#0072b2")
	case o.Theme == "colorblind":
		return seriesOf("#6a7199", "#e69f00", "#2fbf93", "#56b4e9", "#cc79a7", "#f0702a", "#f0e442", "#56b4e9")
	case onLight:
		return seriesOf("#8f96b5", "#c76a00", "#008080", "#2563d9", "#8347d1", "#d12f4c", "#857500", "#1f8a4c")
	default:
		return seriesOf("#6a7199", "#ffb066", "#5fdcdc", "#7db4ff", "#c9a2ff", "#ff7a8a", "#e6e08a", "#7fdc9a")
	}
}

// SeriesInk returns the ink of a series.
func (s *Styles) SeriesInk(series Series) Ink { return s.series[series] }

// SeriesGlyph returns what the bars of a series are drawn with. Without colour or
// block characters, each series has a character of its own.
func (s *Styles) SeriesGlyph(series Series) string {
	if s.HasSolidBars() {
		return s.Glyphs.Bar
	}
	return [seriesCount]string{" ", ".", "x", "f", ">", "%", "#", "~", "="}[series]
}

// HasSolidBars reports whether bars can be drawn with coloured block characters.
func (s *Styles) HasSolidBars() bool { return !s.Flat && !s.palette.mono }

// tinted returns the colours of a tile that has a tint.
func (p *palette) tinted(t Tile) colorPair {
	full, base := p.series[t.Tint], p.open[0]
	if t.Letter != 0 || p.hover == nil { // 16 colours have no shades
		return colorPair{base, full}
	}
	blend := lipgloss.Blend1D(11, base, full)
	if t.Shade == Deep {
		return colorPair{p.mark, blend[5]}
	}
	return colorPair{p.mark, blend[3]}
}

// Swatch returns the ink of a tile in the colour of a series. Grey is that of a covered tile.
func (s *Styles) Swatch(series Series) Ink {
	if series == Grey {
		series = NoSeries
	}
	return ink(s.tileStyle(Tile{Cell: engine.Covered, Tint: series, Shade: Deep}))
}
