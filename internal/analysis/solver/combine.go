package solver

// Components depend on each other only through the mine count. Prefix products
// of their counts, and a suffix pass that starts from the ways to fill the
// cells outside them, give each component the weight of each of its totals.
// The cost is the square of the spread of the frontier's mine count.

import (
	"math"
	"slices"
)

// maxPrefix bounds the memory of the prefix products.
const maxPrefix = 4 << 20

// combine seeds the backward passes and reports whether any layout fits.
func (c *counter) combine(t *Tracker) bool {
	c.outsideCells = t.unknown
	for _, l := range c.layers {
		c.outsideCells -= int(c.boxes[l.box].size)
	}
	spare := t.mines // beyond the fewest that the components hold
	spread, memory := 1, 1
	for _, comp := range c.components {
		spare -= int(comp.last.lo)
		spread += int(comp.last.hi - comp.last.lo)
		memory += spread
	}
	if t.ignoreCount || memory > maxPrefix {
		c.exact = c.exact && t.ignoreCount
		c.ignoreMineCount(t)
		return true
	}
	minMines, maxMines := max(0, spare-c.outsideCells), min(spread-1, spare)
	if minMines > maxMines {
		return false
	}
	c.work += 4 * memory
	c.wideFloats = zeros(c.wideFloats, memory+spread)
	suffix, prefixes := c.wideFloats[:spread], c.wideFloats[spread:]

	start, length := 0, 1
	prefixes[0] = widen(1)
	for _, comp := range c.components {
		totals := c.totals(comp)
		before, after := prefixes[start:start+length], prefixes[start+length:]
		for k, ways := range totals {
			w := widen(ways)
			for m, p := range before {
				after[m+k] = after[m+k].plus(p.times(w))
			}
		}
		start += length
		length += len(totals) - 1
	}

	var all, mined, empty wideFloat
	fill := widen(1) // the ways to fill the outside, relative to those at minMines
	for m := minMines; m <= maxMines; m++ {
		outside := spare - m
		suffix[m] = fill
		w := fill.times(prefixes[start+m])
		all = all.plus(w)
		mined = mined.plus(w.times(widen(float64(outside))))
		empty = empty.plus(w.times(widen(float64(c.outsideCells - outside))))
		fill = fill.times(widen(float64(outside) / float64(c.outsideCells-outside+1)))
	}
	if all.frac == 0 {
		return false
	}
	c.outside = chance(mined.over(all), empty.over(all))
	c.logLayouts = all.log() + logChoose(c.outsideCells, spare-minMines)

	for _, comp := range slices.Backward(c.components) {
		totals := c.totals(comp)
		length -= len(totals) - 1
		start -= length
		for k := range totals {
			var w wideFloat
			for m, p := range prefixes[start : start+length] {
				w = w.plus(p.times(suffix[m+k]))
			}
			if totals[k] > 0 {
				c.rest[int(comp.last.at)+k] = w.over(all)
			}
		}
		for m := range length {
			var w wideFloat
			for k, ways := range totals {
				w = w.plus(widen(ways).times(suffix[m+k]))
			}
			suffix[m] = w
		}
	}
	return true
}

// ignoreMineCount gives all totals of every component the same weight.
func (c *counter) ignoreMineCount(t *Tracker) {
	c.outside = chance(float64(max(t.mines, 1)), float64(max(t.unknown-t.mines, 1)))
	for _, comp := range c.components {
		for k := range c.totals(comp) {
			c.rest[int(comp.last.at)+k] = 1
		}
	}
}

// totals returns a component's layouts by mine count, starting at the lowest.
func (c *counter) totals(comp component) []float64 {
	return c.ways[comp.last.at:][:comp.last.hi-comp.last.lo+1]
}

func logChoose(n, k int) float64 {
	a, _ := math.Lgamma(float64(n + 1))
	b, _ := math.Lgamma(float64(k + 1))
	c, _ := math.Lgamma(float64(n - k + 1))
	return a - b - c
}
