package styles

import (
	"image/color"
	"slices"

	"minesweeper/styles/face"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
)

// colorPair is a text colour and its background.
type colorPair struct{ fore, back color.Color }

func (p colorPair) on(style lipgloss.Style) lipgloss.Style {
	if p.fore == lipgloss.Color("0") { // many terminals show bold black as grey
		style = style.Bold(false)
	}
	return style.Foreground(p.fore).Background(p.back)
}

// textColors is the colours of text on the terminal's own background.
type textColors struct{ dim, accent, good, bad, rule color.Color }

type palette struct {
	textColors
	mono bool

	open, covered [2]color.Color // the two shades of the chequer
	digits        [8]color.Color
	mark          color.Color // on a covered tile
	faint         color.Color // on an open tile
	statusLabel   color.Color
	flagCloth     color.Color // of a drawn flag
	ring          color.Color // the cursor around a drawn tile
	backdrop      color.Color // between pictures

	status, cursor, clue, safe, won, danger, mine colorPair
	flag                                          colorPair   // in text, where the character alone is too small to be seen at a glance
	highRisk                                      color.Color // the background of a tile that is almost surely a mine

	riskShades [2][]color.Color // from each covered shade to highRisk, in tenths

	groups []colorPair
	series seriesColors                  // of tints
	hover  func(color.Color) color.Color // nil where there are too few colours
	bevel  *face.Bevel
}

// classicGrey is the grey of the original game's tiles.
var classicGrey = lipgloss.Color("#c6c6c6")

var groupColors = []colorPair{on("#ffffff", "#006a6a"), on("#ffffff", "#8347d1"), on("#ffffff", "#a35200"), on("#ffffff", "#b02f7c")}

func lighter(c color.Color) color.Color { return lipgloss.Lighten(c, 0.08) }
func darker(c color.Color) color.Color  { return lipgloss.Darken(c, 0.1) }

func chequer(a, b string) [2]color.Color { return [2]color.Color{lipgloss.Color(a), lipgloss.Color(b)} }
func on(fore, back string) colorPair     { return colorPair{lipgloss.Color(fore), lipgloss.Color(back)} }

func digitColors(colors ...string) (digits [8]color.Color) {
	for i, name := range colors {
		digits[i] = lipgloss.Color(name)
	}
	return digits
}

var (
	dark = palette{
		textColors: textColors{lipgloss.Color("#9095b0"), lipgloss.Color("#ffd166"), lipgloss.Color("#7ee08f"), lipgloss.Color("#ff8591"), lipgloss.Color("#555b7c")},
		open:       chequer("#1f1f2b", "#262634"), covered: chequer("#434c6e", "#4d577c"),
		digits: digitColors("#7db4ff", "#7ee08f", "#ff8591", "#c9a2ff", "#ffb066", "#5fdcdc", "#f2f2f7", "#aeb2c4"),
		flag:   on("#ffffff", "#963a52"), mark: lipgloss.Color("#f2f2f7"), faint: lipgloss.Color("#9095b0"),
		status: on("#f2f2f7", "#2b2f48"), statusLabel: lipgloss.Color("#aab0cc"),
		cursor: on("#16161e", "#ffd166"), clue: on("#16161e", "#b8e2f2"), safe: on("#0c2413", "#7ee08f"),
		danger: on("#ffffff", "#c62839"), mine: on("#101010", "#d8808c"), highRisk: lipgloss.Color("#a3283c"),
		won: on("#ffffff", "#2b7a46"), groups: groupColors, hover: lighter,
		flagCloth: lipgloss.Color("#ff5c69"), ring: lipgloss.Color("#ffd166"), backdrop: lipgloss.Color("#16161e"),
	}
	light = palette{
		textColors: textColors{lipgloss.Color("#5f6580"), lipgloss.Color("#8a5200"), lipgloss.Color("#17702a"), lipgloss.Color("#c01c28"), lipgloss.Color("#a5abc4")},
		open:       chequer("#f7f6f0", "#edece3"), covered: chequer("#adbbe0", "#a0afd8"),
		digits: digitColors("#1446c8", "#14691f", "#c01818", "#4a1f9e", "#8a3b00", "#00666b", "#1c1c24", "#585c68"),
		flag:   on("#ffffff", "#a8445c"), mark: lipgloss.Color("#1c1c24"), faint: lipgloss.Color("#5f6580"),
		status: on("#1c1c24", "#e1e6f5"), statusLabel: lipgloss.Color("#555b75"),
		cursor: on("#1c1c24", "#ffc226"), clue: on("#ffffff", "#1f5fbf"), safe: on("#0c2413", "#8fe3a0"),
		danger: on("#ffffff", "#c62839"), mine: on("#101010", "#f0b4b8"), highRisk: lipgloss.Color("#ff8a80"),
		won: on("#ffffff", "#2b7a46"), groups: groupColors, hover: darker,
		flagCloth: lipgloss.Color("#d61f2c"), ring: lipgloss.Color("#e89400"), backdrop: lipgloss.Color("#ffffff"),
	}
	// ansi16 keeps to the terminal's own colours, and paints its own background.
	ansi16 = palette{
		textColors: textColors{lipgloss.NoColor{}, lipgloss.NoColor{}, lipgloss.Color("2"), lipgloss.Color("9"), lipgloss.Color("8")},
		open:       chequer("0", "0"), covered: chequer("4", "4"),
		digits: digitColors("14", "10", "9", "13", "11", "14", "15", "7"),
		flag:   on("1", "7"), flagCloth: lipgloss.Color("9"), ring: lipgloss.Color("11"), mark: lipgloss.Color("7"), faint: lipgloss.Color("7"),
		status: on("0", "7"), statusLabel: lipgloss.Color("0"),
		cursor: on("0", "11"), clue: on("0", "15"), safe: on("0", "10"),
		danger: on("15", "1"), mine: on("0", "9"), highRisk: lipgloss.Color("4"),
		won: on("0", "2"), groups: []colorPair{on("0", "6"), on("15", "5"), on("0", "3"), on("0", "13")},
	}
)

func classic() palette {
	p := light
	p.bevel = &face.Bevel{Light: lipgloss.Color("#ffffff"), Shadow: lipgloss.Color("#808080")}
	p.open, p.covered = chequer("#e4e4e4", "#dadada"), chequer("#b2b2b2", "#a8a8a8")
	p.digits = digitColors("#0000ff", "#005f00", "#af0000", "#000087", "#5f0000", "#005f5f", "#000000", "#585858")
	p.faint = lipgloss.Color("#585858")
	p.flagCloth, p.backdrop = lipgloss.Color("#e00000"), p.bevel.Shadow
	p.status, p.statusLabel = on("#000000", "#c6c6c6"), lipgloss.Color("#444444")
	return p
}

// colorblind sets blue against orange, never red against green.
func colorblind(o Options) palette {
	p := dark
	p.digits = digitColors("#6cc0f5", "#f0e442", "#ff9550", "#e9a5cf", "#4fd6b0", "#c4b5ff", "#d0d0da", "#aeb2c4")
	p.flagCloth, p.ring = lipgloss.Color("#ff9550"), lipgloss.Color("#f0e442")
	p.cursor, p.clue = on("#16161e", "#f0e442"), on("#16161e", "#f5d0e8")
	p.mine, p.highRisk = on("#101010", "#e0b48c"), lipgloss.Color("#8f4500")
	if o.isLight() {
		p = light
		p.digits = digitColors("#005a9e", "#1c1c24", "#8f3000", "#8a2f6b", "#005f4b", "#5f5f00", "#6b4a00", "#585c68")
		p.flagCloth = lipgloss.Color("#b84a00")
		p.mine, p.highRisk = on("#101010", "#f5d0a8"), lipgloss.Color("#ffa040")
	}
	p.safe, p.danger = on("#06202f", "#6cc0f5"), on("#ffffff", "#a34000")
	p.won, p.flag = on("#ffffff", "#00639e"), on("#16161e", "#f08030")
	return p
}

func (o Options) isLight() bool { return o.Theme == "light" || o.Light && o.Theme != "dark" }

func (o Options) isMono() bool { return o.Theme == "monochrome" || o.Profile < colorprofile.ANSI }

func choosePalette(o Options) palette {
	p := themePalette(o)
	p.series = chooseSeries(o, o.isLight() || o.Theme == "classic")
	return p
}

func themePalette(o Options) palette {
	p := dark
	if o.isLight() {
		p = light
	}
	switch {
	case o.isMono():
		return palette{mono: true}
	case o.Profile == colorprofile.ANSI:
		return ansi16.withRiskShades()
	case o.Theme == "classic":
		p = classic()
	case o.Theme == "colorblind":
		p = colorblind(o)
	}
	p.textColors = chooseTextColors(o)
	if o.Profile == colorprofile.ANSI256 {
		return p.to256Colors(o)
	}
	return p.withRiskShades()
}

// chooseTextColors goes by the terminal's background, whatever the theme: that is what the text stands on.
func chooseTextColors(o Options) textColors {
	text := dark.textColors
	good, bad := "#6cc0f5", "#ff9550"
	if o.Light {
		text = light.textColors
		good, bad = "#005a9e", "#a34000"
	}
	if o.Theme == "colorblind" {
		text.good, text.bad = lipgloss.Color(good), lipgloss.Color(bad)
	}
	return text
}

// to256Colors picks the backgrounds among the 256 colours. The library's conversion
// would merge the two shades, and turn the reds into greys.
func (p palette) to256Colors(o Options) palette {
	theme, isLight := o.Theme, o.isLight()
	var highRisk [2]color.Color
	switch {
	case theme == "classic": // its greys are among the 256
	case isLight:
		p.open, p.covered, p.status.back = chequer("231", "255"), chequer("147", "146"), lipgloss.Color("189")
	default:
		p.open, p.covered, p.status.back = chequer("233", "234"), chequer("239", "240"), lipgloss.Color("236")
	}
	switch {
	case theme == "colorblind" && isLight:
		p.danger, p.mine, highRisk = on("231", "130"), on("16", "223"), chequer("215", "214")
	case theme == "colorblind":
		p.danger, p.mine, highRisk = on("231", "130"), on("16", "180"), chequer("94", "58")
	case theme == "classic" || isLight:
		p.danger, p.mine, highRisk = on("231", "160"), on("16", "217"), chequer("216", "210")
		p.flag = on("231", "88")
	default:
		p.danger, p.mine, highRisk = on("231", "160"), on("16", "174"), chequer("124", "88")
		p.flag = on("231", "88")
	}
	for shade := range p.riskShades {
		low := slices.Repeat([]color.Color{p.covered[shade]}, 4)
		high := slices.Repeat([]color.Color{highRisk[shade]}, 7)
		p.riskShades[shade] = slices.Concat(low, high)
	}
	return p
}

// withRiskShades returns the palette with its shades of risk.
func (p palette) withRiskShades() palette {
	for shade := range p.riskShades {
		p.riskShades[shade] = lipgloss.Blend1D(11, p.covered[shade], p.highRisk)
	}
	return p
}

// forFigures returns the palette of tiles that are drawn, and not written. A
// bevel tells covered from open there, so all tiles are about one grey.
func (p palette) forFigures() palette {
	if p.bevel == nil {
		return p
	}
	p.open, p.covered = [2]color.Color{classicGrey, lipgloss.Color("#bcbcbc")}, [2]color.Color{classicGrey, classicGrey}
	return p.withRiskShades()
}
