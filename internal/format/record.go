package format

// From moves to the mouse events that an exported replay holds.

import (
	"cmp"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// programName is what exports give as their program.
const programName = "minesweeper"

// Anonymous is the player of an export, unless a name is set.
const Anonymous = "Anonymous"

// playerName returns a name as one line of plain text, which cannot end its field.
func playerName(name string) string { return cmp.Or(i18n.Clean(name), Anonymous) }

// recording is the mouse events that play a round.
type recording struct {
	size   engine.Size
	start  time.Duration // the round's time at the first reveal, which is time 0 here
	events []event
	marked bool // some right click is not part of a chord
}

// canRecord reports whether a round can be written as a replay. With every
// reveal undone it would have no events, which other programs cannot read.
func canRecord(r *round.Round) bool { return r.Game().Status() != engine.Ready }

// record turns a round without undos into events. The flags that are on the board
// at the first reveal come first, as earlyFlag.
func record(r *round.Round) recording {
	rec := recording{size: r.Size}
	for i, move := range r.Moves() {
		before, after := r.After(i), r.After(i+1)
		if after.Status() == engine.Ready {
			continue
		}
		if before.Status() == engine.Ready {
			rec.start = move.Time
			rec.addEarlyFlags(before)
		}
		rec.addMove(move, before, after)
	}
	if !r.Game().Status().Over() {
		rec.waitUntil(r.Time())
	}
	return rec
}

func (rec *recording) addEarlyFlags(g engine.Game) {
	for p := range rec.size.Points() {
		if g.Cell(p) == engine.Flagged {
			rec.add(rec.start, p, earlyFlag)
			rec.marked = true
		}
	}
}

func (rec *recording) addMove(move round.Move, before, after engine.Game) {
	switch {
	case move.Kind == round.Reveal:
		rec.add(move.Time, move.At, leftDown, leftUp)
	case move.Kind == round.Chord && after.Status().Over():
		rec.add(move.Time, move.At, leftDown, rightDown, leftUp)
	case move.Kind == round.Chord:
		rec.add(move.Time, move.At, leftDown, rightDown, leftUp, rightUp)
	case after == before: // a wasted right click
		rec.add(move.Time, round.NoCell, rightDown, rightUp)
		rec.marked = true
	default:
		for _, p := range move.Flips(before) {
			rec.add(move.Time, p, rightDown, rightUp)
			rec.marked = true
		}
	}
}

// add adds events in the middle of a cell.
func (rec *recording) add(t time.Duration, at engine.Point, actions ...action) {
	if !rec.size.Contains(at) {
		at = engine.Point{Row: rec.size.Height, Col: rec.size.Width}
	}
	for _, action := range actions {
		rec.events = append(rec.events, event{
			action: action,
			ms:     rec.milliseconds(t),
			x:      at.Col*cellPixels + cellPixels/2,
			y:      at.Row*cellPixels + cellPixels/2,
		})
	}
}

// waitUntil keeps the seconds that an unfinished game ran on after its last move.
func (rec *recording) waitUntil(t time.Duration) {
	if len(rec.events) == 0 {
		return
	}
	last := rec.events[len(rec.events)-1]
	if ms := rec.milliseconds(t); ms > last.ms {
		rec.events = append(rec.events, event{action: moved, ms: ms, x: last.x, y: last.y})
	}
}

func (rec *recording) milliseconds(t time.Duration) int { return int((t - rec.start).Milliseconds()) }

// length returns the time of the last event.
func (rec *recording) length() time.Duration {
	if len(rec.events) == 0 {
		return 0
	}
	return time.Duration(rec.events[len(rec.events)-1].ms) * time.Millisecond
}
