package solver

// A count takes the frontier a component at a time: a forward pass (paths.go) over
// each that was not kept (component.go), their join by mine count (combine.go),
// then a backward pass that gives each box its risk. Its cost is that of the
// passes, up to the bounds below.

import (
	"context"
	"math"
	"slices"
)

const (
	// Bounds on one count: about 200 MB and half a second.
	maxEdges = 2 << 20
	maxWays  = 6 << 20
	maxWork  = 100 << 20
	// maxLayouts keeps a component's counts, and their products with the
	// smallest weight, inside float64.
	maxLayouts = 1e280
	minChance  = 1e-300
)

// cost is how much of the bounds is used.
type cost struct{ edges, ways, work int }

// progress tells a tracker's positions apart, as long as it only learns more. Any
// other change must mark the count as outdated.
type progress struct{ covered, unknown int }

var outdated = progress{covered: -1}

type frontierCell struct {
	at  index
	box boxID
}

type boxOdds struct{ risk float64 }

// counter holds one count's result, and its buffers for the next.
type counter struct {
	components []*component   // in the order of their first clues
	cells      []frontierCell // in the order that they were counted
	cellAt     []int32        // per grid cell, its place in cells plus one
	boxes      []boxOdds

	upToDateAt   progress
	exact        bool
	outsideCells int     // unknown cells in no counted component
	outside      float64 // the risk of each
	logLayouts   float64
	cost         // the same whether components were kept or counted

	frontier      frontier
	spare         []*component
	marked        []bool // per grid cell
	changed       []index
	factors       []factor // the leaves, and then their products
	leaves        int
	wideFloats    []wideFloat
	all           wideFloat // the layouts that the weights of the factors add up to
	weights, rest []float64
}

func (c *counter) large() bool { return cap(c.frontier.nodes)+cap(c.rest)+cap(c.wideFloats) > maxSpare }

// count works out every unknown cell's risk and reports whether any layout
// fits. A component past the bounds is counted as if its clues were unseen.
// That only admits more layouts, so what is proven stays true.
func (t *Tracker) count(ctx context.Context) bool {
	for t.deduce() {
	}
	c, now := &t.counter, progress{t.covered, t.unknown}
	if c.upToDateAt == now && !t.contradicted {
		return true
	}
	if !t.countLayouts(ctx) {
		return false
	}
	c.listCells(t)
	c.giveRisks()
	if ctx.Err() == nil {
		c.upToDateAt = now
	}
	return true
}

// countLayouts is the first half of a count. It is enough for [Tracker.share], but gives no risks.
func (t *Tracker) countLayouts(ctx context.Context) bool {
	for t.deduce() {
	}
	c := &t.counter
	c.exact, c.upToDateAt = true, outdated
	c.cost = cost{work: len(t.grid)/16 + 20*len(t.activeClues())}
	if t.contradicted {
		return false
	}
	c.frontier.gather(t, c.dropChanged(t))
	for _, comp := range c.components {
		c.charge(comp)
	}
	fits := true
	for id := range c.frontier.clues {
		if !c.frontier.clues[id].seen {
			comp := c.countComponent(ctx, t, clueID(id))
			c.components = append(c.components, comp)
			c.charge(comp)
			c.exact = c.exact && comp.outcome != tooLarge
			fits = fits && comp.outcome != noLayout
		}
	}
	slices.SortFunc(c.components, func(a, b *component) int { return int(a.clues[0].at - b.clues[0].at) })
	return fits && c.combine(t)
}

func (c *counter) charge(comp *component) {
	c.edges += len(comp.edges)
	c.ways += len(comp.ways)
	c.work += comp.work
}

// countComponent counts the component of one of the frontier's clues.
func (c *counter) countComponent(ctx context.Context, t *Tracker, first clueID) *component {
	f, comp := &c.frontier, c.newComponent()
	members := f.connected(first)
	for _, id := range members {
		at := f.clues[id].at
		comp.clues = append(comp.clues, clueState{at, t.grid[at].around, t.grid[at].need})
	}
	comp.work = f.arrange(ctx, t, members)
	for place, b := range f.order {
		for _, id := range f.boxes[b].cells.all() {
			comp.cells = append(comp.cells, frontierCell{at: f.cells[id].at, box: boxID(place)})
		}
	}
	comp.boxes = zeros(comp.boxes, len(f.order))
	f.rewind(members)
	comp.outcome = f.forward(ctx, comp, c.cost)
	switch {
	case comp.outcome == tooLarge:
		comp.edges, comp.ways = nil, nil
		f.approximate(comp.boxes)
	case comp.outcome == counted && len(comp.totals) == 1:
		c.backward(comp, []float64{1}, comp.boxes)
	}
	return comp
}

// approximate gives the boxes of f.order the mean density of their clues.
func (f *frontier) approximate(boxes []boxOdds) {
	for place, b := range f.order {
		clues := f.boxes[b].clues.all()
		for _, id := range clues {
			boxes[place].risk += float64(f.clues[id].need) / float64(f.clues[id].cells) / float64(len(clues))
		}
	}
}

// listCells joins the components' cells and boxes into those of the count.
func (c *counter) listCells(t *Tracker) {
	for _, cell := range c.cells {
		c.cellAt[cell.at] = 0
	}
	if len(c.cellAt) < len(t.grid) {
		c.cellAt = make([]int32, len(t.grid))
	}
	cells, boxes := c.cells[:0], c.boxes[:0]
	for _, comp := range c.components {
		for _, cell := range comp.cells {
			cells = append(cells, frontierCell{at: cell.at, box: boxID(len(boxes)) + cell.box})
			c.cellAt[cell.at] = int32(len(cells))
		}
		boxes = append(boxes, comp.boxes...)
	}
	c.cells, c.boxes = cells, boxes
}

// risk returns a cell's risk after a count, or -1 if it is open.
func (t *Tracker) risk(i index) float64 {
	c := &t.counter
	switch t.grid[i].state {
	case safe:
		return 0
	case mine:
		return 1
	case unknown:
		if at := c.cellAt[i]; at > 0 {
			return c.boxes[c.cells[at-1].box].risk
		}
		return c.outside
	default:
		return -1
	}
}

// share returns the part of the parent's layouts that this fork keeps.
func (t *Tracker) share(parent *Tracker) float64 {
	return math.Exp(t.counter.logLayouts - parent.counter.logLayouts)
}

// chance returns mined/(mined+empty), and 0 or 1 only if that is exact.
func chance(mined, empty float64) float64 {
	switch {
	case mined == 0:
		return 0
	case empty == 0:
		return 1
	default:
		return min(max(mined/(mined+empty), minChance), 1-1e-16)
	}
}

// zeros returns n zero values, in buf's memory if they fit.
func zeros[T any](buf []T, n int) []T {
	buf = slices.Grow(buf[:0], n)[:n]
	clear(buf)
	return buf
}
