package solver

// Components depend on each other only through the mine count, and only those
// whose own number of mines can vary. Their totals are multiplied in pairs, up a
// tree. The ways to fill the cells outside them weigh the totals at its root, and
// those weights are passed down to each component. The cost is the square of the
// spread of the frontier's mine count.

import (
	"math"
	"slices"
)

// maxSpread bounds the time of a join to some 0.2 s.
const maxSpread = 1 << 13

// factor is a component, or the product of two factors. Its lists go by mine
// count, starting at the lowest.
type factor struct {
	ways    []wideFloat // its own layouts
	weights []wideFloat // the layouts of all other cells that go with each

	comp     *component // nil for a product
	firstBox int
}

// combine counts the layouts of the whole board, and reports whether any layout fits.
func (c *counter) combine(t *Tracker) bool {
	c.factors, c.wideFloats = c.factors[:0], c.wideFloats[:0]
	c.outsideCells = t.unknown
	spare := t.mines  // beyond the fewest that the components hold
	fixed := widen(1) // the layouts of the components that have one total
	spread, boxes := 1, 0
	for _, comp := range c.components {
		if comp.outcome == counted {
			c.outsideCells -= len(comp.cells)
			spare -= comp.minMines
			if len(comp.totals) == 1 {
				fixed = fixed.times(widen(comp.totals[0]))
			} else {
				spread += len(comp.totals) - 1
				c.addFactor(comp, boxes)
			}
		}
		boxes += len(comp.boxes)
	}
	c.leaves = len(c.factors)
	if t.ignoreCount || spread > maxSpread {
		c.exact = c.exact && t.ignoreCount
		c.ignoreMineCount(t)
		return true
	}
	c.work += 2 * spread * c.leaves
	c.all = c.weighByOutside(c.multiply(), spare)
	if c.all.frac == 0 {
		return false
	}
	c.logLayouts = c.all.times(fixed).log() + logChoose(c.outsideCells, min(spare, c.outsideCells))
	return true
}

// giveRisks passes the weights down the tree, and through each component at its leaves.
func (c *counter) giveRisks() {
	for i, product := range slices.Backward(c.factors[c.leaves:]) {
		a, b := c.factors[2*i], c.factors[2*i+1]
		correlate(a.weights, product.weights, b.ways)
		correlate(b.weights, product.weights, a.ways)
	}
	for _, leaf := range c.factors[:c.leaves] {
		c.weights = zeros(c.weights, len(leaf.weights))
		for k, w := range leaf.weights {
			if leaf.ways[k].frac > 0 {
				c.weights[k] = w.over(c.all)
			}
		}
		c.backward(leaf.comp, c.weights, c.boxes[leaf.firstBox:])
	}
}

func (c *counter) addFactor(comp *component, firstBox int) {
	leaf := c.newFactor(len(comp.totals))
	leaf.comp, leaf.firstBox = comp, firstBox
	for k, ways := range comp.totals {
		leaf.ways[k] = widen(ways)
	}
	c.factors = append(c.factors, leaf)
}

func (c *counter) newFactor(totals int) factor {
	start := len(c.wideFloats)
	c.wideFloats = append(c.wideFloats, make([]wideFloat, 2*totals)...)
	lists := c.wideFloats[start:]
	return factor{ways: lists[:totals], weights: lists[totals:]}
}

// multiply appends the product of each two factors, and returns the product of all.
func (c *counter) multiply() factor {
	if len(c.factors) == 0 {
		one := c.newFactor(1)
		one.ways[0] = widen(1)
		return one
	}
	for i := 0; i+1 < len(c.factors); i += 2 {
		a, b := c.factors[i].ways, c.factors[i+1].ways
		product := c.newFactor(len(a) + len(b) - 1)
		convolve(product.ways, a, b)
		c.factors = append(c.factors, product)
	}
	return c.factors[len(c.factors)-1]
}

// weighByOutside weighs the frontier's totals by the ways to put the other spare
// mines outside it, and gives the outside its risk. It returns all the layouts.
// They and the weights are relative to the ways of the fullest outside.
func (c *counter) weighByOutside(root factor, spare int) (all wideFloat) {
	var mined, empty wideFloat
	fill := widen(1)
	for m := max(0, spare-c.outsideCells); m <= min(len(root.ways)-1, spare); m++ {
		outside := spare - m
		root.weights[m] = fill
		w := fill.times(root.ways[m])
		all = all.plus(w)
		mined = mined.plus(w.times(widen(float64(outside))))
		empty = empty.plus(w.times(widen(float64(c.outsideCells - outside))))
		fill = fill.times(widen(float64(outside) / float64(c.outsideCells-outside+1)))
	}
	c.outside = chance(mined.over(all), empty.over(all))
	return all
}

// ignoreMineCount gives all totals of every component the same weight.
func (c *counter) ignoreMineCount(t *Tracker) {
	c.outside = chance(float64(max(t.mines, 1)), float64(max(t.unknown-t.mines, 1)))
	c.all = widen(1)
	for _, leaf := range c.factors {
		for k := range leaf.weights {
			leaf.weights[k] = c.all
		}
	}
}

func logChoose(n, k int) float64 {
	return logFactorial(n) - logFactorial(k) - logFactorial(n-k)
}

// logFactorials covers the standard levels.
var logFactorials = func() (all [512]float64) {
	for n := range all {
		all[n], _ = math.Lgamma(float64(n + 1))
	}
	return all
}()

func logFactorial(n int) float64 {
	if n < len(logFactorials) {
		return logFactorials[n]
	}
	log, _ := math.Lgamma(float64(n + 1))
	return log
}
