package cli

import (
	"encoding/json"
	"os"
	"time"

	"github.com/spf13/cobra"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/game/round"
)

// What the commands' JSON has in common.

func (a *app) addJSONFlag(cmd *cobra.Command, value *bool) {
	cmd.Flags().BoolVar(value, "json", false, a.text.T("flag.json"))
}

// cellJSON is a cell as JSON has it: row and column, from 1.
type cellJSON [2]int

func cellOf(p engine.Point) *cellJSON {
	if p == round.NoCell {
		return nil
	}
	return &cellJSON{p.Row + 1, p.Col + 1}
}

func cellsOf(points []engine.Point) []cellJSON {
	cells := []cellJSON{}
	for _, p := range points {
		cells = append(cells, *cellOf(p))
	}
	return cells
}

// sizeJSON is a board's size as JSON has it.
type sizeJSON struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	Mines  int `json:"mines"`
}

// seconds divides once, so that 3.07 does not print as 3.0700000000000003.
func seconds(d time.Duration) float64 { return float64(d.Milliseconds()) / 1000 }

func nullIfZero[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

func printJSON(v any) error { return json.NewEncoder(os.Stdout).Encode(v) }

// spentJSON is the seconds that went to each part.
type spentJSON map[account.Part]float64

// spentOf returns nil for nil.
func spentOf(spent account.Spent) spentJSON {
	if spent == nil {
		return nil
	}
	j := spentJSON{}
	for _, part := range append(account.Losses(), account.Pace) {
		j[part] = seconds(spent.On(part).Time)
	}
	return j
}
