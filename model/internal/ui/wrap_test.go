package ui

import (
	"strings"
	"testing"
)

func TestWrappedLinesAreEven(t *testing.T) {
	for text, want := range map[string]string{
		"one two three four five":       "one two three|four five",
		"One. Two three four five.":     "One.|Two three four five.",
		"Time 3  3BV 4":                 "Time 3  3BV 4",
		"翻开所有没有雷的格子，即可获胜。":              "翻开所有没有雷的|格子，即可获胜。",
		"ms1abcdefghijklmnopqrstuvwxyz": "ms1abcdefghijklmnopq|rstuvwxyz",
	} {
		if got := strings.Join(Wrap(text, 20), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
