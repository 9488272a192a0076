package solver

// The frontier is the unknown cells that touch a clue. Cells that touch the
// same clues are interchangeable and form a box; boxes linked by clues form a
// component. Building both is linear in the frontier.

// Clues and boxes are named by their place in the counter's lists.
type (
	clueID = uint16
	boxID  = uint16
)

// idList is a list of at most eight ids.
type idList struct {
	ids [8]uint16
	n   uint8
}

func (f *idList) add(id uint16) {
	f.ids[f.n&7] = id
	f.n++
}

func (f *idList) all() []uint16 { return f.ids[:f.n] }

type frontierCell struct {
	at    index
	clues idList
	box   boxID
}

type box struct {
	clues  idList
	size   int8
	placed bool // it is already in the order being built
	risk   float64
}

type clue struct {
	at          index
	boxes       idList
	need, cells int8
	left        int8  // cells that are not yet in the order
	shift       uint8 // where its need lies in a state's key
	seen        bool  // it belongs to a component
	mark        uint32
}

func (c *counter) gather(t *Tracker) {
	for _, cell := range c.cells {
		c.cellAt[cell.at] = 0
	}
	if len(c.cellAt) < len(t.grid) {
		c.cellAt = make([]int32, len(t.grid))
	}
	c.cells, c.clues, c.boxes = c.cells[:0], c.clues[:0], c.boxes[:0]
	for id, at := range t.activeClues() {
		s := t.grid[at]
		c.clues = append(c.clues, clue{at: at, need: s.need, cells: ones(s.around)})
		for i := range t.cells(at, s.around) {
			if c.cellAt[i] == 0 {
				c.cells = append(c.cells, frontierCell{at: i})
				c.cellAt[i] = int32(len(c.cells))
			}
			c.cells[c.cellAt[i]-1].clues.add(clueID(id))
		}
	}
	for i := range c.cells {
		cell := &c.cells[i]
		cell.box = c.boxOf(&cell.clues)
		c.boxes[cell.box].size++
	}
}

func (c *counter) boxOf(clues *idList) boxID {
	for _, b := range c.clues[clues.ids[0]].boxes.all() {
		if c.boxes[b].clues == *clues {
			return b
		}
	}
	b := boxID(len(c.boxes))
	c.boxes = append(c.boxes, box{clues: *clues})
	for _, id := range clues.all() {
		c.clues[id].boxes.add(b)
	}
	return b
}

// connected lists the clues of start's component, the farthest from it last.
func (c *counter) connected(start clueID) []clueID {
	c.clues[start].seen = true
	c.members = append(c.members[:0], start)
	for next := 0; next < len(c.members); next++ {
		for _, b := range c.clues[c.members[next]].boxes.all() {
			for _, id := range c.boxes[b].clues.all() {
				if !c.clues[id].seen {
					c.clues[id].seen = true
					c.members = append(c.members, id)
				}
			}
		}
	}
	return c.members
}
