package model

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/format"
	"minesweeper/internal/game/noguess"
	"minesweeper/internal/game/round"
	"minesweeper/internal/session"
	"minesweeper/internal/store"
)

func (p *player) paste(text string) { p.send(tea.PasteMsg{Content: text}) }

func TestReplaysAreImportedFromTheMenu(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my replays")
	if err := os.Mkdir(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	for seed, name := range []string{"Ann", "Ann", "Bob"} {
		data := format.EVF(fixture.Cleared(engine.Beginner.Size(), uint64(seed)), time.Date(2021, 3, 4, 12, seed, 0, 0, time.Local), name)
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprint(seed, ".evf")), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	run(t, start{}, func(p *player) {
		p.clickOn("Progress")
		p.sees("Have replays from")
		p.press("esc")
		p.clickOn("More...")
		p.clickOn("Import games")
		p.paste("'" + dir + "' ")
		p.press("enter")
		p.sees("Which of these are you?", "[ ] Ann", "[ ] Bob")
		p.press("enter")
		p.clickOn("Import 2 replays")
		p.sees("2 added, 0 already there", "1 replay by another player")
		p.press("enter")
		p.clickOn("History")
		p.sees("1/2", "2021-03-04", "imported")
	})
}

func TestABackupFromTheMenuAsksBeforeItReplacesAFile(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	run(t, start{}, func(p *player) {
		p.storeWins(2)
		backUp := func() {
			p.clickOn("More...")
			p.clickOn("Back up games")
			p.press("enter")
		}
		backUp()
		p.sees("are backed up in")
		p.press("enter")
		backUp()
		p.clickOn("Replace it")
		p.sees("are backed up in")
	})
	run(t, start{}, func(p *player) {
		p.clickOn("More...")
		p.clickOn("Import games")
		p.paste("~/minesweeper-2027-01-10.db")
		p.press("enter")
		p.sees("2 added")
	})
}

func TestTheOpenGameIsUpdatedIfItWasFinishedOnAnotherComputer(t *testing.T) {
	here, there := filepath.Join(t.TempDir(), "here.db"), filepath.Join(t.TempDir(), "there.db")
	run(t, on(corners), func(p *player) {
		p.click(p.cell(1, 4, tea.MouseLeft))
		p.press("n")
		other := store.Open(t.TempDir())
		defer func() { _ = other.Close() }()
		backupErr := p.session.Store().Backup(here, false)
		_, mergeErr := other.Merge(t.Context(), here, store.ImportOptions{})
		game, slot, resumeErr := other.Resume(1)
		game.Round.Apply(fixture.Moves("o1,4 o3,1")[1])
		other.Save(slot, game, time.Now().Add(time.Minute))
		if err := errors.Join(backupErr, mergeErr, resumeErr, other.Backup(there, false)); err != nil {
			t.Fatal(err)
		}
		p.clickOn("More...")
		p.clickOn("Import games")
		p.paste(there)
		p.press("enter")
		p.sees("1 game was updated")
		p.press("enter")
		p.sees("Beginner", "-Continue")
		if games := p.history(); len(games) != 1 || games[0].Result != round.Won {
			t.Errorf("got %+v", games)
		}
	})
}

func TestHistoryDeletesAGameAfterAsking(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.storeWins(1)
		p.wait(time.Minute)
		p.click(p.cell(1, 4, tea.MouseLeft))
		p.press("n")
		p.clickOn("History")
		p.press("backspace down enter")
		p.sees("is being played")
		p.press("enter down backspace")
		p.sees("Delete this game?", "Won")
		p.press("enter")
		p.sees("2/2")
		p.clickOn("del delete")
		p.clickOn("Delete it")
		p.sees("1/1")
		if games := p.history(); len(games) != 1 || !games[0].Open {
			t.Errorf("got %+v", games)
		}
	})
}

func TestTheDailyBoardTurnsAtLocalMidnight(t *testing.T) {
	run(t, start{}, func(p *player) {
		p.clickOn("Daily board")
		p.sees("Today", "12 h 0 min")
		time.Sleep(11*time.Hour + 58*time.Minute)
		p.wait(time.Minute)
		p.sees("Today", " 1 min")
		p.wait(time.Minute)
		p.sees("Jan 10", "unranked", "24 h 0 min")
		p.press("right")
		p.sees("Today", "first try")
	})
}

func TestAPastDailyBoardIsNotRanked(t *testing.T) {
	run(t, start{}, func(p *player) {
		p.clickOn("Daily board")
		p.press("right down")
		p.sees("Today") // no later board is out
		p.press("up right right enter space")
		p.sees("unranked")
		want, _ := noguess.Daily(engine.Beginner, "2027-01-05")
		if got := p.session.Current().Round().Layout; got.String() != want.String() {
			t.Errorf("got\n%s", got)
		}
	})
}

func TestAFriendsLineForTodaysBoardIsTheDaily(t *testing.T) {
	run(t, start{}, func(p *player) {
		p.sees("not played yet", "-next in")
		code := format.Code(noguess.Daily(engine.Beginner, session.Today()))
		race := func(seconds int, want round.Origin) {
			t.Helper()
			p.paste(fmt.Sprintf("Minesweeper daily | won in 0:%d.00 | %s", seconds, code))
			p.press("enter")
			r := p.session.Current().Round()
			if r.Origin != want || r.Assisted || r.Rival == nil || r.Rival.Time.Seconds() != float64(seconds) {
				t.Fatalf("got a %s game against %+v", r.Origin, r.Rival)
			}
		}
		race(12, round.Daily)
		p.press("space n")
		p.sees("unfinished", "-next in")

		race(15, round.Daily)
		if !p.session.Current().UnderWay() {
			t.Error("the first attempt did not go on")
		}

		game := p.session.Current()
		game.Play(round.Move{Kind: round.Reveal, At: game.Round().Layout.Mines()[0]})
		p.press("n")
		race(12, round.Known)
	})
}

func TestProgressOpensOnTheLevelLastPlayed(t *testing.T) {
	run(t, start{}, func(p *player) {
		p.storeGames(engine.Beginner.Size(), 1)
		p.storeGames(engine.Expert.Size(), 2)
		p.storeGames(engine.Intermediate.Size(), 3)
		p.clickOn("Progress")
		p.sees("Today: 3 games")
	})
}
