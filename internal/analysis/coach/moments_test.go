package coach

import (
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/dev/simulate"
)

func TestTheFirstMomentShowsTheLargestCost(t *testing.T) {
	for _, weakness := range account.Losses() {
		player := simulate.Player{Flags: true, Weakness: weakness, Lucky: true}
		report := ReportOn(t.Context(), player.Play(engine.Expert.Size(), 1))
		if len(report.Moments) != maxMoments || report.Moments[0].Reason.Part() != report.LargestLoss() {
			t.Errorf("%s: the largest cost is %s, and the moments are %+v", weakness, report.LargestLoss(), report.Moments)
		}
	}
}

func TestAHabitIsOneMomentWithItsCountAndItsLongestRun(t *testing.T) {
	report := ReportOn(t.Context(), timed(step, stepStart+"f2,1 c1,1 c2,2 c1,1 c1,2 c1,1 o4,1"))
	got := report.Moments[0]
	if got.Reason != account.SpareChord || got.Lost.Count != 4 || got.Move != 8 {
		t.Errorf("got %+v", report.Moments)
	}
}

func TestAPauseIsAMomentOnlyIfItIsLongOrExplained(t *testing.T) {
	for _, c := range []struct {
		rule string
		move Move
		want bool
	}{
		{"short", Move{Delay: longPause / 2}, false},
		{"long", Move{Delay: longPause}, true},
		{"a number had shown it", Move{Delay: longPause / 2, ShownFor: 1}, true},
	} {
		c.move.DelayReason = account.Waiting
		report := ReportOn(t.Context(), timed(step, "o1,2 o2,2 "+strings.Repeat("c1,2 ", 20)))
		report.Moves[1] = c.move
		report.Spent.Add(account.Waiting, account.Tally{Count: 1, Time: c.move.Delay})
		report.Moments = report.pickMoments()
		if got := len(report.Moments) == 2; got != c.want {
			t.Errorf("%s: got %+v", c.rule, report.Moments)
		}
	}
}

func TestAPauseNamesTheNumberThatHadShownItsMove(t *testing.T) {
	last := ReportOn(t.Context(), timed(step, stepStart+"f2,1 o3,1 o3,2 o3,3!")).Last()
	if last.LastStep().Clues[0] != fixture.At(2, 2) || last.ShownFor.Seconds() != 3 {
		t.Errorf("got %+v", last)
	}
}

func TestAWaitBeforeAWastedClickIsSaidToBeIncluded(t *testing.T) {
	for script, want := range map[string]bool{"o1,1 o3,4 o3,2 c1,1! o3,6": true, "o1,1 o3,4 o3,2 c1,1 o3,6!": false} {
		if last := ReportOn(t.Context(), timed(oneTwoOne, script)).Last(); last.HasEarlierWait != want || last.Delay == 0 {
			t.Errorf("%s: got %+v", script, last)
		}
	}
}

func TestAMistakeMattersIfItLostOrTookThought(t *testing.T) {
	for script, want := range map[string]bool{
		"o1,1 o3,3 o3,14 o4,3 o4,16":  false,
		"o1,1 o3,3 o3,14 o4,3 o4,16!": true,
		"o1,1 o3,3 o3,14 o4,3 o4,8":   true,
	} {
		report := ReportOn(t.Context(), timed(ledge, script))
		if !report.Last().IsMistake() || report.IsWorthPractice(len(report.Moves)-1) != want {
			t.Errorf("%s: got %+v", script, report.Last())
		}
	}
}

func TestOneWhoPlaysWithoutFlagsIsShownNoChords(t *testing.T) {
	report := ReportOn(t.Context(), simulate.Player{Lucky: true}.Play(engine.Expert.Size(), 1))
	chords := report.MissedChords()
	if len(chords) == 0 || report.ChordToShow(chords[0].Moves[0]) != nil || report.LargestLoss() == account.MissedChords {
		t.Errorf("got %d chords, and the largest cost is %s", len(chords), report.LargestLoss())
	}
}

func TestATripThatCouldNotBeSavedIsAMomentOnlyAsTheLargestCost(t *testing.T) {
	for _, c := range []struct {
		rule   string
		reason account.Reason
		delay  time.Duration
		want   bool
	}{
		{"a lesser cost", account.Trip, time.Second, false},
		{"the largest cost", account.Trip, time.Minute, true},
		{"back to a skipped move", account.CameBack, time.Second, true},
		{"away from a safe cell", account.LeftWork, time.Second, true},
	} {
		report := ReportOn(t.Context(), timed(step, "o1,2 o2,2 "+strings.Repeat("c1,2 ", 20)))
		report.Moves[1] = Move{Delay: c.delay, DelayReason: c.reason}
		report.Spent.Add(c.reason, account.Tally{Count: 1, Time: c.delay})
		report.Moments = report.pickMoments()
		if got := slices.ContainsFunc(report.Moments, func(m Moment) bool { return m.Reason == c.reason }); got != c.want {
			t.Errorf("%s: got %+v", c.rule, report.Moments)
		}
	}
}

func TestAWastedClickKnowsHowLongItsCellWasOpen(t *testing.T) {
	report := ReportOn(t.Context(), timed(oneTwoOne, "o1,1 o3,4 o3,2 o3,4!"))
	for move, want := range []time.Duration{0, 0, 0, 2500 * time.Millisecond} {
		if got := report.OpenFor(move); got != want {
			t.Errorf("move %d: got %v, want %v", move, got, want)
		}
	}
}

func TestTheGuessesOfAForgivingGameAreNotJudged(t *testing.T) {
	r := timed(ledge, "o1,1 o3,3 o3,14 o4,3 o4,16!")
	r.Forgiving = true
	report := ReportOn(t.Context(), r)
	if last := report.Last(); last.Mark != Unjudged || last.IsMistake() || report.Guesses != 0 || report.Moments != nil {
		t.Errorf("got %+v and %+v", last, report.Moments)
	}
}

func TestOpeningClicksAreNoMoment(t *testing.T) {
	report := ReportOn(t.Context(), timed(step, strings.Repeat("o1,3 ", 10)+"o2,3"))
	if report.LargestLoss() != account.WastedClicks || report.Moments != nil {
		t.Errorf("the largest cost is %q, and the moments are %+v", report.LargestLoss(), report.Moments)
	}
}

func TestAReviewStopsAtAChordThatSavesTwoClicks(t *testing.T) {
	for script, want := range map[string]bool{"o3,1 o3,2 o3,3": false, "o3,1 o3,2 f2,1 o3,3": true} {
		report := ReportOn(t.Context(), fixture.Round(step, stepStart+script+" f4,4"))
		report.Moments = nil
		if first := report.MissedChords()[0].Moves[0]; report.IsWorthALook(first) != want {
			t.Errorf("%s: got %t", script, !want)
		}
	}
}

// checkCitedNumbers checks that each moment which names a number is explained by that number.
func checkCitedNumbers(t *testing.T, report Report) (cited int) {
	t.Helper()
	for _, moment := range report.Moments {
		number := moment.Cell
		if report.WasOverlooked(moment) {
			number = report.Moves[moment.Move].LastStep().Clues[0]
		} else if moment.Reason != account.MissedChord {
			continue
		}
		cited++
		lesson := report.Why(t.Context(), moment.Move).Lesson
		if got := lesson[len(lesson)-1].Clues; !slices.Equal(got, []engine.Point{number}) {
			t.Errorf("%+v names %v, and is explained by %v", moment, number, got)
		}
	}
	return cited
}

func TestAMomentAndItsExplanationCiteTheSameNumber(t *testing.T) {
	t.Parallel()
	cited := 0
	for seed := range uint64(10) {
		player := simulate.Player{Flags: seed%3 > 0, Weakness: account.Hesitation, Lucky: true}
		cited += checkCitedNumbers(t, ReportOn(t.Context(), player.Play(engine.Expert.Size(), seed)))
	}
	if cited < 8 {
		t.Errorf("only %d moments named a number", cited)
	}
}
