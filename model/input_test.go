package model

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
)

func TestKeysMoveTheCursor(t *testing.T) {
	for keys, want := range map[string]engine.Point{
		"wwa":           fixture.At(7, 15),
		"JL ｄ":          fixture.At(10, 18),
		"up left left":  fixture.At(8, 14),
		"shift+right":   fixture.At(9, 21),
		"home pgup a w": fixture.At(1, 1),
		"end pgdown":    fixture.At(16, 30),
		": m3，5 enter":  fixture.At(3, 5),
		"цЦфыЫывВв":     fixture.At(10, 18), // Russian
		"іІ":            fixture.At(11, 16), // Ukrainian
		"ςασΣδδ":        fixture.At(10, 17), // Greek
		"é":             fixture.At(9, 16),  // a Latin layout goes by its letters
		"0":             fixture.At(9, 1),
		"$":             fixture.At(9, 30),
	} {
		run(t, seeded(engine.Expert.Size(), 1), func(p *player) {
			p.press(keys)
			if p.session.Current().Cursor() != want {
				t.Errorf("%q leads to %v", keys, p.session.Current().Cursor())
			}
		})
	}
}

func TestCommandsWorkUnderARussianLayout(t *testing.T) {
	for _, quit := range []string{"й", "Й", "\x1b[1089::99;5u"} {
		run(t, on(corners), func(p *player) {
			p.press("а")
			p.sees("Mines 1")
			p.press("п йа")
			p.sees("Cell: йа")
			p.press("esc " + quit)
			if !p.quit {
				t.Errorf("%q did not quit", quit)
			}
		})
	}
}

func TestAPlayersBindingsBeatTheDefaults(t *testing.T) {
	s := on(corners)
	s.dir = t.TempDir()
	bindings := "[keys]\nleft = ['q', 'left']\nflag = ['w', 'ф', 'u']\n"
	if err := os.WriteFile(filepath.Join(s.dir, "config.toml"), []byte(bindings), 0o600); err != nil {
		t.Fatal(err)
	}
	run(t, s, func(p *player) {
		p.sees("undo has no")
		p.press("q w up ф ?")
		p.board("#F## #F## ####")
		p.sees("-Undo", "ctrl+c")
		if p.quit {
			t.Error("q quit")
		}
	})
}

const left, right, middle = tea.MouseLeft, tea.MouseRight, tea.MouseMiddle

func (p *player) down(row, col int, b tea.MouseButton) {
	p.send(tea.MouseClickMsg(p.cell(row, col, b)))
}
func (p *player) up(row, col int, b tea.MouseButton) {
	p.send(tea.MouseReleaseMsg(p.cell(row, col, b)))
}
func (p *player) hover(row, col int) { p.send(tea.MouseMotionMsg(p.cell(row, col, tea.MouseNone))) }

func TestMouse(t *testing.T) {
	const untouched, flagged, chorded = "#1.. #111 ####", "F1.. #111 ####", "F1.. 1111 ####"
	for rule, c := range map[string]struct {
		do   func(*player)
		want string
	}{
		"left opens where it is released": {func(p *player) {
			p.down(1, 1, left)
			p.up(2, 1, left)
		}, "#1.. 1111 ####"},
		"released off the board": {func(p *player) {
			p.down(1, 1, left)
			p.up(1, 0, left)
		}, untouched},
		"pressed off the board": {func(p *player) {
			p.down(1, 0, left)
			p.up(1, 1, left)
		}, untouched},
		"dragged on from a number": {func(p *player) {
			p.down(2, 2, left)
			p.up(2, 1, left)
		}, "#1.. 1111 ####"},
		"right flags on press": {func(p *player) { p.down(1, 1, right) }, flagged},
		"Ctrl and left flags": {func(p *player) {
			at := p.cell(1, 1, left)
			at.Mod = tea.ModCtrl
			p.click(at)
		}, flagged},
		"left chords on a number": {func(p *player) {
			p.click(p.cell(1, 1, right))
			p.click(p.cell(1, 2, left))
		}, chorded},
		"middle chords": {func(p *player) {
			p.click(p.cell(1, 1, right))
			p.click(p.cell(1, 2, middle))
		}, chorded},
		"flag, then both": {func(p *player) {
			p.down(1, 1, right)
			p.down(1, 2, left)
			p.up(1, 2, right)
			p.up(3, 4, left)
		}, chorded},
		"both on a covered cell": {func(p *player) {
			p.down(1, 1, left)
			p.down(1, 1, right)
			p.up(1, 1, right)
			p.up(1, 1, left)
		}, untouched},
		"right stays held after a chord": {func(p *player) {
			p.down(1, 2, right)
			p.click(p.cell(1, 2, left))
			p.click(p.cell(1, 1, left))
		}, untouched},
		"right stays held while the wheel turns": {func(p *player) {
			p.down(1, 2, right)
			p.send(tea.MouseWheelMsg(p.cell(1, 2, tea.MouseWheelDown)))
			p.click(p.cell(1, 1, left))
		}, untouched},
		"right flags around a number on release": {func(p *player) {
			p.click(p.cell(2, 1, left))
			p.down(1, 2, right)
			p.board("#1.. 1111 ####")
			p.up(1, 2, right)
		}, chorded},
		"a chord that begins with right flags nothing": {func(p *player) {
			p.click(p.cell(2, 1, left))
			p.down(1, 2, right)
			p.click(p.cell(1, 2, left))
			p.up(1, 2, right)
		}, "#1.. 1111 ####"},
		"right dragged from a number flags nothing": {func(p *player) {
			p.click(p.cell(2, 1, left))
			p.down(2, 2, right)
			p.up(1, 2, right)
		}, "#1.. 1111 ####"},
		"Shift and left only chords": {func(p *player) {
			at := p.cell(1, 1, left)
			at.Mod = tea.ModShift
			p.click(at)
		}, untouched},
		"Ctrl comes up before left": {func(p *player) {
			at := p.cell(1, 1, left)
			at.Mod = tea.ModCtrl
			p.send(tea.MouseClickMsg(at))
			p.up(1, 1, left)
			p.click(p.cell(2, 1, left))
		}, "F1.. 1111 ####"},
		"a release that names no button": {func(p *player) {
			p.down(1, 1, right)
			p.up(1, 1, tea.MouseNone)
			p.down(2, 1, left)
			p.up(2, 1, tea.MouseNone)
		}, "F1.. 1111 ####"},
		"swapped, left flags and chords": {func(p *player) {
			p.press("x")
			p.click(p.cell(1, 1, left))
			p.click(p.cell(1, 2, left))
		}, chorded},
		"the click that goes on is no move": {func(p *player) {
			p.press("p")
			p.click(p.cell(1, 1, left))
			p.sees("-Paused")
		}, untouched},
		"a key acts where the pointer is": {func(p *player) {
			p.hover(1, 1)
			p.press("m")
		}, flagged},
	} {
		t.Run(rule, func(t *testing.T) {
			run(t, on(corners), func(p *player) {
				p.click(p.cell(1, 4, left))
				c.do(p)
				p.board(c.want)
			})
		})
	}
}

func TestALostReleaseLeavesNoButtonStuck(t *testing.T) {
	for sign, msg := range map[string]tea.Msg{
		"motion with no button": tea.MouseMotionMsg{X: 40, Y: 12},
		"a drag off the board":  tea.MouseMotionMsg{Button: right},
		"lost focus":            tea.BlurMsg{},
	} {
		t.Run(sign, func(t *testing.T) {
			run(t, on(corners).with("pause_on_focus_loss=false"), func(p *player) {
				p.click(p.cell(1, 4, left))
				p.down(1, 1, right)
				p.send(msg)
				p.click(p.cell(2, 1, left))
				p.board("F1.. 1111 ####")
			})
		})
	}
}

func TestTheCursorFollowsOnlyAPointerThatChangesTile(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.hover(1, 1)
		p.press("d")
		nudged := p.cell(1, 1, tea.MouseNone)
		nudged.X++
		p.send(tea.MouseMotionMsg(nudged))
		p.cursorAt(1, 2)
		p.hover(3, 4)
		p.cursorAt(3, 4)
	})
	run(t, on(corners).with("hover=false"), func(p *player) {
		p.hover(1, 1)
		p.cursorAt(2, 3)
	})
}

func TestThePointerDoesNotScroll(t *testing.T) {
	run(t, seeded(engine.Size{Width: 200, Height: 200, Mines: 9000}, 1), func(p *player) {
		corner := p.find("▸")
		corner.X--
		corner.Button = tea.MouseNone
		p.send(tea.MouseMotionMsg(corner))
		first := p.session.Current().Cursor()
		p.send(tea.MouseMotionMsg{X: 40, Y: 12})
		p.send(tea.MouseMotionMsg(corner))
		if p.session.Current().Cursor() != first || first == p.session.Current().Board().Size().Center() {
			t.Errorf("the corner was %v, and is %v", first, p.session.Current().Cursor())
		}
	})
}

func TestAKeyActsUnderThePointerAfterScrollingOrAPause(t *testing.T) {
	run(t, seeded(engine.Size{Width: 200, Height: 200, Mines: 9000}, 1), func(p *player) {
		p.send(tea.MouseMotionMsg{X: 40, Y: 12})
		before := p.session.Current().Cursor()
		p.send(tea.MouseWheelMsg{X: 40, Y: 12, Button: tea.MouseWheelDown})
		if want := (engine.Point{Row: before.Row + 3, Col: before.Col}); p.session.Current().Cursor() != want {
			t.Errorf("from %v to %v", before, p.session.Current().Cursor())
		}
	})
	run(t, on(corners), func(p *player) {
		p.press("w d space p")
		p.hover(3, 1)
		p.sees("Paused")
		p.press("p")
		p.cursorAt(3, 1)
	})
}

func TestAHeldButtonShowsItsCell(t *testing.T) {
	run(t, on(corners).with("ascii=true"), func(p *player) {
		p.down(1, 1, left)
		p.send(tea.MouseMotionMsg(p.cell(3, 2, left)))
		p.sees("3 | #[_]# # |", "1 | # # # # |")
	})
}

func TestTheWheelAndTheMarkersScroll(t *testing.T) {
	run(t, seeded(engine.Size{Width: 200, Height: 200, Mines: 9000}, 1), func(p *player) {
		middle := tea.Mouse{X: 40, Y: 12, Button: right}
		p.click(middle)
		before := p.session.Current().Cursor()
		for range 10 {
			for range 3 { // one notch in Ghostty
				p.send(tea.MouseWheelMsg{Button: tea.MouseWheelDown})
			}
			p.wait(30 * time.Millisecond)
		}
		p.clickOn("▸")
		p.click(middle)
		const halfTheColumns = 18
		if want := (engine.Point{Row: before.Row + 30, Col: before.Col + halfTheColumns}); p.session.Current().Cursor() != want {
			t.Errorf("from %v to %v", before, p.session.Current().Cursor())
		}
		p.press("home pgup")
		p.sees("-◂", "-▴", "▸", "▾")
	})
}

func TestADoubleClickOnTheMenuIsNoMove(t *testing.T) {
	run(t, start{}, func(p *player) {
		at := p.find("Expert")
		p.click(at)
		p.click(at)
		p.sees("Safe 381")
		p.wait(time.Second)
		p.click(at)
		p.sees("-Safe 381")
	})
}

func TestStrayInputMakesNoMove(t *testing.T) {
	const report = "\x1b[<35;12;5M"
	for split := 1; split < len(report); split++ {
		run(t, on(corners), func(p *player) {
			p.press("w d space home")
			p.press(report[:split])
			p.wait(200 * time.Millisecond)
			p.press(report[split:])
			if split == 1 { // that was Esc, which stands
				p.press("esc")
			}
			p.send(tea.PasteMsg{Content: "m r q \r"})
			p.board("#1.. #111 ####")
			p.press("m")
			p.board("F1.. #111 ####")
		})
	}
}

func TestKeysAfterEscAreNotTakenForATail(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.press("esc [")
		p.sees("Expert")
		p.press("q")
		if !p.quit {
			t.Error("the q was lost")
		}
	})
}

func TestOneTapSwapsTheButtonsForGood(t *testing.T) {
	for _, window := range [][2]int{{24, 9}, {40, 25}, {69, 24}, {80, 24}, {150, 12}} {
		s := on(corners)
		s.dir = t.TempDir()
		run(t, s, func(p *player) {
			p.resize(window[0], window[1])
			p.press("w d space")
			p.clickOn("⚑")
			p.sees("[⚑]", "-Open click", "-Open   click")
		})
		run(t, start{dir: s.dir}, func(p *player) {
			p.resize(window[0], window[1])
			p.press("p")
			p.wait(time.Second)
			p.click(p.cell(1, 1, left))
			p.board("F1.. #111 ####")
			p.clickOn("[⚑]")
			p.sees("-[⚑]")
			p.wait(time.Second)
			p.click(p.cell(2, 1, left))
			p.board("F1.. 1111 ####")
		})
	}
}

func TestSwappedButtonsShowWithoutGuidesAndInASCII(t *testing.T) {
	for settings, want := range map[string]string{"guides=false": "[⚑]", "guides=false ascii=true": "[F]"} {
		run(t, on(corners).with(settings), func(p *player) {
			p.resize(30, 12)
			p.sees("-" + want)
			p.press("x")
			p.sees(want)
		})
	}
}

func TestTheFirstTapOpensThoughTapsFlag(t *testing.T) {
	run(t, on(corners).with("swap_buttons=true"), func(p *player) {
		p.resize(40, 25)
		p.sees("turn ⚑ off", "i hint", "x click: flag")
		p.click(p.cell(1, 4, left))
		p.click(p.cell(1, 1, left))
		p.board("F1.. #111 ####")
	})
}

func TestAHintShowsItsNextKeyInANarrowWindowAndEscClosesIt(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.resize(30, 11)
		p.press("w d space g 2,1 enter ii")
		p.sees("i next")
		p.press("esc")
		p.sees("-i next", "-Continue")
	})
}

func TestTheWheelCanTurnStraightBackAndTheMarkersScrollRows(t *testing.T) {
	run(t, seeded(engine.Size{Width: 9, Height: 99, Mines: 99}, 1), func(p *player) {
		p.press("pgup")
		p.send(tea.MouseWheelMsg{Button: tea.MouseWheelDown})
		p.sees("▴")
		p.send(tea.MouseWheelMsg{Button: tea.MouseWheelUp})
		p.sees("-▴")
		p.clickOn("▾")
		p.clickOn("▴")
		p.sees("-▴", "▾")
	})
}
