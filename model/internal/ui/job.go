package ui

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"
)

// Job is slow work or a timer. It runs in a [tea.Cmd], and its result is acted
// on in the root's Update. The result is dropped if the job has been cancelled
// or started again, or if its screen has been closed. The zero Job is idle.
//
//	ui.Load(ctx, &m.solving, &m.odds, func(work context.Context) Odds { return solve(work, game) })
//
// The work runs on another goroutine, so it must not touch the screen's state.
type Job struct{ cancel context.CancelFunc }

// Start runs work in the background, and then follows the intent that it returns.
func (j *Job) Start(ctx Context, work func(context.Context) Intent) {
	j.Cancel()
	running, cancel := context.WithCancel(ctx.Scope.open)
	j.cancel = cancel
	ctx.Scope.Queue(func() tea.Msg { return DoneMsg{ctx.Scope, j, running, work(running)} })
}

// Run runs work in the background, and gives its result to done.
func Run[T any](ctx Context, job *Job, work func(context.Context) T, done func(Context, T) Intent) {
	job.Start(ctx, func(running context.Context) Intent {
		result := work(running)
		return Action(func(ctx Context) Intent { return done(ctx, result) })
	})
}

// Load runs work in the background, and stores its result.
func Load[T any](ctx Context, job *Job, into *T, work func(context.Context) T) {
	Run(ctx, job, work, func(_ Context, result T) Intent {
		*into = result
		return nil
	})
}

// After starts a timer.
func (j *Job) After(ctx Context, d time.Duration, done Action) {
	timeUp := time.After(d)
	j.Start(ctx, func(running context.Context) Intent {
		select {
		case <-timeUp:
		case <-running.Done():
		}
		return done
	})
}

// Pending reports whether a result is awaited.
func (j *Job) Pending() bool { return j.cancel != nil }

// Cancel stops the work, and drops its result.
func (j *Job) Cancel() {
	if j.Pending() {
		j.cancel()
		j.cancel = nil
	}
}

// Refresher is the job that reads what a screen shows. Input waits for a read
// that the player asked for, but not for one that brings the screen up to date.
type Refresher struct {
	job     Job
	awaited bool
}

// Await returns the job, for a read that input must wait for.
func (r *Refresher) Await() *Job {
	r.awaited = true
	return &r.job
}

// Refresh returns the job, for a read that input waits for only if it replaces such a read.
func (r *Refresher) Refresh() *Job {
	r.awaited = r.Awaited()
	return &r.job
}

// Awaited reports whether input must wait.
func (r *Refresher) Awaited() bool { return r.awaited && r.job.Pending() }

// DoneMsg carries a job's result to the root.
type DoneMsg struct {
	Scope   *Scope // of the screen that started the job
	job     *Job
	running context.Context
	result  Intent
}

// Finish is the [Action] that takes in the result, unless that is stale.
func (d DoneMsg) Finish(ctx Context) Intent {
	if d.running.Err() != nil {
		return nil
	}
	defer d.job.cancel() // only afterwards, so that an action can keep what the work acquired
	d.job.cancel = nil
	if action, ok := d.result.(Action); ok {
		return action(ctx)
	}
	return d.result
}

// Scope ties jobs to the life of a screen, and collects their commands for the
// root to return from its Update.
type Scope struct {
	open     context.Context
	cancel   context.CancelFunc
	commands *[]tea.Cmd // shared with the parent
}

// NewScope returns the root's scope.
func NewScope() *Scope {
	return (&Scope{open: context.Background(), commands: new([]tea.Cmd)}).Child()
}

// Child returns a scope for a screen.
func (s *Scope) Child() *Scope {
	open, cancel := context.WithCancel(s.open)
	return &Scope{open, cancel, s.commands}
}

// Close cancels the scope's jobs.
func (s *Scope) Close() { s.cancel() }

// Queue adds a command to those that Bubble Tea is to run.
func (s *Scope) Queue(cmd tea.Cmd) { *s.commands = append(*s.commands, cmd) }

// Commands returns the commands that were queued, and forgets them.
func (s *Scope) Commands() tea.Cmd {
	queued := *s.commands
	*s.commands = nil
	return tea.Batch(queued...)
}
