package session

import "minesweeper/internal/learn"

// Course returns the way into lessons and drills, in the language that is set now.
func (s *Session) Course() learn.Course { return learn.New(s.store, s.settings.Printer()) }
