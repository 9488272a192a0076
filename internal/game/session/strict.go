package session

// What would unrank a game, and strict play, which refuses it.

import "minesweeper/internal/game/round"

// Strict reports whether the game in hand is played strictly. That follows the
// settings until its first cell opens. Practice is never strict.
func (s *Session) Strict() bool {
	if !s.HasGame() {
		return s.settings.Strict
	}
	r := &s.current.Round
	if r.Started() {
		return r.Strict
	}
	return s.settings.Strict && r.Origin != round.Practice
}

// Allows reports whether the game in hand takes a kind of move. A strict one
// takes no undo, and no flagging around a number.
func (s *Session) Allows(kind round.Kind) bool {
	if !s.Strict() {
		return true
	}
	return kind != round.Undo && kind != round.FlagAround
}

// RefusesUndo reports whether [Session.Undo] would do nothing because play is strict.
func (s *Session) RefusesUndo() bool { return s.previous == nil && !s.Allows(round.Undo) }

// AskForHelp asks to show a hint, the odds or an explanation, and reports whether
// that is allowed. It marks the game as assisted while there is something to
// give away. A game that is over can always be explained.
func (s *Session) AskForHelp() bool {
	r := &s.current.Round
	if r.Game().Status().Over() {
		return true
	}
	if s.Strict() {
		return false
	}
	if r.Started() && !r.Assisted {
		r.Assisted = true
		s.Save()
	}
	return true
}
