package round_test

import (
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
)

const board = `
	*...
	....
	...*`

func TestRounds(t *testing.T) {
	for _, c := range []struct {
		rule, moves, want string
		result            round.Result
		assisted          bool
	}{
		{"undo passes over wasted clicks", "o1,2 o2,2 o2,2 c1,2 u", `
			#1##
			####
			####`, round.Unfinished, true},
		{"undo goes back move by move", "o1,2 o2,2 u f1,1 u u", `
			####
			####
			####`, round.Unfinished, true},
		{"undo with nothing to undo is no assist", "u o1,2", `
			#1##
			####
			####`, round.Unfinished, false},
		{"a loss stays a loss after undo", "o1,4 o1,1 u o3,1", `
			F1..
			1111
			..1F`, round.Lost, true},
		{"a win is final", "o1,4 o3,1 u", `
			F1..
			1111
			..1F`, round.Won, false},
		{"flagging a number flags what must be mines", "o1,4 o2,1 a1,2 a2,4", `
			F1..
			1111
			####`, round.Unfinished, false},
		{"marks go flag, question, nothing", "m1,1 m1,2 m1,2 m1,3 m1,3 m1,3", `
			F?##
			####
			####`, round.Unfinished, false},
	} {
		t.Run(c.rule, func(t *testing.T) {
			r := fixture.Round(board, c.moves)
			if r.Game().String() != fixture.Board(c.want) || r.Result() != c.result || r.Assisted != c.assisted {
				t.Errorf("%s, assisted %t\n%s", r.Result(), r.Assisted, r.Game())
			}
		})
	}
}

func TestFlagsSurviveTheLayingOfMines(t *testing.T) {
	r := round.Replay(round.Setup{Size: engine.Beginner.Size(), Seed: 1}, fixture.Moves("f1,1 o5,5 u"))
	if r.Game().Cell(fixture.At(1, 1)) != engine.Flagged || r.Game().Layout().IsZero() || r.Start != fixture.At(5, 5) {
		t.Errorf("start %v\n%s", r.Start, r.Game())
	}
}

func TestScoreCountsWastedClicks(t *testing.T) {
	s := fixture.Round(board, "o1,4 o1,4 c1,2 f1,1 c2,2").Score()
	if want := (round.Score{Time: s.Time, BBBV: 2, Solved: 2, Safe: 10, Opened: 10, Left: 2, Right: 1, Chord: 2, Wasted: 2}); s != want || s.Rate() != 0.5 || s.Efficiency() != 0.4 {
		t.Errorf("got %+v", s)
	}
}

func TestScoreOfALossWithoutFlags(t *testing.T) {
	s := fixture.Round(board, "o1,4 f1,4 o1,1").Score()
	if !s.NoFlags || s.Wasted != 1 || s.SolvedShare() != 0.5 || s.Estimated() != 2*s.Time {
		t.Errorf("got %+v", s)
	}
}

func TestThePaceOfALongRoundRisesToItsEnd(t *testing.T) {
	r := fixture.Cleared(engine.Size{Width: 60, Height: 60, Mines: 700}, 1)
	pace := r.Pace()
	for i, moment := range pace[1:] {
		if moment.Time < pace[i].Time || moment.Solved < pace[i].Solved {
			t.Fatalf("%+v follows %+v", moment, pace[i])
		}
	}
	end := round.Moment{Time: r.Time(), Solved: r.Score().BBBV}
	if len(pace) < 100 || len(pace) > 200 || pace[len(pace)-1] != end {
		t.Errorf("%d moments end in %+v", len(pace), pace[len(pace)-1])
	}
}

func TestStandingDropsUndoneMoves(t *testing.T) {
	r := fixture.Round(board, "o1,4 f2,1 f3,4 u u o1,1 u o3,1").Standing()
	if len(r.Moves()) != 2 || r.Result() != round.Won || r.Time().Seconds() != 7 {
		t.Errorf("%s after %v", r.Result(), r.Moves())
	}
}

func TestRanking(t *testing.T) {
	const won = "o1,4 o3,1"
	for rule, c := range map[string]struct {
		origin     round.Origin
		moves      string
		leftInView bool
		want       round.Ranking
	}{
		"a dealt board":       {origin: round.Fresh, moves: won, want: round.Rankable},
		"a first daily board": {origin: round.Daily, moves: won, want: round.Rankable},
		"a chosen board":      {origin: round.Known, moves: won, want: round.Chosen},
		"practice":            {origin: round.Practice, moves: won, want: round.Chosen},
		"an undo":             {origin: round.Fresh, moves: "o1,4 f1,1 u o3,1", want: round.Helped},
		"an undone loss":      {origin: round.Fresh, moves: "o1,4 o1,1 u o3,1", want: round.LostBefore},
		"left in view":        {origin: round.Fresh, moves: won, leftInView: true, want: round.LeftInView},
	} {
		r := fixture.Round(board, c.moves)
		r.Origin, r.LeftInView = c.origin, c.leftInView
		if r.Ranking() != c.want || r.Ranked() != (c.want == round.Rankable) {
			t.Errorf("%s: ranking %d, ranked %t", rule, r.Ranking(), r.Ranked())
		}
	}
}

func TestASnapshotAndItsRoundGoTheirOwnWays(t *testing.T) {
	r := fixture.Round(board, "o1,4 f1,1 f1,1")
	snapshot := r.Snapshot()
	r.Apply(round.Move{Kind: round.Reveal, At: fixture.At(3, 1)})
	snapshot.Apply(round.Move{Kind: round.Reveal, At: fixture.At(1, 1)})
	if r.Game().Status() != engine.Won || snapshot.Game().Status() != engine.Lost {
		t.Errorf("the round is\n%s\nand the snapshot\n%s", r.Game(), snapshot.Game())
	}
}
