package learn

// The slow part of a practice: getting the next puzzle, or an explanation.

import (
	"context"
	"iter"
	"time"

	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/learn/puzzle"
)

// need is what a practice waits for.
type need uint8

const (
	firstPuzzle need = iota
	nextPuzzle
	explanation
	ending
)

// Found is what a practice waited for, on its way to [Practice.Take].
type Found struct {
	question  Question
	isExample bool
	rest      mistakeList // the mistakes that are left
	outline   Outline
	err       error
}

func (f Found) isEmpty() bool { return len(f.question.Puzzle.Right) == 0 }

// Next returns the search for what a [Waiting] practice needs. It may run on any goroutine.
func (p *Practice) Next() func(context.Context) Found {
	snapshot := *p
	return snapshot.fetch
}

func (p *Practice) fetch(ctx context.Context) Found {
	if p.need == explanation {
		return Found{question: p.explained(ctx), err: ctx.Err()}
	}
	outline := p.Before
	if p.need != nextPuzzle {
		outline, _ = New(p.store).Outline() // a practice plays without its progress
	}
	if p.need == ending {
		return Found{outline: outline}
	}
	next := p.source.next(ctx, turn{isFirst: p.need == firstPuzzle, asked: p.Number, score: p.Score(), outline: outline})
	next.outline = outline
	return next
}

// Take moves on to what was found, unless the time ran out meanwhile. The practice
// may then be [Waiting] again.
func (p *Practice) Take(found Found) {
	switch {
	case p.Phase != Waiting:
	case found.err != nil && !p.hasRest():
		p.Phase, p.Err = Done, found.err
	case p.need == ending:
		p.Phase, p.After = Done, found.outline
	case p.need == explanation:
		p.Phase, p.Question = Asking, found.question
		p.miss()
	default:
		p.takePuzzle(found)
	}
}

func (p *Practice) takePuzzle(found Found) {
	if p.Kind == Sprint && p.need == firstPuzzle {
		p.deadline = time.Now().Add(sprintTime)
	}
	p.Before = found.outline
	if found.isEmpty() {
		p.Total = p.Number
		p.finish()
		return
	}
	if p.Topic == topic.Mistakes {
		p.source, p.Total = found.rest, p.Number+1+len(found.rest)
	}
	p.Question = found.question
	p.began = time.Now()
	p.Boards++
	if found.isExample {
		p.Phase = Idea
		return
	}
	p.Phase = Asking
	p.Number++
}

// Puzzles yields the puzzles that a request with a count would play, and saves nothing.
func (c Course) Puzzles(ctx context.Context, asked Request) iter.Seq2[puzzle.Puzzle, error] {
	return func(yield func(puzzle.Puzzle, error) bool) {
		p := c.Begin(asked, Outline{})
		for p.Phase != Done {
			switch p.Phase {
			case Waiting:
				p.Take(p.fetch(ctx))
			case Idea:
				p.Continue()
			default:
				if !yield(p.Puzzle, nil) {
					return
				}
				p.advance()
			}
		}
		if p.Err != nil {
			yield(puzzle.Puzzle{}, p.Err)
		}
	}
}
