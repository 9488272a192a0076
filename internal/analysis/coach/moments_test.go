package coach

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/dev/simulate"
)

func TestTheFirstMomentShowsTheLargestCost(t *testing.T) {
	for _, weakness := range account.Losses() {
		player := simulate.Player{Flags: true, Weakness: weakness, Lucky: true}
		report := ReportOn(t.Context(), player.Play(engine.Expert.Size(), 1))
		if len(report.Moments) == 0 || report.Moments[0].Reason.Part() != report.LargestLoss() {
			t.Errorf("%s: the largest cost is %s, and the moments are %+v", weakness, report.LargestLoss(), report.Moments)
		}
	}
}

func TestAHabitIsOneMomentWithItsCountAndItsLongestRun(t *testing.T) {
	report := ReportOn(t.Context(), timed(step, stepStart+"f2,1 c1,1 c2,2 c1,1 c1,2 c1,1 o4,1"))
	got := report.Moments[0]
	if got.Reason != account.SpareChord || got.Lost.Count != 3 || got.Move != 8 {
		t.Errorf("got %+v", report.Moments)
	}
}

// withDelays returns the moments of a game at four clicks a second, with some slow moves and many wasted clicks.
func withDelays(slow ...Move) []Moment {
	report := ReportOn(context.Background(), timed(step, "o1,2 o2,2 o1,1 o1,3 o2,3 "+strings.Repeat("c1,2 ", 20)))
	for i, m := range slow {
		report.Moves[i+1] = m
		report.Spent.Add(m.DelayReason, account.Tally{Count: 1, Time: m.Delay})
	}
	return report.pickMoments()
}

func TestAMomentIsAHabitOrALargeLossThatCouldBeAvoided(t *testing.T) {
	const short, slight = time.Second / 2, time.Second / 10
	slow := func(reason account.Reason, delays ...time.Duration) (moves []Move) {
		for _, delay := range delays {
			moves = append(moves, Move{DelayReason: reason, Delay: delay, Needed: topic.OneTwo})
		}
		return moves
	}
	overlooked := Move{DelayReason: account.Waiting, Delay: short, ShownFor: time.Second}
	for _, c := range []struct {
		rule  string
		moves []Move
		want  bool
	}{
		{"one slow pattern", slow(account.Pattern, time.Second), false},
		{"one very slow pattern", slow(account.Pattern, largeLoss), true},
		{"three slow patterns", slow(account.Pattern, short, short, short), true},
		{"one slow guess, and two at nearly the usual pace", slow(account.ForcedRisk, short, slight, slight), false},
		{"short pauses that nothing explains", slow(account.FindingMines, time.Second, time.Second, time.Second), false},
		{"a long pause", slow(account.Waiting, largeLoss), true},
		{"pauses, one before a move that had been showing", append(slow(account.Waiting, short, short), overlooked), true},
		{"one trip back to a skipped move", slow(account.CameBack, time.Second), false},
		{"three trips back", slow(account.CameBack, short, short, short), true},
		{"trips to new work, as a lesser cost", slow(account.Trip, short, short, short), false},
		{"a trip to new work, as the largest cost", slow(account.Trip, time.Minute), true},
	} {
		moments := withDelays(c.moves...)
		if got := slices.ContainsFunc(moments, func(m Moment) bool { return m.Reason == c.moves[0].DelayReason }); got != c.want {
			t.Errorf("%s: got %+v", c.rule, moments)
		}
	}
}

func TestChordsOnTheOffChanceAreNoMoment(t *testing.T) {
	report := ReportOn(t.Context(), timed(step, stepStart+"f2,1 f2,1 "+strings.Repeat("c2,2 ", 10)))
	if report.Spent[account.QuickChord].Count != 10 || report.Moments != nil {
		t.Errorf("got %+v", report.Moments)
	}
}

func TestAClickThatWasAlreadyUnderWayCouldNotBeAvoided(t *testing.T) {
	for script, want := range map[string]bool{
		"o3,1 o3,1":       true,
		"o3,1 o3,1+":      false,
		"o3,1 o1,3":       false,
		"f2,1 c2,2 c2,2":  true,
		"f2,1 c2,2 c2,2+": false,
	} {
		report := ReportOn(t.Context(), timed(step, stepStart+script))
		if got := report.wasUnderWay(len(report.Moves) - 1); got != want {
			t.Errorf("%s: got %t", script, got)
		}
	}
}

func TestAChordThatSavesOneQuickClickIsNoExample(t *testing.T) {
	for _, c := range []struct {
		chord MissedChord
		want  bool
	}{
		{MissedChord{Moves: []int{1, 2}, Time: time.Second / 10}, false},
		{MissedChord{Moves: []int{1, 2}, Time: time.Second}, true},
		{MissedChord{Moves: []int{1, 2, 3}, Time: time.Second / 5}, true},
	} {
		if got := (Move{MissedChord: &c.chord}).chordWeight() > 0; got != c.want {
			t.Errorf("%+v: got %t", c.chord, got)
		}
	}
}

func TestAWaitInAGameWithHelpIsNotCoached(t *testing.T) {
	for _, assisted := range []bool{false, true} {
		r := timed(step, stepStart+"f2,1 o3,1!!")
		r.Assisted = assisted
		report := ReportOn(t.Context(), r)
		if (report.Moments == nil) != assisted || (report.LargestLoss() != account.Hesitation) != assisted {
			t.Errorf("assisted %t: the largest loss is %q, and the moments are %+v", assisted, report.LargestLoss(), report.Moments)
		}
	}
}

func TestAReducedOneTwoAtACornerIsAReduction(t *testing.T) {
	// The wall turns after the 2 at (2,3), which is a 1 once the mine at (1,2) is taken off.
	const board = `
		.*..
		....
		...*
		...*
		....`
	last := ReportOn(t.Context(), fixture.Round(board, "o3,1 o1,1 f1,2 f4,4")).Last()
	if last.Needed != topic.Reduction {
		t.Errorf("got %+v", last)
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
