package puzzle

import (
	"math/rand/v2"

	"minesweeper/engine"
	"minesweeper/internal/analysis/topic"
)

// walls are the rows of covered cells that make each pattern. They are laid on
// purpose, because random boards have these patterns too seldom.
var walls = map[topic.Topic][]string{
	topic.OneTwo:       {"*#*#**", "#*#**", "##**#*", "*##**#*"},
	topic.OneTwoOne:    {"#*#*#"},
	topic.OneTwoTwoOne: {"##**##"},
}

// joints go between two copies of a wall, where those would otherwise make a zero that opens it.
var joints = map[topic.Topic]string{topic.OneTwoTwoOne: "*"}

// densityFor returns the share of cells that are mines: about that of Expert, or
// more for the topics that only a crowded board brings often.
func densityFor(t topic.Topic) float64 {
	switch t {
	case topic.OneTwo, topic.OneTwoTwoOne, topic.Chains, topic.Counting, topic.Guessing:
		return 0.29
	default:
		return 0.22
	}
}

// sizeFor returns a size that leaves room for a pane in 80x24. Puzzles of one size would look much alike.
func sizeFor(t topic.Topic, random *rand.Rand) engine.Size {
	switch {
	case walls[t] != nil:
		return engine.Size{Width: 7 + random.IntN(3), Height: 6 + random.IntN(2)}
	case topic.Compare(t, topic.Chains) < 0:
		return engine.Size{Width: 7 + random.IntN(3), Height: 5 + random.IntN(3)}
	default: // these come late in a game, so a larger board only takes longer
		return engine.Size{Width: 6 + random.IntN(2), Height: 5}
	}
}

// plan is the part of a board that is fixed before the rest is filled at random.
type plan struct {
	isMine map[engine.Point]bool
	open   []engine.Point // from the start, unless they get a mine
}

// deal returns a game that has just begun.
func deal(t topic.Topic, size engine.Size, density float64, random *rand.Rand) engine.Game {
	for {
		planned := planFor(t, size, random)
		var mines []engine.Point
		for p := range size.Points() {
			isMine, settled := planned.isMine[p]
			if isMine || !settled && random.Float64() < density {
				mines = append(mines, p)
			}
		}
		layout, err := engine.NewLayout(size.Width, size.Height, mines)
		if err != nil {
			continue // no mine was dealt
		}
		g := engine.FromLayout(layout)
		for _, p := range planned.open {
			if size.Contains(p) && !layout.Mine(p) {
				g = g.Reveal(p)
			}
		}
		return g
	}
}

func planFor(t topic.Topic, size engine.Size, random *rand.Rand) plan {
	if walls[t] != nil {
		wall := walls[t][random.IntN(len(walls[t]))]
		if size.Width > 2*len(wall)+2 { // a run has room for the pattern twice
			wall += joints[t] + wall
		}
		return planWall(wall, size, random)
	}
	start := size.Point(random.IntN(size.Cells()))
	planned := plan{isMine: map[engine.Point]bool{start: false}, open: []engine.Point{start}}
	for p := range size.Neighbors(start) {
		planned.isMine[p] = false
	}
	return planned
}

// planWall lays a wall that faces any of the four sides, with the cells between it
// and that side open. An end of it may be off the board.
func planWall(wall string, size engine.Size, random *rand.Rand) plan {
	upright := random.IntN(2) == 0 && len(wall) <= size.Height+1
	fromFarSide := random.IntN(2) == 0
	backwards := random.IntN(2) == 0
	length, breadth := size.Width, size.Height
	if upright {
		length, breadth = breadth, length
	}
	at := func(along, across int) engine.Point {
		if fromFarSide {
			across = breadth - 1 - across
		}
		if backwards {
			along = length - 1 - along
		}
		if upright {
			return engine.Point{Row: along, Col: across}
		}
		return engine.Point{Row: across, Col: along}
	}

	first := random.IntN(length-len(wall)+3) - 1
	depth := min(2+random.IntN(3), breadth-2)
	planned := plan{isMine: map[engine.Point]bool{}}
	for i := range len(wall) {
		planned.isMine[at(first+i, depth)] = wall[i] == mineChar
		planned.isMine[at(first+i, depth-1)] = false
		planned.isMine[at(first+i, depth-2)] = false
		for across := range depth {
			planned.open = append(planned.open, at(first+i, across))
		}
	}
	return planned
}
