package learn

import (
	"slices"
	"testing"

	"minesweeper/internal/game/history"
	"minesweeper/internal/learn/topic"
)

func TestTheSuggestionComesBackToSkippedLessons(t *testing.T) {
	learning := history.Learning{Topics: map[topic.Topic]history.TopicProgress{}, Due: 1}
	for _, of := range topic.Steps() {
		learning.Topics[of] = history.TopicProgress{Done: of != topic.Chains, Solved: 5}
	}
	got := []topic.Topic{suggest(learning)}
	learning.Topics[topic.Chains] = history.TopicProgress{Done: true, Solved: 2}
	got = append(got, suggest(learning))
	learning.Due = 0
	got = append(got, suggest(learning))
	if !slices.Equal(got, []topic.Topic{topic.Chains, topic.Mistakes, topic.Chains}) {
		t.Errorf("got %v", got)
	}
}
