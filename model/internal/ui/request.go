package ui

import (
	"context"
	"sync/atomic"
)

// RequestID ties the result of a command to the request that asked for it.
// No two are alike, so a screen cannot take another's result for its own.
type RequestID uint64

var lastRequest atomic.Uint64

// Request is work or a timer that runs in a tea.Cmd, and whose result is wanted
// only until the request is cancelled or started anew. The zero value is idle.
//
//	work, id := m.solving.Start()
//	return func() tea.Msg { return oddsMsg{id, solve(work)} }
//	...
//	case oddsMsg:
//		if m.solving.Finish(msg.id) {
//			m.odds = msg.odds
//		}
type Request struct {
	id     RequestID
	cancel context.CancelFunc
}

// Start cancels any earlier run. It returns the context of the new one, and the
// id for its result to carry.
func (r *Request) Start() (context.Context, RequestID) {
	r.Cancel()
	work, cancel := context.WithCancel(context.Background())
	r.id = RequestID(lastRequest.Add(1))
	r.cancel = cancel
	return work, r.id
}

// Pending reports whether a result is awaited.
func (r *Request) Pending() bool { return r.id != 0 }

// Finish reports whether a result is the one awaited. A stale one is to be dropped.
func (r *Request) Finish(id RequestID) bool {
	if id != r.id {
		return false
	}
	r.Cancel()
	return true
}

// Cancel makes the awaited result stale.
func (r *Request) Cancel() {
	if r.Pending() {
		r.cancel()
		*r = Request{}
	}
}
