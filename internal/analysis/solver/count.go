package solver

// A count takes the frontier a component at a time: a forward pass over each
// (paths.go), their join by mine count (combine.go), then a backward pass that
// gives each box its risk. Its cost is that of the passes, up to the bounds below.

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

// component is a run of layers and the node where all their paths end.
type component struct {
	start, end int
	last       node
}

// counter holds one count's result, and its buffers for the next.
type counter struct {
	cells  []frontierCell
	cellAt []int32 // per grid cell, its place in cells plus one
	clues  []clue
	boxes  []box

	members, begun []clueID
	order          []boxID
	mark           uint32

	components []component
	layers     []layer
	nodes      []node
	edges      []edge
	table      []int32
	ways, rest []float64
	wideFloats []wideFloat

	exact        bool
	outsideCells int     // unknown cells in no counted component
	outside      float64 // the risk of each
	logLayouts   float64
	work         int
}

func (c *counter) large() bool { return cap(c.ways)+cap(c.edges)+cap(c.wideFloats) > 1<<18 }

// count works out every unknown cell's risk and reports whether any layout
// fits. A component past the bounds is counted as if its clues were unseen.
// That only admits more layouts, so what is proven stays true.
func (t *Tracker) count(ctx context.Context) bool {
	for t.deduce() {
	}
	c := &t.counter
	c.exact = true
	c.work = len(t.grid)/16 + 20*len(t.clues)
	if t.contradicted {
		return false
	}
	c.gather(t)
	c.components = c.components[:0]
	c.truncate(lengths{})
	for id := range c.clues {
		if c.clues[id].seen {
			continue
		}
		members := c.connected(clueID(id))
		c.arrange(ctx, t, members)
		before := lengths{layers: len(c.layers), nodes: len(c.nodes), edges: len(c.edges), ways: len(c.ways)}
		switch c.forward(ctx, members) {
		case noLayout:
			return false
		case tooLarge:
			c.truncate(before)
			c.approximate(c.order)
		case counted:
			last := c.nodes[len(c.nodes)-1]
			c.components = append(c.components, component{start: before.layers, end: len(c.layers), last: last})
		}
	}
	c.rest = zeros(c.rest, len(c.ways))
	if !c.combine(t) {
		return false
	}
	for _, comp := range c.components {
		c.backward(comp)
	}
	return true
}

// lengths is how much of the counter's buffers is in use.
type lengths struct{ layers, nodes, edges, ways int }

func (c *counter) truncate(to lengths) {
	c.layers = c.layers[:to.layers]
	c.nodes = c.nodes[:to.nodes]
	c.edges = c.edges[:to.edges]
	c.ways = c.ways[:to.ways]
}

// approximate gives boxes the mean density of their clues.
func (c *counter) approximate(boxes []boxID) {
	c.exact = false
	for _, b := range boxes {
		box := &c.boxes[b]
		for _, id := range box.clues.all() {
			box.risk += float64(c.clues[id].need) / float64(c.clues[id].cells) / float64(box.clues.n)
		}
	}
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
