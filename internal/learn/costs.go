package learn

import (
	"cmp"
	"context"
	"slices"
	"time"

	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn/topic"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
)

// enoughGames is how many timed games it takes to name the costliest topic.
const enoughGames = 5

// Costs say where the player's time and games go.
type Costs struct {
	Games  int         // unassisted, finished and analysed
	Topics []TopicCost // one for each of topic.Steps
	// Costliest is empty where there are too few games to tell.
	Costliest topic.Topic
}

// TopicCost is what one topic has cost.
type TopicCost struct {
	Topic topic.Topic
	store.Cost
}

// Of returns what a topic has cost: nothing, unless it is one of [topic.Steps].
func (c Costs) Of(t topic.Topic) store.Cost {
	if i := slices.Index(topic.Steps(), t); i >= 0 {
		return c.Topics[i].Cost
	}
	return store.Cost{}
}

// Sentence names the costliest topic, or says that there are too few games to tell.
func (c Costs) Sentence(text *i18n.Printer) string {
	if c.Costliest == "" {
		return text.T("course.too_few")
	}
	return text.T("course.costliest", say.TopicTitle(text, c.Costliest))
}

// Costs waits on the disk.
func (s Course) Costs() (Costs, error) {
	stored, err := s.store.Costs()
	costs := Costs{Games: stored.Games}
	for _, t := range topic.Steps() {
		costs.Topics = append(costs.Topics, TopicCost{Topic: t, Cost: stored.Topics[t]})
	}
	if costs.Games >= enoughGames {
		costs.Costliest = costliest(costs.Topics)
	}
	return costs, err
}

// costliest weighs a topic by the time that it takes beyond a move by one number,
// and the time of the games thrown away on it.
func costliest(topics []TopicCost) topic.Topic {
	pace := topics[0].Median
	price := func(c TopicCost) time.Duration { return time.Duration(c.Met)*max(c.Median-pace, 0) + c.Wasted }
	return slices.MaxFunc(topics, func(a, b TopicCost) int {
		return cmp.Or(cmp.Compare(price(a), price(b)), cmp.Compare(a.Lost, b.Lost))
	}).Topic
}

// Pause is a wait before a move that opened cells, and the easiest step that was open.
type Pause struct {
	Move  int
	Time  time.Duration
	Topic topic.Topic
}

// LongestPause waits on the solver. It reports false for a round with no pause.
func LongestPause(ctx context.Context, r *round.Round) (Pause, bool) {
	var longest wait
	for _, w := range waitsIn(r) {
		if w.time > longest.time {
			longest = w
		}
	}
	if longest.time == 0 {
		return Pause{}, false
	}
	sight := coach.Easiest(ctx, solver.See(r.After(longest.move)))
	return Pause{Move: longest.move, Time: longest.time, Topic: sight.Topic}, true
}
