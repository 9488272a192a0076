package say

import (
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn"
	"minesweeper/internal/text/i18n"
)

// What a practice says around its board.

// PracticeTitle names the practice.
func PracticeTitle(p *i18n.Printer, practice *learn.Practice) string {
	if practice.Kind == learn.Sprint {
		return p.T("course.sprint")
	}
	return TopicTitle(p, practice.Topic)
}

// PracticeStatus says how far the practice has come, such as "Puzzle 2 of 5".
func PracticeStatus(p *i18n.Printer, practice *learn.Practice) string {
	switch {
	case practice.Kind == learn.Sprint:
		return p.T("drill.sprint_status", practice.Score, i18n.Clock(practice.TimeLeft()))
	case practice.Number == 0:
		return ""
	case practice.Total == 0:
		return p.T("drill.number", practice.Number)
	default:
		return p.T("drill.number_of", practice.Number, practice.Total)
	}
}

// PracticePrompt says what to do with a puzzle, or how the practice ended.
func PracticePrompt(p *i18n.Printer, practice *learn.Practice) string {
	switch {
	case practice.Phase == learn.Done:
		return ending(p, practice)
	case practice.Number == 0:
		return ""
	case practice.Kind == learn.Retry:
		return p.Sentences(p.T("drill.from_last_game"), fault(p, practice), task(p, practice))
	case practice.Kind == learn.Mistakes:
		return p.Sentences(p.T("drill.from_own_game"), fault(p, practice), task(p, practice))
	default:
		return task(p, practice)
	}
}

func task(p *i18n.Printer, practice *learn.Practice) string {
	if practice.Puzzle.IsGuess() {
		return p.T("drill.ask_guess")
	}
	return p.T("drill.ask")
}

// fault says what went wrong in the player's own game, but not at which cell.
func fault(p *i18n.Printer, practice *learn.Practice) string {
	switch {
	case practice.Puzzle.WrongFlag:
		return p.T("drill.fault_flag")
	case practice.Puzzle.Trap.Finding == coach.FoundMine:
		return p.T("drill.fault_mine")
	case practice.Puzzle.IsGuess():
		return p.T("drill.fault_poor")
	default:
		return p.T("drill.fault_needless")
	}
}

func ending(p *i18n.Printer, practice *learn.Practice) string {
	switch {
	case practice.Err != nil:
		return p.Err(practice.Err)
	case practice.Kind == learn.Sprint && practice.Score > practice.Best:
		return p.T("drill.sprint_record", practice.Score)
	case practice.Kind == learn.Sprint:
		return p.T("drill.sprint_over", practice.Score, practice.Best)
	case practice.Number == 0:
		return p.T("drill.none_due")
	case practice.Kind == learn.Retry && practice.Score == 1:
		return p.T("drill.retry_solved")
	case practice.Kind == learn.Retry:
		return p.T("drill.retry_missed")
	case practice.Kind == learn.Lesson:
		return p.Sentences(p.T("drill.lesson_done"), p.T("drill.tally", practice.Score, practice.Number))
	default:
		return p.T("drill.tally", practice.Score, practice.Number)
	}
}

// PracticeStages returns what a practice has to explain now: a lesson's idea, or
// the answer to a puzzle that the player missed or gave up on.
func PracticeStages(p *i18n.Printer, practice *learn.Practice) []Stage {
	switch {
	case practice.Phase == learn.Idea:
		return Idea(p, practice.Puzzle)
	case practice.Phase != learn.Asking || !practice.Helped:
		return nil
	case practice.Tried != round.NoCell:
		return WrongAnswer(p, practice.Puzzle, practice.Tried)
	default:
		return Answer(p, practice.Puzzle)
	}
}
