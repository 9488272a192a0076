package model

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"pgregory.net/rapid"

	"minesweeper/engine"
	"minesweeper/internal/session"
)

var anyKey = rapid.SampledFrom(strings.Fields(`
	w a s d up down left right home end pgup pgdown tab space enter esc esc backspace
	m g r b u p x i o o o e v c t n n ? 1 2 3 4 [ B f2 ctrl+z`))

// randomPlayer does anything at all, and keeps its own account of how long each
// game's board was in view.
type randomPlayer struct {
	*player
	draw   *rapid.T
	inView map[*session.Game]time.Duration
	met    *cases
}

// cases counts how often the checks had something to check, so that a change to
// the game or its words cannot leave one of them unable to fail.
type cases struct {
	ranked int
	odds   int
}

// boardInView reports whether the frame shows the tiles of the current game.
func (m *randomPlayer) boardInView() bool {
	return m.session.Current() != nil && m.model.top() == m.model.stack[0] && !m.model.context.TooSmall() &&
		!m.shows(m.model.context.T("play.paused"))
}

func (m *randomPlayer) act() {
	switch rapid.IntRange(0, 12).Draw(m.draw, "action") {
	case 0, 1, 2:
		m.press(anyKey.Draw(m.draw, "key"))
	case 3:
		m.clickAnywhere()
	case 4:
		m.resize(rapid.IntRange(20, 130).Draw(m.draw, "width"), rapid.IntRange(8, 45).Draw(m.draw, "height"))
	case 5:
		m.passTime()
	case 6, 7:
		m.deliverLate()
	case 8:
		m.send(tea.BlurMsg{})
	case 9:
		m.model.context.Settings.Strict = rapid.Bool().Draw(m.draw, "strict")
		m.send(tea.FocusMsg{})
	default:
		m.openASafeCell()
	}
}

func (m *randomPlayer) clickAnywhere() {
	at := tea.Mouse{
		X:      rapid.IntRange(0, m.model.context.Width-1).Draw(m.draw, "x"),
		Y:      rapid.IntRange(0, m.model.context.Height-1).Draw(m.draw, "y"),
		Button: rapid.SampledFrom([]tea.MouseButton{left, left, right, middle}).Draw(m.draw, "button"),
	}
	m.click(at)
}

func (m *randomPlayer) passTime() {
	d := time.Duration(rapid.IntRange(1, 3000).Draw(m.draw, "ms")) * time.Millisecond
	if m.boardInView() && m.session.Current().UnderWay() {
		m.inView[m.session.Current()] += d
	}
	m.wait(d)
}

// deliverLate delivers some of the results that are held, in any order.
func (m *randomPlayer) deliverLate() {
	for range rapid.IntRange(1, 4).Draw(m.draw, "results") {
		if len(m.held) == 0 {
			return
		}
		i := rapid.IntRange(0, 1000).Draw(m.draw, "result") % len(m.held)
		result := m.held[i]
		m.held = slices.Delete(m.held, i, i+1)
		m.send(result)
	}
}

// openASafeCell peeks at the mines, so that some games are won.
func (m *randomPlayer) openASafeCell() {
	if !m.boardInView() {
		m.press("esc")
		return
	}
	game := m.session.Current().Board()
	for p := range game.Size().Points() {
		if game.Cell(p).CanOpen() && (game.Layout().IsZero() || !game.Layout().Mine(p)) {
			m.click(m.cell(p.Row+1, p.Col+1, left))
			return
		}
	}
}

func (m *randomPlayer) check() {
	m.checkNothingIsClipped()
	if again := m.model.View().Content; again != m.frame {
		m.Fatalf("View gave\n%s\nand then\n%s", m.frame, again)
	}
	if m.session.Current() == nil {
		return
	}
	// A resumed game is a new one to the session, and brings its time with it.
	id, r := m.session.Current(), m.session.Current().Round()
	if _, known := m.inView[id]; !known {
		m.inView[id] = r.Time()
	}
	const oddsLegend = "✓  safe"
	if m.boardInView() && r.Started() && m.shows(oddsLegend) {
		m.met.odds++
		if !r.Assisted {
			m.Fatalf("odds are shown in a game that is not assisted:\n%s", m.text())
		}
	}
	if r.Ranked() && r.Time() != m.inView[id] {
		m.Fatalf("ranked at %v, after %v in view", r.Time(), m.inView[id])
	}
	if r.Ranked() && r.Time() > 0 {
		m.met.ranked++
	}
}

func TestNoInputBreaksTheGame(t *testing.T) {
	parent := t.TempDir()
	var met cases
	rapid.Check(t, func(t *rapid.T) {
		rapid.SyncTest(t, func(t *rapid.T) {
			s := seeded(engine.Size{Width: 4, Height: 3, Mines: 3}, rapid.Uint64().Draw(t, "seed"))
			s.setup.NoGuess = rapid.Bool().Draw(t, "no-guess")
			var err error
			s.dir, err = os.MkdirTemp(parent, "")
			if err != nil {
				t.Fatal(err)
			}
			m := randomPlayer{s.open(t), t, map[*session.Game]time.Duration{}, &met}
			m.holding = true
			for range 120 {
				m.check()
				m.act()
			}
		})
	})
	if testing.Short() {
		return // it plays too few games to be sure of meeting each case
	}
	if met.ranked == 0 {
		t.Error("no game was ranked, so no time was checked")
	}
	if met.odds == 0 {
		t.Error("the odds were never shown, so nothing about them was checked")
	}
}
