package say

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/dev/simulate"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

func TestAWastedClicksTipSaysWhatWasThere(t *testing.T) {
	const board = "*... .... ...*"
	for _, c := range []struct {
		script string
		reason account.Reason
		want   string
	}{
		{"o1,4 f1,1 c2,3", account.EarlyChord, "Count before you chord: this 1 had 0 flags."},
		{"o1,4 f1,1 o1,2", account.EmptyClick, "Look before you click: this cell had been open for 2.0 s."},
		{"o1,4 f1,1 c1,1", account.EmptyClick, "Move onto the number before you chord."},
		{"o1,4 f1,1 o1,1", account.EmptyClick, "See what has opened before you click."},
	} {
		moves := fixture.Moves(c.script)
		for i := range moves {
			moves[i].Time = time.Duration(i) * time.Second
		}
		report := coach.ReportOn(t.Context(), round.Replay(fixture.Round(board, c.script).Setup, moves))
		if _, tip := Moment(i18n.English.Printer(), report, coach.Moment{Reason: c.reason, Move: 2, Cell: moves[2].At}); tip != c.want {
			t.Errorf("%s: got %q, want %q", c.script, tip, c.want)
		}
	}
}

func TestAMomentSaysHowItsCountDiffersFromThatOfItsPart(t *testing.T) {
	differing := 0
	for i, weakness := range account.Losses() {
		player := simulate.Player{Flags: true, Weakness: weakness, Lucky: true}
		report := coach.ReportOn(t.Context(), player.Play(engine.Expert.Size(), uint64(i)))
		for _, moment := range report.Moments {
			all := report.Spent.On(moment.Reason.Part()).Count
			if all == moment.Lost.Count {
				continue
			}
			differing++
			for _, lang := range i18n.Langs {
				habit, tip := Moment(lang.Printer(), report, moment)
				if !strings.Contains(habit, fmt.Sprintf("%d ", all)) || strings.Contains(habit+tip, "%!") || strings.Contains(habit+tip, i18n.Missing) {
					t.Errorf("%+v, of %d in all: got %q and %q", moment, all, habit, tip)
				}
			}
		}
	}
	if differing == 0 {
		t.Error("every moment was the whole of its part")
	}
}

func TestTimeBeforeAMineThatTheNumbersShowedIsNoLoss(t *testing.T) {
	const board, script = "*... .... ...*", "o1,4 o2,1 o1,1"
	moves := fixture.Moves(script)
	moves[1].Time, moves[2].Time = time.Second/4, 9*time.Second
	report := coach.ReportOn(t.Context(), round.Replay(fixture.Round(board, script).Setup, moves))
	if got := MoveAccount(english, report.Last()); got != "It took 8.75 s." || report.LargestLoss() != "" {
		t.Errorf("got %q, and the largest loss is %q", got, report.LargestLoss())
	}
}

func TestAChordThatCameLaterShouldHaveComeFirst(t *testing.T) {
	r := fixture.Round("...* *... .... .*.*", "o1,3 o2,3 o1,2 o1,1 o2,2 f2,1 o3,1 c2,2")
	const want = "You chorded the 1 at (2,2) later anyway. Do that first, and this click is not needed."
	if got := MissedChord(english, coach.ReportOn(t.Context(), r), 6); got != want {
		t.Errorf("got %q", got)
	}
}

func TestTheClicksOfALostGameAreSetAgainstWhatItCleared(t *testing.T) {
	lines := Coaching(english, coach.ReportOn(t.Context(), fixture.Round(".*.. ....", "o1,1 o1,2")))
	if got := lines[len(lines)-1]; got != "You made 2 clicks. The part that you cleared needs 1 without chords (3BV)." {
		t.Errorf("got %q", got)
	}
}
