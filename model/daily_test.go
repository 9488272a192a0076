package model

import (
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/dev/simulate"
	"minesweeper/internal/format"
	"minesweeper/internal/game/noguess"
	"minesweeper/internal/game/round"
)

// finish plays the current board to its end without help, a move a second. It opens a mine if it is not to win.
func (p *player) finish(win bool) {
	p.press("space")
	game := func() engine.Game { return p.session.Current().Board() }
	for cell := range game().Size().Points() {
		if game().Cell(cell).CanOpen() && game().Layout().Mine(cell) != win && !game().Status().Over() {
			p.wait(time.Second)
			p.click(p.cell(cell.Row+1, cell.Col+1, left))
		}
	}
	p.wait(time.Second)
}

func (p *player) openCalendar() {
	if !p.shows("Daily board") {
		p.press("n")
	}
	p.wait(time.Second)
	p.clickOn("Daily board")
	p.wait(time.Second)
}

func TestAWeekOfDailiesAcrossNewYear(t *testing.T) {
	run(t, start{}, func(p *player) {
		time.Sleep(time.Until(time.Date(2027, 12, 27, 12, 0, 0, 0, time.Local)))
		p.wait(time.Minute)
		for n, day := range []struct {
			play func()
			sees []string
		}{
			{func() { p.press("enter"); p.finish(true) }, []string{"December 2027", "27✓", "Won in", "1 day", "1 of 27"}},
			{func() { p.press("enter space ii"); p.finish(true) }, []string{"28?", "won with help", "2 days"}},
			{func() { p.press("enter"); p.finish(false) }, []string{"29✱", "Lost.", "play again"}},
			{func() { p.press("left enter"); p.finish(true) }, []string{"29+", "won later", "Not played yet", "-Daily streak", "Best daily streak"}},
			{func() { p.press("tab enter"); p.finish(true) }, []string{"31✓", "-27✓", "1 of 31"}},
			{func() { p.press("enter"); p.finish(true) }, []string{"January 2028", " 1✓", "2 days", "1 of 1"}},
			{func() { p.press("enter space n"); p.sees("2-day streak  unfinished", "Intermediate daily") }, []string{" 2▸", "enter resume"}},
		} {
			for game := range uint64(3) {
				p.keep(simulate.Player{Flags: true, Slowness: 2 - float64(n)/4}.Play(engine.Intermediate.Size(), 3*uint64(n)+game))
			}
			p.openCalendar()
			day.play()
			p.openCalendar()
			p.sees(day.sees...)
			p.press("esc")
			p.clickOn("Progress")
			p.checkNothingIsClipped()
			p.press("esc")
			time.Sleep(24 * time.Hour)
			p.wait(time.Minute)
		}
		p.sees("yesterday", "not played yet", "-streak")
		p.openCalendar()
		p.clickOn(" 1✓")
		p.sees("Worth another look")
		p.press("esc pgup")
		p.wait(time.Second)
		p.clickOn("30")
		if r := p.session.Current().Round(); r.Day != "2027-12-30" || r.Origin != round.Known || r.Size != engine.Intermediate.Size() {
			t.Errorf("a click on a missed day gave %+v", r.Setup)
		}
	})
}

func TestSixWeeksFitAnyWindow(t *testing.T) {
	for _, settings := range []string{"", "ascii=true", "theme=monochrome", "language=zh-Hans"} {
		run(t, start{}.with(settings), func(p *player) {
			p.press("down down down down down enter pgup pgup pgup pgup pgup") // August 2026
			for _, window := range [][2]int{{80, 24}, {40, 25}, {150, 12}, {24, 11}} {
				p.resize(window[0], window[1])
				p.checkNothingIsClipped()
				p.sees("2026", " 1", "31")
			}
		})
	}
}

func TestAFriendsLineForTomorrowsBoardIsThatDaysAttempt(t *testing.T) {
	run(t, start{}, func(p *player) {
		p.paste(format.Code(noguess.Daily(engine.Beginner, "2027-01-11")))
		p.press("enter")
		p.finish(true)
		if games := p.history(); len(games) != 1 || !games[0].Ranked || games[0].Day != "2027-01-11" {
			t.Errorf("got %+v", games)
		}
		p.openCalendar()
		p.sees("11✓", "Not played yet")
	})
}

func TestADeletedDailyIsUnrankedFromTheStart(t *testing.T) {
	run(t, start{}, func(p *player) {
		p.openCalendar()
		p.press("enter")
		p.finish(false)
		p.press("n 1")
		if err := p.store.Delete(p.history()[0].ID); err != nil {
			t.Fatal(err)
		}
		p.openCalendar()
		p.press("enter")
		p.sees("Start at S", "unranked")
	})
}

func TestTheStartOfADailyCostsAShortWindowNoRow(t *testing.T) {
	run(t, start{}, func(p *player) {
		p.openCalendar()
		p.press("enter")
		p.resize(40, 11)
		p.sees("S", "-▴", "-▾")
	})
}

func TestTurningToAShorterMonthStaysInIt(t *testing.T) {
	run(t, start{}, func(p *player) {
		p.openCalendar()
		p.press("up left left left")
		p.sees("Dec 31")
		p.press("pgup")
		p.sees("Nov 30")
		p.press("pgdown pgdown")
		p.sees("Today")
	})
}
