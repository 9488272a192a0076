package linemode_test

import (
	"slices"
	"strings"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/cli/linemode"
	"minesweeper/internal/learn"
	"minesweeper/internal/session"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
)

// practise returns all that a practice prints for some typed lines.
func practise(t *testing.T, asked learn.Request, lines ...string) string {
	t.Helper()
	settings := brief()
	typed := strings.NewReader(strings.Join(lines, "\n") + "\n")
	var printed strings.Builder
	if err := linemode.Learn(t.Context(), session.New(store.Discard(), settings), settings, asked, typed, &printed); err != nil {
		t.Fatal(err)
	}
	return printed.String()
}

func TestAWrongAnswerSaysHowToGoOn(t *testing.T) {
	printed := practise(t, learn.Request{Topic: topic.OneTwo, Seed: 3, Count: 1}, "3 4")
	if want := i18n.English.Printer().T("lesson.open_it"); !strings.Contains(printed, want) {
		t.Errorf("want %q in\n%s", want, printed)
	}
}

func TestNextKeepsToTheStretchOfARun(t *testing.T) {
	asked := learn.Request{Topic: topic.Runs, Seed: 3, Count: 1}
	for z, err := range learn.New(store.Discard()).Puzzles(t.Context(), asked) {
		if err != nil {
			t.Fatal(err)
		}
		const steps = 12
		printed := practise(t, asked, slices.Repeat([]string{"next"}, steps)...)
		inStretch := 0
		for line := range strings.Lines(printed) {
			if slices.ContainsFunc(z.Run.Stretch, func(p engine.Point) bool { return strings.Contains(line, i18n.Cell(p)) }) {
				inStretch++
			}
		}
		if inStretch != steps {
			t.Errorf("%d of %d numbers touch the stretch:\n%s", inStretch, steps, printed)
		}
	}
}
