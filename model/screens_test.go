package model

import (
	"path/filepath"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/grade"
	"minesweeper/internal/game/history"
	"minesweeper/internal/text/i18n"
	"minesweeper/model/internal/ui"
)

func TestTheCustomFormValidates(t *testing.T) {
	run(t, start{}, func(p *player) {
		p.press("4 9 enter ９ tab 81 enter")
		p.sees("a 9x9 board holds 1 to 80 mines, not 81")
		p.press("up 300")
		p.sees("must be 1 to 255")
		p.press("backspace backspace")
		p.clickOn("+10")
		p.clickOn("[ Play ]")
		p.sees("mines, not 81")
		p.press("down down 5 enter")
		p.sees("19x3/5", "Safe 52")
	})
}

func TestTheMenuRemembersAndResumes(t *testing.T) {
	s := start{dir: t.TempDir()}
	var board string
	var cursor engine.Point
	run(t, s, func(p *player) {
		p.clickOn("No-guess")
		p.sees("solved by logic alone")
		p.clickOn("Expert")
		p.press("space tab m")
		p.wait(7 * time.Second)
		board, cursor = p.session.Current().Board().String(), p.session.Current().Cursor()
		p.press("n 2 space n")
		p.sees("Intermediate no-guess  ", "Expert no-guess  ", "%  today")
		p.wait(time.Second)
		p.clickOn("Expert no-guess")
	})
	run(t, s, func(p *player) {
		p.sees("Paused", "Expert", "Time 0:07", "Mines 98")
		p.press("space")
		p.board(board)
		p.cursorAt(cursor.Row+1, cursor.Col+1)
		p.press("u u")
		p.wait(time.Second)
		p.sees("Mines 99", "Time 0:08")
		if want := (history.Mode{Size: engine.Intermediate.Size(), NoGuess: true}); p.store.Picked() != want {
			t.Errorf("the picker has %+v", p.store.Picked())
		}
	})
}

func TestAPastedBoardKeepsItsRows(t *testing.T) {
	run(t, start{}, func(p *player) {
		p.clickOn("Play a board code")
		p.send(tea.PasteMsg{Content: "* . . .\r. . . .\r. . . *\r"})
		p.press("enter")
		p.sees("4x3/2")
	})
}

func TestTheDailyBoardRanksOnce(t *testing.T) {
	run(t, start{}, func(p *player) {
		p.clickOn("Daily board")
		p.press("enter")
		p.sees("daily", "Start at S")
		p.press("home space n")
		first := p.session.Current()
		p.clickOn("Daily board")
		p.sees("haven't finished")
		p.press("enter space")
		if p.session.Current() != first || p.session.Current().Cursor() != p.session.Current().Round().Start {
			t.Fatal("the first attempt was not resumed on its start cell")
		}
		p.repeatUntil("You won", func() { p.press("iiiiiiiiiiiiiiiiiiii space") })
		p.press("tab")
		p.sees("You won", "Your daily streak: 1 day.")
		p.press("n")
		p.sees("1-day streak", "next in")
		p.clickOn("Daily board")
		p.press("b")
		p.sees("unranked")
	})
}

func TestSettingsShowAtOnceAndAreKept(t *testing.T) {
	s := start{dir: t.TempDir()}
	run(t, s, func(p *player) {
		p.clickOn("Settings")
		p.clickOn("Question marks")
		p.press("home down right right")
		p.sees("设置", "?")
		p.press("esc 1 m m")
		if p.session.Current().Board().Cell(p.session.Current().Cursor()) != engine.Questioned {
			t.Error("flagging twice left no question mark")
		}
	})
	if got := string(fixture.Read(t, filepath.Join(s.dir, "config.toml"))); got != "question_marks = true\nlanguage = \"zh-Hans\"\n" {
		t.Errorf("wrote %q", got)
	}
}

func TestHistoryScrollsAndPlaysAgain(t *testing.T) {
	run(t, start{}, func(p *player) {
		p.storeWins(450)
		p.clickOn("History")
		p.press("end up")
		p.sees("449/450", "▸Jan 10 12:02", "#2  2027-01-10")
		p.press("enter")
		p.sees("Worth another look", "2.00")
		p.press("esc b")
		p.sees("4x3/2", "unranked", "Safe 10")
	})
}

func TestHistoryFiltersSortsAndPreviews(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.storeWins(3)
		p.press("w d space home space n")
		p.clickOn("History")
		p.sees("1/4", "needless guess", "60%", "-✹")
		p.resize(140, 30)
		p.sees("✹")
		p.clickOn("all results")
		p.sees("1/3", "#3  ", "-needless guess")
		p.clickOn("newest first")
		p.sees("#1  ", "fastest first")
		p.press("right")
		p.sees("0/0", "Beginner")
	})
}

func TestABestTimeOpensItsReviewAndCanBeNarrowed(t *testing.T) {
	run(t, start{}, func(p *player) {
		p.storeWins(3)
		p.clickOn("Progress")
		p.sees("Today: 3 games, 3 won", "1 1.00 NF")
		p.clickOn("2 2.00")
		p.sees("Worth another look", "2.00")
		p.press("esc tab")
		p.sees("Best times: strict", "1 1.00")
	})
}

func TestThePickerShowsBestTimesAndGrades(t *testing.T) {
	run(t, start{}, func(p *player) {
		p.storeGames(engine.Beginner.Size(), 1)
		p.press("? esc")
		p.sees(i18n.Exact(p.history()[0].Time))
		p.clickOn("No-guess")
		p.press("left left")
		p.sees("◂ hard ▸", "three or more", "-"+i18n.Exact(p.history()[0].Time))
		p.press("2 space")
		if r := p.session.Current().Round(); r.Grade != grade.Hard || !r.Started() {
			t.Errorf("got %+v", r.Setup)
		}
	})
}

func TestAGameWhoseCodeWasSeenIsAssisted(t *testing.T) {
	for _, c := range []struct{ before, copy, after string }{{"", "c down enter", ""}, {"r", "c", "u"}} {
		run(t, on(corners), func(p *player) {
			p.press("w d space " + c.before + " n")
			p.clickOn("History")
			p.press(c.copy + " esc esc esc " + c.after)
			p.sees("Safe 4", "assisted")
		})
	}
}

func TestHistoryAsksBeforeItGivesAnUnfinishedGameAway(t *testing.T) {
	for _, use := range []string{"v", "b", "c"} {
		run(t, on(corners), func(p *player) {
			p.press("w d space n")
			p.clickOn("History")
			p.press(use)
			p.sees("This game is not over")
			p.press("enter esc esc")
			p.sees("Safe 4", "-assisted")
		})
	}
}

func TestAnOpenHintFollowsAChangeOfLanguage(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.press("w d space g 2,1 enter ii")
		p.sees("There is a safe move")
		p.press("n")
		p.clickOn("Settings")
		p.press("home down right right esc esc")
		p.sees("1/3", "-safe move")
	})
}

func TestHistoryCallsADailyADailyAtEveryWidth(t *testing.T) {
	run(t, start{}, func(p *player) {
		p.openCalendar()
		p.press("enter")
		p.finish(false)
		p.storeWins(1)
		p.press("n")
		p.clickOn("History")
		for width := ui.MinWidth; width < 130; width++ {
			p.resize(width, 24)
			p.sees("daily")
		}
	})
}
