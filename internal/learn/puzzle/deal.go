package puzzle

import (
	"math/rand/v2"

	"minesweeper/engine"
	"minesweeper/internal/learn/topic"
)

// walls are the rows of covered cells that make each pattern. They are laid on
// purpose, because random boards have these patterns too seldom.
var walls = map[topic.Topic][]string{
	topic.OneTwo:       {"*#*#*", "*#*#*", "#*#*", "*#*", "##**"},
	topic.OneTwoOne:    {"#*#*#"},
	topic.OneTwoTwoOne: {"##**##"},
}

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

func sizeFor(t topic.Topic, random *rand.Rand) engine.Size {
	size := engine.Size{Width: 6, Height: 5}
	if walls[t] != nil { // on one size, these puzzles would look much alike
		size.Width += random.IntN(2)
		size.Height += random.IntN(2)
	}
	return size
}

// plan is the part of a board that is fixed before the rest is filled at random.
type plan struct {
	start  engine.Point
	isMine map[engine.Point]bool
}

// deal returns a game that has just begun.
func deal(t topic.Topic, random *rand.Rand) engine.Game {
	size := sizeFor(t, random)
	for {
		planned := planFor(t, size, random)
		var mines []engine.Point
		for p := range size.Points() {
			isMine, settled := planned.isMine[p]
			if isMine || !settled && random.Float64() < densityFor(t) {
				mines = append(mines, p)
			}
		}
		layout, err := engine.NewLayout(size.Width, size.Height, mines)
		if err != nil {
			continue // no mine was dealt
		}
		g := engine.FromLayout(layout).Reveal(planned.start)
		extra := size.Point(random.IntN(size.Cells()))
		if _, settled := planned.isMine[extra]; walls[t] != nil && !settled && !layout.Mine(extra) {
			g = g.Reveal(extra) // as if by an earlier guess
		}
		return g
	}
}

func planFor(t topic.Topic, size engine.Size, random *rand.Rand) plan {
	planned := plan{start: size.Point(random.IntN(size.Cells())), isMine: map[engine.Point]bool{}}
	if walls[t] != nil {
		planned = planWall(walls[t][random.IntN(len(walls[t]))], size, random)
	}
	planned.isMine[planned.start] = false
	for p := range size.Neighbors(planned.start) {
		planned.isMine[p] = false
	}
	return planned
}

// planWall lays a wall that faces any of the four sides, with no mine between it
// and that side. An end of it may be off the board.
func planWall(wall string, size engine.Size, random *rand.Rand) plan {
	upright := random.IntN(2) == 0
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
	depth := 2 + random.IntN(2)
	planned := plan{start: at(first+len(wall)/2, 0), isMine: map[engine.Point]bool{}}
	for i := range len(wall) {
		for across := range depth {
			planned.isMine[at(first+i, across)] = false
		}
		planned.isMine[at(first+i, depth)] = wall[i] == mineChar
	}
	return planned
}
