package learn

// The slow part of a practice: getting what comes next.

import (
	"context"
	"math/rand/v2"

	"minesweeper/internal/learn/puzzle"
	"minesweeper/internal/learn/topic"
	"minesweeper/internal/text/say"
)

// Work gets what a practice is waiting for, on any goroutine. Its result goes to
// [Practice.Take].
type Work func(context.Context) Result

// Result is what some [Work] found.
type Result struct {
	practice *Practice
	turn     int

	puzzle puzzle.Puzzle
	err    error

	pictures   []puzzle.Picture // the mistakes that are left
	bestSprint int              // before this sprint
}

// Work returns what must be run for a practice that is [Waiting], once. At any
// other time it returns nil.
func (p *Practice) Work() Work {
	if p.phase != Waiting || p.working {
		return nil
	}
	p.working = true
	state := *p
	return func(ctx context.Context) Result {
		result := state.fetch(ctx)
		result.practice, result.turn = p, state.turn
		return result
	}
}

func (p *Practice) isBeforeIdea() bool { return p.kind == Lesson && p.turn == 0 }

func (p *Practice) fetch(ctx context.Context) (r Result) {
	switch {
	case p.isBeforeIdea():
		r.puzzle, r.err = examples[p.topic].Puzzle(ctx, p.topic)
	case p.topic == topic.Mistakes:
		r = p.fetchMistake(ctx)
	case p.kind == Sprint:
		if p.turn == 0 {
			learning, _ := p.course.store.Learning(p.course.now()) // a failing store has no best score
			r.bestSprint = learning.BestSprint
		}
		r.puzzle, r.err = puzzle.Generate(ctx, p.sprintTopic(), p.seed, p.number)
	default:
		r.puzzle, r.err = puzzle.Generate(ctx, p.topic, p.seed, p.number)
	}
	return r
}

// sprintTopic picks among the three hardest topics that the score has reached.
func (p *Practice) sprintTopic() topic.Topic {
	const pointsPerTopic, mixed = 2, 3
	steps := topic.Steps()
	reached := steps[:min(1+p.score/pointsPerTopic, len(steps))]
	hardest := reached[max(len(reached)-mixed, 0):]
	random := rand.New(rand.NewPCG(uint64(p.number), p.seed))
	return hardest[random.IntN(len(hardest))]
}

// fetchMistake gives the pictures that are left, the puzzle's own first. One that
// cannot be read is passed over.
func (p *Practice) fetchMistake(ctx context.Context) (r Result) {
	r.pictures = p.pictures
	if p.turn == 0 {
		r.pictures, r.err = p.findMistakes(ctx)
	}
	for ; r.err == nil && len(r.pictures) > 0; r.pictures = r.pictures[1:] {
		z, err := r.pictures[0].Puzzle(ctx, topic.Mistakes)
		if err == nil {
			r.puzzle = z
			break
		}
		r.err = ctx.Err()
	}
	return r
}

func (p *Practice) findMistakes(ctx context.Context) ([]puzzle.Picture, error) {
	if p.kind == Retry {
		if picture, ok := puzzle.FromMove(ctx, p.lost, len(p.lost.Moves())-1); ok {
			return []puzzle.Picture{picture}, nil
		}
		return nil, ctx.Err()
	}
	due, err := p.course.store.DueMistakes(p.course.now(), p.total)
	var pictures []puzzle.Picture
	for _, text := range due {
		pictures = append(pictures, puzzle.Picture(text))
	}
	return pictures, err
}

// Take moves on with the result of this practice's latest work, and drops any other.
func (p *Practice) Take(r Result) {
	if r.practice != p || r.turn != p.turn || p.phase != Waiting {
		return
	}
	if p.topic == topic.Mistakes {
		p.pictures = r.pictures
		p.total = p.number + len(r.pictures)
	}
	if r.err != nil || len(r.puzzle.Right) == 0 {
		p.phase, p.err = Done, r.err
		return
	}
	p.puzzle, p.board = r.puzzle, r.puzzle.Game
	p.stages, p.shown, p.helped = nil, 0, false
	p.phase = Asking
	if p.isBeforeIdea() {
		p.phase = Idea
		p.show(say.Idea(p.course.text, p.puzzle))
	} else {
		p.number++
	}
	if p.kind == Sprint && p.turn == 0 {
		p.best = r.bestSprint
		p.deadline = p.course.now().Add(sprintTime)
	}
	p.turn++
	p.working = false
}
