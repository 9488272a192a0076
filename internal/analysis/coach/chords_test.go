package coach

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/dev/simulate"
	"minesweeper/internal/game/round"
)

// After stepStart, step looks as below. The 1 in the corner shows the mine at (2,1),
// so the three cells under the 1 at (2,2) are safe.
//
//	1 1 1 #
//	# 1 1 #
//	# # # #
//	# # # #
const (
	step = `
		...*
		*...
		....
		.*.*`
	stepStart = "o1,3 o2,3 o1,2 o1,1 o2,2 "
)

func TestMissedChords(t *testing.T) {
	for _, c := range []struct{ rule, script, want string }{
		{"three clicks are a flag and a chord", "o3,1 o3,2 o3,3", "1 saved at (2,2), flags 1"},
		{"a flag that stands is free", "f2,1 o3,1 o3,2 o3,3", "2 saved at (2,2), flags 0"},
		{"so is one that comes later", "o3,1 o3,2 f2,1 o3,3", "2 saved at (2,2), flags 1"},
		{"but not one that is taken off again", "o3,1 o3,2 f2,1 f2,1 o3,3", "1 saved at (2,2), flags 1"},
		{"two clicks are no more than a flag and a chord", "o3,1 o3,2", ""},
		{"a chord that was played", "f2,1 c2,2", ""},
		{"a wrong flag is in the way", "f3,3 o3,1 o3,2 f2,1", ""},
		{"clicks after an undo", "o3,1 u o3,1 o3,2 o3,3", ""},
	} {
		got := ""
		for _, chord := range ReportOn(t.Context(), fixture.Round(step, stepStart+c.script)).MissedChords() {
			got += fmt.Sprintf("%d saved at (%d,%d), flags %d", chord.ClicksSaved(), chord.Number.Row+1, chord.Number.Col+1, len(chord.Flags))
		}
		if got != c.want {
			t.Errorf("%s: got %q", c.rule, got)
		}
	}
}

func TestAChordMayNeedTwoFlagsButNotThree(t *testing.T) {
	// The top row shows the three mines, so the five other cells around the 3 at (3,3) are safe.
	const board = `
		.....
		.***.
		.....
		.....
		*...*`
	const start, clicks = "o1,1 o1,2 o1,3 o1,4 o1,5 o2,1 o2,5 o3,3 ", "o3,2 o3,4 o4,2 o4,4 o4,3"
	isOnTheThree := func(chord *MissedChord) bool { return chord.Number == fixture.At(3, 3) }
	for flags, want := range map[string]bool{"": false, "f2,2": true} {
		chords := ReportOn(t.Context(), fixture.Round(board, start+flags+" "+clicks)).MissedChords()
		if slices.ContainsFunc(chords, isOnTheThree) != want {
			t.Errorf("with the flags %q: got %+v", flags, chords)
		}
	}
}

// playSuggestion plays a round with a chord in place of the moves that it replaces.
func playSuggestion(r *round.Round, chord MissedChord) *round.Round {
	var moves []round.Move
	for i, m := range r.Moves() {
		if i == chord.Moves[0] {
			for _, p := range chord.Flags {
				moves = append(moves, round.Move{Kind: round.Flag, At: p})
			}
			moves = append(moves, round.Move{Kind: round.Chord, At: chord.Number})
		}
		isPlaced := m.Kind != round.Reveal && m.Kind != round.Chord && slices.Contains(chord.Flags, m.At)
		if !slices.Contains(chord.Moves, i) && (!isPlaced || i < chord.Moves[0]) {
			moves = append(moves, m)
		}
	}
	return round.Replay(r.Setup, moves)
}

func checkSuggestions(t *testing.T, name string, r *round.Round) int {
	t.Helper()
	report := ReportOn(t.Context(), r)
	var replaced []int
	for _, chord := range report.MissedChords() {
		odds := solver.SolveGame(t.Context(), r.After(chord.Moves[0]))
		for p := range r.Size.Neighbors(chord.Number) {
			cell := r.After(chord.Moves[0]).Cell(p)
			want := 0.0
			if cell == engine.Flagged || slices.Contains(chord.Flags, p) {
				want = 1
			}
			if !cell.IsOpen() && riskAt(odds, p) != want {
				t.Errorf("%s: %+v has a risk of %v at %v", name, chord, riskAt(odds, p), p)
			}
		}
		better := playSuggestion(r, *chord)
		saved := len(r.Moves()) - len(better.Moves())
		if better.Game().SafeLeft() > r.Game().SafeLeft() || saved < chord.ClicksSaved() || chord.ClicksSaved() < 1 {
			t.Errorf("%s: %+v saves %d clicks, and leaves\n%s", name, chord, saved, better.Game())
		}
		replaced = append(replaced, chord.Moves...)
	}
	slices.Sort(replaced)
	if len(slices.Compact(slices.Clone(replaced))) != len(replaced) {
		t.Errorf("%s: a move is counted twice: %v", name, replaced)
	}
	if report.Spent[account.UsualClick].Time < 0 {
		t.Errorf("%s: the chords save more than the pace took: %v", name, report.Spent)
	}
	return len(report.MissedChords())
}

func TestEveryMissedChordIsSafeAndSavesWhatItClaims(t *testing.T) {
	t.Parallel()
	found := 0
	for seed := range uint64(8) {
		for _, player := range []simulate.Player{{}, {Flags: true}, {Weakness: account.UnusedFlags}, {Flags: true, Weakness: account.Guessing}} {
			found += checkSuggestions(t, fmt.Sprintf("%+v, seed %d", player, seed), player.Play(engine.Intermediate.Size(), seed))
		}
	}
	if found < 100 {
		t.Errorf("only %d chords were checked", found)
	}
}

func TestTheMissedChordsOfRealGames(t *testing.T) {
	t.Parallel()
	for _, folder := range []string{"games", "replays"} {
		for path, r := range realGames(t, folder) {
			if found := checkSuggestions(t, filepath.Base(path), r); found == 0 && folder == "games" {
				t.Errorf("%s has none", path)
			}
		}
	}
}
