package model

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/format"
)

func TestRecordedWinsAreWinsOnTheFullScreen(t *testing.T) {
	fixture.Each(t, "buttons", winEach)
	t.Run("games", func(t *testing.T) { winEach(t, fixture.Shared(t, "games")) })
}

// winEach sends the button events of each RAWVF file in a folder, and wants a win.
func winEach(t *testing.T, dir string) {
	paths, _ := filepath.Glob(filepath.Join(dir, "*.rawvf"))
	if len(paths) == 0 {
		t.Fatalf("%s has no replays", dir)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			setup, err := format.LoadBoard(path, nil)
			if err != nil {
				t.Fatal(err)
			}
			events := string(fixture.Read(t, path))
			run(t, start{setup: &setup}, func(p *player) {
				p.sendButtons(events)
				if game := p.session.Current().Board(); game.Status() != engine.Won {
					t.Errorf("not won:\n%s", game)
				}
			})
		})
	}
}

// sendButtons makes the presses and releases of a RAWVF file, each at its time.
func (p *player) sendButtons(rawvf string) {
	buttons := map[byte]tea.MouseButton{'l': left, 'r': right, 'm': middle}
	began := time.Now()
	for line := range strings.Lines(rawvf) {
		var seconds float64
		var event string
		var row, col int
		if _, err := fmt.Sscan(line, &seconds, &event, &col, &row); err != nil {
			continue
		}
		p.wait(time.Duration(seconds*float64(time.Second)) - time.Since(began))
		switch event {
		case "lc", "rc", "mc":
			p.down(row, col, buttons[event[0]])
		case "lr", "rr", "mr":
			p.up(row, col, buttons[event[0]])
		}
	}
}
