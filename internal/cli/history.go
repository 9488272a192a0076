package cli

import (
	"time"

	"github.com/spf13/cobra"

	"minesweeper/internal/game/grade"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
	"minesweeper/internal/text/say"
)

type gameJSON struct {
	ID int64 `json:"id"`
	modeJSON
	Date       string       `json:"date"`
	Result     round.Result `json:"result"`
	Time       float64      `json:"time"`
	Ranked     bool         `json:"ranked"`
	Assisted   bool         `json:"assisted"`
	Origin     round.Origin `json:"origin"`
	BBBV       *int         `json:"bbbv"`
	Solved     *int         `json:"solved_bbbv"`
	Clicks     *int         `json:"clicks"`
	Rate       *float64     `json:"bbbv_per_second"`
	Efficiency *float64     `json:"efficiency"`
	Estimated  *float64     `json:"estimated_time"`
	NoFlags    *bool        `json:"no_flags"`
	Strict     bool         `json:"strict"`
	Grade      *grade.Grade `json:"grade"`
	Failure    *string      `json:"analysis_error"`
	KnownBoard bool         `json:"known_board"`
	Day        *string      `json:"day"`
}

func (a *app) historyCommand() *cobra.Command {
	read := func(st *store.Store) ([]history.Entry, error) { return st.History(store.Filter{}, store.Newest, 0, -1) }
	asText := func(games []history.Entry) []string { return say.History(a.text, games) }
	return listCommand(a, "history", "cmd.history", read, asText, gameOf)
}

func gameOf(e history.Entry) gameJSON {
	j := gameJSON{
		ID:       e.ID,
		modeJSON: modeOf(e.Mode),
		Date:     e.Began.Format(time.RFC3339),
		Result:   e.Result,
		Time:     seconds(e.Time),
		Ranked:   e.Ranked,
		Assisted: e.Assisted,
		Origin:   e.Origin,
		Failure:  nullIfZero(e.Failure),
		Strict:   e.Strict,
		Day:      nullIfZero(e.Day),
		Grade:    nullIfZero(e.Grade),
	}
	j.KnownBoard = e.KnownBoard || e.Origin == round.Known || e.Origin == round.Practice
	if !e.Hidden {
		j.BBBV = &e.BBBV
	}
	if e.Measured {
		j.Clicks = new(e.Clicks())
		j.NoFlags = &e.NoFlags
	}
	if e.Hidden || !e.Measured {
		return j
	}
	j.Solved = &e.Solved
	j.Efficiency = new(e.Efficiency())
	if e.Time > 0 {
		j.Rate = new(e.Rate())
	}
	if e.Solved > 0 {
		j.Estimated = new(seconds(e.Estimated()))
	}
	return j
}
