package lessons

// The dialog that ends a practice.

import (
	"math/rand/v2"

	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/learn"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/ui"
)

func (p *Practice) end(ctx ui.Context) {
	if p.ending != nil {
		return
	}
	p.ending = &ui.Dialog{Ask: p.whatNext}
	if p.practice.Kind == learn.Sprint {
		p.graceEnd = ctx.Now.Add(timeIsUpGrace)
	}
}

func (p *Practice) whatNext(ctx ui.Context) ui.Question {
	practice := p.practice
	answer := func(label string, then ui.Intent) ui.Item {
		return ui.Item{Label: label, Choose: p.afterGrace(ui.Sequence{ui.Back{}, then})}
	}
	var answers []ui.Item
	if practice.Kind == learn.Lesson && practice.Score() < learn.PassMark {
		answers = append(answers, answer(ctx.T("course.lesson"), lesson(p.course, practice.Topic)))
	}
	if today := practice.Today; today != nil {
		game := ctx.Text.Mode(today.Game.Size, today.Game.NoGuess, today.Game.Grade)
		answers = append(answers, answer(ctx.T("today.play", game), ui.PlayIn{Mode: today.Game}))
	}
	answers = append(answers, answer(ctx.T("lesson.go_on"), nil))
	switch {
	case practice.Kind == learn.Sprint:
		answers = append(answers, answer(ctx.T("lesson.sprint_again"), sprint(p.course)))
	case practice.Topic == topic.Runs:
		answers = append(answers, answer(ctx.T("run.more"), ui.Practise{Topic: topic.Runs}))
	case practice.Topic != topic.Mistakes:
		answers = append(answers, answer(ctx.T("course.drill"), ui.Practise{Topic: practice.Topic}))
	}
	return ui.Question{Title: say.PracticeTitle(ctx.Text, practice), Text: say.PracticeEnd(ctx.Text, practice), Answers: answers}
}

// afterGrace returns an answer that a click meant for the last puzzle does not choose.
func (p *Practice) afterGrace(answer ui.Intent) ui.Action {
	return func(ctx ui.Context) ui.Intent {
		if ctx.Now.Before(p.graceEnd) {
			return nil
		}
		return answer
	}
}

func lesson(course Course, t topic.Topic) ui.Action {
	return func(ui.Context) ui.Intent {
		return ui.Open{Screen: NewPractice(course, course.Lesson(t, rand.Uint64()))}
	}
}

func sprint(course Course) ui.Action {
	return func(ui.Context) ui.Intent { return ui.Open{Screen: NewPractice(course, course.Sprint(rand.Uint64()))} }
}
