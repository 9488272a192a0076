package board

import (
	"minesweeper/engine"
	"minesweeper/internal/text/say"
	"minesweeper/styles"
)

// mark is what is said of one cell.
type mark struct {
	note    styles.Note
	hit     bool
	assumed bool
	letter  byte
	reduced bool
	needs   engine.Cell // of a reduced number
	tint    styles.Series
	shade   styles.Shade
}

func (m mark) on(tile styles.Tile) styles.Tile {
	if m.note != styles.NoNote || m.letter != 0 {
		tile.Note = m.note
	}
	if m.hit {
		tile.Cell = engine.Exploded
	}
	if m.reduced {
		tile.Cell, tile.Reduced = m.needs, true
	}
	if tile.Cell != engine.Exploded { // it stands for itself
		tile.Letter = m.letter
	}
	tile.Assumed = m.assumed
	tile.Tint, tile.Shade = m.tint, m.shade
	return tile
}

func (s *Scene) change(cells []engine.Point, change func(*mark)) {
	if s.marks == nil {
		s.marks = map[engine.Point]mark{}
	}
	for _, p := range cells {
		m := s.marks[p]
		change(&m)
		s.marks[p] = m
	}
}

// Mark says something of some cells.
func (s *Scene) Mark(note styles.Note, cells ...engine.Point) {
	s.change(cells, func(m *mark) { m.note = note })
}

// Tint colours a cell as a series.
func (s *Scene) Tint(p engine.Point, series styles.Series, shade styles.Shade) {
	s.change([]engine.Point{p}, func(m *mark) { m.tint, m.shade = series, shade })
}

// Letter puts a letter on a cell, in the full colour of a series.
func (s *Scene) Letter(p engine.Point, series styles.Series, letter byte) {
	s.change([]engine.Point{p}, func(m *mark) { m.tint, m.letter = series, letter })
}

// MarkStage marks the cells that a stage speaks of.
func (s *Scene) MarkStage(stage say.Stage) {
	s.Mark(styles.Clue, stage.Clues...)
	s.Mark(styles.Mine, stage.Mines...)
	s.Mark(styles.Safe, stage.Safe...)
	s.change(stage.Hit, func(m *mark) { m.hit = true })
	s.change(stage.AssumedMines, func(m *mark) { m.note, m.assumed = styles.Mine, true })
	s.change(stage.AssumedSafe, func(m *mark) { m.note, m.assumed = styles.Safe, true })
	for _, group := range stage.Groups {
		s.change(group.Cells, func(m *mark) { m.letter = group.Letter[0] })
	}
	for _, number := range stage.Reduced {
		s.change([]engine.Point{number.At}, func(m *mark) { m.reduced, m.needs = true, engine.Cell(number.Needs) })
	}
}
