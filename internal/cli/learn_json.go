package cli

import (
	"context"
	"strings"

	"minesweeper/internal/format"
	"minesweeper/internal/learn"
	"minesweeper/internal/learn/puzzle"
	"minesweeper/internal/learn/topic"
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
}

func (a *app) printLearnJSON(st *store.Store, asked learn.Request) error {
	count := max(asked.Count, 1)
	if asked.Topic != "" && asked.Topic != topic.Mistakes {
		return printGenerated(asked, count)
	}
	if err := a.analyzeStored(st); err != nil {
		return err
	}
	if asked.Topic == "" {
		return printTopics(st)
	}
	puzzles, err := learn.New(st).MistakePuzzles(context.Background(), count)
	for i := 0; i < len(puzzles) && err == nil; i++ {
		err = printPuzzle(puzzles[i])
	}
	return err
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

func printGenerated(asked learn.Request, count int) error {
	for n := range count {
		z, err := puzzle.Generate(context.Background(), asked.Topic, asked.Seed, n)
		if err != nil {
			return err
		}
		if err := printPuzzle(z); err != nil {
			return err
		}
	}
	return nil
}

func printPuzzle(z puzzle.Puzzle) error {
	_, rows, _ := strings.Cut(string(format.Mine(z.Game)), "\n")
	return printJSON(puzzleJSON{
		Topic:    z.Topic,
		sizeJSON: sizeJSON(z.Game.Size()),
		Rows:     strings.Fields(rows),
		Safe:     cellsOf(z.Odds.Safe()),
	})
}
