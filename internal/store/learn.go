package store

import (
	"database/sql"
	"time"

	"minesweeper/internal/game/history"
	"minesweeper/internal/learn/topic"
)

// Learning returns the player's progress.
func (s *Store) Learning(now time.Time) (history.Learning, error) {
	return read(s, func(db *sql.DB) (history.Learning, error) {
		l := history.Learning{Topics: map[topic.Topic]history.TopicProgress{}}
		err := db.QueryRow(`
			SELECT best_sprint, (SELECT count(*) FROM mistakes WHERE due <= ?), EXISTS (SELECT 1 FROM games)
			FROM learner`, now.UnixMilli()).Scan(&l.BestSprint, &l.Due, &l.HasGames)
		if err != nil {
			return l, err
		}
		topics, err := collect(db, scanTopicRow, "SELECT topic, done, solved FROM topics")
		for _, row := range topics {
			l.Topics[row.topic] = row.TopicProgress
		}
		return l, err
	})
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
	s.enqueueStatement("INSERT INTO topics (topic, solved) VALUES (?, 1) ON CONFLICT DO UPDATE SET solved = solved + 1", t)
}

// FinishLesson queues that a lesson is done.
func (s *Store) FinishLesson(t topic.Topic) {
	s.enqueueStatement("INSERT INTO topics (topic, done) VALUES (?, 1) ON CONFLICT DO UPDATE SET done = 1", t)
}

// ScoreSprint queues a sprint's score, which is kept if it is the best.
func (s *Store) ScoreSprint(score int) {
	s.enqueueStatement("UPDATE learner SET best_sprint = max(best_sprint, ?)", score)
}
