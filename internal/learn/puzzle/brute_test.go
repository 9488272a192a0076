package puzzle

// An oracle that shares no code with the solver: it tries every way to put mines
// beside some numbers.

import (
	"math/big"
	"slices"

	"minesweeper/engine"
)

// numbersIn returns the open cells that touch a covered cell without a flag.
func numbersIn(g engine.Game) []engine.Point {
	return cellsWhere(g, func(p engine.Point) bool {
		return g.Cell(p).IsOpen() && len(around(g, p, engine.Covered)) > 0
	})
}

func around(g engine.Game, p engine.Point, kind engine.Cell) []engine.Point {
	return slices.DeleteFunc(slices.Collect(g.Size().Neighbors(p)), func(q engine.Point) bool { return g.Cell(q) != kind })
}

func cellsBeside(g engine.Game, numbers []engine.Point) []engine.Point {
	var cells []engine.Point
	for _, n := range numbers {
		for _, p := range around(g, n, engine.Covered) {
			if !slices.Contains(cells, p) {
				cells = append(cells, p)
			}
		}
	}
	return cells
}

// eachWay visits every set of mines that fits the numbers. Flags are taken as mines.
func eachWay(g engine.Game, numbers []engine.Point, visit func(mines []engine.Point)) {
	lacks, room := map[engine.Point]int{}, map[engine.Point]int{}
	for _, n := range numbers {
		lacks[n] = int(g.Cell(n)) - len(around(g, n, engine.Flagged))
		room[n] = len(around(g, n, engine.Covered))
	}
	var try func(cells, mines []engine.Point)
	try = func(cells, mines []engine.Point) {
		if len(cells) == 0 {
			visit(mines)
			return
		}
		beside := slices.DeleteFunc(slices.Collect(g.Size().Neighbors(cells[0])), func(p engine.Point) bool {
			return !slices.Contains(numbers, p)
		})
		for mine := range 2 {
			fits := true
			for _, n := range beside {
				lacks[n] -= mine
				room[n]--
				fits = fits && lacks[n] >= 0 && lacks[n] <= room[n]
			}
			if fits {
				try(cells[1:], append(mines, cells[:mine]...))
			}
			for _, n := range beside {
				lacks[n] += mine
				room[n]++
			}
		}
	}
	try(cellsBeside(g, numbers), nil)
}

// provenBy returns what the numbers prove without the mine counter.
func provenBy(g engine.Game, numbers ...engine.Point) (safe, mines []engine.Point) {
	ways, asMine := 0, map[engine.Point]int{}
	eachWay(g, numbers, func(mines []engine.Point) {
		ways++
		for _, p := range mines {
			asMine[p]++
		}
	})
	for _, p := range cellsBeside(g, numbers) {
		switch asMine[p] {
		case 0:
			safe = append(safe, p)
		case ways:
			mines = append(mines, p)
		}
	}
	return safe, mines
}

// bruteRisks returns the risk of each covered cell. It trusts no flag.
func bruteRisks(g engine.Game) map[engine.Point]float64 {
	g = withFlags(g, cellsWhere(g, func(p engine.Point) bool { return g.Cell(p) == engine.Flagged }))
	numbers := numbersIn(g)
	beside := cellsBeside(g, numbers)
	away := slices.DeleteFunc(choicesIn(g), func(p engine.Point) bool { return slices.Contains(beside, p) })
	risks, total := map[engine.Point]float64{}, 0.0
	eachWay(g, numbers, func(mines []engine.Point) {
		left := g.Size().Mines - len(mines)
		if left < 0 || left > len(away) {
			return
		}
		weight, _ := new(big.Int).Binomial(int64(len(away)), int64(left)).Float64()
		total += weight
		for _, p := range mines {
			risks[p] += weight
		}
		for _, p := range away {
			risks[p] += weight * float64(left) / float64(len(away))
		}
	})
	for _, p := range choicesIn(g) {
		risks[p] /= total
	}
	return risks
}
