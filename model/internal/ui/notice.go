package ui

import (
	"context"
	"fmt"

	tea "charm.land/bubbletea/v2"
)

// NoticePage returns a page with a few words in its middle, while a screen waits for its content.
func NoticePage(ctx Context, id string) *Page {
	page := NewPage(ctx)
	page.Center(ctx.Height/2, ctx.Styles.Dim.Paint(ctx.T(id)))
	return page
}

// NeedRoom returns the page of a window that is too small. It says what is
// needed, in as many words as fit.
func NeedRoom(ctx Context) *Page {
	const narrowestSentence = 8
	size := fmt.Sprintf("%dx%d", MinWidth, MinHeight)
	lines := Wrap(ctx.T("window.small", size), max(ctx.Width, narrowestSentence))
	if len(lines) > ctx.Height || ctx.Width < narrowestSentence {
		lines = Wrap(size, max(ctx.Width, 1))
	}
	page := NewPage(ctx)
	page.Center(max(ctx.Height-len(lines), 0)/2, lines...)
	return page
}

// Loading opens a screen that shows a notice while work runs. The screen then
// gives way to the work's intent, or to its error.
func Loading(notice string, work func(context.Context) (Intent, error)) Intent {
	return Open{&loading{notice: notice, work: work}}
}

type loading struct {
	notice string // a message id
	work   func(context.Context) (Intent, error)
	job    Job
}

func (l *loading) Waiting() bool { return true }

func (l *loading) Update(ctx Context, msg tea.Msg) Intent {
	if _, shown := msg.(ShownMsg); shown {
		l.job.Start(ctx, func(running context.Context) Intent {
			intent, err := l.work(running)
			if err != nil {
				return Sequence{Back{}, Alert(err)}
			}
			return intent
		})
	}
	return ctx.Keys.Common(msg)
}

func (l *loading) View(ctx Context) *Page { return NoticePage(ctx, l.notice) }
