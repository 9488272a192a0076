package session

import "minesweeper/internal/learn"

// School returns the way into lessons and drills, in the language that is set now.
func (s *Session) School() learn.School { return learn.New(s.store, s.settings.Printer()) }
