package cli

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"minesweeper/engine"
	"minesweeper/internal/format"
	"minesweeper/internal/game/grade"
	"minesweeper/internal/game/noguess"
	"minesweeper/internal/game/round"
	"minesweeper/internal/session"
	"minesweeper/internal/text/i18n"
)

type boardJSON struct {
	sizeJSON
	Start *cellJSON    `json:"start"`
	Rows  []string     `json:"rows"`
	BBBV  int          `json:"bbbv"`
	Grade *grade.Grade `json:"grade"`
}

var boardFormats = format.Writable(format.Board)

// generation is one run of "generate".
type generation struct {
	setup    round.Setup // of the first board
	format   format.Format
	count    int
	json     bool
	onScreen bool
}

func (a *app) generateCommand() *cobra.Command {
	g := generation{onScreen: isTerminal(os.Stdout)}
	var board *boardFlags
	var start string
	formatName := "text"
	cmd := a.command("generate [FLAGS]", "cmd.generate", 0, 0, func([]string) error {
		if err := g.parseFlags(board, start, formatName); err != nil {
			return err
		}
		return runInterruptible(context.Background(), g.run)
	})
	board = a.addBoardFlags(cmd)
	cmd.Flags().StringVar(&start, "start", "", a.text.T("flag.start"))
	cmd.Flags().IntVar(&g.count, "count", 1, a.text.T("flag.count"))
	a.addFormatFlag(cmd, &formatName, boardFormats)
	a.addJSONFlag(cmd, &g.json)
	return cmd
}

func (g *generation) parseFlags(board *boardFlags, start, formatName string) error {
	var setupErr, formatErr error
	g.setup, setupErr = board.setup()
	g.format, formatErr = parseFormat(formatName, boardFormats)
	if err := cmp.Or(setupErr, formatErr, checkCount("count", g.count)); err != nil {
		return err
	}
	size := g.setup.Size
	g.setup.Start = size.Center()
	if board.flags.Changed("start") {
		cell, err := session.ParseCell(size, start)
		if err != nil {
			return usage("usage.start", size.Height, size.Width)
		}
		g.setup.Start = cell
	}
	return nil
}

func (g *generation) run(ctx context.Context, progress *progressLine) error {
	out := bufio.NewWriterSize(os.Stdout, 64<<10)
	needsGap := false
	printBoard := func(board []byte) error {
		if needsGap {
			board = append([]byte("\n"), board...)
		}
		needsGap = g.format.Name == "text" && !g.json
		if g.onScreen {
			progress.hide()
			_, err := os.Stdout.Write(board)
			return err
		}
		_, err := out.Write(board)
		return err
	}
	boards := batch[[]byte]{count: g.count, firstSeed: g.setup.Seed, newWorker: g.newWorker, collect: printBoard}
	err := boards.run(ctx, progress)
	return cmp.Or(err, out.Flush())
}

func (g *generation) newWorker() worker[[]byte] {
	deal := newDealer(g.setup)
	return func(ctx context.Context, seed uint64) ([]byte, error) {
		layout, err := deal(ctx, seed)
		if err != nil {
			return nil, whyNoBoard(ctx, g.setup)
		}
		return g.encode(layout)
	}
}

// whyNoBoard names the cause of a search that found no board.
func whyNoBoard(ctx context.Context, setup round.Setup) error {
	if noguess.LacksOnlyGrade(ctx, setup.Size, setup.Start, setup.Grade) {
		return i18n.Fail("error.no_grade", setup.Size, string(setup.Grade))
	}
	return i18n.Fail("error.no_board", setup.Size)
}

// newDealer returns a worker that lays a seed's mines just as a game started on
// that cell would.
func newDealer(setup round.Setup) worker[engine.Layout] {
	if setup.NoGuess {
		return noguess.NewGraded(setup.Size, setup.Start, setup.Grade).Board
	}
	return func(_ context.Context, seed uint64) (engine.Layout, error) {
		game, err := engine.New(setup.Size, setup.First, seed)
		return game.Reveal(setup.Start).Layout(), err
	}
}

func (g *generation) encode(layout engine.Layout) ([]byte, error) {
	if g.json {
		line, err := json.Marshal(boardJSON{
			sizeJSON: sizeJSON(layout.Size()),
			Start:    cellOf(g.setup.Start),
			Rows:     strings.Fields(layout.String()),
			BBBV:     layout.Figures().BBBV,
			Grade:    nullIfZero(g.setup.Grade),
		})
		return append(line, '\n'), err
	}
	data, err := g.format.Encode(format.File{Setup: round.Given(layout, g.setup.Start)})
	// A binary file holds only one board, and a terminal cannot show it.
	if g.format.Binary() && (g.count > 1 || g.onScreen) {
		data = fmt.Appendf(nil, "% X\n", data)
	}
	return data, err
}
