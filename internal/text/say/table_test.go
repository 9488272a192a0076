package say

import (
	"slices"
	"testing"
)

func TestATableLinesUpWideAndColouredCells(t *testing.T) {
	got := Table("lrl", [][]string{
		{"初级", "7", ""},
		{"\x1b[1mExpert\x1b[m", "120", "daily"},
	})
	want := []string{
		"初级      7",
		"\x1b[1mExpert\x1b[m  120  daily",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
