package model

import (
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/format"
	"minesweeper/internal/game/grade"
	"minesweeper/internal/game/round"
)

func TestThePaneSaysHowToPlayUntilAWinAndThenShowsToday(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.sees("Open   click, or space", "Flag   right-click, or m", "Move   arrows, or wasd", "-Today")
		p.storeWins(1)
		p.wait(24 * time.Hour)
		p.storeWins(6)
		p.press("w d space r")
		p.sees("Today: 7 attempts, 6 won", "Best today 1.00", "6.00", "2.00", "brings the last", "-right-click")
		if p.find("6.00").Y > p.find("2.00").Y {
			t.Errorf("the newest is not first:\n%s", p.text())
		}
	})
}

func TestAfterALossAClickDealsTheNextBoard(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.click(p.cell(1, 4, left))
		p.click(p.cell(1, 1, left))
		p.wait(300 * time.Millisecond)
		p.click(p.cell(3, 1, left)) // on its way already
		p.sees(":(")
		p.wait(300 * time.Millisecond)
		p.click(p.cell(3, 1, left))
		p.click(p.cell(3, 1, left)) // a double click
		p.sees(":)", "Safe 10")
		p.wait(time.Second)
		p.click(p.cell(3, 1, left))
		p.sees("-Safe 10")
	})
}

func TestAClickLeavesAWinAndAnExplanationAlone(t *testing.T) {
	for keys, want := range map[string]string{"w d space pgdown home space": ":D", "w d space home space i": ":("} {
		run(t, on(corners), func(p *player) {
			p.press(keys)
			p.wait(time.Second)
			p.click(p.cell(2, 2, left))
			p.sees(want)
		})
	}
}

func TestNoClickActsOnABoardThatWasHidden(t *testing.T) {
	const untouched = "#1.. #111 ####"
	for name, hiddenThenClicked := range map[string]func(*player){
		"a double click on the cover": func(p *player) {
			p.press("p")
			p.click(p.cell(1, 1, left))
			p.wait(300 * time.Millisecond)
			p.click(p.cell(2, 1, left))
		},
		"a double click on the footer": func(p *player) {
			p.press("home p")
			at := p.find("p continue")
			p.click(at)
			p.wait(200 * time.Millisecond)
			p.click(at)
		},
		"a click with the key that goes on": func(p *player) {
			p.press("p p")
			p.click(p.cell(1, 1, left))
		},
		"a click with the key that closes the menu": func(p *player) {
			p.press("n esc")
			p.click(p.cell(1, 1, right))
		},
	} {
		t.Run(name, func(t *testing.T) {
			run(t, on(corners), func(p *player) {
				p.press("w d space")
				hiddenThenClicked(p)
				p.board(untouched)
				p.wait(500 * time.Millisecond)
				p.click(p.cell(1, 1, right))
				p.board("F1.. #111 ####")
			})
		})
	}
}

func TestHelpAndUndoAskOnceBeforeTheyUnrank(t *testing.T) {
	const warning = "won't count"
	for key, other := range map[string]string{"e": "u", "i": "o", "o": "u", "u": "i"} {
		run(t, on(corners), func(p *player) {
			p.press("w d space home " + key)
			p.sees(warning, key+" again", "-assisted")
			p.press("s " + key)
			p.sees(warning, "-assisted")
			p.press(other + " " + key)
			p.sees(warning, "-assisted")
			p.press(key)
			p.sees("assisted", "-"+warning)
			p.press("s i")
			p.sees("-" + warning)
		})
	}
}

func TestTheClockCanBeHiddenUntilTheEnd(t *testing.T) {
	run(t, on(corners).with("show_clock=false flat_tiles=true"), func(p *player) {
		p.press("w d space")
		p.wait(3 * time.Second)
		p.sees(" -:--", "-0:03")
		p.press("pgdown home space")
		p.sees(":D", " 0:03 ", "--:--")
	})
}

func TestOnlyFinishedNumbersFade(t *testing.T) {
	frame := func(settings, keys string) (frame string) {
		run(t, on(corners).with(settings), func(p *player) {
			p.press(keys)
			frame = p.frame
		})
		return frame
	}
	for keys, fades := range map[string]bool{"w d space": false, "w d space home m s m": true} {
		if (frame("dim_finished=true", keys) != frame("", keys)) != fades {
			t.Errorf("after %q, fading is not %t", keys, fades)
		}
	}
}

func TestAGradeThatASizeLacksIsNamedAsTheCause(t *testing.T) {
	s := seeded(engine.Size{Width: 4, Height: 4, Mines: 1}, 1)
	s.setup.NoGuess, s.setup.Grade = true, grade.Hard
	run(t, s, func(p *player) {
		p.press("space")
		p.sees("boards of that grade", "-this many mines")
	})
}

func TestAPastedResultIsARace(t *testing.T) {
	line := "Minesweeper 4x3/2 | won in 0:02.00 | 3BV/s 1.00 | " + format.Code(fixture.Layout(corners), round.NoCell)
	for _, c := range []struct {
		took               time.Duration
		keys, want, figure string
	}{
		{1500 * time.Millisecond, "pgdown home space", "You beat your rival", "0.50 s"},
		{2 * time.Second, "pgdown home space", "You tied", "2.00"},
		{3 * time.Second, "pgdown home space", "You lost to your rival", "1.00 s"},
		{time.Second, "s home space w space", "You lost to your", "who took 2.00"},
	} {
		run(t, start{}, func(p *player) {
			p.send(tea.PasteMsg{Content: line})
			p.press("enter w d space")
			p.sees("to beat 2.00")
			p.wait(c.took)
			p.press(c.keys)
			p.sees(c.want, c.figure)
			p.press("b")
			p.sees("to beat 2.00")
			p.press("r")
			p.sees("-to beat")
		})
	}
}

func TestAReplayPlayedAsABoardBringsItsPace(t *testing.T) {
	file, err := format.Read("ann.evf", format.EVF(fixture.Round(corners, "o1,4 o2,1 o3,1"), time.Now(), "Ann"))
	if err != nil {
		t.Fatal(err)
	}
	setup, err := file.Playable()
	if err != nil {
		t.Fatal(err)
	}
	run(t, start{setup: &setup}, func(p *player) {
		p.becomeSkilled()
		p.press("g 1,4 enter")
		p.wait(time.Second)
		p.press("g 3,1 enter")
		p.sees("You beat Ann (2.00)", "Pace vs your rival")
	})
}

func TestARaceAgainstAReplayShowsTheLead(t *testing.T) {
	race := on(corners)
	race.setup.Rival = fixture.Round(corners, "o1,4 c1,4 c1,4 o3,1").AsRival("")
	run(t, race, func(p *player) {
		p.sees("-You are")
		p.press("w d space")
		p.sees("You are level.")
		p.wait(5 * time.Second)
		p.sees("You are 2.0 s behind.")
	})
}
