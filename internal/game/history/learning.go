package history

import "minesweeper/internal/learn/topic"

// Learning is how far the player has come in Learn.
type Learning struct {
	Topics     map[topic.Topic]TopicProgress
	BestSprint int
	Due        int // mistakes
	HasGames   bool
}

// TopicProgress is what the player has done in a topic.
type TopicProgress struct {
	Done   bool // the lesson
	Solved int
}
