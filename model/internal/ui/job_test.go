package ui

import (
	"context"
	"testing"

	tea "charm.land/bubbletea/v2"
)

// finish runs a job's command, and acts on its result.
func finish(ctx Context, cmd tea.Cmd) Intent { return cmd().(DoneMsg).Finish(ctx) }

func TestOnlyTheLatestResultOfAJobIsTaken(t *testing.T) {
	ctx := Context{Scope: NewScope()}
	var job Job
	var got int
	var cmds []tea.Cmd
	for _, result := range []int{1, 2} {
		Load(ctx, &job, &got, func(context.Context) int { return result })
		cmds = append(cmds, ctx.Scope.Commands())
	}
	finish(ctx, cmds[0])
	if got != 0 || !job.Pending() {
		t.Errorf("a stale result gave %d, and pending is %t", got, job.Pending())
	}
	finish(ctx, cmds[1])
	if got != 2 || job.Pending() {
		t.Errorf("the latest result gave %d, and pending is %t", got, job.Pending())
	}
}

func TestClosingAScreenCancelsItsWork(t *testing.T) {
	root := NewScope()
	ctx := Context{Scope: root.Child()}
	var cancelled error
	new(Job).Start(ctx, func(work context.Context) Intent {
		cancelled = work.Err()
		return Quit
	})
	ctx.Scope.Close()
	if intent := finish(ctx, root.Commands()); intent != nil || cancelled == nil {
		t.Errorf("got the intent %v, and the work saw %v", intent, cancelled)
	}
}

func TestInputWaitsForARefreshOnlyInPlaceOfARead(t *testing.T) {
	ctx := Context{Scope: NewScope()}
	nothing := func(context.Context) Intent { return nil }
	var r Refresher
	r.Await().Start(ctx, nothing)
	ctx.Scope.Commands()
	r.Refresh().Start(ctx, nothing)
	if !r.Awaited() {
		t.Error("the first read is no longer awaited")
	}
	finish(ctx, ctx.Scope.Commands())
	r.Refresh().Start(ctx, nothing)
	if r.Awaited() {
		t.Error("a refresh is awaited")
	}
}
