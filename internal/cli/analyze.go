package cli

import (
	"context"
	"fmt"
	"iter"
	"math"
	"os"

	"github.com/spf13/cobra"

	"minesweeper/engine"
	"minesweeper/internal/analysis/zini"
	"minesweeper/internal/format"
	"minesweeper/internal/importer"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
)

// analysis is what is known of a board, a position or a replay.
type analysis interface {
	lines(*i18n.Printer) []string
	// json returns the object for the file that the argument source named.
	json(source string) any
}

// analyzer is one run of "analyze".
type analyzer struct {
	*app
	json       bool
	failed     bool
	hasHeading bool // one has been printed
	totals     replayTotals
	passedOver importer.PassedOver
}

func (a *app) analyzeCommand() *cobra.Command {
	an := analyzer{app: a}
	cmd := a.command("analyze [--json] FILE|FOLDER|CODE|ID|last...", "cmd.analyze", 1, math.MaxInt, func(args []string) error {
		return runInterruptible(context.Background(), func(ctx context.Context, progress *progressLine) error {
			return an.analyzeAll(ctx, progress, args)
		})
	})
	a.addJSONFlag(cmd, &an.json)
	return cmd
}

func (an *analyzer) analyzeAll(ctx context.Context, progress *progressLine, args []string) error {
	for _, arg := range args {
		var err error
		if format.HoldsMany(arg) {
			err = an.analyzeItems(ctx, progress, arg)
		} else {
			an.printHeading(arg, len(args) > 1)
			err = an.analyzeFiles(ctx, progress, arg, an.load(arg))
		}
		if err != nil {
			return err
		}
	}
	if an.totals.games > 1 && !an.json {
		if err := printLines(an.totals.lines(an.text)...); err != nil {
			return err
		}
	}
	for _, sentence := range an.passedOver.Sentences(an.text) {
		fmt.Fprintln(os.Stderr, sentence)
	}
	if an.failed {
		return errReported
	}
	return nil
}

// printHeading names one of several things whose analyses are printed as text.
func (an *analyzer) printHeading(name string, isOneOfSeveral bool) {
	if an.json || !isOneOfSeveral {
		return
	}
	if an.hasHeading {
		fmt.Println()
	}
	fmt.Println(i18n.Clean(name))
	an.hasHeading = true
}

// analyzeItems analyses the files in a folder or an archive.
func (an *analyzer) analyzeItems(ctx context.Context, progress *progressLine, path string) error {
	isEmpty := true
	for item := range format.Items(path, format.Board, format.Position, format.Replay) {
		if an.passedOver.Take(item) {
			continue
		}
		isEmpty = false
		an.printHeading(item.Path, true)
		if err := an.analyzeFiles(ctx, progress, item.Path, item.LoadAll()); err != nil {
			return err
		}
	}
	if isEmpty {
		an.fail(progress, format.ErrorIn(path, i18n.Fail("analyze.empty_folder")))
	}
	return nil
}

// load yields what an argument holds: a stored game, or else what [format.LoadAll] reads.
func (an *analyzer) load(arg string) iter.Seq2[format.File, error] {
	if !isStoredGame(arg) {
		return format.LoadAll(arg, os.Stdin)
	}
	return func(yield func(format.File, error) bool) {
		var file format.File
		err := an.withStore(func(st *store.Store) (err error) {
			file, err = an.loadReplay(st, arg)
			return err
		})
		yield(file, err)
	}
}

// analyzeFiles prints an analysis of each thing that an argument holds. It
// reports a bad one and goes on.
func (an *analyzer) analyzeFiles(ctx context.Context, progress *progressLine, arg string, files iter.Seq2[format.File, error]) error {
	defer progress.hide()
	onScreen := isTerminal(os.Stdout)
	status := analyzingStatus(an.text)
	for file, err := range files {
		if err != nil {
			an.fail(progress, err)
			continue
		}
		progress.show(status)
		result, err := analyze(ctx, file)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			an.fail(progress, format.ErrorIn(arg, err))
			continue
		}
		if replay, ok := result.(replayAnalysis); ok {
			an.totals.add(replay.Report)
		}
		// A list of boards that goes elsewhere keeps one steady line of progress.
		if onScreen || file.Kind != format.Board {
			progress.hide()
		}
		if err := an.print(arg, result); err != nil {
			return err
		}
	}
	return nil
}

func (an *analyzer) fail(progress *progressLine, err error) {
	progress.hide()
	an.report(err)
	an.failed = true
}

func (an *analyzer) print(arg string, result analysis) error {
	if an.json {
		return printJSON(result.json(arg))
	}
	return printLines(result.lines(an.text)...)
}

func analyze(ctx context.Context, file format.File) (analysis, error) {
	switch file.Kind {
	case format.Position:
		return analyzePosition(ctx, file.Position)
	case format.Replay:
		return analyzeReplay(ctx, file)
	default:
		return boardAnalysis{file.Setup.Layout}, nil
	}
}

type fileJSON struct {
	Kind format.Kind `json:"kind"`
	File string      `json:"file"`
	sizeJSON
}

func fileOf(kind format.Kind, source string, size engine.Size) fileJSON {
	return fileJSON{Kind: kind, File: i18n.Clean(source), sizeJSON: sizeJSON(size)}
}

type figuresJSON struct {
	fileJSON
	BBBV     int `json:"bbbv"`
	Openings int `json:"openings"`
	Islands  int `json:"islands"`
	ZiNi     int `json:"zini"`
}

func figuresOf(kind format.Kind, source string, layout engine.Layout) figuresJSON {
	figures := layout.Figures()
	return figuresJSON{
		fileJSON: fileOf(kind, source, layout.Size()),
		BBBV:     figures.BBBV,
		Openings: figures.Openings,
		Islands:  figures.Islands,
		ZiNi:     zini.Of(layout),
	}
}

type boardAnalysis struct{ layout engine.Layout }

func (a boardAnalysis) json(source string) any { return figuresOf(format.Board, source, a.layout) }

func (a boardAnalysis) lines(text *i18n.Printer) []string {
	figures := a.layout.Figures()
	return []string{text.T("analyze.board", text.Size(a.layout.Size()), figures.BBBV, figures.Openings, figures.Islands, zini.Of(a.layout))}
}
