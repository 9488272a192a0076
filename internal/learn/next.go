package learn

import (
	"context"
	"math/rand/v2"
	"time"

	"minesweeper/internal/game/round"
	"minesweeper/internal/learn/puzzle"
	"minesweeper/internal/learn/topic"
)

// The slow part of a practice: getting the next puzzle.

// Found is the next puzzle of a practice, on its way to [Practice.Take].
type Found struct {
	puzzle     puzzle.Puzzle
	err        error
	pictures   []puzzle.Picture // the mistakes that are left
	bestSprint int              // before this sprint
}

// Next returns the search for what a [Waiting] practice needs. It may run on any goroutine.
func (p *Practice) Next() func(context.Context) Found {
	snapshot := *p
	return snapshot.fetch
}

func (p *Practice) isBeforeIdea() bool { return p.Kind == Lesson && p.Boards == 0 }

func (p *Practice) fetch(ctx context.Context) (found Found) {
	switch {
	case p.isBeforeIdea():
		found.puzzle, found.err = examples[p.Topic].Puzzle(ctx, p.Topic)
	case p.Topic == topic.Mistakes:
		found = p.fetchMistake(ctx)
	case p.Kind == Sprint:
		if p.Boards == 0 {
			learning, _ := p.store.Learning(time.Now()) // a failing store has no best score
			found.bestSprint = learning.BestSprint
		}
		found.puzzle, found.err = puzzle.Generate(ctx, p.sprintTopic(), p.seed, p.Number)
	default:
		found.puzzle, found.err = puzzle.Generate(ctx, p.Topic, p.seed, p.Number)
	}
	return found
}

// sprintTopic picks among the three hardest topics that the score has reached.
func (p *Practice) sprintTopic() topic.Topic {
	const pointsPerTopic, mixed = 2, 3
	steps := topic.Steps()
	reached := steps[:min(1+p.Score/pointsPerTopic, len(steps))]
	hardest := reached[max(len(reached)-mixed, 0):]
	random := rand.New(rand.NewPCG(uint64(p.Number), p.seed))
	return hardest[random.IntN(len(hardest))]
}

// fetchMistake gives the pictures that are left, the puzzle's own first. One that
// cannot be read is passed over.
func (p *Practice) fetchMistake(ctx context.Context) (found Found) {
	found.pictures = p.pictures
	if p.Boards == 0 {
		found.pictures, found.err = p.findMistakes(ctx)
	}
	for ; found.err == nil && len(found.pictures) > 0; found.pictures = found.pictures[1:] {
		z, err := found.pictures[0].Puzzle(ctx, topic.Mistakes)
		if err == nil {
			found.puzzle = z
			break
		}
		found.err = ctx.Err()
	}
	return found
}

func (p *Practice) findMistakes(ctx context.Context) ([]puzzle.Picture, error) {
	if p.Kind == Retry {
		if picture, ok := puzzle.FromMove(ctx, p.lost, len(p.lost.Moves())-1); ok {
			return []puzzle.Picture{picture}, nil
		}
		return nil, ctx.Err()
	}
	due, err := p.store.DueMistakes(time.Now(), p.Total)
	var pictures []puzzle.Picture
	for _, text := range due {
		pictures = append(pictures, puzzle.Picture(text))
	}
	return pictures, err
}

// Take moves on to what was found, unless the time ran out meanwhile.
func (p *Practice) Take(found Found) {
	if p.Phase != Waiting {
		return
	}
	if p.Topic == topic.Mistakes {
		p.pictures = found.pictures
		p.Total = p.Number + len(found.pictures)
	}
	if found.err != nil || len(found.puzzle.Right) == 0 {
		p.Phase, p.Err = Done, found.err
		return
	}
	p.Puzzle, p.Board = found.puzzle, found.puzzle.Game
	p.Helped, p.Tried = false, round.NoCell
	p.Phase = Asking
	if p.isBeforeIdea() {
		p.Phase = Idea
	} else {
		p.Number++
	}
	if p.Kind == Sprint && p.Boards == 0 {
		p.Best = found.bestSprint
		p.deadline = time.Now().Add(sprintTime)
	}
	p.Boards++
}
