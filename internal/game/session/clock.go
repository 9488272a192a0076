package session

import "time"

// UseScrollback says that a board stays in view once it is shown, as in line
// mode. A game whose clock is stopped there is not ranked.
func (s *Session) UseScrollback() { s.scrollback = true }

// ClockRuns reports whether the clock runs.
func (s *Session) ClockRuns() bool { return s.HasGame() && !s.current.clockZero.IsZero() }

// Elapsed returns the time played, by the monotonic clock.
func (s *Session) Elapsed() time.Duration {
	if s.ClockRuns() {
		return time.Since(s.current.clockZero)
	}
	return s.current.Round.Time()
}

// StartClock says that the board is in view. The clock runs if the game is under way.
func (s *Session) StartClock() {
	if !s.UnderWay() || s.ClockRuns() {
		return
	}
	s.current.clockZero = time.Now().Add(-s.current.Round.Time())
	s.Save()
}

// StopClock says that the player has left the board, and saves the game.
func (s *Session) StopClock() {
	if !s.ClockRuns() {
		return
	}
	if s.scrollback {
		s.current.Round.LeftInView = true
	}
	s.Save()
	s.current.clockZero = time.Time{}
}
