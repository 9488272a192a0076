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

// link leads from a node to one of the next layer, if the box takes some mines.
type link struct {
	from, to int32
	mines    int8
}

// edge is a link between the counts of its nodes, which outlast the nodes.
type edge struct {
	from, to int32 // places in ways and rest
	counts   uint16
	mines    int8
}

// layer is a box's number of cells, and its edges.
type layer struct {
	size       int8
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

// forward builds a component's graph in the order of f.order. The bounds apply
// to it together with what the count has used so far.
func (f *frontier) forward(ctx context.Context, comp *component, used cost) outcome {
	f.nodes = append(f.nodes[:0], node{})
	comp.ways = append(comp.ways, 1)
	first := 0
	free := uint32(1<<keySlots - 1)
	for _, b := range f.order {
		next, size := len(f.nodes), f.boxes[b].size
		// Small layers go on past the work bound: one hard component should
		// not cost the easy ones their answers.
		width := next - first
		if width > 256 && (used.work+comp.work > maxWork || ctx.Err() != nil) {
			return tooLarge
		}
		if used.edges+len(comp.edges)+width*int(size+1) > maxEdges || !f.extend(&f.boxes[b], first, &free) {
			return tooLarge
		}
		if len(f.links) == 0 {
			return noLayout
		}
		total := len(comp.ways)
		for i := next; i < len(f.nodes); i++ {
			f.nodes[i].at = int32(total)
			total += int(f.nodes[i].hi-f.nodes[i].lo) + 1
		}
		if used.ways+total > maxWays {
			return tooLarge
		}
		f.addLayer(comp, size, total)
		first = next
	}
	if len(f.order) > 100 && slices.Max(comp.ways) > maxLayouts {
		return tooLarge
	}
	last := f.nodes[first]
	comp.minMines, comp.totals = int(last.lo), comp.ways[last.at:]
	return counted
}

// addLayer carries the ways along f.links. The component then has total of them.
func (f *frontier) addLayer(comp *component, size int8, total int) {
	comp.work += 2*(total-len(comp.ways)) + 8*len(f.links)
	comp.ways = append(comp.ways, make([]float64, total-len(comp.ways))...)
	ways, edges := comp.ways, comp.edges
	for _, l := range f.links {
		a, b := &f.nodes[l.from], &f.nodes[l.to]
		e := edge{from: a.at, to: b.at + a.lo + int32(l.mines) - b.lo, counts: uint16(a.hi - a.lo + 1), mines: l.mines}
		from, to := e.span(ways)
		choices := choose[size][e.mines]
		for m, w := range from {
			to[m] += w * choices
		}
		edges = append(edges, e)
	}
	comp.layers = append(comp.layers, layer{size, int32(len(comp.edges)), int32(len(edges))})
	comp.edges = edges
}

// extend adds the nodes and links that follow from the nodes since first when
// the box takes each number of mines it can. It fails if the key is full.
func (f *frontier) extend(box *box, first int, free *uint32) bool {
	var begin, unit uint64
	var shifts [8]uint8
	var lefts [8]int8
	var ended uint32
	for i, id := range box.clues.all() {
		k := &f.clues[id]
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

	next := len(f.nodes)
	f.links = f.links[:0]
	tableBits := bits.Len(uint((next-first)*int(box.size+1))) + 1
	f.table = zeros(f.table, 1<<tableBits)
	for from := first; from < next; from++ {
		n := f.nodes[from]
		key := n.key + begin
		minMines, maxMines := int8(0), box.size
		for i := range box.clues.n {
			need := int8(key >> (shifts[i] & 63) & (1<<keyBits - 1))
			minMines, maxMines = max(minMines, need-lefts[i]), min(maxMines, need)
		}
		for mines := minMines; mines <= maxMines; mines++ {
			to := f.find(node{key: key - uint64(mines)*unit, lo: n.lo + int32(mines), hi: n.hi + int32(mines)}, tableBits)
			f.links = append(f.links, link{int32(from), to, mines})
		}
	}
	return true
}

// find merges n into the newest layer, through an open-addressed hash table.
func (f *frontier) find(n node, tableBits int) int32 {
	const goldenRatio = 0x9e3779b97f4a7c15
	slot := int(n.key * goldenRatio >> (64 - tableBits))
	for {
		i := f.table[slot]
		if i == 0 {
			f.table[slot] = int32(len(f.nodes))
			f.nodes = append(f.nodes, n)
			return f.table[slot]
		}
		if old := &f.nodes[i]; old.key == n.key {
			old.lo, old.hi = min(old.lo, n.lo), max(old.hi, n.hi)
			return i
		}
		slot = (slot + 1) & (len(f.table) - 1)
	}
}

// span returns the entries at an edge's start, and those they lead to.
func (e edge) span(entries []float64) (from, to []float64) {
	return entries[e.from:][:e.counts], entries[e.to:][:e.counts]
}

// backward gives each of a component's boxes its risk, from the weight of each
// of the component's totals.
func (c *counter) backward(comp *component, weights []float64, boxes []boxOdds) {
	c.rest = zeros(c.rest, len(comp.ways))
	copy(c.rest[len(c.rest)-len(weights):], weights)
	for b, l := range slices.Backward(comp.layers) {
		var mined, empty float64
		for _, e := range comp.edges[l.start:l.end] {
			rest, after := e.span(c.rest)
			ways := comp.ways[e.from:][:len(rest)]
			choices := choose[l.size][e.mines]
			var through float64
			for m := range rest {
				w := after[m] * choices
				rest[m] += w
				through += ways[m] * w
			}
			mined += through * float64(e.mines)
			empty += through * float64(l.size-e.mines)
		}
		boxes[b].risk = chance(mined, empty)
	}
}
