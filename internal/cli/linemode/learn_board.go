package linemode

// The board of a lesson or a puzzle.

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/session"
	"minesweeper/styles"
)

// What a player may type in place of a move.
var (
	errBack    = errors.New("back to the list")
	errExplain = errors.New("asked for the explanation")
	errDrop    = errors.New("asked never to see the puzzle again")
)

// puzzleBoard is the console while a board of Learn is shown.
type puzzleBoard struct {
	*console
	status  string
	game    engine.Game
	cursor  engine.Point   // from which next and prev go on
	stretch []engine.Point // of a run, to which next and prev keep
}

// showPuzzle prints a small board. Where boards are not to be drawn, it reads the rows.
func (c *console) showPuzzle(status string, game engine.Game) *puzzleBoard {
	size := game.Size()
	b := &puzzleBoard{console: c, status: status, game: game, cursor: size.Point(size.Cells() - 1)}
	if !c.settings.Brief {
		b.printBoard()
		return b
	}
	c.print(b.statusLine())
	for row := range size.Height {
		c.print(describeRow(c.text, game, row))
	}
	return b
}

// showMove says what a move did. That is all that has changed, so no row is read again.
func (b *puzzleBoard) showMove(status string, move round.Move, after engine.Game) {
	b.print(describeMove(b.text, move, b.game, after))
	changed := after != b.game
	b.status, b.game, b.cursor = status, after, move.At
	if changed && !b.settings.Brief {
		b.printBoard()
	}
}

func (b *puzzleBoard) statusLine() string {
	return fmt.Sprintf("%s      %s %d", b.status, b.text.T("status.mines"), b.game.MinesLeft())
}

func (b *puzzleBoard) printBoard() {
	char := func(p engine.Point) string { return styles.Tile{Cell: b.game.Cell(p)}.Char() }
	b.print(b.statusLine(), board(b.game.Size(), char))
}

// askMove answers questions about the board until a move is typed, or something
// that it returns as one of the errors above.
func (b *puzzleBoard) askMove() (round.Move, error) {
	for {
		line, err := b.ask(b.text.T("plain.move"))
		word, rest, _ := strings.Cut(line, " ")
		switch {
		case err != nil:
			return round.Move{}, err
		case line == "n":
			return round.Move{}, errBack
		case line == "i":
			return round.Move{}, errExplain
		case line == "drop":
			return round.Move{}, errDrop
		case line == "?" || line == "h" || line == "help":
			b.print(b.text.T("course.commands"), b.text.T("course.legend"), b.text.T("plain.questions"))
		case line == "status":
			b.print(b.statusLine())
		case line == "board":
			b.printBoard()
		case line == "next":
			b.cursor = b.readNumber(b.game, b.cursor, 1, b.isInPlay)
		case line == "prev":
			b.cursor = b.readNumber(b.game, b.cursor, -1, b.isInPlay)
		case word == "look":
			b.look(rest)
		case word == "row":
			b.readRow(b.game, rest)
		case word == "column":
			b.readColumn(b.game, rest)
		default:
			move, err := session.ParseMove(b.game, line, false)
			if err == nil {
				return move, nil
			}
			b.print(b.text.Err(err))
		}
	}
}

func (b *puzzleBoard) isInPlay(p engine.Point) bool {
	return b.stretch == nil || slices.Contains(b.stretch, p)
}

func (b *puzzleBoard) look(cell string) {
	if p, ok := b.readCell(b.game, cell, "plain.look_form"); ok {
		b.cursor = p
		b.print(describeLook(b.text, b.game, p, ""))
	}
}
