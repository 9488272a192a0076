package learn

// The player's moves in a practice.

import (
	"math"
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/game/round"
)

// Outcome is what came of a move.
type Outcome uint8

// The outcomes.
const (
	Ignored Outcome = iota
	Noted           // it changed the board, and the puzzle goes on
	Right           // it ended a puzzle that was solved without help
	Seen            // it ended a puzzle that was missed
	Wrong           // the puzzle stays, with its explanation
)

// Play takes a move on the board. A chord is right if all its cells are.
func (p *Practice) Play(m round.Move) Outcome {
	p.Tick()
	opens, flips := m.Opens(p.Board), m.Flips(p.Board)
	isWrong := func(cell engine.Point) bool { return !p.Puzzle.IsRight(cell) }
	switch {
	case p.Phase != Asking:
		return Ignored
	case p.Puzzle.Run != nil:
		return p.playRun(m.At, opens, flips)
	case slices.ContainsFunc(opens, isWrong):
		return p.reject(opens[slices.IndexFunc(opens, isWrong)])
	case len(opens) > 0:
		return p.accept(opens[0])
	case len(flips) == 0:
		return Ignored
	case p.Puzzle.Mine == nil || !p.Puzzle.Game.Cell(flips[0]).CanOpen(): // a flag that was given is no answer
		p.flip(flips)
		return Noted
	case p.Puzzle.Risk(flips[0]) == 1:
		return p.accept(flips[0])
	default:
		return p.reject(flips[0])
	}
}

func (p *Practice) flip(cells []engine.Point) {
	for _, cell := range cells {
		p.Board = p.Board.Flag(cell)
	}
}

// playRun takes a move as a game does, except that a mine stays covered.
func (p *Practice) playRun(at engine.Point, opens, flips []engine.Point) Outcome {
	attempt, run := &p.Attempt, p.Puzzle.Run
	attempt.Clicks++
	if len(opens)+len(flips) == 0 {
		attempt.Wasted++
		return Ignored
	}
	if i := slices.IndexFunc(opens, p.Board.Layout().Mine); i >= 0 {
		return p.reject(opens[i])
	}
	if p.last != round.NoCell {
		attempt.Way += math.Sqrt(float64(solver.Distance(p.last, at)))
	}
	p.last = at
	attempt.UsedFlags = attempt.UsedFlags || len(flips) > 0
	p.flip(flips)
	for _, cell := range opens {
		p.Board = p.Board.Reveal(cell)
		p.Explaining, p.Objection = false, nil
	}
	if run.Left(p.Board) > 0 {
		return Noted
	}
	attempt.Cells = len(run.Goal)
	attempt.Extra = float64(attempt.Clicks)/float64(attempt.Par(run)) - 1
	return p.accept(at)
}

// AskForHelp gives up on solving the puzzle unaided, and shows its explanation.
func (p *Practice) AskForHelp() {
	if p.Phase == Asking && !p.Explaining {
		p.reject(round.NoCell)
	}
}

// reject waits for the explanation of a wrong move, or for round.NoCell of the answer alone.
func (p *Practice) reject(cell engine.Point) Outcome {
	p.tried = cell
	p.waitFor(explanation)
	return Wrong
}

// miss has the puzzle come back tomorrow.
func (p *Practice) miss() {
	if p.Attempt.Missed {
		return
	}
	p.Attempt.Missed = true
	diagram := p.mistake
	if diagram == "" {
		diagram = p.Puzzle.AsMissed()
	}
	p.store.MissMistake(string(diagram), time.Now())
}

func (p *Practice) accept(cell engine.Point) Outcome {
	attempt := &p.Attempt
	attempt.Answer, attempt.Ended, attempt.Time = cell, time.Now(), time.Since(p.began)
	p.Results, p.Last = append(p.Results, *attempt), new(*attempt)
	p.Explaining, p.Objection, p.Dismissed = false, nil, false
	outcome := Seen
	if !attempt.Missed {
		outcome = Right
		p.saveSolved()
	}
	if p.Puzzle.Run != nil || p.Puzzle.IsGuess() && p.Kind != Sprint {
		p.Phase = Answered
	} else {
		p.advance()
	}
	return outcome
}

func (p *Practice) saveSolved() {
	p.store.AddSolved(p.Puzzle.Topic)
	if p.Topic == topic.Mistakes {
		p.store.SolveMistake(string(p.mistake), time.Now())
		return
	}
	p.store.AddDrill(p.Attempt.Drill)
	if p.Kind == Sprint {
		p.store.ScoreSprint(p.Score())
	}
}
