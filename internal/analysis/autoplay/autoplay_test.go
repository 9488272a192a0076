package autoplay

import (
	"math"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
)

func wins(t *testing.T, setup round.Setup, games int) (n int) {
	for seed := range uint64(games) {
		setup.Seed = seed
		g, err := Play(t.Context(), setup, nil)
		if err != nil {
			t.Fatal(err)
		}
		if g.Status() == engine.Won {
			n++
		}
	}
	return n
}

// Always taking the lowest risk wins about 35.6% of classic Expert games.
func TestTheSolverBeatsLowestRisk(t *testing.T) {
	const games = 1200
	if n := wins(t, round.Setup{Size: engine.Expert.Size(), First: engine.Safe}, games); Interval(n, games)[0] < 0.356 {
		t.Errorf("won %d of %d", n, games)
	}
}

func TestEveryNoGuessGameIsWon(t *testing.T) {
	if n := wins(t, round.Setup{Size: engine.Expert.Size(), NoGuess: true}, 200); n != 200 {
		t.Errorf("won %d of 200", n)
	}
}

func TestTheMovesToldReplayToTheSameGame(t *testing.T) {
	setup := round.Setup{Size: engine.Intermediate.Size(), Seed: 3}
	r := round.New(setup)
	g, _ := Play(t.Context(), setup, func(m Move) {
		r.Apply(round.Move{Kind: round.Reveal, At: m.Cell})
		for _, p := range m.Mines {
			if !r.Layout.Mine(p) {
				t.Errorf("%v is no mine", p)
			}
		}
	})
	if r.Game().String() != g.String() {
		t.Errorf("got\n%s\nwant\n%s", r.Game(), g)
	}
}

func TestInterval(t *testing.T) {
	if got := Interval(50, 100); math.Abs(got[0]-0.4038) > 1e-4 || math.Abs(got[1]-0.5962) > 1e-4 {
		t.Errorf("got %v", got)
	}
	if got := Interval(10, 10); math.Abs(got[0]-0.7225) > 1e-4 || got[1] != 1 {
		t.Errorf("got %v", got)
	}
}
