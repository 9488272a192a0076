package store

// Playing a stored game through, to see whether it is sound.

import (
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"minesweeper/engine"
	"minesweeper/internal/game/grade"
	"minesweeper/internal/game/round"
)

const (
	// maxMoveBytes is far beyond the moves of any real game, and bounds the memory of playing one through.
	maxMoveBytes = 4 << 20
	// lastDate is the end of the year 9999, in Unix milliseconds.
	lastDate = 253_402_300_799_999
	// maxUTCOffset is a day, in seconds.
	maxUTCOffset = 24 * 60 * 60
)

// verifyAll is [verify] on all cores.
func verifyAll(rows []gameRow) []Copy {
	games := make([]Copy, len(rows))
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for i, row := range rows {
		group.Go(func() error {
			games[i] = verify(row)
			return nil
		})
	}
	_ = group.Wait() // none of them fails
	return games
}

// verify plays a row through. The copy is damaged unless the moves lead to the row's result.
func verify(row gameRow) Copy {
	damaged := Copy{row: row, identity: identify(row, nil), damaged: true}
	if !isPlausible(row) {
		return damaged
	}
	g, err := row.replay()
	if err != nil || g.Round.Size != row.setup.Size || !g.Round.Started() {
		return damaged
	}
	if slices.ContainsFunc(g.Round.Moves(), func(m round.Move) bool { return m.Kind > round.Undo }) {
		return damaged
	}
	return newCopy(g, row)
}

func isPlausible(row gameRow) bool {
	origins := []round.Origin{round.Fresh, round.Daily, round.Known, round.Practice, round.Imported}
	s := row.setup
	_, dayErr := time.Parse(time.DateOnly, s.Day)
	return s.Size.Validate() == nil &&
		slices.Contains(origins, s.Origin) &&
		(s.Origin != round.Imported || !row.open) &&
		(s.Grade == grade.Any || slices.Contains(grade.All, s.Grade)) &&
		(s.First == engine.Opening || s.First == engine.Safe) &&
		(dayErr == nil || s.Day == "" && s.Origin != round.Daily) &&
		row.id != noGame &&
		inRange(row.id, row.started, row.updated, row.ended) &&
		max(row.utcOffset, -row.utcOffset) <= maxUTCOffset &&
		row.ms >= 0 && row.ms <= longestGame &&
		len(row.moves) <= maxMoveBytes
}

// inRange reports whether numbers could all be dates or counts.
func inRange(numbers ...int64) bool {
	return slices.Min(numbers) >= 0 && slices.Max(numbers) <= lastDate
}
