package session

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// What players type, in line mode and in the full-screen game's fields.

var typedVerb = regexp.MustCompile(`^(open|flag|f|m)`)

var typedCell = regexp.MustCompile(`^[\s,:]*\(?\s*(-?\d+)[\s,;.、。]+(-?\d+)\s*\)?$`)

// Fold returns typed text in lower case, with full-width characters as ASCII
// and no space at either end.
func Fold(text string) string {
	return strings.ToLower(i18n.Clean(width.Fold.String(text)))
}

// ParseCell reads "ROW COL", counted from 1.
func ParseCell(size engine.Size, text string) (engine.Point, error) {
	match := typedCell.FindStringSubmatch(Fold(text))
	if match == nil {
		return engine.Point{}, i18n.Fail("typed.form", size.Height, size.Width)
	}
	row, _ := strconv.Atoi(match[1]) // too many digits give a number off the board
	col, _ := strconv.Atoi(match[2])
	p := engine.Point{Row: row - 1, Col: col - 1}
	if !size.Contains(p) {
		return engine.Point{}, i18n.Fail("typed.range", size.Height, size.Width)
	}
	return p, nil
}

// ParseMove reads "ROW COL" or "open ROW COL" as opening a cell, and
// "flag ROW COL" as flagging it. "f" and "m" are short for "flag".
func ParseMove(game engine.Game, text string, questionMarks bool) (round.Move, error) {
	text = Fold(text)
	verb := typedVerb.FindString(text)
	p, err := ParseCell(game.Size(), text[len(verb):])
	switch {
	case err != nil:
		return round.Move{}, err
	case verb == "" || verb == "open":
		return round.OpenAt(game, p), nil
	default:
		return round.FlagAt(game, p, questionMarks), nil
	}
}

// ParseSize reads a width, a height and a mine count.
func ParseSize(fields ...string) (engine.Size, error) {
	var numbers []int
	for _, field := range fields {
		number, err := strconv.Atoi(Fold(field))
		if err != nil {
			return engine.Size{}, i18n.Fail("typed.size")
		}
		numbers = append(numbers, number)
	}
	if len(numbers) != 3 {
		return engine.Size{}, i18n.Fail("typed.size")
	}
	size := engine.Size{Width: numbers[0], Height: numbers[1], Mines: numbers[2]}
	return size, size.Validate()
}
