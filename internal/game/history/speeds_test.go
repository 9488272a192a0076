package history

import (
	"slices"
	"testing"
)

func TestAverages(t *testing.T) {
	var speeds Speeds
	for i := range 12 {
		speeds = append(speeds, Speed{Rate: float64(i + 1), Weight: 1, Won: i%4 == 3})
	}
	want := []Average{{Games: 5, Rate: 10, WinRate: 0.4, Before: 5}, {Games: 12, Rate: 6.5, WinRate: 0.25}, {Games: 50}}
	if got := speeds.Averages(); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAnEarlyLossWeighsLittle(t *testing.T) {
	if got := (Speeds{{Rate: 1, Weight: 1}, {Rate: 6, Weight: 0.25}}).Mean(); got != 2 {
		t.Errorf("got %v", got)
	}
}
