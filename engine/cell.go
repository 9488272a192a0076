package engine

// Cell is what a player sees in one place. The values 0 to 8 are open cells
// showing that number.
type Cell uint8

// The cells that show no number. The last three appear only after a loss.
const (
	Covered Cell = iota + 9
	Flagged
	Questioned
	Mine      // a mine that was not flagged
	Exploded  // a mine that was hit
	WrongFlag // a flag on a safe cell
)

// IsOpen reports whether the cell shows a number, 0 included.
func (c Cell) IsOpen() bool { return c < Covered }

// CanOpen reports whether the cell is covered and not protected by a flag.
func (c Cell) CanOpen() bool { return c == Covered || c == Questioned }

// String returns the cell as one character: '.' for zero, a digit,
// '#' covered, 'F' flag, '?' question mark, '*' mine, '@' the mine that was
// hit, 'X' wrong flag.
func (c Cell) String() string {
	c = min(c, WrongFlag)
	return ".12345678#F?*@X"[c : c+1]
}
