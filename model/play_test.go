package model

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/format"
	"minesweeper/internal/game/round"
)

func TestAGameWithoutLetterKeys(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.press("up right enter home backspace right enter")
		p.board("F1.. 1111 ####")
		p.press("？ down down down enter") // undo, from the help
		p.sees("If you undo")
		p.press("？ down down down enter")
		p.board("F1.. #111 ####")
		p.press("pgdown home enter")
		p.sees("You won")
		p.press("esc up up up enter")
		p.sees("Beginner", "Safe 71")
	})
}

func TestTheClockRunsOnlyWhileTheBoardShows(t *testing.T) {
	for name, c := range map[string]struct {
		stop func(*player)
		goOn string
	}{
		"pause":   {func(p *player) { p.press("p") }, "space"},
		"help":    {func(p *player) { p.press("? u") }, "space"},
		"menu":    {func(p *player) { p.press("n") }, "enter"},
		"suspend": {func(p *player) { p.press("ctrl+z") }, "m"},
		"blur": {func(p *player) {
			p.press("g 1,1")
			p.send(tea.BlurMsg{})
			p.send(tea.FocusMsg{})
		}, "enter"},
		"tiny": {func(p *player) {
			p.resize(5, 5)
			p.resize(80, 24)
		}, "z"},
	} {
		t.Run(name, func(t *testing.T) {
			run(t, on(corners).with("ascii=true"), func(p *player) {
				p.wait(time.Minute)
				p.press("w d space home")
				p.wait(2 * time.Second)
				p.sees("Time 0:02", "1 1 1 |")
				c.stop(p)
				p.wait(time.Hour)
				p.sees("-1 1 1 |")
				p.press(c.goOn)
				p.wait(time.Second)
				p.sees("Time 0:03", "-assisted")
				p.board("#1.. #111 ####")
				p.press("space")
				p.wait(time.Hour)
				p.sees("You lost", "3.00")
			})
		})
	}
}

// Esc and then [ once brought back the screens of before the Esc, over another game.
func TestAGamePickedAfterEscIsTheOneInPlay(t *testing.T) {
	for _, before := range []string{"", "space o"} {
		run(t, seeded(engine.Beginner.Size(), 1), func(p *player) {
			p.press(before + " esc")
			p.clickOn("Expert")
			p.press("[ space")
			p.wait(3 * time.Second)
			p.sees("Expert", "Time 0:03", "-assisted")
		})
	}
}

func TestAResultForAnotherGameIsDropped(t *testing.T) {
	run(t, seeded(engine.Beginner.Size(), 1), func(p *player) {
		p.press("space")
		p.holding = true
		p.press("o i r")
		p.release()
		p.sees("Safe 71", "-Thinking", "-Away from the numbers", "-Chance of a mine", "-safe move", "-assisted")
	})
}

func TestUndoBringsARestartedGameBack(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.press("w d space")
		p.wait(5 * time.Second)
		p.press("r r")
		p.sees("Safe 10", "0:00", "u brings the")
		p.press("u")
		p.sees("Safe 4", "0:05", "-assisted")
		p.press("b")
		p.sees("unranked")
		p.press("pgdown home space u u")
		p.sees("Nothing to undo")
		if games := p.history(); len(games) != 2 || games[1].Result != round.Abandoned {
			t.Errorf("got %+v", games)
		}
	})
}

func TestALossCanBeRetriedButStands(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.press("w d space home space")
		p.sees("You lost", "no need to guess", "u undo")
		p.press("u pgdown space")
		p.sees("You won", "assisted", "counts as a loss", "-first win")
	})
}

func TestAWinIsCelebratedAndShared(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.press("w d space c")
		p.sees("once it is over")
		p.wait(1500 * time.Millisecond)
		p.press("pgdown home space")
		p.sees("You won!", "Your first win!", "You got through one guess.", "-3BV", "-Best", "-Pace")
		p.press("tab")
		p.sees("3BV/s", "1.33", "100%", "-Best 3BV/s")
		p.clickOn("c share")
		code := format.Code(fixture.Layout(corners), round.NoCell)
		p.sees(code, " 3 ")
		p.press("esc")
		p.sees("You won!", "-"+code)
		if p.clipboard != "Minesweeper 4x3/2 | won in 1.50 | 3BV/s 1.33 | "+code {
			t.Fatalf("copied %q", p.clipboard)
		}
		p.press("n")
		p.clickOn("Play a board code")
		p.press("ms1wrongwrong enter")
		p.sees("mistyped")
		p.press("esc")
		p.send(tea.PasteMsg{Content: p.clipboard})
		p.press("enter")
		p.sees("4x3/2", "unranked")
	})
}

func TestACopyIsClaimedOnlyIfTheSystemTookIt(t *testing.T) {
	for want, failure := range map[string]error{"Copied.": nil, "to the clipboard. If": errors.New("no display")} {
		var copied string
		s := on(corners)
		s.clipboard = func(text string) error {
			copied = text
			return failure
		}
		run(t, s, func(p *player) {
			p.press("home w space c")
			p.sees(want)
			if copied == "" || copied != p.clipboard {
				t.Errorf("the system got %q, and the terminal %q", copied, p.clipboard)
			}
		})
	}
}

func TestOddsFollowTheGame(t *testing.T) {
	run(t, on(".*.. ....").with("ascii=true"), func(p *player) {
		p.press("home w space oo d")
		p.sees("| 1[d]+ + |", "The chance that (1,2) is a mine is 33.33%", "assisted")
		p.press("s space")
		p.sees("1 | 1 f + + |")
		p.press("r space")
		p.sees("-assisted")
	})
}

func TestTheOddsDoNotCallASafeStartRisky(t *testing.T) {
	run(t, seeded(engine.Beginner.Size(), 1), func(p *player) {
		p.press("o")
		p.sees("The first move is safe.", "-12%")
		p.press("space")
		p.sees("13%")
	})
}

func TestACellByANumberShowsItsRiskThoughRemoteOnesShareIt(t *testing.T) {
	run(t, seeded(engine.Expert.Size(), 7), func(p *player) {
		p.press("space oo")
		p.sees("c 3 2 1 1", "i 1", "c ✓ ✱ ✱ 1", "the risk is 20.3%", "c  20-29%", "i  80-89%", "-j  90", "-wrong flag")
	})
}

func TestWithoutANoGuessBoardThePlayerChooses(t *testing.T) {
	s := seeded(engine.Size{Width: 2, Height: 2, Mines: 1}, 1)
	s.setup.NoGuess = true
	run(t, s, func(p *player) {
		p.holding = true
		p.press("enter")
		failed := p.held
		p.holding, p.held = false, nil
		p.wait(100 * time.Millisecond)
		p.sees("Looking for a no-guess board", "0:00")
		p.press("esc")
		p.send(failed[0])
		p.sees("-Looking", "-Could not", "Safe 3")
		p.press("space")
		p.clickOn("may need guesses")
		p.sees("Safe 2", "-no-guess")
	})
}

func TestKeysTypedWhileABoardIsDealtAreKept(t *testing.T) {
	s := seeded(engine.Expert.Size(), 1)
	s.setup.NoGuess = true
	run(t, s, func(p *player) {
		p.holding = true
		p.press("space tab m")
		p.release()
		p.sees("Mines 98", "-Safe 381")
	})
}

func TestTroubleIsToldAndPlayGoesOn(t *testing.T) {
	s := on(corners)
	s.dir = t.TempDir()
	noDatabase := os.Mkdir(filepath.Join(s.dir, "games.db"), 0o700)
	badSettings := os.WriteFile(filepath.Join(s.dir, "config.toml"), []byte("[keys]\nflag = 'z'\nfly = 'y'"), 0o600)
	if err := errors.Join(noDatabase, badSettings); err != nil {
		t.Fatal(err)
	}
	run(t, s, func(p *player) {
		p.resize(70, 30) // without a pane, so that no row numbers come between the lines
		text := strings.Join(strings.Fields(p.text()), " ")
		if !strings.Contains(text, "The game is not saving") || !strings.Contains(text, "line 3: unknown key") {
			t.Fatal(p.text())
		}
		p.resize(80, 24)
		p.press("w d space home m z")
		p.sees("not saving", "Mines 1")
	})
}
