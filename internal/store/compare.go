package store

import (
	"database/sql"
	"time"

	"minesweeper/internal/database"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
)

// recentGames is how many games the average before a game is taken over, at most.
const recentGames = 12

// Comparison sets a game that has ended against the others of its mode.
type Comparison struct {
	Before  history.Skill // that the player had before the game
	Records history.Records
	OldBest *Attempt // the fastest other ranked win, or nil
	Earlier *Attempt // the last one on the same board, or nil
	Average float64  // the 3BV/s of up to 12 games before it that count, or 0
}

// Attempt is another game to compare with.
type Attempt struct {
	Result round.Result
	Score  round.Score
	Pace   round.Pace
}

// Compare compares the slot's game, which is r. It first gives r the slot's marks.
func (s *Store) Compare(slot *Slot, r *round.Round, now time.Time) (Comparison, error) {
	c, err := read(s, func(db *sql.DB) (Comparison, error) {
		if slot.generation != s.db.Generation() {
			return Comparison{}, nil
		}
		slot.Unrank(r)
		return compare(db, slot.id, r)
	})
	if err == nil && r.Origin == round.Daily && r.Result() == round.Won {
		var streaks history.Streaks
		streaks, err = s.DailyStreaks(now)
		c.Records.Days = streaks.Current
	}
	return c, err
}

func compare(db *sql.DB, id int64, r *round.Round) (c Comparison, err error) {
	mode := history.ModeOf(r.Setup)
	totals, err := totalsOf(db, mode)
	if err != nil {
		return c, err
	}
	c.Records, err = recordsOf(db, id, totals)
	if err != nil {
		return c, err
	}
	c.Before, err = skillWithout(db, id)
	if err != nil {
		return c, err
	}
	c.Records.IsFirstWin = id != noGame && r.Result() == round.Won && r.Origin != round.Practice && !c.Before.HasWon
	c.Records.IsFirstWithoutFlags, err = isFirstWithoutFlags(db, id)
	if err != nil {
		return c, err
	}
	speeds, err := lastSpeeds(db, mode, recentGames, id)
	if err != nil {
		return c, err
	}
	c.Average = speeds.Mean()
	c.OldBest, err = findAttempt(db, "WHERE ranked AND "+inMode+" AND id != ? ORDER BY time_ms, id", modeArgs(mode, id)...)
	if err != nil || r.Origin != round.Known {
		return c, err
	}
	c.Earlier, err = findAttempt(db, `
		WHERE layout = ? AND width = ? AND height = ? AND id < ? AND NOT open AND origin != 'practice'
		ORDER BY id DESC`, round.Pack(r.Layout), r.Size.Width, r.Size.Height, id)
	return c, err
}

// findAttempt returns the first game that the end of a query selects, or nil.
func findAttempt(db *sql.DB, selection string, args ...any) (*Attempt, error) {
	ids, err := database.Column[int64](db, "SELECT id FROM games "+selection+" LIMIT 1", args...)
	if err != nil || len(ids) == 0 {
		return nil, err
	}
	g, err := load(db, ids[0])
	if err != nil {
		return nil, err
	}
	return &Attempt{Result: g.Result(), Score: g.Round.Score(), Pace: g.Round.Pace()}, nil
}
