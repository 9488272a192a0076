package learn

// The slow part of a practice: getting the next puzzle, or an explanation.

import (
	"cmp"
	"context"
	"iter"
	"math/rand/v2"
	"slices"
	"time"

	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn/puzzle"
	"minesweeper/internal/learn/topic"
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
	puzzle    puzzle.Puzzle
	err       error
	pictures  []puzzle.Picture // the mistakes that are left
	objection *coach.Why
	outline   Outline
	isExample bool
}

// Next returns the search for what a [Waiting] practice needs. It may run on any goroutine.
func (p *Practice) Next() func(context.Context) Found {
	snapshot := *p
	return snapshot.fetch
}

func (p *Practice) fetch(ctx context.Context) Found {
	if p.need == explanation {
		return p.explain(ctx)
	}
	outline := p.Before
	if p.need != nextPuzzle {
		outline, _ = New(p.store).Outline() // a practice plays without its progress
	}
	found := Found{outline: outline}
	isFirst := p.need == firstPuzzle
	switch {
	case p.need == ending:
	case p.Kind == Lesson && isFirst:
		found.isExample = true
		found.puzzle, found.err = examples[p.Topic].Puzzle(ctx, p.Topic)
	case p.Topic == topic.Runs && isFirst && outline.Topics[topic.Runs].Solved == 0:
		found.isExample = true // so that the clock does not run while the player reads what to do
		found.puzzle, found.err = puzzle.GenerateRun(ctx, topic.OneOne, 0, 0)
	case p.Topic == topic.Runs:
		found.puzzle, found.err = p.run(ctx, outline.Focus)
	case p.Topic == topic.Mistakes:
		found.puzzle, found.pictures, found.err = p.mistake(ctx)
	case p.Kind == Sprint:
		found.puzzle, found.err = puzzle.Generate(ctx, p.sprintTopic(), p.seed, p.Number)
	default:
		found.puzzle, found.err = puzzle.Generate(ctx, p.Topic, p.seed, p.Number)
	}
	return found
}

func (p *Practice) explain(ctx context.Context) Found {
	found := Found{puzzle: p.Puzzle}
	if run := p.Puzzle.Run; run != nil { // its board has moved on
		near := p.tried
		if near == round.NoCell {
			near = p.Spot()
		}
		found.puzzle = run.PuzzleAt(ctx, p.Board, near)
	}
	if p.tried != round.NoCell {
		found.objection = new(found.puzzle.Why(ctx, p.tried))
	}
	found.err = ctx.Err()
	return found
}

// run takes every third run from the player's last games, for as long as those give any.
func (p *Practice) run(ctx context.Context, focus Focus) (puzzle.Puzzle, error) {
	const ownEvery = 3
	if p.Number%ownEvery == ownEvery-1 {
		if r, _ := p.store.PastRound(p.Number / ownEvery); r != nil { // a game that cannot be read gives none
			if own, ok := puzzle.RunFromGame(ctx, r, p.seed); ok {
				return own, nil
			}
		}
	}
	return puzzle.GenerateRun(ctx, cmp.Or(focus.Pattern, topic.OneNumber), p.seed, p.Number)
}

// sprintTopic picks among the three hardest topics that the score has reached, or
// as often among the common patterns that it has.
func (p *Practice) sprintTopic() topic.Topic {
	const pointsPerTopic, hardest = 2, 3
	steps := topic.Steps()
	reached := steps[:min(1+p.Score()/pointsPerTopic, len(steps))]
	choices := reached[max(len(reached)-hardest, 0):]
	common := slices.DeleteFunc(topic.Patterns(), func(t topic.Topic) bool { return !slices.Contains(reached, t) })
	random := rand.New(rand.NewPCG(uint64(p.Number), p.seed))
	if len(common) > 0 && random.IntN(2) == 0 {
		choices = common
	}
	return choices[random.IntN(len(choices))]
}

// mistake returns the next mistake, and the pictures that are left with its own
// first. One that cannot be read is passed over.
func (p *Practice) mistake(ctx context.Context) (z puzzle.Puzzle, pictures []puzzle.Picture, err error) {
	pictures = p.pictures
	if p.need == firstPuzzle {
		pictures, err = p.findMistakes(ctx)
	}
	for ; err == nil && len(pictures) > 0; pictures = pictures[1:] {
		z, err = pictures[0].Puzzle(ctx, topic.Mistakes)
		if err == nil {
			break
		}
		err = ctx.Err()
	}
	if p.Kind == Retry && len(pictures) > 0 {
		fault := z.Fault
		z = puzzle.BeforeMove(ctx, p.lost, len(p.lost.Moves())-1)
		z.Fault = fault
	}
	return z, pictures, err
}

func (p *Practice) findMistakes(ctx context.Context) ([]puzzle.Picture, error) {
	if p.Kind == Retry {
		if picture, ok := puzzle.FromMove(ctx, p.lost, len(p.lost.Moves())-1); ok {
			return []puzzle.Picture{picture}, nil
		}
		return nil, ctx.Err()
	}
	mistakes, err := p.store.Mistakes(time.Now(), p.Total)
	var pictures []puzzle.Picture
	for _, m := range mistakes {
		if m.IsDue || !p.onlyDue {
			pictures = append(pictures, puzzle.Picture(m.Picture))
		}
	}
	return pictures, err
}

// Take moves on to what was found, unless the time ran out meanwhile. The practice
// may then be [Waiting] again.
func (p *Practice) Take(found Found) {
	switch {
	case p.Phase != Waiting:
	case found.err != nil && p.then == nil:
		p.Phase, p.Err = Done, found.err
	case p.need == ending:
		p.Phase, p.After = Done, found.outline
	case p.need == explanation:
		p.Phase, p.Puzzle = Asking, found.puzzle
		p.Explaining, p.Objection = true, found.objection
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
	if p.Topic == topic.Mistakes {
		p.pictures = found.pictures
		p.Total = p.Number + len(found.pictures)
	}
	if len(found.puzzle.Right) == 0 {
		p.finish()
		return
	}
	p.Puzzle, p.Board = found.puzzle, found.puzzle.Game
	p.Explaining, p.Objection = false, nil
	p.Attempt = Result{Drill: history.Drill{Topic: found.puzzle.Topic, Cells: 1}}
	p.began, p.last = time.Now(), round.NoCell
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
