package cli

import (
	"context"
	"slices"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/format"
	"minesweeper/internal/learn"
	"minesweeper/internal/learn/puzzle"
	"minesweeper/internal/store"
)

type topicJSON struct {
	Topic        topic.Topic `json:"topic"`
	Solved       int         `json:"solved"`
	Met          int         `json:"met"`
	ThinkingTime *float64    `json:"thinking_time"`
	LostTo       int         `json:"lost_to"`
}

type puzzleJSON struct {
	Topic topic.Topic `json:"topic"`
	sizeJSON
	Rows []string   `json:"rows"`
	Safe []cellJSON `json:"safe"`

	Flag   []cellJSON `json:"flag,omitempty"` // of a puzzle that asks for a mine
	Layout []string   `json:"layout,omitempty"`
	Goal   []cellJSON `json:"goal,omitempty"`
}

func (a *app) printLearnJSON(st *store.Store, asked learn.Request) error {
	if !followsGames(asked.Topic) {
		st = store.Discard() // so that these puzzles need no database
	} else if err := a.analyzeStored(st); err != nil {
		return err
	}
	if asked.Topic == "" {
		return printTopics(st)
	}
	asked.Count = max(asked.Count, 1)
	for z, err := range learn.New(st).Puzzles(context.Background(), asked) {
		if err == nil {
			err = printJSON(puzzleJSONOf(z))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func printTopics(st *store.Store) error {
	outline, err := learn.New(st).Outline()
	if err != nil {
		return err
	}
	games, err := st.RecentGames()
	if err != nil {
		return err
	}
	for _, t := range topic.All() {
		taken := games.TopicTime(t)
		j := topicJSON{Topic: t, Solved: outline.Topics[t].Solved, Met: taken.Met, LostTo: games.LostTo(t)}
		if taken.Met > 0 {
			j.ThinkingTime = new(seconds(taken.Median))
		}
		if err := printJSON(j); err != nil {
			return err
		}
	}
	return nil
}

func puzzleJSONOf(z puzzle.Puzzle) puzzleJSON {
	_, rows, _ := strings.Cut(string(format.Mine(z.Game)), "\n")
	j := puzzleJSON{
		Topic:    z.Topic,
		sizeJSON: sizeJSON(z.Game.Size()),
		Rows:     strings.Fields(rows),
		Safe:     cellsOf(z.Odds.Safe()),
	}
	if z.Mine != nil {
		j.Flag = cellsOf(slices.DeleteFunc(z.Odds.Mines(), func(p engine.Point) bool { return !z.Game.Cell(p).CanOpen() }))
	}
	if z.Run != nil {
		j.Layout, j.Goal = strings.Fields(z.Game.Layout().String()), cellsOf(z.Run.Goal)
	}
	return j
}
