// Package buttons turns the presses and releases of mouse buttons into clicks and
// chords, by the rules of Windows' Minesweeper. Live play and replay files both use it.
//
// Releasing Left or Right while the other is held is a chord. The other stays held,
// so it can chord again, but its own release does nothing.
package buttons

// Button is a button of the mouse.
type Button uint8

// The buttons.
const (
	Left Button = iota
	Right
	Middle
)

// Gesture is what a press or a release amounts to.
type Gesture uint8

// The gestures.
const (
	Nothing    Gesture = iota
	LeftClick          // Left came up, and was part of no chord
	RightPress         // Right went down while Left was up
	RightClick         // Right came up, and was part of no chord
	Chord
)

// State is the buttons that are held. In its zero value all are up.
type State struct {
	held     [Middle + 1]bool
	clicking bool // Left or Right went down, and neither has come up since
}

// Held reports whether a button is down.
func (s *State) Held(b Button) bool { return s.held[b] }

// Press puts a button down.
func (s *State) Press(b Button) Gesture {
	s.held[b] = true
	if b != Middle {
		s.clicking = true
	}
	if b == Right && !s.held[Left] {
		return RightPress
	}
	return Nothing
}

// Release lets a button up.
func (s *State) Release(b Button) Gesture {
	gesture := s.OnRelease(b)
	s.held[b] = false
	if b != Middle {
		s.clicking = false
	}
	return gesture
}

// OnRelease returns what releasing a button would amount to.
func (s *State) OnRelease(b Button) Gesture {
	switch {
	case b == Middle, b == Left && s.held[Right], b == Right && s.held[Left]:
		return Chord
	case !s.clicking:
		return Nothing
	case b == Left:
		return LeftClick
	default:
		return RightClick
	}
}

// CancelClick keeps a held button from clicking. It can still be part of a chord.
func (s *State) CancelClick() { s.clicking = false }
