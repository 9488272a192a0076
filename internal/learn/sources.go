package learn

// Where the puzzles of each kind of practice come from.

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn/puzzle"
)

// source finds the next puzzle of a practice. It runs on any goroutine, and so never changes.
type source interface {
	next(ctx context.Context, t turn) Found
}

// turn is how far a practice has come.
type turn struct {
	isFirst bool // nothing has been shown yet, not even an example
	asked   int  // puzzles so far
	score   int
	outline Outline
}

// ask returns a puzzle, or why there is none.
func ask(z puzzle.Puzzle, err error) Found {
	if err != nil {
		return Found{err: err}
	}
	return Found{question: newQuestion(z)}
}

func example(z puzzle.Puzzle, err error) Found {
	f := ask(z, err)
	f.isExample = true
	return f
}

// drill gives puzzles of one topic.
type drill struct {
	topic topic.Topic
	seed  uint64
}

func (d drill) next(ctx context.Context, t turn) Found {
	return ask(puzzle.Generate(ctx, d.topic, d.seed, t.asked))
}

// lesson is a drill that begins with an example.
type lesson struct{ drill }

func (l lesson) next(ctx context.Context, t turn) Found {
	if t.isFirst {
		return example(examples[l.topic].Puzzle(ctx, l.topic))
	}
	return l.drill.next(ctx, t)
}

// runs takes every third run from the player's last games, for as long as those give any.
type runs struct {
	store Store
	seed  uint64
}

func (r runs) next(ctx context.Context, t turn) Found {
	const ownEvery = 3
	if t.isFirst && t.outline.Topics[topic.Runs].Solved == 0 {
		// The clock must not run while the player reads what to do.
		return example(puzzle.GenerateRun(ctx, topic.OneOne, 0, 0))
	}
	focus := t.outline.Focus
	fromGame := puzzle.RunFromGame
	if focus.Cost == account.MissedChords {
		fromGame = puzzle.ChordRunFromGame
	}
	if t.asked%ownEvery == ownEvery-1 {
		if game, _ := r.store.PastRound(t.asked / ownEvery); game != nil { // a game that cannot be read gives none
			if own, ok := fromGame(ctx, game, r.seed); ok {
				return ask(own, nil)
			}
		}
	}
	if focus.Cost == account.MissedChords {
		return ask(puzzle.GenerateChordRun(ctx, r.seed, t.asked))
	}
	return ask(puzzle.GenerateRun(ctx, cmp.Or(focus.Pattern, topic.OneNumber), r.seed, t.asked))
}

// sprint unlocks harder topics as the score grows. Half of its puzzles come from the
// three hardest unlocked topics, and half from the unlocked common patterns.
type sprint struct{ seed uint64 }

func (s sprint) next(ctx context.Context, t turn) Found {
	const pointsPerTopic, hardest = 2, 3
	steps := topic.Steps()
	reached := steps[:min(1+t.score/pointsPerTopic, len(steps))]
	choices := reached[max(len(reached)-hardest, 0):]
	common := slices.DeleteFunc(topic.Patterns(), func(t topic.Topic) bool { return !slices.Contains(reached, t) })
	random := rand.New(rand.NewPCG(uint64(t.asked), s.seed))
	if len(common) > 0 && random.IntN(2) == 0 {
		choices = common
	}
	return ask(puzzle.Generate(ctx, choices[random.IntN(len(choices))], s.seed, t.asked))
}

// storedMistakes reads the mistakes to practise, and gives the first.
type storedMistakes struct {
	store   Store
	count   int
	onlyDue bool
	// skipsCustom leaves out those from a custom board that is not the player's own level.
	skipsCustom bool
}

func (s storedMistakes) next(ctx context.Context, t turn) Found {
	mistakes, err := s.store.Mistakes(time.Now(), s.count)
	if err != nil {
		return Found{err: err}
	}
	var list mistakeList
	for _, m := range mistakes {
		isSkipped := s.onlyDue && !m.IsDue || s.skipsCustom && m.Source == history.OtherCustomBoard
		if !isSkipped {
			list = append(list, puzzle.Diagram(m.Diagram))
		}
	}
	return list.next(ctx, t)
}

// mistakeList gives the first of its mistakes that can be read, and the rest of the list.
type mistakeList []puzzle.Diagram

func (list mistakeList) next(ctx context.Context, _ turn) Found {
	for i, diagram := range list {
		if f := ask(diagram.Puzzle(ctx, topic.Mistakes)); f.err == nil {
			f.question.mistake, f.rest = diagram, list[i+1:]
			return f
		}
	}
	return Found{err: ctx.Err()}
}

// retry gives the fatal move of a lost round, on its whole board.
type retry struct{ lost *round.Round }

func (r retry) next(ctx context.Context, t turn) Found {
	fatal := len(r.lost.Moves()) - 1
	diagram, ok := puzzle.FromMove(ctx, r.lost, fatal)
	if !ok {
		return Found{err: ctx.Err()}
	}
	stored := mistakeList{diagram}.next(ctx, t)
	if stored.isEmpty() {
		return stored
	}
	whole := newQuestion(puzzle.BeforeMove(ctx, r.lost, fatal))
	whole.Puzzle.Fault, whole.mistake = stored.question.Puzzle.Fault, diagram
	whole.Spot = r.lost.Moves()[fatal].At
	return Found{question: whole}
}
