package styles

import (
	"math"

	"minesweeper/engine"
)

// Note is something said about a cell, beyond what it shows.
type Note uint8

// The notes.
const (
	NoNote  Note = iota
	Pressed      // a mouse button is down on it
	Clue         // a number that a proof uses
	Safe         // proven safe
	Mine         // proven a mine
	Start        // where play should begin
	Risky        // Tile.Percent is its risk
	Remote       // the same, for a cell that touches no number
	Glow         // a flag on a won board, or the wave that crosses it
)

// Tile is all that decides how a cell looks.
type Tile struct {
	Cell    engine.Cell
	Note    Note
	Percent uint8 // 1 to 99
	Odd     bool  // its shade in the chequer
	Cursor  bool
	Hover   bool // the cursor, as it is drawn while it follows the mouse

	// What a review says of it. The stretch of a run is tinted too.
	Tint  Series
	Shade Shade

	// What an explanation says of it.
	Letter  byte // of its group, from 'A'; or 0
	Reduced bool // Cell is what the number still needs
	Assumed bool // Note is only supposed
}

func (t Tile) showsNumber() bool { return t.Cell.IsOpen() && t.Cell != 0 }

func (t Tile) showsRisk() bool { return (t.Note == Risky || t.Note == Remote) && t.Letter == 0 }

// isWrongFlag reports whether a tile is a flag on a cell that has no mine, or that is said to have none.
func (t Tile) isWrongFlag() bool {
	return t.Cell == engine.WrongFlag || t.Cell == engine.Flagged && t.Note == Safe
}

// shade returns the tile's place in the chequer's pair of colours.
func (t Tile) shade() int {
	if t.Odd {
		return 1
	}
	return 0
}

// isTintedCover reports whether a tile has nothing but its tint to set it apart from other covered ones.
func (t Tile) isTintedCover() bool {
	return t.Tint != NoSeries && t.Cell == engine.Covered && t.Note == NoNote && t.Letter == 0
}

// WithRisk returns the tile as the odds overlay shows it. Only a proof shows
// as safe or as a mine. A flag on a proven mine stays a flag, and one on a
// proven safe cell shows as wrong.
func (t Tile) WithRisk(risk float64, remote bool) Tile {
	t.Note = Risky
	t.Percent = uint8(min(max(math.Round(100*risk), 1), 99))
	switch {
	case risk == 0 && t.Cell == engine.Flagged:
		t.Cell, t.Note = engine.WrongFlag, Safe
	case risk == 0:
		t.Note = Safe
	case risk == 1 && t.Cell == engine.Flagged:
		t.Note = NoNote
	case risk == 1:
		t.Note = Mine
	case remote:
		t.Note = Remote
	}
	return t
}

// Char returns the tile as one ASCII character. Beyond those of
// [engine.Cell.String]: + safe, ! mine, S start, a to j for a risk in tenths,
// and a group's letter.
func (t Tile) Char() string {
	switch {
	case t.Letter != 0:
		return string(t.Letter)
	case t.Note == Risky || t.Note == Remote:
		return string(rune('a' + t.Percent/10))
	case !t.Cell.CanOpen():
		return t.Cell.String()
	case t.Note == Safe:
		return "+"
	case t.Note == Mine:
		return "!"
	case t.Note == Start:
		return "S"
	case t.Note == Pressed:
		return "_"
	default:
		return t.Cell.String()
	}
}
