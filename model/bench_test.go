package model

import (
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"minesweeper/engine"
	"minesweeper/internal/config"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/session"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
)

// midGame returns a model at 80x24, with the cursor on a covered cell.
func midGame(b *testing.B, size engine.Size) *Model {
	st := store.Open(b.TempDir())
	b.Cleanup(func() { _ = st.Close() })
	s := session.New(st, config.Defaults())
	s.Start(*seeded(size, 5).setup)
	m := New(Options{Session: s, Profile: colorprofile.TrueColor})
	m.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	m.Update(tea.KeyPressMsg{Code: tea.KeyEnter})
	m.Update(tea.KeyPressMsg{Code: tea.KeyTab})
	return m
}

// BenchmarkMove times Update and View for a flag.
func BenchmarkMove(b *testing.B) {
	for _, size := range []engine.Size{engine.Beginner.Size(), engine.Expert.Size(), {Width: 255, Height: 255, Mines: 13000}} {
		b.Run(i18n.English.Printer().Level(size), func(b *testing.B) {
			m := midGame(b, size)
			for b.Loop() {
				m.Update(tea.KeyPressMsg{Code: 'm', Text: "m"})
				m.View()
			}
		})
	}
}

// BenchmarkSweep times the pointer crossing every column of Expert, which is
// the most that a click behind it can wait.
func BenchmarkSweep(b *testing.B) {
	m := midGame(b, engine.Expert.Size())
	for b.Loop() {
		for x := 10; x < 70; x++ {
			m.Update(tea.MouseMotionMsg{X: x, Y: 10})
			m.View()
		}
	}
}

// BenchmarkSeek times a step in a review, with the odds of the new position.
func BenchmarkSeek(b *testing.B) {
	r := fixture.Cleared(engine.Expert.Size(), 1)
	m := New(Options{Replay: r, Profile: colorprofile.TrueColor})
	m.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	m.Update(tea.KeyPressMsg{Code: 'o', Text: "o"})
	for step := 1; b.Loop(); step++ {
		key := tea.KeyPressMsg{Code: tea.KeyRight}
		if step%len(r.Moves()) == 0 {
			key.Code = tea.KeyHome
		}
		if _, solve := m.Update(key); solve != nil { // the first and last positions have no odds
			m.Update(solve())
		}
		m.View()
	}
}
