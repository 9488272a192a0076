package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/coach"
	"minesweeper/internal/format"
	"minesweeper/internal/i18n"
	"minesweeper/internal/say"
	"minesweeper/internal/solver"
	"minesweeper/styles"
)

type positionJSON struct {
	fileJSON
	Exact       bool         `json:"exact"`
	Probability [][]*float64 `json:"probability"`
	Safe        []cell       `json:"safe"`
	Best        *cell        `json:"best"`
	Hint        hintJSON     `json:"hint"`
}

type hintJSON struct {
	Kind   coach.HintKind `json:"kind"`
	Cell   *cell          `json:"cell"`
	Risk   float64        `json:"risk"`
	Reason string         `json:"reason,omitempty"`
	Clues  []cell         `json:"clues"`
	Steps  []stepJSON     `json:"steps"`
}

type stepJSON struct {
	Rule    coach.Rule `json:"rule"`
	Pattern string     `json:"pattern,omitempty"`
	Clues   []cell     `json:"clues"`
	Given   []cell     `json:"given"`
	Mines   []cell     `json:"mines"`
	Safe    []cell     `json:"safe"`
}

func (a *app) analyzePosition(arg string, pos solver.Position, wantJSON bool) error {
	odds, err := solver.Solve(context.Background(), pos)
	if conflict, ok := errors.AsType[solver.Conflict](err); ok {
		why := i18n.Fail("analyze.conflict", len(conflict.Clues), conflict.Clues)
		if len(conflict.Clues) == 0 {
			why = i18n.Fail("analyze.no_room", pos.Size.Mines)
		} else if conflict.Count {
			why = i18n.Fail("analyze.conflict_count", conflict.Clues, pos.Size.Mines)
		}
		return i18n.Fail("error.in", arg, why)
	}
	hint := coach.Explain(context.Background(), pos, odds, pos.Size.Center())
	if !wantJSON {
		return printLines(a.positionLines(pos, odds, hint)...)
	}
	j := positionJSON{
		fileJSON: fileJSON{format.Position, i18n.Clean(arg), sizeJSON(pos.Size)},
		Exact:    odds.Exact, Probability: make([][]*float64, pos.Size.Height), Safe: cellsOf(odds.Safe()), Best: cellOf(hint.Cell),
		Hint: hintJSON{Kind: hint.Kind, Cell: cellOf(hint.Cell), Risk: hint.Advice.Risk, Clues: cellsOf(coach.Clues(hint.Steps)), Steps: []stepJSON{}},
	}
	for p := range pos.Size.Points() {
		j.Probability[p.Row] = append(j.Probability[p.Row], nil)
		if risk, covered := odds.At(p); covered {
			j.Probability[p.Row][p.Col] = &risk
		}
	}
	for _, s := range hint.Steps {
		j.Hint.Steps = append(j.Hint.Steps, stepJSON{s.Rule, s.Pattern, cellsOf(s.Clues), cellsOf(s.Given), cellsOf(s.Mines), cellsOf(s.Safe)})
	}
	if hint.Kind == coach.Guess {
		j.Hint.Reason = hint.Advice.Reason.String()
	}
	return printJSON(j)
}

func (a *app) positionLines(pos solver.Position, odds solver.Odds, hint coach.Hint) []string {
	rows := make([][]string, pos.Size.Height+1)
	rows[0] = []string{""}
	for p := range pos.Size.Points() {
		if p.Row == 0 {
			rows[0] = append(rows[0], fmt.Sprint(p.Col+1))
		}
		if p.Col == 0 {
			rows[p.Row+1] = []string{fmt.Sprint(p.Row+1, " |")}
		}
		text := pos.At(p).String()
		if risk, covered := odds.At(p); covered {
			if tile := (styles.Tile{Cell: engine.Covered}).WithRisk(risk, false); tile.Note == styles.Risky {
				text = fmt.Sprint(tile.Percent, "%")
			} else {
				text = tile.Char()
			}
		}
		rows[p.Row+1] = append(rows[p.Row+1], text)
	}
	lines := append([]string{a.text.Size(pos.Size)}, say.Table(say.Alignment(strings.Repeat("r", pos.Size.Width+1)), rows)...)
	lines = append(lines, a.text.T("analyze.legend"))
	if !odds.Exact {
		lines = append(lines, a.text.T("odds.estimate"))
	}
	if safe := odds.Safe(); safe != nil {
		lines = append(lines, a.text.T("analyze.safe", len(safe), safe))
	}
	for _, stage := range say.Hint(a.text, pos, hint) {
		lines = append(lines, stage.Text)
	}
	return lines
}
