package puzzle

import (
	"context"
	"slices"
	"testing"
	"time"

	"minesweeper/internal/analysis/topic"
)

// The next puzzle, with its explanation, should be ready within 50 ms.
func BenchmarkGenerate(b *testing.B) { benchmarkEach(b, topic.Steps(), Generate) }

// So should the next run.
func BenchmarkGenerateRun(b *testing.B) {
	benchmarkEach(b, append(topic.Patterns(), topic.OneNumber), GenerateRun)
}

func benchmarkEach(b *testing.B, topics []topic.Topic, generate func(context.Context, topic.Topic, uint64, int) (Puzzle, error)) {
	for _, t := range topics {
		b.Run(string(t), func(b *testing.B) {
			var times []float64
			for b.Loop() {
				began := time.Now()
				if _, err := generate(b.Context(), t, 1, len(times)); err != nil {
					b.Fatal(err)
				}
				times = append(times, time.Since(began).Seconds()*1000)
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)*99/100], "p99-ms")
			b.ReportMetric(slices.Max(times), "max-ms")
		})
	}
}
