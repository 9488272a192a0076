package model

import (
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
)

// win clears corners in this time.
func (p *player) win(d time.Duration) {
	p.click(p.cell(1, 4, left))
	p.wait(d)
	p.click(p.cell(3, 1, left))
}

func TestTheFaceReactsAndHoldsStill(t *testing.T) {
	for _, look := range []string{"", "ascii=true"} {
		run(t, on(corners).with(look), func(p *player) {
			face := p.find(":)")
			wantFace := func(text string) {
				t.Helper()
				if p.find(text) != face {
					t.Errorf("%s has moved:\n%s", text, p.text())
				}
			}
			p.send(tea.MouseClickMsg(p.cell(1, 4, left)))
			wantFace(":o")
			p.send(tea.MouseReleaseMsg(p.cell(1, 4, left)))
			p.click(p.cell(1, 1, left))
			wantFace(":(")
			p.press("b")
			p.win(time.Second)
			wantFace(":D")
			p.click(face)
			p.sees("Safe 10")
			p.press("space f2")
			p.sees("Safe 10")
		})
	}
}

func TestAWinIsSetAgainstTheOldBest(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.becomeSkilled()
		p.storeWins(2) // in 1 s and 2 s
		p.win(750 * time.Millisecond)
		p.sees("New best", "0.25 s faster", "2.67  (usually 1.50)", "0 wasted", "no flags", "vs your old best", "3 wins in a row")
	})
}

func TestTheSameBoardIsSetAgainstTheEarlierAttempt(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.becomeSkilled()
		p.win(2 * time.Second)
		p.press("b")
		p.win(3 * time.Second)
		p.sees("1.00 s slower", "vs last time", "you chose this board")
	})
}

func TestExpertAt80x24GetsTheEssentialsAndTheRestWithOneKey(t *testing.T) {
	run(t, seeded(engine.Expert.Size(), 5), func(p *player) {
		p.becomeSkilled()
		top := p.find(":)")
		p.press("space")
		p.wait(4 * time.Second)
		p.press("g 12,19 enter")
		p.sees("You lost", "4.00 s", "% cleared", "3BV/s", "16 ", "-Pace")
		if p.find(":(") != top {
			t.Errorf("the board has moved:\n%s", p.text())
		}
		p.press("?")
		p.sees("3BV is the fewest clicks", "Review the game")
		p.press("esc")
		p.clickOn("tab details")
		p.sees("wasted", "-Pace") // a chart would have nothing in it
		p.press("v")
		p.sees("2/2 Open (12,19)")
	})
}

func TestTheNextGameWaitsForNothing(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.holding = true
		p.win(time.Second)
		p.press("r")
		p.sees("Safe 10")
		p.release()
		p.sees("-You won")
	})
}

func TestStrictPlayRefusesWhatWouldUnrankAGame(t *testing.T) {
	run(t, on(corners).with("strict=true"), func(p *player) {
		p.press("w d space g 2,1 enter")
		for _, key := range []string{"i", "w e", "o", "u"} {
			p.press(key)
			p.sees("Strict play has no", "-assisted")
		}
		p.press("d m")
		p.board("#1.. 1111 ####")
		p.press("g 3,1 enter")
		p.sees("Your first win", "strict")
	})
}

func TestOddsTurnedOnBeforeStrictPlayDoNotStay(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.press("o n")
		p.clickOn("Settings")
		p.clickOn("Strict play")
		p.press("esc esc w d space")
		p.sees("strict", "-%", "-✓", "-assisted")
	})
}

func TestALineCanBePastedOverAFinishedGame(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.win(time.Second)
		p.press("c")
		p.sees(p.clipboard) // on a line of its own
		p.send(tea.PasteMsg{Content: p.clipboard})
		p.press("enter")
		p.sees("Safe 10", "unranked")
	})
}

func TestGivingUpTheDailyBoardAsksFirst(t *testing.T) {
	run(t, start{}, func(p *player) {
		p.clickOn("Daily board")
		p.press("enter space r")
		p.sees("Give up")
		p.press("enter")
		p.sees("daily")
		p.press("r down enter")
		p.sees("Safe 71", "-daily")
	})
}

func TestASettingHidesTheRulersAndTheFooter(t *testing.T) {
	run(t, seeded(engine.Expert.Size(), 1).with("guides=false"), func(p *player) {
		p.sees("Safe 381", "-new board", "-25", "-12")
	})
}

func TestALossLeadsWithItsReason(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.becomeSkilled()
		p.resize(100, 30)
		p.press("w d space")
		p.wait(3 * time.Second)
		p.press("home space")
		if reason, figures := p.find("no need to guess"), p.find("3BV/s"); reason.Y > figures.Y {
			t.Errorf("the reason comes after the figures:\n%s", p.text())
		}
	})
}

func TestTheResultNamesTheLargestLoss(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.becomeSkilled()
		p.press("w d space")
		for range 3 {
			p.wait(time.Second)
			p.press("space")
		}
		p.wait(time.Second)
		p.press("g 3,1 enter")
		p.sees("You won", "3 wasted clicks cost 3.0 s.")
	})
}

func TestAGameLostAtItsStartGetsOneLineAndStaysOutOfSight(t *testing.T) {
	run(t, on(".*...... *.....*. ........ ...*.... ......*. *....... ..*...*."), func(p *player) {
		p.press("g 1,1 enter g 4,4 enter")
		p.sees("You lost", "for an opening", "-3BV/s")
		p.press("n")
		p.sees("-mistake")
		p.clickOn("History")
		p.sees("0/0")
		p.press("tab tab tab tab")
		p.sees("1/1", "lost at the start")
	})
}

func TestTheEndLeadsWithTheOutcomeAndKeepsFiguresFromALearner(t *testing.T) {
	for _, window := range [][2]int{{80, 24}, {120, 36}, {50, 16}} {
		run(t, seeded(engine.Beginner.Size(), 1).with("flat_tiles=true"), func(p *player) {
			p.resize(window[0], window[1])
			p.storeGames(engine.Beginner.Size(), 1)
			p.press("space")
			p.wait(69590 * time.Millisecond)
			p.press("g 1,5 enter")
			p.sees("You lost", "69.59", "proves", "cleared", "-3BV", "-Efficiency")
			p.becomeSkilled()
			p.press("b space g 1,5 enter")
			p.sees("You lost", "proves", "3BV/s")
		})
	}
}

func TestClearedIsTheShareOfSafeCellsEverywhere(t *testing.T) {
	run(t, seeded(engine.Beginner.Size(), 3), func(p *player) {
		p.press("space n")
		p.sees("74%")
		p.press("esc g 9,1 enter")
		p.sees("74% cleared")
		p.press("c")
		p.sees("74% cleared")
		p.press("n")
		p.clickOn("History")
		p.sees("74%")
	})
}

func TestAWonBoardStaysVisiblyWon(t *testing.T) {
	run(t, on(corners).with("theme=monochrome tile_size=huge"), func(p *player) {
		const reversedFlag = "7m░ ⚑"
		p.press("w d space home m s")
		before := strings.Contains(p.frame, reversedFlag)
		p.press("s space")
		p.wait(time.Minute)
		if before || !strings.Contains(p.frame, reversedFlag) {
			t.Errorf("got %q", p.frame)
		}
	})
}

func TestExpertIsCentredInATallWindow(t *testing.T) {
	run(t, seeded(engine.Expert.Size(), 1), func(p *player) {
		p.resize(100, 50)
		if area := p.layout().Area; area.Y != (50-area.Height)/2 {
			t.Errorf("the board is at %+v", area)
		}
	})
}

func TestALossRightAfterTheOpeningHasNoChart(t *testing.T) {
	run(t, seeded(engine.Beginner.Size(), 1), func(p *player) {
		p.press("space")
		p.wait(time.Second)
		p.press("g 1,5 enter")
		p.press("tab")
		p.sees("proves that (1,5) was a mine", "-Pace")
	})
}
