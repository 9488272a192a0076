package picker

import (
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/session"
	"minesweeper/internal/text/i18n"
	"minesweeper/model/internal/ui"
)

// daily offers today's boards, with how each went.
func (m *Model) daily(ctx ui.Context) ui.Question {
	sentences := []string{ctx.T("daily.about", m.stored.day)}
	if m.stored.streak > 0 {
		sentences = append(sentences, ctx.T("daily.your_streak", m.stored.streak))
	}
	question := ui.Question{Title: ctx.T("menu.daily"), Text: ctx.Text.Sentences(append(sentences, ctx.T("daily.next", timeToNextBoard(ctx)))...)}
	question.Answers = dailyItems(ctx, session.Today())
	for _, game := range m.stored.dailies {
		if level := game.Size.Level(); level != engine.Custom {
			question.Answers[level].Detail = ctx.T("result."+string(game.Result)) + "  " + i18n.Exact(game.Time)
		}
	}
	question.Answers = append(question.Answers, ui.Item{Label: ctx.T("daily.earlier"), Choose: ui.Action(m.askForDay)})
	return question
}

func dailyItems(ctx ui.Context, day string) []ui.Item {
	var items []ui.Item
	for level := range engine.Custom {
		items = append(items, levelItem(ctx, level, ui.PlayDaily{Level: level, Day: day}))
	}
	return items
}

// askForDay asks for the date of a past board, and then for its level.
func (m *Model) askForDay(ctx ui.Context) ui.Intent {
	yesterday := history.StartOfDay(ctx.Now, -1).Format(time.DateOnly)
	form := &ui.Form{Title: "menu.daily", About: "daily.which_day", Enter: "key.choose", Field: ui.NewField(yesterday, 0)}
	form.Submit = func(_ ui.Context, text string) ui.Intent {
		day, err := session.ParseDay(text)
		if err != nil {
			form.Problem = err
			return nil
		}
		if day == session.Today() {
			return ui.Back{}
		}
		return m.askLevel(func(ctx ui.Context) ui.Question {
			return ui.Question{Title: ctx.T("menu.daily"), Text: ctx.T("daily.about_past", day), Answers: dailyItems(ctx, day)}
		})
	}
	return ui.Open{Screen: form}
}

// untilNextBoard returns the whole minutes to midnight, rounded up.
func untilNextBoard(now time.Time) time.Duration {
	return history.StartOfDay(now, 1).Sub(now.Truncate(time.Minute))
}

func timeToNextBoard(ctx ui.Context) string {
	left := untilNextBoard(ctx.Now)
	if left < time.Hour {
		return ctx.T("daily.minutes", int(left.Minutes()))
	}
	return ctx.T("daily.hours", int(left.Hours()), int(left.Minutes())%60)
}

// dailyDetail gives the streak, and once today's board is played, when the next one comes.
func (m *Model) dailyDetail(ctx ui.Context) string {
	if m.stored.day == "" { // not read yet
		return ""
	}
	state := ctx.T("daily.not_played")
	if len(m.stored.dailies) > 0 {
		state = ctx.T("daily.next_short", timeToNextBoard(ctx))
	}
	if m.stored.streak == 0 {
		return state
	}
	return ctx.T("daily.streak", m.stored.streak) + "  " + state
}

// tick keeps the time to the next board true, and turns the menu's day at midnight.
func (m *Model) tick(ctx ui.Context) ui.Intent {
	if !m.loading.Awaited() && m.stored.day != session.Today() {
		ui.Run(ctx, m.loading.Refresh(), m.read, m.show)
	}
	m.ticking.After(ctx, time.Until(time.Now().Truncate(time.Minute).Add(time.Minute)), m.tick)
	return nil
}
