package engine

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
)

// mined marks a mine in Layout.cells; every other cell holds its number.
const mined = 9

// Layout says where the mines are. It is immutable and comparable with ==.
// The zero Layout stands for mines that are not laid yet.
type Layout struct {
	size  Size
	cells string
}

// NewLayout returns a board with mines on the given cells. It fails on an
// invalid size, and on a mine that is repeated or off the board.
func NewLayout(width, height int, mines []Point) (Layout, error) {
	size := Size{width, height, len(mines)}
	if err := size.Validate(); err != nil {
		return Layout{}, err
	}
	cells := make([]byte, size.Cells())
	for _, p := range mines {
		if !size.Contains(p) || cells[size.Index(p)] == mined {
			return Layout{}, MineError{p}
		}
		lay(size, cells, p)
	}
	return Layout{size, string(cells)}, nil
}

// MineError reports a mine that is repeated or off the board.
type MineError struct{ At Point }

func (e MineError) Error() string {
	return fmt.Sprintf("the mine at row %d, column %d is repeated or off the board", e.At.Row+1, e.At.Col+1)
}

func lay(size Size, cells []byte, p Point) {
	cells[size.Index(p)] = mined
	for q := range size.Neighbors(p) {
		if i := size.Index(q); cells[i] != mined {
			cells[i]++
		}
	}
}

// FirstClick is what the first reveal is promised.
type FirstClick uint8

const (
	// Opening keeps the first cell and its neighbours free, so that an area
	// opens. Where the mines leave no room for that, it acts as Safe.
	Opening FirstClick = iota
	// Safe keeps only the first cell free.
	Safe
)

// String returns "opening" or "safe".
func (f FirstClick) String() string {
	if f == Safe {
		return "safe"
	}
	return "opening"
}

// Candidates returns the cells that may hold a mine when start is revealed
// first under this rule, in row-major order.
func (f FirstClick) Candidates(size Size, start Point) []Point {
	near := func(p Point) bool {
		return max(p.Row-start.Row, start.Row-p.Row, p.Col-start.Col, start.Col-p.Col) <= 1
	}
	cells := make([]Point, 0, size.Cells())
	for p := range size.Points() {
		if p != start && (f == Safe || !near(p)) {
			cells = append(cells, p)
		}
	}
	if f != Safe && len(cells) < size.Mines {
		return Safe.Candidates(size, start)
	}
	return cells
}

// deal lays the mines uniformly by a partial Fisher-Yates shuffle. Players
// share seeds, so the order in which it draws must never change.
func deal(size Size, first FirstClick, seed uint64, start Point) Layout {
	random := rand.New(rand.NewPCG(seed, 0))
	free := first.Candidates(size, start)
	cells := make([]byte, size.Cells())
	for i := range size.Mines {
		j := i + random.IntN(len(free)-i)
		free[i], free[j] = free[j], free[i]
		lay(size, cells, free[i])
	}
	return Layout{size, string(cells)}
}

// Size returns the layout's dimensions and mine count.
func (l Layout) Size() Size { return l.size }

// IsZero reports whether the mines are not laid yet.
func (l Layout) IsZero() bool { return l.cells == "" }

// Mine reports whether p holds a mine.
func (l Layout) Mine(p Point) bool {
	return l.size.Contains(p) && l.cells[l.size.Index(p)] == mined
}

// Mines returns the mined cells in row-major order.
func (l Layout) Mines() []Point {
	mines := make([]Point, 0, l.size.Mines)
	for i := range len(l.cells) {
		if l.cells[i] == mined {
			mines = append(mines, l.size.Point(i))
		}
	}
	return mines
}

// String draws the layout as lines of '*' (mine) and '.' (safe).
func (l Layout) String() string {
	var b strings.Builder
	b.Grow(len(l.cells) + l.size.Height)
	for row := range l.size.Height {
		for _, c := range []byte(l.cells[row*l.size.Width:][:l.size.Width]) {
			if c == mined {
				b.WriteByte('*')
			} else {
				b.WriteByte('.')
			}
		}
		b.WriteByte('\n')
	}
	return b.String()
}

// ParseLayout is the inverse of [Layout.String]. Any white space sets rows apart,
// so they can be indented. It fails on another character, on rows of different
// lengths, and on an invalid size.
func ParseLayout(text string) (Layout, error) {
	rows := strings.Fields(text)
	if len(rows) == 0 {
		return Layout{}, errors.New("the layout has no rows")
	}
	var mines []Point
	for row, cells := range rows {
		for col, cell := range cells {
			if cell == '*' {
				mines = append(mines, Point{Row: row, Col: col})
			} else if cell != '.' {
				return Layout{}, fmt.Errorf("row %d, column %d is %q, and not '*' or '.'", row+1, col+1, cell)
			}
		}
		if len(cells) != len(rows[0]) {
			return Layout{}, fmt.Errorf("row %d has %d cells, but row 1 has %d", row+1, len(cells), len(rows[0]))
		}
	}
	return NewLayout(len(rows[0]), len(rows), mines)
}
