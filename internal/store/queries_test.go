package store

import (
	"math"
	"slices"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/dev/simulate"
	"minesweeper/internal/game/grade"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
)

// small is the mode of board.
var small = history.Mode{Size: fixture.Layout(board).Size()}

// winIn returns a ranked win without flags, on a board whose 3BV is 2.
func winIn(seconds int) Game {
	moves := fixture.Moves(won)
	moves[1].Time = time.Duration(seconds) * time.Second
	return Game{Round: *round.Replay(game(round.Fresh, won).Round.Setup, moves), Began: noon}
}

// saveAll saves games a minute apart from noon on, and returns the last one's slot.
func saveAll(s *Store, games ...Game) (slot *Slot) {
	for i, g := range games {
		slot = new(Slot)
		s.Save(slot, g, noon.Add(time.Duration(i)*time.Minute))
		s.Release(slot)
	}
	return slot
}

func ids(games []history.Entry) (all []int64) {
	for _, e := range games {
		all = append(all, e.ID)
	}
	return all
}

func TestHistoryIsFilteredAndSorted(t *testing.T) {
	t.Parallel()
	s := openIn(t, t.TempDir())
	beginner := Game{Round: *fixture.Cleared(engine.Beginner.Size(), 1), Began: noon}
	saveAll(s, winIn(3), game(round.Fresh, lost), winIn(2), game(round.Fresh, "o1,4"), beginner)
	for _, c := range []struct {
		filter Filter
		order  Order
		want   []int64
	}{
		{Filter{}, Newest, []int64{5, 4, 3, 2, 1}},
		{Filter{Result: round.Won}, Fastest, []int64{3, 1, 5}},
		{Filter{Size: small.Size}, BestRate, []int64{3, 1, 2, 4}},
		{Filter{Result: round.Lost, Size: small.Size}, Newest, []int64{2}},
		{Filter{Result: round.Unfinished}, Fastest, []int64{4}},
	} {
		got := ids(must(s.History(c.filter, c.order, 0, -1)))
		if !slices.Equal(got, c.want) || must(s.Count(c.filter)) != len(c.want) {
			t.Fatalf("%+v in order %d: got %v", c.filter, c.order, got)
		}
		for skip := range len(c.want) + 1 {
			page := ids(must(s.History(c.filter, c.order, skip, 2)))
			if !slices.Equal(page, c.want[skip:min(skip+2, len(c.want))]) {
				t.Errorf("%+v in order %d: got %v after %d", c.filter, c.order, page, skip)
			}
		}
	}
}

func TestABoardThatCanGoOnIsNotGivenAway(t *testing.T) {
	t.Parallel()
	s, slot := openIn(t, t.TempDir()), new(Slot)
	check := func(state string, wantHidden bool) {
		e := must(s.History(Filter{}, Newest, 0, 1))[0]
		shown, final, err := s.FinalBoard(1)
		hidden := []bool{e.Hidden, e.BBBV == 0, e.Solved == 0, !final, shown.Layout().IsZero()}
		if err != nil || slices.Contains(hidden, !wantHidden) || e.Opened != 6 || e.Safe != 10 || e.Assisted {
			t.Errorf("%s: %v for %+v: %v", state, hidden, e, err)
		}
	}
	g := game(round.Fresh, "o1,4")
	s.Save(slot, g, noon)
	check("unfinished", true)
	g.Abandoned = true
	s.Save(slot, g, noon)
	check("abandoned but held", true)
	s.Release(slot)
	check("abandoned for good", false)
}

func TestWhichGamesCountForSpeed(t *testing.T) {
	t.Parallel()
	s := openIn(t, t.TempDir())
	whole := fixture.Cleared(engine.Expert.Size(), 1)
	early, late := lostAfter(whole, 2), lostAfter(whole, 200)
	assisted, known := *whole, *whole
	assisted.Assisted = true
	known.Origin = round.Known
	abandoned := Game{Round: *round.Replay(whole.Setup, whole.Moves()[:200]), Abandoned: true}
	saveAll(s, Game{Round: *late}, Game{Round: *early}, Game{Round: assisted}, Game{Round: known}, abandoned, Game{Round: *whole})
	got := must(s.Progress(history.ModeOf(whole.Setup), noon)).Speeds
	if len(got) != 2 || got[0].Rate != late.Score().Rate() || got[0].Won || got[1].Rate != whole.Score().Rate() || !got[1].Won {
		t.Errorf("got %+v", got)
	}
}

func TestDaysAreLocal(t *testing.T) {
	t.Parallel()
	s := openIn(t, t.TempDir())
	saveAll(s, winIn(1), winIn(2), winIn(3), game(round.Fresh, lost), game(round.Fresh, "o1,4"))
	// Midnight falls between the first game and the second.
	zone := time.FixedZone("", int((12*time.Hour - time.Minute).Seconds()))
	p := must(s.Progress(small, noon.Add(time.Hour).In(zone)))
	if want := (Today{Games: 3, Wins: 2, Best: 2 * time.Second}); p.Today != want {
		t.Errorf("today is %+v", p.Today)
	}
}

func TestBestTimesCanBeNarrowed(t *testing.T) {
	t.Parallel()
	s := openIn(t, t.TempDir())
	strict := game(round.Fresh, "o1,4 f1,1 o3,1")
	strict.Round.Strict = true
	saveAll(s, winIn(3), strict, winIn(1), game(round.Known, won),
		game(round.Fresh, "o1,4 o2,1 a1,2 a1,2 a1,2 o3,1"),      // flagged around a number
		game(round.Fresh, "o1,4 a1,2 a1,2 a1,2 a1,2 a1,2 o3,1"), // tried to, which placed no flag
	)
	for wins, want := range map[Wins][]int64{AllWins: {3, 2, 1, 5, 6}, StrictWins: {3, 2, 1, 6}, NoFlagsWins: {3, 1, 6}} {
		if got := ids(must(s.BestTimes(small, wins))); !slices.Equal(got, want) {
			t.Errorf("choice %d: got %v", wins, got)
		}
	}
}

func TestEachGradeHasItsOwnRecords(t *testing.T) {
	t.Parallel()
	s := openIn(t, t.TempDir())
	var modes []history.Mode
	var games []Game
	for i, g := range []grade.Grade{grade.Any, grade.Easy, grade.Medium, grade.Hard} {
		win := winIn(i + 1)
		win.Round.NoGuess = true
		win.Round.Grade = g
		games = append(games, win)
		modes = append(modes, history.ModeOf(win.Round.Setup))
	}
	c := must(s.Compare(saveAll(s, games...), &games[3].Round, noon))
	if c.Records != (history.Records{Place: 1, Streak: 1}) || c.OldBest != nil {
		t.Errorf("got %+v", c)
	}
	best := must(s.BestOfEach())
	if got := must(s.Modes()); !slices.Equal(got, modes) || best[modes[2]] != 3*time.Second || stored(t, s, 4).Round.Grade != grade.Hard {
		t.Errorf("got %v with the best times %v", got, best)
	}
}

func TestAGameIsComparedWithThoseBefore(t *testing.T) {
	t.Parallel()
	s := openIn(t, t.TempDir())
	newest := winIn(1)
	c := must(s.Compare(saveAll(s, winIn(4), winIn(2), newest), &newest.Round, noon))
	wantPace := round.Pace{{}, {Solved: 1}, {Time: 2 * time.Second, Solved: 2}}
	if c.Records != (history.Records{Place: 1, Rate: true, Streak: 3}) || math.Abs(c.Average-0.75) > 1e-9 ||
		c.OldBest.Score.Time != 2*time.Second || !slices.Equal(c.OldBest.Pace, wantPace) || c.Earlier != nil {
		t.Errorf("got %+v with %+v", c, c.OldBest)
	}
	if streak := must(s.StreakAt(must(s.History(Filter{}, Newest, 1, 1))[0])); streak != 2 {
		t.Errorf("the game before made a streak of %d", streak)
	}
}

func TestImportedBestTimesLeaveOutHelpAndKnownBoards(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	for seed := range uint64(3) {
		r := fixture.Cleared(engine.Beginner.Size(), seed)
		r.Assisted = seed == 1
		must(c.Import(t.Context(), []Copy{FromReplay(r, c.tick(), seed == 2)}, ImportOptions{}))
	}
	stats := must(c.Stats())[0]
	if stats.Imported != 3 || len(stats.BestImported) != 1 || stats.BestImported[0].Ranked || stats.Best != nil {
		t.Errorf("got %+v", stats)
	}
}

func TestPracticeTakesThePlayersOwnLevelFirst(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	expert := fixture.Cleared(engine.Expert.Size(), 1)
	c.importRound(expert, c.tick())
	reportAll(c.Store, 1, account.Summary{}, "on Expert")
	c.play(lost, lost)
	reportAll(c.Store, 1, account.Summary{}, "on a small board")
	first := func() string { return must(c.Mistakes(noon.AddDate(1, 0, 0), 1))[0].Diagram }
	if first() != "on Expert" || must(c.PastRound(0)).Size != expert.Size {
		t.Errorf("got %q", first())
	}
	c.Pick(history.ModeOf(game(round.Fresh, lost).Round.Setup))
	if first() != "on a small board" {
		t.Errorf("after a pick, got %q", first())
	}
}

func TestOnlyOneWinIsTheFirstWithoutFlags(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	var got []bool
	for _, size := range []engine.Size{engine.Beginner.Size(), engine.Intermediate.Size(), engine.Expert.Size()} {
		r, slot := simulate.Player{Lucky: true}.Play(size, 1), new(Slot)
		c.Save(slot, Game{Round: *r, Began: c.tick()}, c.tick())
		got = append(got, must(c.Compare(slot, r, noon)).Records.IsFirstWithoutFlags)
	}
	if !slices.Equal(got, []bool{false, true, false}) {
		t.Errorf("got %v", got)
	}
}
