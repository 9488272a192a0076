package model

import (
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/dev/simulate"
	"minesweeper/internal/learn"
	"minesweeper/internal/learn/puzzle"
	"minesweeper/internal/text/i18n"
)

// openMarked follows an explanation to its end, and clicks the cell that it marks.
func (p *player) openMarked() {
	p.Helper()
	p.repeatUntil("to continue", func() { p.press("i") })
	p.wait(time.Second)
	if p.shows("Now flag") {
		mine := p.find("✱ ▌")
		mine.Button = right
		p.click(mine)
		return
	}
	p.clickOn("✓ ▌")
}

// followGuide does what the lesson on the rules marks, or asks it for help.
func (p *player) followGuide() {
	switch {
	case p.shows("Step 4"):
		p.press("pgup home ss dddd space")
	case p.shows("✓"):
		p.clickOn("✓")
	case p.shows("A✱"):
		mine := p.find("A✱")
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
		p.sees("recommended")
		p.press("enter")
		p.sees("Step 1 of 5", "press space")
		p.repeatUntil("You won", p.followGuide)
		p.press("enter")
		p.sees("Beginner", "no-guess")
		p.press("esc")
		p.clickOn("Learn")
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
		p.sees("With a 1-2", "skip")
		p.repeatUntil("Puzzle 1 of 5", func() {
			p.wait(time.Second)
			p.click(tea.Mouse{X: 1, Y: 1, Button: left})
		})
		for range 5 {
			p.openMarked()
		}
		p.sees("0 of 5 without help", "You need 4 to pass", "5 puzzles come back tomorrow")
		p.press("down down enter")
		p.sees("Puzzle 1", "-of 5")
		p.press("esc")
		p.sees("-✓ 1-2 ", "5 tomorrow")
	})
}

func TestASecondClickAnswersNoPuzzle(t *testing.T) {
	run(t, start{learn: &learn.Request{Topic: topic.OneNumber, Seed: 1, Count: 5}}, func(p *player) {
		p.openMarked()
		p.sees("Puzzle 2 of 5")
		for y := range 24 - 2 { // all but the footer
			for x := range 40 {
				p.click(tea.Mouse{X: x, Y: y, Button: left})
			}
		}
		p.sees("Puzzle 2 of 5", "Find a")
	})
}

func TestASmallWindowScrollsToWhatALessonSpeaksOf(t *testing.T) {
	run(t, start{learn: &learn.Request{Topic: topic.Rules}}, func(p *player) {
		p.resize(40, 12)
		p.press("space")
		p.sees("Step 2 of 5", "A✱")
	})
	run(t, start{learn: &learn.Request{Topic: topic.Guessing, Seed: 1, Count: 3}}, func(p *player) {
		p.resize(24, 9)
		p.sees("You have to guess")
	})
}

func TestAPuzzleFits80x24WithItsExplanation(t *testing.T) {
	for _, lang := range i18n.Langs {
		for _, subject := range topic.Steps() {
			for seed := range uint64(2) {
				asked := start{learn: &learn.Request{Topic: subject, Seed: seed, Count: 1}}
				run(t, asked.with("language="+string(lang)), func(p *player) {
					for range 8 { // more than any explanation takes
						p.press("i")
						p.sees("-...", "-▾", "-▸")
					}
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
		p.press("w d space home space tab")
		p.clickOn("t try again")
		p.sees("safe cell and open it")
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
		p.sees("Play 7 more games", "-Hesitation")
		for seed := range uint64(7) {
			p.keep(reader.Play(engine.Expert.Size(), 3+seed))
		}
		p.wait(time.Second)
		p.sees("Reading patterns slows you", "Hesitation")
		p.clickOn("Efficiency")
		p.sees("100%")
		p.clickOn("Reading patterns ▸")
		p.sees("1-2-1", "s a game")
		p.press("enter")
		p.sees("Puzzle 1")
	})
}

func TestAWrongAnswerIsShownWholeAndCanBeSteppedBack(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.press("w d space home space t")
		p.press("pgup home space")
		p.sees("Your move", "could be a mine", "What was safe", "Now open the safe cell")
		p.press("shift+tab shift+tab")
		p.sees("Your move", "-What was safe")
	})
}

func TestAGuessShowsTheOddsAfterItsAnswer(t *testing.T) {
	run(t, start{learn: &learn.Request{Topic: topic.Guessing, Seed: 1, Count: 2}}, func(p *player) {
		first, _ := puzzle.Generate(t.Context(), topic.Guessing, 1, 0)
		p.press("pgup home " + strings.Repeat("s", first.Right[0].Row) + " " + strings.Repeat("d", first.Right[0].Col) + " space")
		p.sees("Correct", "The chance that your cell", "Puzzle 1 of 2")
		p.press("space")
		p.sees("Puzzle 2 of 2")
	})
}

func TestTodaysPracticeIsOneKeyFromTheMenuAndFromProgress(t *testing.T) {
	run(t, start{}, func(p *player) {
		for seed := range uint64(10) {
			p.keep(simulate.Player{Weakness: account.WastedClicks, Lucky: true}.Play(engine.Expert.Size(), seed))
		}
		p.wait(time.Second)
		p.press("p")
		p.repeatUntil("A run is a race", func() { p.press("delete") }) // the mistakes come first
		p.press("space")
		p.wait(2 * time.Second)
		p.sees("Run 1 of 15", "safe cells to go", "2.0 s", "Par is")
		p.press("esc")
		p.sees("runs in as few clicks", "Today's practice")
		p.press("esc")
		p.clickOn("Progress")
		p.press("p")
		p.sees("A run is a race")
	})
}
