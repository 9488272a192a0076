package store

import (
	"errors"
	"math"
	"slices"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
)

// reportAll gives every waiting game a report, and returns their ids. Each loss gets the summary.
func reportAll(s *Store, version int, ofLoss account.Summary, mistakes ...string) (ids []int64) {
	for from := int64(math.MaxInt64); from > 0; {
		batch := must(s.Unreported(version, from, 7))
		if batch.Next >= from {
			panic("the search does not advance")
		}
		var reports []Report
		for _, g := range batch.Games {
			r := must(g.Round())
			report := Report{Round: r, Score: r.Score()}
			for move, diagram := range mistakes {
				report.Mistakes = append(report.Mistakes, Mistake{Move: move + 1, Diagram: diagram, Shows: showsNothing})
			}
			if r.Result() == round.Lost {
				report.Summary = ofLoss
			}
			reports = append(reports, report)
			ids = append(ids, g.row.id)
		}
		if err := s.SaveReports(batch, reports, noon); err != nil {
			panic(err)
		}
		from = batch.Next
	}
	return ids
}

func TestGamesAreReportedNewestFirstAndOnceForEachVersion(t *testing.T) {
	t.Parallel()
	dir := fixture.Database(t, 1)
	addVersion1Games(t, dir, variedRounds(engine.Beginner.Size(), 3), 600)
	s := openIn(t, dir)
	first := reportAll(s, 1, account.Summary{})
	again := reportAll(s, 1, account.Summary{})
	newer := reportAll(s, 2, account.Summary{})
	if len(first) != 602 || first[0] != 604 || first[601] != 1 || again != nil || !slices.Equal(newer, first) {
		t.Errorf("%d games, then %d, and %d for a newer coach", len(first), len(again), len(newer))
	}
}

func TestANewerReportChangesTheBlame(t *testing.T) {
	t.Parallel()
	s := openIn(t, t.TempDir())
	saveAll(s, game(round.Fresh, lost))
	for version, cause := range []account.Cause{account.PoorGuess, account.BadLuck} {
		reportAll(s, version+1, account.Summary{Cause: cause})
		totals, entry := must(s.Stats())[0], must(s.Last())[0]
		if totals.BadLuck != version || totals.Mistakes != 1-version || entry.Cause != cause {
			t.Errorf("%s: got %+v and %s", cause, totals.Totals, entry.Cause)
		}
	}
}

func TestAGameThatIsPlayedOnDuringItsAnalysisIsAnalysedAgain(t *testing.T) {
	t.Parallel()
	s, slot := openIn(t, t.TempDir()), new(Slot)
	s.Save(slot, game(round.Fresh, lost), noon)
	batch := must(s.Unreported(1, math.MaxInt64, 9))
	s.Save(slot, game(round.Fresh, lost+" u o3,1"), noon)
	r := must(batch.Games[0].Round())
	if err := errors.Join(s.Flush(), s.SaveReports(batch, []Report{{Round: r}}, noon)); err != nil {
		t.Fatal(err)
	}
	if got := reportAll(s, 1, account.Summary{}); !slices.Equal(got, []int64{1}) {
		t.Errorf("games %v were waiting", got)
	}
}

func TestAnalysingAnOldGameAgainBringsNoRetiredMistakeBack(t *testing.T) {
	t.Parallel()
	const diagram, day = "a puzzle", 24 * time.Hour
	s := openIn(t, t.TempDir())
	s.Save(new(Slot), game(round.Fresh, lost), noon.Add(-9*day))
	reportAll(s, 1, account.Summary{}, diagram)
	for _, daysAgo := range []time.Duration{8, 7, 2} {
		s.SolveMistake(diagram, noon.Add(-daysAgo*day))
	}
	reportAll(s, 2, account.Summary{}, diagram)
	if left := must(s.Mistakes(time.Now(), 9)); left != nil {
		t.Errorf("%v came back", left)
	}
	s.Save(new(Slot), game(round.Fresh, lost), noon)
	reportAll(s, 2, account.Summary{}, diagram)
	if left := must(s.Mistakes(time.Now(), 9)); len(left) != 1 {
		t.Error("making the mistake again did not bring it back")
	}
}

func TestAGameLostAtItsStartIsHiddenAndDoesNotEnterTheCoach(t *testing.T) {
	t.Parallel()
	s := openIn(t, t.TempDir())
	saveAll(s, winIn(1), game(round.Fresh, lost))
	reportAll(s, 1, account.Summary{Cause: account.Start})
	for starts, want := range map[Starts][]int64{WithStarts: {2, 1}, NoStarts: {1}, OnlyStarts: {2}} {
		if got := ids(must(s.History(Filter{Starts: starts}, Newest, 0, -1))); !slices.Equal(got, want) {
			t.Errorf("choice %d: got %v", starts, got)
		}
	}
	stats := must(s.Stats())[0]
	if len(stats.Coached) != 1 || len(stats.Speeds) != 1 || len(must(s.RecentGames())) != 1 || stats.Mistakes != 0 || stats.Played != 2 {
		t.Errorf("got %+v", stats)
	}
}

func TestAnotherCutOfAMistakeIsTheSamePuzzle(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.play(lost)
	reportAll(c.Store, 1, account.Summary{}, "solved", "dismissed", "waiting")
	c.SolveMistake("solved", c.tick())
	c.DismissMistake("dismissed")
	older := c.backup()
	reportAll(c.Store, 2, account.Summary{}, "solved, cut anew", "dismissed, cut anew", "waiting, cut anew")

	other := c.another()
	other.merge(tampered(t, "DELETE FROM games WHERE id = 2; UPDATE games SET started = 1"))
	withoutPuzzles := c.backup()
	db := must(open(withoutPuzzles, ""))
	defer db.Close()
	must(db.Exec("DELETE FROM mistakes; DELETE FROM mistake_moves"))
	other.merge(withoutPuzzles)
	other.check(other.Delete(1))
	reportAll(other.Store, 2, account.Summary{}, "solved, cut anew", "dismissed, cut anew", "waiting, cut anew")

	want := []history.Mistake{{Diagram: "waiting, cut anew", IsDue: true, Source: history.OwnLevel}, {Diagram: "solved, cut anew"}}
	for _, each := range []computer{c, other} {
		each.merge(older)
		if got := must(each.Mistakes(noon, 9)); !slices.Equal(got, want) {
			t.Errorf("got %v", got)
		}
	}
}

func TestAMistakeThatVersion6DismissedStaysDismissed(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.play(lost)
	execute(c.Store, "INSERT INTO mistakes (id, dismissed) VALUES (77, 1); INSERT INTO mistake_moves VALUES (1, -1, 77)")
	c.analyze()
	if got := must(c.Mistakes(noon, 9)); got != nil {
		t.Errorf("%v came back", got)
	}
}

func TestADamagedReportIsAnalysedAgain(t *testing.T) {
	t.Parallel()
	for _, damage := range []string{
		"summary = '{'",
		"summary = replace(summary, 'l', 'm')",
		"summary = NULL",
		"version = 65",
	} {
		for finder, find := range map[string]func(computer){
			"the check": func(c computer) { c.CheckIfQuick(t.Context()) },
			"a read":    func(c computer) { must(c.RecentGames()) },
		} {
			c := newComputer(t)
			c.play(won, lost)
			reportAll(c.Store, 1, account.Summary{Cause: account.BadLuck})
			execute(c.Store, "UPDATE reports SET "+damage+" WHERE game = 2")
			find(c)
			if got := reportAll(c.Store, 1, account.Summary{}); !slices.Equal(got, []int64{2}) {
				t.Errorf("%s, after %s: games %v were waiting", damage, finder, got)
			}
		}
	}
}

func TestAnUnreadableReportWithoutAChecksumIsAnalysedAgain(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.play(won)
	c.analyze()
	execute(c.Store, "UPDATE reports SET summary = '[]', checksum = NULL")
	if read, waiting := len(must(c.RecentGames())), must(c.CountUnreported(1)); read != 0 || waiting != 1 {
		t.Errorf("%d reports were read, and %d games wait for one", read, waiting)
	}
}

func TestARescueKeepsNoReport(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.play(won, lost)
	c.analyze()
	c.keepSpare()
	c, _ = c.rescued("games_started")
	if got := must(c.CountUnreported(1)); got != 2 {
		t.Errorf("%d games were waiting", got)
	}
}
