package cli

import (
	"context"
	"strings"

	"minesweeper/internal/format"
	"minesweeper/internal/learn"
	"minesweeper/internal/learn/puzzle"
	"minesweeper/internal/learn/topic"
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

func (a *app) printLearnJSON(course learn.Course, asked learn.Request) error {
	count := max(asked.Count, 1)
	if asked.Topic != "" && asked.Topic != topic.Mistakes {
		return printGenerated(asked, count)
	}
	if err := a.studyAll(course); err != nil {
		return err
	}
	if asked.Topic == "" {
		return printTopics(course)
	}
	puzzles, err := course.MistakePuzzles(context.Background(), count)
	for i := 0; i < len(puzzles) && err == nil; i++ {
		err = printPuzzle(puzzles[i])
	}
	return err
}

func printTopics(course learn.Course) error {
	outline, err := course.Outline()
	if err != nil {
		return err
	}
	costs, err := course.Costs()
	if err != nil {
		return err
	}
	for _, e := range outline.Entries {
		cost := costs.Of(e.Topic)
		j := topicJSON{Topic: e.Topic, Solved: e.Solved, Met: cost.Met, LostTo: cost.Lost}
		if cost.Met > 0 {
			j.ThinkingTime = new(seconds(cost.Median))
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
