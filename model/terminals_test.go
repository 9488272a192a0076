package model

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
)

// withKeys gives a game the lines of a [keys] table.
func withKeys(t *testing.T, s start, bindings string) start {
	s.dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(s.dir, "config.toml"), []byte("[keys]\n"+bindings), 0o600); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestACapitalCanBeBoundAlone(t *testing.T) {
	for _, binding := range []string{"L", "shift+l"} {
		run(t, withKeys(t, seeded(engine.Expert.Size(), 1), "jump_right = '"+binding+"'"), func(p *player) {
			p.press("l")
			p.cursorAt(9, 17)
			p.press("L")
			p.cursorAt(9, 22)
			p.press("Д H") // the same key under a Russian layout, and a capital that is not bound
			p.cursorAt(9, 26)
		})
	}
}

func TestAnyScriptsLetterCanBeBound(t *testing.T) {
	run(t, withKeys(t, seeded(engine.Expert.Size(), 1), "up = 'צ'"), func(p *player) {
		p.press("צ")
		p.cursorAt(8, 16)
	})
}

func TestTheLinuxConsolesKeys(t *testing.T) {
	run(t, withKeys(t, on(corners), "flag = 'f5'"), func(p *player) {
		p.press("w d space \x1b[[A \x1b[[C \x1b[[D")
		p.cursorAt(1, 4)
		p.press("home tab")
		p.cursorAt(2, 1)
		p.pressBytes("\x1b\t") // Shift+Tab
		p.cursorAt(1, 1)
		p.press("\x1b[[E")
		p.board("F1.. #111 ####")
		p.press("\x1b[[B") // F2 deals a new board, where b would have chosen this one
		p.sees("Safe 10", "-unranked")
	})
}

func TestMotionInJetBrainsTerminalIsNoClick(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.press("w d space p")
		at := p.cell(3, 1, tea.MouseNone)
		p.press(fmt.Sprintf("\x1b[<3;%d;%dM", at.X+1, at.Y+1))
		p.sees("Paused")
		p.cursorAt(3, 1)
	})
}

func TestARightClickThatPastesOnlyFlags(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.click(p.cell(1, 1, right))
		p.send(tea.PasteMsg{Content: "anything"})
		p.sees("Mines 1", "-anything")
		p.wait(2 * time.Second)
		p.send(tea.PasteMsg{Content: "anything"})
		p.sees("anything")
	})
}

func TestTilesAreFlatWhereBlocksAreWide(t *testing.T) {
	const narrow, wide = "\x1b[1;21R", "\x1b[1;22R"
	for _, c := range []struct{ settings, answer, want string }{
		{"", narrow, "▀"},
		{"", wide, "-▀"},
		{"flat_tiles=false", wide, "▀"},
		{"flat_tiles=true", narrow, "-▀"},
	} {
		run(t, seeded(engine.Beginner.Size(), 1).with(c.settings), func(p *player) {
			p.press(c.answer)
			p.sees(c.want)
		})
	}
}

func TestCtrlLIsNoKeyToAScreenUnlessItIsBound(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.press("w d space p")
		p.send(tea.KeyPressMsg{Code: 'l', Mod: tea.ModCtrl})
		p.sees("Paused")
	})
	run(t, withKeys(t, on(corners), "flag = 'ctrl+l'"), func(p *player) {
		p.send(tea.KeyPressMsg{Code: 'l', Mod: tea.ModCtrl})
		p.sees("Mines 1")
	})
}

func TestAStalledClipboardHoldsNothingBack(t *testing.T) {
	s := on(corners)
	s.clipboard = func(string) error {
		time.Sleep(time.Second)
		return nil
	}
	run(t, s, func(p *player) {
		p.press("home w space c")
		p.sees("ms1", "to the clipboard. If")
		if p.clipboard == "" {
			t.Error("the terminal was not asked")
		}
		p.wait(2 * time.Second)
		p.sees("Copied.")
	})
}

func TestTheFaceTouchesNoChineseLabel(t *testing.T) {
	run(t, seeded(engine.Beginner.Size(), 1).with("language=zh-Hans"), func(p *player) {
		p.sees(" :)  安全格")
	})
}

func TestASplitAnswerStartsNoGame(t *testing.T) {
	const answer = "\x1bP>|ghostty 1.2.3\x1b\\"
	for split := 1; split < len(answer); split++ {
		run(t, on(corners), func(p *player) {
			p.send(tea.FocusMsg{}) // which asks a question
			p.wait(500 * time.Millisecond)
			p.pressBytes(answer[:split])
			p.wait(200 * time.Millisecond)
			p.pressBytes(answer[split:])
			p.wait(time.Second)
			p.cursorAt(2, 3)
			p.sees("Safe 10", "Mines 2", "-assisted")
		})
	}
}
