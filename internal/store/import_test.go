package store

import (
	"slices"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/dev/simulate"
	"minesweeper/internal/game/round"
)

// later returns a round whose last move came a little later.
func later(r *round.Round, by time.Duration) *round.Round {
	moves := slices.Clone(r.Moves())
	moves[len(moves)-1].Time += by
	return round.Replay(r.Setup, moves)
}

func TestImportedGamesCountForSpeedButNotForRecords(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.play("o1,4 f1,1 o3,1")
	c.importRound(fixture.Round(board, won), c.tick())
	c.importRound(fixture.Round(board, lost), c.tick())
	known := FromReplay(later(fixture.Round(board, won), time.Minute), noon.AddDate(-5, 0, 0), true)
	must(c.Import(t.Context(), []Copy{known}, ImportOptions{}))
	c.play("o1,4 f1,1 o3,1")
	c.analyze()
	got := must(c.Progress(must(c.Modes())[0], noon))
	if got.Played != 2 || got.Won != 2 || got.Imported != 3 || got.Streak != 2 || got.BestRate != 1 || len(got.Best) != 2 || got.Today.Games != 2 {
		t.Errorf("the records are %+v", got)
	}
	if len(got.Speeds) != 4 || len(got.Coached) != 5 || got.Mistakes != 1 || len(c.mistakes()) != 1 {
		t.Errorf("the figures are %+v", got)
	}
	if oldest := c.games()[4]; !oldest.KnownBoard || oldest.Origin != round.Imported || oldest.Began.Year() != 2022 {
		t.Errorf("the oldest game is %+v", oldest)
	}
}

func TestAReplayIsKnownByItsPlay(t *testing.T) {
	t.Parallel()
	c, r := newComputer(t), fixture.Round(board, won)
	c.play("o1,4 o1,1 u o3,1")
	for i, step := range []struct {
		round *round.Round
		want  Counts
	}{
		{r, Counts{Added: 1}},
		{later(r, 9*time.Millisecond), Counts{Present: 1}}, // a format with coarser times
		{later(r, time.Second), Counts{Added: 1}},          // the same board again
		{fixture.Round(board, "o1,4 o1,1 u o3,1").Standing(), Counts{Present: 1}},
	} {
		if got := c.importRound(step.round, c.tick()); got != step.want {
			t.Errorf("step %d: got %+v", i, got)
		}
	}
	c.check(c.Delete(2))
	if got := c.importRound(r, c.tick()); got != (Counts{Skipped: 1}) {
		t.Errorf("a deleted replay: %+v", got)
	}
}

func TestARankedWinTakesThePlaceOfItsImportedExport(t *testing.T) {
	t.Parallel()
	a := newComputer(t)
	b := a.another()
	a.play(won)
	b.importRound(fixture.Round(board, won), b.tick())
	a.merge(b.backup())
	b.merge(a.backup())
	if games := b.games(); len(games) != 1 || !games[0].Ranked || a.contents() != b.contents() {
		t.Errorf("got %+v", games)
	}
}

func TestAReplayOfADailyBoardUnranksAnAttemptUnderWay(t *testing.T) {
	t.Parallel()
	c, attempt := newComputer(t), game(round.Daily, "o1,4")
	attempt.Round.Day = "2027-01-10"
	c.keep(attempt)
	c.importRound(fixture.Round(board, lost), c.tick())
	c.playOn(1, won)
	if got := must(c.Entry(1)); got.Result != round.Won || got.Ranked {
		t.Errorf("got %+v", got)
	}
}

func TestAnImportedWinOnALargeBoardShowsSkill(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.importRound(fixture.Round(board, won), c.tick())
	before := must(c.Learning(noon)).IsSkilled
	c.importRound(simulate.Player{Lucky: true}.Play(engine.Expert.Size(), 1), c.tick())
	if after := must(c.Learning(noon)).IsSkilled; before || !after {
		t.Errorf("skilled before: %t, after: %t", before, after)
	}
}
