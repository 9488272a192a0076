package learn

// What a practice says around its board.

import (
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
)

// Title names the practice.
func (p *Practice) Title() string {
	if p.kind == Sprint {
		return p.course.text.T("course.sprint")
	}
	return say.TopicTitle(p.course.text, p.topic)
}

// Status says how far the practice has come, such as "Puzzle 2 of 5".
func (p *Practice) Status() string {
	t := p.course.text.T
	switch {
	case p.kind == Sprint:
		return t("drill.sprint_status", p.score, i18n.Clock(p.TimeLeft()))
	case p.number == 0:
		return ""
	case p.total == 0:
		return t("drill.number", p.number)
	default:
		return t("drill.number_of", p.number, p.total)
	}
}

// Prompt says what to do with a puzzle, or how the practice ended.
func (p *Practice) Prompt() string {
	text := p.course.text
	switch {
	case p.phase == Done:
		return p.ending()
	case p.number == 0:
		return ""
	case p.kind == Retry:
		return text.Sentences(text.T("drill.from_last_game"), p.fault(), p.task())
	case p.kind == Mistakes:
		return text.Sentences(text.T("drill.from_own_game"), p.fault(), p.task())
	default:
		return p.task()
	}
}

func (p *Practice) task() string {
	if p.puzzle.IsGuess() {
		return p.course.text.T("drill.ask_guess")
	}
	return p.course.text.T("drill.ask")
}

// fault says what went wrong in the player's own game, but not at which cell.
func (p *Practice) fault() string {
	t := p.course.text.T
	switch {
	case p.puzzle.WrongFlag:
		return t("drill.fault_flag")
	case p.puzzle.Trap.Finding == coach.FoundMine:
		return t("drill.fault_mine")
	case p.puzzle.IsGuess():
		return t("drill.fault_poor")
	default:
		return t("drill.fault_needless")
	}
}

func (p *Practice) ending() string {
	text := p.course.text
	switch {
	case p.err != nil:
		return text.Err(p.err)
	case p.kind == Sprint && p.score > p.best:
		return text.T("drill.sprint_record", p.score)
	case p.kind == Sprint:
		return text.T("drill.sprint_over", p.score, p.best)
	case p.number == 0:
		return text.T("drill.none_due")
	case p.kind == Retry && p.score == 1:
		return text.T("drill.retry_solved")
	case p.kind == Retry:
		return text.T("drill.retry_missed")
	case p.kind == Lesson:
		return text.Sentences(text.T("drill.lesson_done"), text.T("drill.tally", p.score, p.number))
	default:
		return text.T("drill.tally", p.score, p.number)
	}
}
