package model

import (
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/dev/simulate"
	"minesweeper/internal/learn"
	"minesweeper/internal/learn/topic"
	"minesweeper/internal/text/i18n"
)

// openMarked follows an explanation to its end, and clicks the cell that it marks.
func (p *player) openMarked() {
	p.Helper()
	p.repeatUntil("Now open that cell", func() { p.press("i") })
	p.wait(time.Second)
	p.clickOn("✓")
}

// followGuide does what the lesson on the rules marks, or asks it for help.
func (p *player) followGuide() {
	switch {
	case p.shows("Step 4"):
		p.press("pgup home ss dddd space")
	case p.shows("✓"):
		p.clickOn("✓")
	case p.shows("A!"):
		mine := p.find("A!")
		mine.Button = right
		p.click(mine)
	default:
		p.press("i")
	}
}

func TestANewPlayerIsOfferedTheRulesAndWins(t *testing.T) {
	run(t, start{}, func(p *player) {
		p.sees("New to Minesweeper?", "Start with the rules")
		p.clickOn("New here?")
		p.sees("try this next")
		p.press("enter")
		p.sees("Step 1 of 5", "press space")
		p.repeatUntil("You won", p.followGuide)
		p.press("enter")
		p.sees("✓ The rules")
		p.press("esc")
		p.sees("-New to Minesweeper?")
		if games := p.history(); games != nil {
			t.Errorf("a lesson was stored as a game: %+v", games)
		}
	})
}

func TestALessonShowsItsIdeaAndAsksForFivePuzzles(t *testing.T) {
	run(t, start{learn: &learn.Request{Topic: topic.OneTwo, Seed: 1}}, func(p *player) {
		p.sees("With a 1-2", "skip to the puzzles")
		p.repeatUntil("Puzzle 1 of 5", func() {
			p.wait(time.Second)
			p.click(tea.Mouse{X: 1, Y: 1, Button: left})
		})
		for range 5 {
			p.openMarked()
		}
		p.sees("Lesson done", "0 of 5 without help")
		p.press("down enter")
		p.sees("Puzzle 1", "-of 5")
		p.press("esc")
		p.sees("✓ 1-2 ")
	})
}

func TestASecondClickAnswersNoPuzzle(t *testing.T) {
	run(t, start{learn: &learn.Request{Topic: topic.OneNumber, Seed: 1, Count: 5}}, func(p *player) {
		p.openMarked()
		p.sees("Puzzle 2 of 5")
		for y := range 24 - 1 { // all but the footer
			for x := range 40 {
				p.click(tea.Mouse{X: x, Y: y, Button: left})
			}
		}
		p.sees("Puzzle 2 of 5", "Open a cell")
	})
}

func TestASmallWindowScrollsToWhatALessonSpeaksOf(t *testing.T) {
	run(t, start{learn: &learn.Request{Topic: topic.Rules}}, func(p *player) {
		p.resize(40, 12)
		p.press("space")
		p.sees("Step 2 of 5", "A!")
	})
	run(t, start{learn: &learn.Request{Topic: topic.Guessing, Seed: 1, Count: 3}}, func(p *player) {
		p.resize(24, 9)
		p.sees("No cell is certain")
	})
}

func TestAPuzzleFits80x24WithItsExplanation(t *testing.T) {
	for _, lang := range i18n.Langs {
		for _, subject := range topic.Steps() {
			for seed := range uint64(2) {
				asked := start{learn: &learn.Request{Topic: subject, Seed: seed, Count: 1}}
				run(t, asked.with("language="+string(lang)), func(p *player) {
					p.repeatUntil(lang.Printer().T("lesson.open_it"), func() {
						p.sees("-...", "-▾", "-▸")
						p.press("i")
					})
					p.sees("-...", "-▾", "-▸")
				})
			}
		}
	}
}

func TestASprintEndsByItself(t *testing.T) {
	run(t, start{learn: &learn.Request{}}, func(p *player) {
		p.clickOn("Sprint")
		p.wait(time.Minute + time.Second/2)
		p.sees("1:59")
		p.wait(2 * time.Minute)
		p.press("space") // meant for the puzzle
		p.sees("Time is up")
		p.wait(time.Second)
		p.press("space")
		p.sees("-Time is up")
	})
}

func TestAFatalMistakeCanBeTriedAgainAndComesUpInLearn(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.press("w d space home space")
		p.clickOn("t try it again")
		p.sees("certain to be safe")
		p.press("esc n")
		p.sees("1 mistake to try again")
		p.press("esc t")
		p.openMarked()
		p.press("enter")
		p.sees("You lost")
	})
}

func TestProgressNamesTheLargestCostAndOpensTheTopicsUnderReading(t *testing.T) {
	run(t, start{}, func(p *player) {
		reader := simulate.Player{Weakness: account.Reading, Lucky: true}
		for seed := range uint64(3) {
			p.keep(reader.Play(engine.Expert.Size(), seed))
		}
		p.clickOn("Progress")
		p.sees("It takes 7 more games", "-Hesitation")
		for seed := range uint64(7) {
			p.keep(reader.Play(engine.Expert.Size(), 3+seed))
		}
		p.wait(time.Second)
		p.sees("Reading costs you most", "Hesitation")
		p.clickOn("Efficiency")
		p.sees("100%")
		p.clickOn("Reading patterns")
		p.sees("1-2-1", "s a game")
		p.press("enter")
		p.sees("Puzzle 1")
	})
}
