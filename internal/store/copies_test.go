package store

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
)

// stage is a copy of one game, as a computer has it.
type stage struct {
	script string
	marks
	clock time.Duration // if it has run on after the last move
}

func (s stage) saveOn(c computer) {
	g := game(round.Fresh, s.script)
	g.Round.Assisted = s.assisted
	g.Round.LeftInView = s.leftInView
	g.Round.Wait(s.clock)
	slot := new(Slot)
	c.Save(slot, g, c.tick())
	c.Release(slot)
}

func (c computer) outcomes() (all []string) {
	for _, e := range c.games() {
		outcome := fmt.Sprint(e.Result, " in ", e.Clicks())
		if e.Ranked {
			outcome += ", ranked"
		}
		if e.Assisted {
			outcome += ", assisted"
		}
		all = append(all, outcome)
	}
	slices.Sort(all)
	return all
}

func TestWhenTwoCopiesOfAGameMeet(t *testing.T) {
	t.Parallel()
	assisted, inView := marks{assisted: true}, marks{leftInView: true}
	for name, c := range map[string]struct {
		first, second stage
		want          []string
	}{
		"one was finished": {
			stage{script: "o1,4"}, stage{script: won}, []string{"won in 2, ranked"},
		},
		"one more move clears no mark": {
			stage{script: "o1,4", marks: assisted}, stage{script: "o1,4 f1,1"}, []string{"unfinished in 2, assisted"},
		},
		"nor does a win": {
			stage{script: "o1,4", marks: assisted}, stage{script: won}, []string{"won in 2, assisted"},
		},
		"one was left in view": {
			stage{script: "o1,4", marks: inView, clock: time.Minute}, stage{script: won}, []string{"won in 2"},
		},
		"one was backed up while its clock ran": {
			stage{script: "o1,4", marks: inView, clock: time.Second / 2}, stage{script: won}, []string{"won in 2, ranked"},
		},
		"they went different ways": {
			stage{script: "o1,4 f1,1 f2,1"}, stage{script: won}, []string{"won in 2, assisted"},
		},
		"a win erases no loss": {
			stage{script: lost}, stage{script: won}, []string{"lost in 2, assisted", "won in 2, assisted"},
		},
	} {
		a := newComputer(t)
		b := a.another()
		c.first.saveOn(a)
		c.second.saveOn(b)
		fromA, fromB := a.backup(), b.backup()
		a.merge(fromB)
		b.merge(fromA)
		if got := a.outcomes(); !slices.Equal(got, c.want) || !slices.Equal(b.outcomes(), c.want) {
			t.Errorf("%s: got %q and %q, want %q", name, got, b.outcomes(), c.want)
		}
		if again := a.merge(fromB); again.Counts != (Counts{Present: 1}) {
			t.Errorf("%s: merging again gave %+v", name, again)
		}
	}
}

func TestAGameThatIsBeingPlayedIsReportedAndUpdatedLater(t *testing.T) {
	t.Parallel()
	here, slot := newComputer(t), new(Slot)
	here.Save(slot, game(round.Fresh, "o1,4"), noon)
	there := here.another()
	there.merge(here.backup())
	there.playOn(1, won)
	finished := there.backup()
	first := here.merge(finished)
	here.Release(slot)
	if second := here.merge(finished); first.Counts != (Counts{Busy: 1}) || second.Counts != (Counts{Updated: 1}) {
		t.Errorf("got %+v, and then %+v", first, second)
	}
}

func TestAnotherFileOfAReplayBringsItsMarks(t *testing.T) {
	t.Parallel()
	c, r := newComputer(t), fixture.Round(board, won)
	c.importRound(r, noon)
	r.Assisted = true
	if got := c.importRound(r, noon); got != (Counts{Updated: 1}) || !c.games()[0].Assisted {
		t.Errorf("got %+v", got)
	}
}

func TestAnotherFileOfAReplayTellsThatItsBoardWasKnown(t *testing.T) {
	t.Parallel()
	for _, knownFirst := range []bool{false, true} {
		c, r := newComputer(t), fixture.Round(board, won)
		for _, known := range []bool{knownFirst, !knownFirst} {
			must(c.Import(t.Context(), []Copy{FromReplay(r, noon, known)}, ImportOptions{}))
		}
		if games := c.games(); len(games) != 1 || !games[0].KnownBoard {
			t.Errorf("got %+v", games)
		}
	}
}
