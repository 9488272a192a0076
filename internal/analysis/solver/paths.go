package solver

// A component's layouts are paths through a layered graph, a layer per box. A
// node is what the begun clues still need; it carries the number of ways to
// reach it, by mines used. The forward pass gives the component's layouts by
// mine count. Once combine has weighted those counts, the backward pass gives
// each box its risk. The cost is edges times the spread of mine counts.
//
// Weights are only multiplied by whole numbers and added, so a positive one
// never rounds to zero: a weight of zero is a proof.

import (
	"context"
	"math/bits"
	"slices"
)

const (
	keyBits  = 3 // a clue that the cheap rules left needs at most 7
	keySlots = 64 / keyBits
)

type node struct {
	key    uint64
	lo, hi int32 // mines used so far
	at     int32 // where its counts start in ways and rest
}

type edge struct {
	from, to int32
	mines    int8
}

// layer is a box and its edges.
type layer struct {
	box        boxID
	start, end int32
}

var choose = func() (t [9][9]float64) {
	for n := range t {
		t[n][0] = 1
		for k := 1; k <= n; k++ {
			t[n][k] = t[n-1][k-1] + t[n-1][k]
		}
	}
	return t
}()

type outcome uint8

const (
	counted outcome = iota
	noLayout
	tooLarge
)

func (c *counter) forward(ctx context.Context, members []clueID) outcome {
	c.rewind(members)
	first := len(c.nodes)
	c.nodes = append(c.nodes, node{at: int32(len(c.ways))})
	c.ways = append(c.ways, 1)
	free := uint32(1<<keySlots - 1)
	for _, b := range c.order {
		next, size := len(c.nodes), c.boxes[b].size
		// Small layers go on past the work bound: one hard component should
		// not cost the easy ones their answers.
		width := next - first
		if width > 256 && (c.work > maxWork || ctx.Err() != nil) {
			return tooLarge
		}
		if len(c.edges)+width*int(size+1) > maxEdges {
			return tooLarge
		}
		start := len(c.edges)
		if !c.extend(&c.boxes[b], first, &free) {
			return tooLarge
		}
		if len(c.nodes) == next {
			return noLayout
		}
		total := len(c.ways)
		for i := next; i < len(c.nodes); i++ {
			c.nodes[i].at = int32(total)
			total += int(c.nodes[i].hi-c.nodes[i].lo) + 1
		}
		if total > maxWays {
			return tooLarge
		}
		c.work += 2*(total-len(c.ways)) + 8*(len(c.edges)-start)
		c.ways = append(c.ways, make([]float64, total-len(c.ways))...)
		for _, e := range c.edges[start:] {
			from, to := c.span(e, c.ways, c.ways)
			for m, w := range from {
				to[m] += w * choose[size][e.mines]
			}
		}
		c.layers = append(c.layers, layer{b, int32(start), int32(len(c.edges))})
		first = next
	}
	if len(c.order) > 100 && slices.Max(c.ways) > maxLayouts {
		return tooLarge
	}
	return counted
}

// extend adds the nodes and edges that follow from the nodes since first when
// the box takes each number of mines it can. It fails if the key is full.
func (c *counter) extend(box *box, first int, free *uint32) bool {
	var begin, unit uint64
	var shifts [8]uint8
	var lefts [8]int8
	var ended uint32
	for i, id := range box.clues.all() {
		k := &c.clues[id]
		if k.left == k.cells {
			if *free == 0 {
				return false
			}
			k.shift = uint8(bits.TrailingZeros32(*free) * keyBits)
			*free &= *free - 1
			begin += uint64(k.need) << k.shift
		}
		k.left -= box.size
		if k.left == 0 {
			ended |= 1 << (k.shift / keyBits)
		}
		unit += 1 << k.shift
		shifts[i], lefts[i] = k.shift, k.left
	}
	*free |= ended

	next := len(c.nodes)
	tableBits := bits.Len(uint((next-first)*int(box.size+1))) + 1
	c.table = zeros(c.table, 1<<tableBits)
	for from := first; from < next; from++ {
		n := c.nodes[from]
		key := n.key + begin
		minMines, maxMines := int8(0), box.size
		for i := range box.clues.n {
			need := int8(key >> (shifts[i] & 63) & (1<<keyBits - 1))
			minMines, maxMines = max(minMines, need-lefts[i]), min(maxMines, need)
		}
		for mines := minMines; mines <= maxMines; mines++ {
			to := c.find(node{key: key - uint64(mines)*unit, lo: n.lo + int32(mines), hi: n.hi + int32(mines)}, tableBits)
			c.edges = append(c.edges, edge{int32(from), to, mines})
		}
	}
	return true
}

// find merges n into the newest layer, through an open-addressed hash table.
func (c *counter) find(n node, tableBits int) int32 {
	const goldenRatio = 0x9e3779b97f4a7c15
	slot := int(n.key * goldenRatio >> (64 - tableBits))
	for {
		i := c.table[slot]
		if i == 0 {
			c.table[slot] = int32(len(c.nodes))
			c.nodes = append(c.nodes, n)
			return c.table[slot]
		}
		if old := &c.nodes[i]; old.key == n.key {
			old.lo, old.hi = min(old.lo, n.lo), max(old.hi, n.hi)
			return i
		}
		slot = (slot + 1) & (len(c.table) - 1)
	}
}

// span returns the entries at an edge's start, and those they lead to.
func (c *counter) span(e edge, starts, ends []float64) (from, to []float64) {
	a, b := &c.nodes[e.from], &c.nodes[e.to]
	from = starts[a.at : a.at+a.hi-a.lo+1]
	return from, ends[b.at+a.lo+int32(e.mines)-b.lo:][:len(from)]
}

func (c *counter) backward(comp component) {
	for _, l := range slices.Backward(c.layers[comp.start:comp.end]) {
		box := &c.boxes[l.box]
		var mined, empty float64
		for _, e := range c.edges[l.start:l.end] {
			rest, after := c.span(e, c.rest, c.rest)
			ways := c.ways[c.nodes[e.from].at:][:len(rest)]
			var through float64
			for m := range rest {
				w := after[m] * choose[box.size][e.mines]
				rest[m] += w
				through += ways[m] * w
			}
			mined += through * float64(e.mines)
			empty += through * float64(box.size-e.mines)
		}
		box.risk = chance(mined, empty)
	}
}
