package i18n

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/grade"
)

// Cell names a cell as the rulers do: row first, from 1.
func Cell(p engine.Point) string { return fmt.Sprintf("(%d,%d)", p.Row+1, p.Col+1) }

func (p *Printer) cells(cells []engine.Point) string {
	const maxCells = 12
	var names []string
	for _, c := range cells[:min(len(cells), maxCells)] {
		names = append(names, Cell(c))
	}
	if len(cells) > maxCells {
		names = append(names, "...")
	}
	return strings.Join(names, " ")
}

// Level names a standard level, or gives a custom size as 20x10/30.
func (p *Printer) Level(size engine.Size) string {
	if level := size.Level(); level != engine.Custom {
		return p.T("level." + level.String())
	}
	return fmt.Sprintf("%dx%d/%d", size.Width, size.Height, size.Mines)
}

// Size gives a board's sides and mines.
func (p *Printer) Size(size engine.Size) string {
	return p.T("level.size", size.Mines, size.Width, size.Height)
}

// Mode is Level, with a word for no-guess boards and one for their grade.
func (p *Printer) Mode(size engine.Size, noGuess bool, g grade.Grade) string {
	name := p.Level(size)
	if noGuess {
		name += " " + p.T("tag.no_guess")
	}
	if g != grade.Any {
		name += " " + p.Grade(g)
	}
	return name
}

// Grade names a grade.
func (p *Printer) Grade(g grade.Grade) string {
	if g == grade.Any {
		return p.T("grade.any")
	}
	return p.T("grade." + string(g))
}

// HiddenClock stands for a running time that the player has chosen not to see.
const HiddenClock = "-:--"

// Clock writes a running time: 0:07, or 1:02:03.
func Clock(d time.Duration) string {
	s := int(d / time.Second)
	if s >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}

// LongGame is the time from which [Exact] writes minutes too.
const LongGame = 1000 * time.Second

// Exact writes a final time to the hundredth, as players say it: 69.59, or 16:40.00 for a long game.
func Exact(d time.Duration) string {
	hundredths := d.Milliseconds() % 1000 / 10
	if d < LongGame {
		return fmt.Sprintf("%d.%02d", d/time.Second, hundredths)
	}
	return fmt.Sprintf("%s.%02d", Clock(d), hundredths)
}

// Percent writes a chance. Only a certainty reads as 0% or 100%.
func Percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.001:
		return "<0.1%"
	case chance < 1 && chance > 0.999:
		return ">99.9%"
	default:
		return strings.TrimSuffix(fmt.Sprintf("%.1f", 100*chance), ".0") + "%"
	}
}

// Sentences joins the sentences that are not empty, with the language's spacing.
func (p *Printer) Sentences(sentences ...string) string {
	nonEmpty := slices.DeleteFunc(slices.Clone(sentences), func(s string) bool { return s == "" })
	return strings.Join(nonEmpty, p.T("join.sentences"))
}

// Choices lists two or more values, as in "text, code or mbf".
func (p *Printer) Choices(values []string) string {
	last := len(values) - 1
	return p.T("join.or", strings.Join(values[:last], p.T("join.items")), values[last])
}
