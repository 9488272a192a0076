package board

import (
	"slices"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// A chip is a letter or a number in a sentence that is drawn as a small tile.
//
// firstChip is a private-use character. While a sentence is broken into lines,
// those from here on stand for the columns of its chips, so no chip is broken.
const firstChip = '\ue000'

// Sentence draws a stage's words, with its letters and numbers shaded and highlighted as
// they are on the board. What it says of a slip comes first, on lines of its own.
func Sentence(prose ui.Context, ink styles.Ink, stage say.Stage, game engine.Game) []string {
	return sentence(prose, ink, stage, game, round.NoCell)
}

// sentence gives the letter of the cell under the cursor the cursor's colour, which that cell has too.
func sentence(prose ui.Context, ink styles.Ink, stage say.Stage, game engine.Game, cursor engine.Point) []string {
	var text strings.Builder
	var columns []string // painted
	for _, span := range stage.Spans {
		if span.Kind == say.Words {
			text.WriteString(span.Text)
			continue
		}
		chip, chipInk := prose.Styles.Chip(chipTile(span, stage, game, cursor))
		for _, r := range chip {
			text.WriteRune(firstChip + rune(len(columns)))
			columns = append(columns, chipInk.Paint(string(r)))
		}
	}
	lines := prose.Paragraph(prose.Styles.Bad, stage.Slip)
	for _, line := range ui.Wrap(text.String(), prose.Room()) {
		var painted, words string
		for _, r := range line {
			if column := int(r - firstChip); column >= 0 && column < len(columns) {
				painted += ink.Paint(words) + columns[column]
				words = ""
			} else {
				words += string(r)
			}
		}
		lines = append(lines, painted+ink.Paint(words))
	}
	return lines
}

func chipTile(span say.Span, stage say.Stage, game engine.Game, cursor engine.Point) styles.Tile {
	if span.Kind == say.ClueNumber {
		return styles.Tile{Cell: game.Cell(span.Cell), Note: styles.Clue, Cursor: span.Cell == cursor}
	}
	tile := styles.Tile{Cell: engine.Covered, Letter: span.Text[0]}
	for _, group := range stage.Groups {
		if group.Letter != span.Text || len(group.Cells) != 1 {
			continue
		}
		if game.Cell(group.Cells[0]) == engine.Exploded {
			return styles.Tile{Cell: engine.Exploded}
		}
		if game.Cell(group.Cells[0]) == engine.Flagged && slices.Contains(stage.Safe, group.Cells[0]) {
			tile.Cell = engine.WrongFlag
		}
		tile.Cursor = group.Cells[0] == cursor
	}
	return tile
}
