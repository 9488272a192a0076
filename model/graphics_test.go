package model

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/learn"
)

// answerAsKitty gives the answers of a terminal whose cells are half as wide as high.
func (p *player) answerAsKitty() {
	p.send(tea.TerminalVersionMsg{Name: "kitty(0.41.1)"})
	p.send(tea.ImageSupportMsg{Protocol: tea.ImageProtocolKitty, CellWidth: 10, CellHeight: 20})
}

func (p *player) pictures() []tea.Image { return p.model.View().Images }

func (p *player) pictureKeys() (keys []string) {
	for _, picture := range p.pictures() {
		keys = append(keys, picture.Key)
	}
	return keys
}

func TestPicturesAreTheLargestSquaresThatFit(t *testing.T) {
	for _, c := range []struct {
		size                 engine.Size
		width, height, lines int
	}{
		{engine.Beginner.Size(), 80, 24, 2},
		{engine.Beginner.Size(), 140, 45, 4},
		{engine.Expert.Size(), 80, 24, 1},
		{engine.Expert.Size(), 140, 45, 2},
	} {
		run(t, seeded(c.size, 1), func(p *player) {
			p.resize(c.width, c.height)
			p.answerAsKitty()
			if all := p.pictures(); len(all) != c.size.Cells() || all[0].Height != c.lines || all[0].Width != 2*c.lines {
				t.Errorf("%+v: got %d pictures like %+v", c, len(all), all[:min(len(all), 1)])
			}
		})
	}
}

func TestAHugeBoardKeepsToText(t *testing.T) {
	run(t, seeded(engine.Size{Width: 255, Height: 255, Mines: 13000}, 1), func(p *player) {
		p.resize(240, 70)
		p.answerAsKitty()
		p.press("m")
		if len(p.pictures()) > 0 || strings.Count(p.text(), "⚑") != 2 {
			t.Errorf("got %d pictures", len(p.pictures()))
		}
	})
}

func TestAClickLandsOnThePictureUnderIt(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.answerAsKitty()
		for i, picture := range p.pictures() {
			for _, corner := range [][2]int{{0, 0}, {picture.Width - 1, picture.Height - 1}} {
				p.click(tea.Mouse{X: picture.X + corner[0], Y: picture.Y + corner[1], Button: tea.MouseRight})
				p.cursorAt(i/4+1, i%4+1)
			}
		}
	})
}

func TestACoveredPictureSaysNothingOfWhatIsUnderIt(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.answerAsKitty()
		p.press("w d space")
		keys := p.pictureKeys()
		if covered := slices.Compact(slices.Concat(keys[:1], keys[4:5], keys[8:])); len(covered) != 1 {
			t.Errorf("the covered tiles have the pictures %v", covered)
		}
	})
}

func TestALateAnswerWaitsUntilNoGameWouldMove(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.press("w d space")
		before := p.frame
		p.answerAsKitty()
		if p.frame != before {
			t.Errorf("the board has changed:\n%s", p.text())
		}
		p.press("pgdown home space")
		during := len(p.pictures())
		p.press("r")
		if during != 0 || len(p.pictures()) != 12 {
			t.Errorf("%d pictures at the end of the game, and %d in the next", during, len(p.pictures()))
		}
	})
}

func TestTheMinesOfALossAppearOutwardWithoutHoldingInputUp(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.answerAsKitty()
		p.press("w d space")
		covered := p.pictureKeys()[11]
		p.press("home space")
		atFirst := p.pictureKeys()
		p.wait(time.Second)
		if atFirst[0] == covered || atFirst[11] != covered || p.pictureKeys()[11] == covered {
			t.Errorf("got %v, and then %v", atFirst, p.pictureKeys())
		}
		p.press("b w d space home space r")
		p.sees("Safe 10")
	})
}

func TestPicturesAreClearedWhereTheyWouldBeLeftBehind(t *testing.T) {
	for name, keepsOld := range map[string]bool{"foot(1.21.0)": true, "Konsole 22.12.3": true, "mlterm(3.9.3)": false} {
		tall := engine.Size{Width: 9, Height: 60, Mines: 80}
		run(t, seeded(tall, 1), func(p *player) {
			p.send(tea.TerminalVersionMsg{Name: name})
			p.send(tea.ImageSupportMsg{Protocol: tea.ImageProtocolSixel, CellWidth: 10, CellHeight: 20})
			p.press("space")
			for _, step := range []struct {
				keys, effect string
				moves        bool
			}{
				{"d", "a step", false},
				{"s s s s s s s s s s", "a scroll", true},
				{"p", "a pause", true},
			} {
				p.holding = true
				p.press(step.keys)
				if cleared := slices.Contains(p.held, tea.ClearScreen()); cleared != (keepsOld && step.moves) {
					t.Errorf("%s: %s cleared the screen: %v", name, step.effect, cleared)
				}
				p.release()
			}
		})
	}
}

func TestEveryBoardHasPicturesAndHelpOnlyThoseOfItsLegend(t *testing.T) {
	for name, s := range map[string]start{
		"review": {replay: fixture.Cleared(engine.Beginner.Size(), 1)},
		"Learn":  {learn: &learn.Request{Topic: topic.OneOne}},
	} {
		run(t, s, func(p *player) {
			p.resize(140, 45)
			p.answerAsKitty()
			shown := len(p.pictures())
			p.press("?")
			const legend = 5
			if shown <= legend || len(p.pictures()) > legend {
				t.Errorf("%s has %d pictures, and its help %d", name, shown, len(p.pictures()))
			}
		})
	}
}

func (p *player) showsPixels() bool {
	return strings.ContainsFunc(p.text(), func(r rune) bool { return r >= 0x1CD00 && r <= 0x1FB3B })
}

func TestALateNameWaitsUntilNoGameWouldMove(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.press("w d space")
		before := p.frame
		p.send(tea.TerminalVersionMsg{Name: "VTE(8001)"})
		if p.frame != before {
			t.Errorf("the board has changed:\n%s", p.text())
		}
		if p.press("r"); !p.showsPixels() {
			t.Errorf("the next board has no pixels:\n%s", p.text())
		}
	})
}

func TestTheMenuOffersTheChoiceOfTilesUntilItHasBeenOpened(t *testing.T) {
	const offer = "Try sharper tiles"
	s := start{dir: t.TempDir()}
	run(t, s, func(p *player) {
		p.send(tea.EnvMsg{"WT_SESSION=1"})
		p.sees("▸ 1 Beginner")
		p.clickOn(offer)
		p.sees("Pixels", "Large pixels", "▸ Text", "-Pictures")
		p.send(tea.ImageSupportMsg{Protocol: tea.ImageProtocolSixel, CellWidth: 10, CellHeight: 20})
		p.sees("Pictures", "▸ Text")
		p.wait(time.Second)
		p.press("esc")
		p.sees("Beginner", "-"+offer)
	})
	run(t, s, func(p *player) {
		p.send(tea.EnvMsg{"WT_SESSION=1"})
		p.sees("-" + offer)
	})
}

func TestChosenTilesAreKeptAndHelpLeadsBack(t *testing.T) {
	s := start{dir: t.TempDir()}
	run(t, s, func(p *player) {
		p.clickOn("Settings")
		p.press("enter")
		p.clickOn("Pixels")
		p.sees("Settings", "Pixels")
	})
	run(t, s, func(p *player) {
		p.press("3 space")
		p.resize(140, 45)
		chosen := p.showsPixels()
		p.resize(40, 12)
		p.press("?")
		p.clickOn("board looks wrong?")
		p.press("left enter")
		p.resize(140, 45)
		if p.sees("Expert", "-Paused"); !chosen || p.showsPixels() {
			t.Errorf("pixels at first: %t; and now:\n%s", chosen, p.text())
		}
	})
	if got := string(fixture.Read(t, filepath.Join(s.dir, "config.toml"))); got != "pixel_tiles = \"auto\"\npictures = \"auto\"\n" {
		t.Errorf("wrote %q", got)
	}
}

func TestNoPictureLiesOnTheLastLine(t *testing.T) {
	run(t, seeded(engine.Intermediate.Size(), 1), func(p *player) {
		p.answerAsKitty()
		for height := 12; height < 22; height++ {
			p.resize(150, height)
			all := p.pictures()
			if last := all[len(all)-1]; last.Y+last.Height >= height || len(all) != 16*min(height-2, 16) {
				t.Errorf("%d lines have %d pictures, down to line %d", height, len(all), last.Y+last.Height)
			}
		}
	})
}

func TestHelpShowsTheTilesThatTheBoardHas(t *testing.T) {
	for size, want := range map[engine.Size]bool{engine.Beginner.Size(): true, engine.Expert.Size(): false} {
		run(t, seeded(size, 1).with("pixel_tiles=true"), func(p *player) {
			for _, width := range []int{80, 40} {
				p.resize(width, 24)
				p.press("?")
				if p.showsPixels() != want {
					t.Errorf("%v at %d columns:\n%s", size, width, p.text())
				}
				p.press("?")
			}
		})
	}
}
