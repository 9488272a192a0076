package learn

import (
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn/puzzle"
	"minesweeper/internal/learn/topic"
	"minesweeper/internal/text/say"
)

// Phase is what a practice is doing.
type Phase uint8

// The phases.
const (
	Waiting Phase = iota // for its Work; the last board is still there
	Idea                 // a lesson shows its idea, a stage for each Explain
	Asking
	Done
)

// Outcome is what came of a move.
type Outcome uint8

// The outcomes.
const (
	Ignored Outcome = iota
	Noted           // a flag, which is never an answer
	Right
	Wrong // the puzzle stays, with its explanation, until a right cell is opened
)

// Practice is a lesson, a drill, a sprint or a go at mistakes. After each call
// that changes it, ask it for [Practice.Work].
type Practice struct {
	course   Course
	kind     Kind
	topic    topic.Topic
	seed     uint64
	lost     *round.Round     // of a retry
	pictures []puzzle.Picture // of the mistake in hand, and those after it

	phase   Phase
	turn    int  // results taken
	working bool // the next has been asked for
	err     error

	puzzle puzzle.Puzzle
	board  engine.Game // with the player's flags
	stages []say.Stage
	shown  int
	helped bool // by the explanation

	number, total int
	score, best   int
	deadline      time.Time
}

// Kind returns what kind of practice it is.
func (p *Practice) Kind() Kind { return p.kind }

// Topic returns what is practised. A sprint has no topic.
func (p *Practice) Topic() topic.Topic { return p.topic }

// Phase returns what the practice is doing.
func (p *Practice) Phase() Phase { return p.phase }

// HasBoard reports whether there is a board yet.
func (p *Practice) HasBoard() bool { return p.turn > 0 }

// Board returns the board to draw.
func (p *Practice) Board() engine.Game { return p.board }

// BoardID changes when another board comes.
func (p *Practice) BoardID() int { return p.turn }

// Score returns how many puzzles were solved without the explanation.
func (p *Practice) Score() int { return p.score }

// Shown returns the stages of the idea or the explanation so far. The marks of
// the last belong on the board.
func (p *Practice) Shown() []say.Stage { return p.stages[:p.shown] }

// HasMore reports whether [Practice.Explain] would show another stage.
func (p *Practice) HasMore() bool {
	return p.shown < len(p.stages) || p.phase == Asking && !p.helped
}

// Explain shows the next stage. After the last of an idea it goes on to the puzzles.
func (p *Practice) Explain() {
	p.Tick()
	switch {
	case p.phase == Waiting || p.phase == Done:
	case p.shown < len(p.stages):
		p.shown++
	case p.phase == Idea:
		p.SkipIdea()
	case !p.helped:
		p.help(say.Answer(p.course.text, p.puzzle))
	}
}

// SkipIdea goes from a lesson's idea to its puzzles.
func (p *Practice) SkipIdea() {
	if p.phase == Idea {
		p.phase = Waiting
	}
}

func (p *Practice) show(stages []say.Stage) { p.stages, p.shown = stages, 1 }

// help begins an explanation, after which the puzzle does not count as solved.
func (p *Practice) help(stages []say.Stage) {
	if !p.helped && p.topic == topic.Mistakes {
		p.course.store.MissMistake(string(p.pictures[0]), p.course.now())
	}
	p.helped = true
	p.show(stages)
}

// Play takes a move on [Practice.Board]. A chord is right if all its cells are.
func (p *Practice) Play(m round.Move) Outcome {
	p.Tick()
	if p.phase != Asking {
		return Ignored
	}
	cells := m.Opens(p.board)
	if len(cells) == 0 {
		return p.note(m)
	}
	for _, cell := range cells {
		if !p.puzzle.IsRight(cell) {
			p.help(say.WrongAnswer(p.course.text, p.puzzle, cell))
			return Wrong
		}
	}
	if !p.helped {
		p.countSolved()
	}
	p.advance()
	return Right
}

func (p *Practice) note(m round.Move) Outcome {
	flips := m.Flips(p.board)
	if len(flips) == 0 {
		return Ignored
	}
	for _, cell := range flips {
		p.board = p.board.Flag(cell)
	}
	return Noted
}

func (p *Practice) countSolved() {
	st := p.course.store
	p.score++
	st.AddSolved(p.puzzle.Topic)
	switch p.kind {
	case Sprint:
		st.ScoreSprint(p.score)
	case Mistakes, Retry:
		st.SolveMistake(string(p.pictures[0]), p.course.now())
	}
}

func (p *Practice) advance() {
	p.stages, p.shown = nil, 0
	p.phase = Waiting
	if p.topic == topic.Mistakes {
		p.pictures = p.pictures[1:]
	}
	if p.number != p.total {
		return
	}
	p.phase = Done
	if p.kind == Lesson {
		p.course.store.FinishLesson(p.topic)
	}
}

// TimeLeft returns what is left of a sprint.
func (p *Practice) TimeLeft() time.Duration {
	if p.deadline.IsZero() {
		return sprintTime
	}
	return max(p.deadline.Sub(p.course.now()), 0)
}

// Tick ends a sprint whose time is up.
func (p *Practice) Tick() {
	if p.TimeLeft() == 0 {
		p.phase = Done
		p.stages, p.shown = nil, 0
	}
}
