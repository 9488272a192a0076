package cli

// What "analyze" says of a position.

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/analysis/argument"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/format"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
	"minesweeper/styles"
)

type positionJSON struct {
	fileJSON
	Exact       bool         `json:"exact"`
	Probability [][]*float64 `json:"probability"`
	Safe        []cellJSON   `json:"safe"`
	Best        *cellJSON    `json:"best"`
	Hint        hintJSON     `json:"hint"`
}

type hintJSON struct {
	Kind   coach.HintKind `json:"kind"`
	Cell   *cellJSON      `json:"cell"`
	Risk   float64        `json:"risk"`
	Reason string         `json:"reason,omitempty"`
	Clues  []cellJSON     `json:"clues"`
	Steps  []stepJSON     `json:"steps"`
}

type stepJSON struct {
	Rule     coach.Rule        `json:"rule"`
	Pattern  string            `json:"pattern,omitempty"`
	Clues    []cellJSON        `json:"clues"`
	Given    []cellJSON        `json:"given"`
	Mines    []cellJSON        `json:"mines"`
	Safe     []cellJSON        `json:"safe"`
	Argument argument.Argument `json:"argument"`
}

type positionAnalysis struct {
	position solver.Position
	odds     solver.Odds
	hint     coach.Hint
}

func analyzePosition(ctx context.Context, pos solver.Position) (analysis, error) {
	odds, err := solver.Solve(ctx, pos)
	if conflict, ok := errors.AsType[solver.Conflict](err); ok {
		return nil, impossible(conflict, pos.Size)
	}
	if err != nil {
		return nil, err
	}
	hint := coach.Explain(ctx, pos, odds, pos.Size.Center())
	return positionAnalysis{position: pos, odds: odds, hint: hint}, ctx.Err()
}

// impossible says why no layout fits a position.
func impossible(conflict solver.Conflict, size engine.Size) error {
	switch {
	case len(conflict.Clues) == 0:
		return i18n.Fail("analyze.no_room", size.Mines)
	case conflict.Count:
		return i18n.Fail("analyze.conflict_count", conflict.Clues, size.Mines)
	default:
		return i18n.Fail("analyze.conflict", len(conflict.Clues), conflict.Clues)
	}
}

func (a positionAnalysis) json(source string) any {
	size := a.position.Size
	probability := make([][]*float64, size.Height)
	for row := range probability {
		probability[row] = make([]*float64, size.Width)
	}
	for p := range size.Points() {
		if risk, covered := a.odds.At(p); covered {
			probability[p.Row][p.Col] = &risk
		}
	}
	return positionJSON{
		fileJSON:    fileOf(format.Position, source, size),
		Exact:       a.odds.Exact,
		Probability: probability,
		Safe:        cellsOf(a.odds.Safe()),
		Best:        cellOf(a.hint.Cell),
		Hint:        hintOf(a.hint),
	}
}

func hintOf(hint coach.Hint) hintJSON {
	j := hintJSON{
		Kind:  hint.Kind,
		Cell:  cellOf(hint.Cell),
		Risk:  hint.Advice.Risk,
		Clues: cellsOf(coach.Clues(hint.Steps)),
		Steps: []stepJSON{},
	}
	if hint.Kind == coach.Guess {
		j.Reason = hint.Advice.Reason.String()
	}
	for _, step := range hint.Steps {
		j.Steps = append(j.Steps, stepJSON{
			Rule:     step.Rule,
			Pattern:  step.Pattern,
			Clues:    cellsOf(step.Clues),
			Given:    cellsOf(step.Given),
			Mines:    cellsOf(step.Mines),
			Safe:     cellsOf(step.Safe),
			Argument: step.Argument,
		})
	}
	return j
}

func (a positionAnalysis) lines(text *i18n.Printer) []string {
	lines := []string{text.Size(a.position.Size)}
	lines = append(lines, a.grid()...)
	lines = append(lines, text.T("analyze.legend"))
	if !a.odds.Exact {
		lines = append(lines, text.T("odds.estimate"))
	}
	if safe := a.odds.Safe(); safe != nil {
		lines = append(lines, text.T("analyze.safe", len(safe), safe))
	}
	for _, stage := range say.Hint(text, a.position, a.hint) {
		lines = append(lines, stage.Text)
	}
	return lines
}

// grid draws the position with its rulers, and the risk of each covered cell.
func (a positionAnalysis) grid() []string {
	size := a.position.Size
	ruler := []string{""}
	for col := range size.Width {
		ruler = append(ruler, strconv.Itoa(col+1))
	}
	rows := [][]string{ruler}
	for row := range size.Height {
		cells := []string{fmt.Sprintf("%d |", row+1)}
		for col := range size.Width {
			cells = append(cells, a.cell(engine.Point{Row: row, Col: col}))
		}
		rows = append(rows, cells)
	}
	return say.Table(say.Alignment(strings.Repeat("r", len(ruler))), rows)
}

func (a positionAnalysis) cell(p engine.Point) string {
	risk, covered := a.odds.At(p)
	if !covered {
		return a.position.At(p).String()
	}
	tile := styles.Tile{Cell: engine.Covered}.WithRisk(risk, false)
	if tile.Note == styles.Risky {
		return fmt.Sprintf("%d%%", tile.Percent)
	}
	return tile.Char()
}
