package model

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/exp/golden"
	"pgregory.net/rapid"

	"minesweeper/engine"
	"minesweeper/internal/config"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/text/i18n"
	"minesweeper/model/internal/ui"
)

// tour visits every screen.
func tour(p *player, visit func(name string)) {
	p.storeWins(14)
	for _, stop := range []struct{ name, keys string }{
		{"start", ""},
		{"play", "space tab m"},
		{"hint", "iiii"},
		{"odds", "o"},
		{"prompt", "o g x enter"},
		{"paused", "esc p"},
		{"help", "?"},
		{"lost", "esc p g 12,19 enter"},
		{"why", "iii"},
		{"share", "c"},
		{"details", "tab"},
		{"figures", "?"},
		{"review", "esc v"},
		{"review help", "?"},
		{"summary", "down down enter"},
		{"summary board", "v"},
		{"menu", "esc esc"},
		{"custom", "4"},
		{"daily", "esc down down enter"},
		{"daily help", "?"},
		{"learn", "esc esc down enter"},
		{"rules", "home down enter space"},
		{"lesson", "esc down down enter space"},
		{"run", "esc end up enter"},
		{"enter code", "esc esc down enter"},
		{"progress", "esc down enter right"},
		{"progress help", "?"},
		{"topics", "esc i"},
		{"history", "esc esc down enter"},
		{"delete", "backspace"},
		{"settings", "esc esc down enter"},
		{"tiles", "enter"},
		{"more", "esc esc down enter"},
		{"watch", "down enter"},
		{"import", "esc down enter"},
		{"backup", "esc enter down down down enter"},
	} {
		p.press(stop.keys)
		p.wait(time.Second)
		visit(stop.name)
	}
}

func TestScreens(t *testing.T) {
	for _, lang := range i18n.Langs {
		for name, look := range map[string]string{"theme": "theme=default", "ascii": "ascii=true"} {
			t.Run(string(lang)+"-"+name, func(t *testing.T) {
				var all strings.Builder
				run(t, seeded(engine.Expert.Size(), 5).with("language="+string(lang)+" "+look), func(p *player) {
					p.model.context.Settings.File = config.Load("config.toml", i18n.Locale{}).File // for a path that is the same everywhere
					tour(p, func(name string) {
						all.WriteString("== " + name + "\n")
						for line := range strings.SplitSeq(p.text(), "\n") {
							all.WriteString(strings.TrimRight(line, " ") + "\n")
						}
						p.sees("-"+i18n.Missing, "-%!")
						p.checkCharacters(lang)
						if name != "history" && name != "progress" { // which show more figures when they can
							p.checkNothingIsCut()
						}
					})
				})
				golden.RequireEqual(t, all.String())
			})
		}
	}
}

// checkCharacters wants only ASCII and Chinese where ASCII was asked for.
func (p *player) checkCharacters(lang i18n.Lang) {
	const firstChinese = 0x3000
	foreign := func(r rune) bool {
		return r > '~' && (lang == i18n.English || r < firstChinese && r != '“' && r != '”')
	}
	if p.model.context.Styles.ASCII && strings.ContainsFunc(p.text(), foreign) {
		p.Fatalf("this is not ASCII:\n%s", p.text())
	}
}

// checkNothingIsCut wants no more words to show in a window with room to spare.
func (p *player) checkNothingIsCut() {
	letters := func() int {
		return len(strings.Join(strings.FieldsFunc(p.text(), func(r rune) bool { return !unicode.IsLetter(r) }), ""))
	}
	small := letters()
	p.resize(82, 24)
	wide := letters()
	p.resize(80, 24)
	if wide != small {
		p.Fatalf("this is cut at 80 columns:\n%s", p.text())
	}
}

func TestNoScreenRunsOutOfAnyWindow(t *testing.T) {
	for _, settings := range []string{"language=en", "language=zh-Hant ascii=true", "tile_size=huge pixel_tiles=true"} {
		run(t, seeded(engine.Expert.Size(), 5).with(settings), func(p *player) {
			tour(p, func(name string) {
				for _, width := range []int{24, 25, 33, 47, 79, 120, 250} {
					for _, height := range []int{9, 10, 12, 17, 23, 70} {
						p.resize(width, height)
						if clipped := p.model.page().Clipped; clipped != nil {
							t.Errorf("%s, %s, %dx%d clips %q:\n%s", settings, name, width, height, ansi.Strip(strings.Join(clipped, "|")), p.text())
						}
					}
				}
				p.resize(80, 24)
			})
		})
	}
}

// TestColours keeps the escape sequences of the screens that say most with colour.
func TestColours(t *testing.T) {
	for _, theme := range []string{"default", "light"} {
		t.Run(theme, func(t *testing.T) {
			var all strings.Builder
			run(t, seeded(engine.Expert.Size(), 5).with("theme="+theme), func(p *player) {
				tour(p, func(name string) {
					if slices.Contains([]string{"hint", "odds", "lost", "menu"}, name) {
						all.WriteString("== " + name + "\n" + p.frame + "\n")
					}
				})
			})
			golden.RequireEqual(t, all.String())
		})
	}
}

func (p *player) checkNothingIsClipped() {
	if clipped := p.model.page().Clipped; clipped != nil {
		p.Fatalf("%dx%d clips %q:\n%s", p.model.context.Width, p.model.context.Height, clipped, p.text())
	}
}

func TestASmallWindowSaysWhatItNeeds(t *testing.T) {
	run(t, start{}, func(p *player) {
		for _, width := range []int{1, 2, 7, 23, 80} {
			for _, height := range []int{1, 2, 8} {
				p.resize(width, height)
				p.sees("2") // of 24x9
			}
		}
		p.resize(20, 5)
		p.sees("small", "24x9")
	})
}

// A flag must appear just where the click was, in the row that the ruler names.
func TestAClickHitsTheCellDrawnUnderIt(t *testing.T) {
	dir := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		rapid.SyncTest(t, func(t *rapid.T) {
			size := engine.Size{Width: rapid.IntRange(2, 120).Draw(t, "width"), Height: rapid.IntRange(1, 120).Draw(t, "height"), Mines: 1}
			look := rapid.SampledFrom([]string{"ascii=true", "", "tile_size=small", "tile_size=medium", "tile_size=large", "tile_size=huge flat_tiles=true"})
			s := seeded(size, 1).with(look.Draw(t, "look"))
			s.dir = dir
			p := s.open(t)
			p.resize(rapid.IntRange(ui.MinWidth, 200).Draw(t, "columns"), rapid.IntRange(ui.MinHeight, 60).Draw(t, "lines"))
			p.press(rapid.SampledFrom([]string{"", "home pgup", "end pgdown"}).Draw(t, "keys"))
			area, tile := p.layout().Area, p.layout().TileAt(engine.Point{})
			x := area.X + rapid.IntRange(0, area.Width-1).Draw(t, "x")
			y := area.Y + rapid.IntRange(0, area.Height-1).Draw(t, "y")
			p.click(tea.Mouse{X: x, Y: y, Button: tea.MouseRight})

			flag := "⚑"
			if p.model.context.Styles.ASCII {
				flag = "F"
			}
			p.frame = strings.Repeat("\n", area.Y) + strings.Join(strings.Split(p.frame, "\n")[area.Y:area.Y+area.Height], "\n")
			at := p.find(flag)
			line := strings.TrimSpace(strings.Split(p.text(), "\n")[at.Y])
			sameTile := (at.X-area.X)/tile.Width == (x-area.X)/tile.Width && (at.Y-area.Y)/tile.Height == (y-area.Y)/tile.Height
			onBracket := p.model.context.Styles.ASCII && at.X == x-1 && at.Y == y
			if !sameTile && !onBracket || !strings.HasPrefix(line, strconv.Itoa(p.session.Current().Cursor().Row+1)) {
				t.Fatalf("a click at %d,%d flagged %d,%d:\n%s", x, y, at.X, at.Y, p.text())
			}
		})
	})
}

func TestTilesGrowWithTheWindow(t *testing.T) {
	run(t, seeded(engine.Expert.Size(), 1), func(p *player) {
		if p.resize(220, 56); p.layout().TileAt(engine.Point{}).Width != 4 {
			t.Error("text tiles have grown past 4x2")
		}
	})
	run(t, seeded(engine.Expert.Size(), 1).with("pixel_tiles=sextants"), func(p *player) {
		for _, c := range []struct{ width, height, tileWidth int }{{80, 24, 2}, {100, 24, 3}, {140, 40, 4}, {220, 56, 6}} {
			p.resize(c.width, c.height)
			l := p.layout()
			if l.TileAt(engine.Point{}).Width != c.tileWidth || !l.Shows(fixture.At(16, 30)) {
				t.Errorf("%+v: %+v", c, l)
			}
		}
	})
}

func TestTheDefaultThemeFollowsTheBackground(t *testing.T) {
	var light string
	run(t, on(corners).with("theme=light"), func(p *player) { light = p.frame })
	run(t, on(corners), func(p *player) {
		dark := p.frame
		p.send(tea.BackgroundColorMsg{Color: lipgloss.Color("#ffffff")})
		if p.frame == dark || p.frame != light {
			t.Error("a white background did not choose the light theme")
		}
	})
}

func TestABoardShowsWholeInItsHeightAndTwoLines(t *testing.T) {
	for _, size := range []engine.Size{engine.Beginner.Size(), engine.Intermediate.Size(), engine.Expert.Size()} {
		run(t, seeded(size, 1), func(p *player) {
			p.press("space pgup")
			for _, width := range []int{66, 80, 150} {
				for height := ui.MinHeight; height < size.Height+8; height++ {
					p.resize(width, height)
					p.checkNothingIsClipped()
					p.sees("? help", fmt.Sprintf("%2d", min(size.Height, height-2)))
					if rows := p.layout().Area.Height / p.layout().TileAt(engine.Point{}).Height; rows != min(size.Height, height-2) {
						t.Errorf("%v has %d rows at %dx%d:\n%s", size, rows, width, height, p.text())
					}
				}
			}
			p.resize(150, 12)
			p.sees("Open   click, or space")
		})
	}
}
