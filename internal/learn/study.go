package learn

// Analysing finished games. A game costs a review, a look at the whole board for
// each wave of moves, and a few solves for each mistake. On the largest boards the
// looks and the mistakes are rationed, and the review has a time limit.

import (
	"context"
	"math"
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn/puzzle"
	"minesweeper/internal/learn/topic"
	"minesweeper/internal/store"
)

const (
	// These are how long one run goes on beginning games.
	studyTime   = 50 * time.Millisecond
	catchUpTime = 250 * time.Millisecond

	reviewTime = 2 * time.Second
	// These bound the work on one game, in cells. No standard level reaches them.
	lookWork    = 4 << 20
	mistakeWork = 1 << 18
)

// Study analyses the newest games that have not been, for a moment, and reports
// whether more may be waiting. It waits on the disk and the solver. Run it in the
// background at the start and after each game: nothing need wait for it to end.
func (s Course) Study(ctx context.Context) (more bool) {
	more, _ = s.studyFor(ctx, studyTime) // the store tells of its failures
	return more
}

// CatchUp is a longer [Course.Study], for when no clock runs.
func (s Course) CatchUp(ctx context.Context) (more bool) {
	more, _ = s.studyFor(ctx, catchUpTime) // the store tells of its failures
	return more
}

// StudyAll is [Course.Study] until no game is left, or saving fails.
func (s Course) StudyAll(ctx context.Context) error {
	_, err := s.studyFor(ctx, math.MaxInt64)
	return err
}

func (s Course) studyFor(ctx context.Context, limit time.Duration) (more bool, err error) {
	began := time.Now()
	below := int64(math.MaxInt64)
	for {
		game, err := s.store.NextUnstudied(below)
		if game == nil || s.store.Failure() != nil {
			return false, err
		}
		var study store.Study
		if game.Round != nil {
			study = studyOf(ctx, game.Round)
		}
		if ctx.Err() != nil {
			return false, ctx.Err()
		}
		s.store.SaveStudy(game, study, s.now())
		below = game.ID
		if time.Since(began) > limit {
			return true, nil
		}
	}
}

func studyOf(ctx context.Context, r *round.Round) (study store.Study) {
	// A game that made this panic would otherwise end the program at every start.
	defer func() { _ = recover() }()
	study = store.Study{Mistakes: mistakesIn(ctx, r), Timed: !r.Assisted}
	if !study.Timed {
		return study
	}
	study.Thought = thoughtIn(ctx, r)
	fatal := len(r.Moves()) - 1
	if r.Game().Status() != engine.Lost || r.After(fatal).Status() != engine.Playing {
		return study
	}
	study.LostTo = coach.Easiest(ctx, solver.See(r.After(fatal))).Topic
	if !coach.Judge(ctx, r, fatal).IsBadLuck() {
		study.Wasted = r.Time()
	}
	return study
}

// mistakesIn returns the latest mistakes first.
func mistakesIn(ctx context.Context, r *round.Round) []string {
	limited, cancel := context.WithTimeout(ctx, reviewTime)
	defer cancel()
	judged := coach.ReviewOf(limited, r).Moves
	var pictures []string
	ration := mistakeWork / r.Size.Cells()
	for i, j := range slices.Backward(judged) {
		isFatal := r.After(i+1).Status() == engine.Lost // the review may not have reached it
		if ration == 0 || !isFatal && !puzzle.IsWorthRetrying(j) {
			continue
		}
		ration--
		if picture, ok := puzzle.FromMove(ctx, r, i); ok {
			pictures = append(pictures, string(picture))
		}
	}
	return pictures
}

// wait is the time between two moves that open cells. Flags put between them
// count as thinking.
type wait struct {
	move int // the later one
	time time.Duration
}

func waitsIn(r *round.Round) []wait {
	var waits []wait
	moves, last := r.Moves(), -1
	for i, m := range moves {
		if len(m.Opens(r.After(i))) == 0 {
			continue
		}
		if r.After(i).Status() == engine.Playing {
			waits = append(waits, wait{move: i, time: m.Time - moves[last].Time})
		}
		last = i
	}
	return waits
}

func thoughtIn(ctx context.Context, r *round.Round) []store.Thought {
	var thought []store.Thought
	var sight coach.Sight
	ration := lookWork / r.Size.Cells()
	for _, w := range waitsIn(r) {
		before := r.After(w.move)
		// Nothing is easier than one number, so that holds while one of its cells is covered.
		for len(sight.Safe) > 0 && before.Cell(sight.Safe[0]).IsOpen() {
			sight.Safe = sight.Safe[1:]
		}
		if sight.Topic != topic.OneNumber || len(sight.Safe) == 0 {
			if ration == 0 || ctx.Err() != nil {
				break
			}
			ration--
			sight = coach.Easiest(ctx, solver.See(before))
		}
		thought = append(thought, store.Thought{Topic: sight.Topic, Time: w.time})
	}
	return thought
}
