package solver

// The frontier is the unknown cells that touch a clue. Cells that touch the
// same clues are interchangeable and form a box; boxes linked by clues form a
// component. Building both is linear in the frontier.

// Clues and boxes are named by their place in the frontier's lists.
type (
	clueID = uint16
	boxID  = uint16
)

// idList is a list of at most eight ids.
type idList struct {
	ids [8]uint16
	n   uint8
}

func (l *idList) add(id uint16) {
	l.ids[l.n&7] = id
	l.n++
}

func (l *idList) all() []uint16 { return l.ids[:l.n] }

// frontier is the part of the frontier that has to be counted, and the buffers for that.
type frontier struct {
	cells  []linkedCell
	cellAt []int32 // per grid cell, its place in this list of cells plus one, while they are gathered
	clues  []clue
	boxes  []box

	members, begun []clueID
	order          []boxID
	mark           uint32

	nodes []node
	links []link // into the newest layer
	table []int32
}

type linkedCell struct {
	at    index
	clues idList
}

type box struct {
	clues  idList
	cells  idList
	size   int8
	placed bool // it is already in the order being built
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

// gather makes the boxes of some clues, which must be whole components.
func (f *frontier) gather(t *Tracker, clues []index) {
	if len(f.cellAt) < len(t.grid) {
		f.cellAt = make([]int32, len(t.grid))
	}
	f.cells, f.clues, f.boxes = f.cells[:0], f.clues[:0], f.boxes[:0]
	for id, at := range clues {
		s := t.grid[at]
		f.clues = append(f.clues, clue{at: at, need: s.need, cells: ones(s.around)})
		for i := range t.cells(at, s.around) {
			if f.cellAt[i] == 0 {
				f.cells = append(f.cells, linkedCell{at: i})
				f.cellAt[i] = int32(len(f.cells))
			}
			f.cells[f.cellAt[i]-1].clues.add(clueID(id))
		}
	}
	for id := range f.cells {
		cell := &f.cells[id]
		f.cellAt[cell.at] = 0
		b := f.boxOf(&cell.clues)
		f.boxes[b].cells.add(uint16(id))
		f.boxes[b].size++
	}
}

func (f *frontier) boxOf(clues *idList) boxID {
	for _, b := range f.clues[clues.ids[0]].boxes.all() {
		if f.boxes[b].clues == *clues {
			return b
		}
	}
	b := boxID(len(f.boxes))
	f.boxes = append(f.boxes, box{clues: *clues})
	for _, id := range clues.all() {
		f.clues[id].boxes.add(b)
	}
	return b
}

// connected lists the clues of start's component, the farthest from it last.
func (f *frontier) connected(start clueID) []clueID {
	f.clues[start].seen = true
	f.members = append(f.members[:0], start)
	for next := 0; next < len(f.members); next++ {
		for _, b := range f.clues[f.members[next]].boxes.all() {
			for _, id := range f.boxes[b].clues.all() {
				if !f.clues[id].seen {
					f.clues[id].seen = true
					f.members = append(f.members, id)
				}
			}
		}
	}
	return f.members
}
