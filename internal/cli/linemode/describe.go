package linemode

import (
	"slices"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// The board in words, for those who play by ear.

// describeMove says what a move did.
func describeMove(text *i18n.Printer, move round.Move, before, after engine.Game) string {
	var opened []engine.Point
	for p := range after.Size().Points() {
		if after.Cell(p) == engine.Exploded {
			return describeCell(text, after, p)
		}
		if after.Cell(p).IsOpen() && !before.Cell(p).IsOpen() {
			opened = append(opened, p)
		}
	}
	flagged := move.Flips(before)
	switch {
	case len(opened) == 1:
		return describeCell(text, after, opened[0])
	case len(opened) > 1:
		return text.Sentences(describeOpening(text, opened), describeShown(text, after, opened))
	case len(flagged) > 1:
		return text.T("ear.flagged_around", len(flagged), flagged)
	case len(flagged) == 1:
		return describeCell(text, after, flagged[0])
	case after.Cell(move.At) != before.Cell(move.At):
		return describeCell(text, after, move.At)
	case after.Cell(move.At) == engine.Flagged:
		return text.T("plain.flagged", move.At)
	default:
		return text.T("plain.already_open", move.At)
	}
}

// describeOpening takes the cells in reading order.
func describeOpening(text *i18n.Printer, opened []engine.Point) string {
	top := opened[0].Row + 1
	bottom := opened[len(opened)-1].Row + 1
	if top == bottom {
		return text.T("ear.opened_row", len(opened), top)
	}
	return text.T("ear.opened_rows", len(opened), top, bottom)
}

func describeCell(text *i18n.Printer, game engine.Game, p engine.Point) string {
	return text.T("ear.cell", p.Row+1, p.Col+1, cellWord(text, game.Cell(p)))
}

func cellWord(text *i18n.Printer, cell engine.Cell) string {
	switch cell {
	case 0:
		return text.T("ear.blank")
	case 8:
		return text.T("ear.eight")
	case engine.Covered:
		return text.T("ear.covered")
	case engine.Flagged:
		return text.T("ear.flagged")
	case engine.Questioned:
		return text.T("ear.questioned")
	case engine.Mine, engine.Exploded:
		return text.T("ear.mine")
	case engine.WrongFlag:
		return text.T("ear.wrong_flag")
	default:
		return text.T("ear.a_number", int(cell))
	}
}

func isFlag(cell engine.Cell) bool   { return cell == engine.Flagged }
func isBlank(cell engine.Cell) bool  { return cell == 0 }
func isNumber(cell engine.Cell) bool { return cell.IsOpen() && cell != 0 }

// neighbours returns those around p that are of a kind.
func neighbours(game engine.Game, p engine.Point, kind func(engine.Cell) bool) []engine.Point {
	var found []engine.Point
	for q := range game.Size().Neighbors(p) {
		if kind(game.Cell(q)) {
			found = append(found, q)
		}
	}
	return found
}

// describeLook is all that "look" says of a cell. The sentence on its risk may be empty.
func describeLook(text *i18n.Printer, game engine.Game, p engine.Point, risk string) string {
	return text.Sentences(describeCell(text, game, p), risk, describeNeed(text, game, p), describeNeighbours(text, game, p))
}

// describeNeed says how many mines a number still lacks, going by the flags.
func describeNeed(text *i18n.Printer, game engine.Game, p engine.Point) string {
	if !isNumber(game.Cell(p)) {
		return ""
	}
	lack := int(game.Cell(p)) - len(neighbours(game, p, isFlag))
	switch {
	case lack > 0:
		return text.T("ear.lacks", lack)
	case lack < 0:
		return text.T("ear.too_many", -lack)
	default:
		return text.T("ear.satisfied")
	}
}

// describeNeighbours lists the cells around p, those that matter most first.
func describeNeighbours(text *i18n.Printer, game engine.Game, p engine.Point) string {
	var sentences []string
	if covered := neighbours(game, p, engine.Cell.CanOpen); covered != nil {
		sentences = append(sentences, text.T("ear.covered_around", covered))
	}
	if flags := neighbours(game, p, isFlag); flags != nil {
		sentences = append(sentences, text.T("ear.flags_around", flags))
	}
	var numbers []string
	for _, q := range neighbours(game, p, isNumber) {
		numbers = append(numbers, text.T("ear.number_at", int(game.Cell(q)), q))
	}
	if numbers != nil {
		sentences = append(sentences, text.T("ear.numbers_around", strings.Join(numbers, text.T("ear.and"))))
	}
	if blanks := neighbours(game, p, isBlank); blanks != nil {
		sentences = append(sentences, text.T("ear.blanks_around", blanks))
	}
	return text.Sentences(sentences...)
}

// describeShown lists the numbers among some cells, or the first of very many.
func describeShown(text *i18n.Printer, game engine.Game, opened []engine.Point) string {
	const mostListed = 60
	numbers := slices.DeleteFunc(slices.Clone(opened), func(p engine.Point) bool { return !isNumber(game.Cell(p)) })
	var more string
	if len(numbers) > mostListed {
		more = text.T("ear.more_numbers", len(numbers)-mostListed)
		numbers = numbers[:mostListed]
	}
	var listed []string
	for _, p := range numbers {
		listed = append(listed, text.T("ear.number_at", int(game.Cell(p)), p))
	}
	if listed == nil {
		return ""
	}
	return text.Sentences(text.T("ear.numbers_around", strings.Join(listed, text.T("ear.and"))), more)
}

// describeNumber is what "next" says of a number: only what a move depends on.
func describeNumber(text *i18n.Printer, game engine.Game, p engine.Point) string {
	covered := text.T("ear.covered_around", neighbours(game, p, engine.Cell.CanOpen))
	return text.Sentences(describeCell(text, game, p), describeNeed(text, game, p), covered)
}

func describeRow(text *i18n.Printer, game engine.Game, row int) string {
	var cells []engine.Cell
	for col := range game.Size().Width {
		cells = append(cells, game.Cell(engine.Point{Row: row, Col: col}))
	}
	return text.T("ear.row", row+1, describeLine(text, cells, lineWords{"ear.column", "ear.columns", "ear.columns_plain"}))
}

func describeColumn(text *i18n.Printer, game engine.Game, col int) string {
	var cells []engine.Cell
	for row := range game.Size().Height {
		cells = append(cells, game.Cell(engine.Point{Row: row, Col: col}))
	}
	return text.T("ear.whole_column", col+1, describeLine(text, cells, lineWords{"ear.one_row", "ear.rows", "ear.rows_plain"}))
}

// lineWords are the messages for one cell of a line, for equal numbers, and for other equal cells.
type lineWords struct{ one, numbers, others string }

// describeLine reads a row or a column, with equal cells that follow each other joined.
func describeLine(text *i18n.Printer, cells []engine.Cell, words lineWords) string {
	var parts []string
	for first := 0; first < len(cells); {
		cell, last := cells[first], first
		for last+1 < len(cells) && cells[last+1] == cell {
			last++
		}
		switch {
		case first == last:
			parts = append(parts, text.T(words.one, first+1, cellWord(text, cell)))
		case isNumber(cell):
			parts = append(parts, text.T(words.numbers, first+1, last+1, cellWord(text, cell)))
		default:
			parts = append(parts, text.T(words.others, first+1, last+1, cellWord(text, cell)))
		}
		first = last + 1
	}
	return strings.Join(parts, text.T("ear.and"))
}
