package store

import (
	"database/sql"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/database"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
)

// Learning returns the player's progress. Its days are those of now's time zone.
func (s *Store) Learning(now time.Time) (history.Learning, error) {
	picked := s.Picked()
	return read(s, func(db *sql.DB) (history.Learning, error) {
		l := history.Learning{Mode: picked}
		err := database.QueryRow(db, `
			SELECT best_sprint,
				(SELECT count(*) FROM mistakes WHERE picture NOT NULL AND due < ?1),
				(SELECT count(*) FROM mistakes WHERE picture NOT NULL AND due >= ?1 AND due < ?2),
				EXISTS (SELECT 1 FROM games)
			FROM learner`, dueBefore(now), history.StartOfDay(now, 2).UnixMilli(),
		).Scan(&l.BestSprint, &l.Due, &l.DueTomorrow, &l.HasGames)
		if err != nil {
			return l, err
		}
		l.Skill, err = skillWithout(db, noGame)
		if err != nil {
			return l, err
		}
		l.Topics, err = readTopics(db)
		if err != nil {
			return l, err
		}
		own, err := ownMode(db)
		if err != nil || own == (history.Mode{}) {
			return l, err
		}
		l.Mode = own
		l.Coached, err = coachedIn(db, l.Mode.Size, account.Span)
		return l, err
	})
}

// Skill returns how far the player has come.
func (s *Store) Skill() (history.Skill, error) {
	return read(s, func(db *sql.DB) (history.Skill, error) { return skillWithout(db, noGame) })
}

// skillWithout returns the player's skill, leaving one game out. The totals spare
// nearly every player a search of the games.
func skillWithout(db *sql.DB, id int64) (skill history.Skill, err error) {
	err = database.QueryRow(db, `
		SELECT
			(SELECT total(games) FROM totals WHERE result IN ('won', 'imported'))
				> (SELECT count(*) FROM games WHERE id = :id AND result = 'won' AND origin != 'practice'),
			CASE
				WHEN (SELECT total(games) FROM totals WHERE ranked AND width * height >= :cells)
					> (SELECT count(*) FROM games WHERE id = :id AND ranked AND width * height >= :cells) THEN 1
				WHEN NOT EXISTS (SELECT 1 FROM totals WHERE games > 0 AND result = 'imported' AND width * height >= :cells) THEN 0
				ELSE EXISTS (SELECT 1 FROM games WHERE origin = 'imported' AND result = 'won' AND width * height >= :cells)
			END`,
		sql.Named("id", id), sql.Named("cells", engine.Intermediate.Size().Cells()),
	).Scan(&skill.HasWon, &skill.IsSkilled)
	return skill, err
}

func readTopics(db *sql.DB) (map[topic.Topic]history.TopicProgress, error) {
	const keptDrills = 50
	topics := map[topic.Topic]history.TopicProgress{}
	rows, err := database.Collect(db, scanTopicRow, `
		SELECT topic, max(done), sum(solved) FROM (
			SELECT topic, done, 0 AS solved FROM topics
			UNION ALL
			SELECT topic, 0, solved FROM solved_shares
		) GROUP BY topic`)
	for i := 0; i < len(rows) && err == nil; i++ {
		row := rows[i]
		row.Drills, err = database.Collect(db, scanDrill, `
			SELECT topic, ended, cells, time_ms, wasted, extra FROM drills
			WHERE topic = ? ORDER BY ended DESC LIMIT ?`, row.topic, keptDrills)
		topics[row.topic] = row.TopicProgress
	}
	return topics, err
}

func scanDrill(rows *sql.Rows) (history.Drill, error) {
	var d history.Drill
	var ended, ms int64
	err := rows.Scan(&d.Topic, &ended, &d.Cells, &ms, &d.Wasted, &d.Extra)
	d.Ended, d.Time = time.UnixMilli(ended), time.Duration(ms)*time.Millisecond
	return d, err
}

// AddDrill queues the time of a puzzle or a run.
func (s *Store) AddDrill(d history.Drill) {
	s.enqueueStatement("INSERT OR IGNORE INTO drills VALUES (?, ?, ?, ?, ?, ?)",
		d.Topic, d.Ended.UnixMilli(), d.Cells, d.Time.Milliseconds(), d.Wasted, d.Extra)
}

// PastRound returns one of the games that the coach counts at the player's own level,
// after so many newer ones, or nil if there are no more.
func (s *Store) PastRound(skip int) (*round.Round, error) {
	rows, err := read(s, func(db *sql.DB) ([]gameRow, error) {
		own, err := ownMode(db)
		if err != nil {
			return nil, err
		}
		return readRows(db, "WHERE "+finishedInMode+" AND "+isCoached+" AND NOT open ORDER BY ended DESC LIMIT 1 OFFSET ?", modeArgs(own, skip)...)
	})
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	return Unreported{row: rows[0]}.Round()
}

type topicRow struct {
	topic topic.Topic
	history.TopicProgress
}

func scanTopicRow(rows *sql.Rows) (topicRow, error) {
	var row topicRow
	err := rows.Scan(&row.topic, &row.Done, &row.Solved)
	return row, err
}

// AddSolved queues one more solved puzzle.
func (s *Store) AddSolved(t topic.Topic) {
	s.enqueueStatement("INSERT INTO solved_shares VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET solved = solved + 1", t, s.run)
}

// FinishLesson queues that a lesson is done.
func (s *Store) FinishLesson(t topic.Topic) {
	s.enqueueStatement("INSERT INTO topics (topic, done) VALUES (?, 1) ON CONFLICT DO UPDATE SET done = 1", t)
}

// ScoreSprint queues a sprint's score, which is kept if it is the best.
func (s *Store) ScoreSprint(score int) {
	s.enqueueStatement("UPDATE learner SET best_sprint = max(best_sprint, ?)", score)
}
