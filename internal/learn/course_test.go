package learn

import (
	"slices"
	"testing"
	"time"

	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/game/history"
)

// losing returns games in which one reason loses a third of the time.
func losing(reason account.Reason, slow topic.Topic) account.Games {
	return slices.Repeat(account.Games{{
		Solved: 1,
		Spent:  account.Spent{account.UsualClick: {Count: 100, Time: 40 * time.Second}, reason: {Count: 9, Time: 20 * time.Second}},
		Topics: map[topic.Topic]account.TopicTime{slow: {Met: 9, Median: 2 * time.Second, Lost: 20 * time.Second}},
	}}, 20)
}

func doneBut(skipped topic.Topic) map[topic.Topic]history.TopicProgress {
	topics := map[topic.Topic]history.TopicProgress{}
	for _, of := range topic.Steps() {
		topics[of] = history.TopicProgress{Done: of != skipped}
	}
	return topics
}

func TestTheFocusFollowsTheCoachOrElseTheCourse(t *testing.T) {
	skilled := func(games account.Games) history.Learning {
		return history.Learning{HasGames: true, Skill: history.Skill{HasWon: true, IsSkilled: true}, Coached: games}
	}
	for name, c := range map[string]struct {
		player history.Learning
		want   Focus
	}{
		"a newcomer":       {history.Learning{}, Focus{Topic: topic.Rules, IsLesson: true}},
		"after a loss":     {history.Learning{HasGames: true}, Focus{Topic: topic.OneNumber, IsLesson: true}},
		"after a win":      {history.Learning{HasGames: true, Skill: history.Skill{HasWon: true}}, Focus{Topic: topic.OneOne, IsLesson: true}},
		"a skipped lesson": {history.Learning{Topics: doneBut(topic.Chains)}, Focus{Topic: topic.Chains, IsLesson: true}},
		"every lesson":     {history.Learning{Topics: doneBut("")}, Focus{Topic: topic.Runs}},
		"one Expert win":   {skilled(nil), Focus{Topic: topic.Runs}},
		"wasted clicks":    {skilled(losing(account.EmptyClick, topic.OneOne)), Focus{Topic: topic.Runs, Cost: account.WastedClicks}},
		"travel":           {skilled(losing(account.Trip, topic.OneOne)), Focus{Topic: topic.Runs, Cost: account.Travel}},
		"guessing":         {skilled(losing(account.ForcedRisk, topic.OneOne)), Focus{Topic: topic.Guessing, Cost: account.Guessing}},
		"slow chains":      {skilled(losing(account.Pattern, topic.Chains)), Focus{Topic: topic.Chains, Cost: account.Reading}},
		"a slow pattern": {
			skilled(losing(account.Pattern, topic.OneTwo)),
			Focus{Topic: topic.Runs, Cost: account.Reading, Pattern: topic.OneTwo},
		},
		"a pattern never taught": {
			history.Learning{HasGames: true, Coached: losing(account.Pattern, topic.OneTwo)},
			Focus{Topic: topic.OneTwo, IsLesson: true, Cost: account.Reading, Pattern: topic.OneTwo},
		},
	} {
		if got := focusFor(c.player); got != c.want {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}
