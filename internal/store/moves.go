package store

// Moves and cells as the database holds them: see the table moves in ../database/migrations/001.sql.

import (
	"bytes"
	"encoding/binary"
	"errors"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
)

const (
	movesPerRow = 128
	// longestGame is far past any real time in milliseconds, and fits a Duration.
	longestGame = 1 << 42
)

func cellIndex(size engine.Size, p engine.Point) int {
	if !size.Contains(p) {
		return -1
	}
	return size.Index(p)
}

func cellAt(size engine.Size, index int) engine.Point {
	if index < 0 || index >= size.Cells() {
		return round.NoCell
	}
	return size.Point(index)
}

func encodeMoves(size engine.Size, moves []round.Move) []byte {
	var data []byte
	for _, m := range moves {
		data = binary.AppendUvarint(data, uint64(m.Kind))
		data = binary.AppendUvarint(data, uint64(cellIndex(size, m.At)+1))
		data = binary.AppendUvarint(data, uint64(m.Time.Milliseconds()))
	}
	return data
}

// decodeMoves reports false if the data is damaged.
func decodeMoves(size engine.Size, data []byte) ([]round.Move, bool) {
	var moves []round.Move
	reader := bytes.NewReader(data)
	for reader.Len() > 0 {
		kind, kindErr := binary.ReadUvarint(reader)
		cell, cellErr := binary.ReadUvarint(reader)
		ms, timeErr := binary.ReadUvarint(reader)
		if errors.Join(kindErr, cellErr, timeErr) != nil || max(kind, cell, ms) > longestGame {
			return nil, false
		}
		moves = append(moves, round.Move{
			Kind: round.Kind(kind),
			At:   cellAt(size, int(cell)-1),
			Time: time.Duration(ms) * time.Millisecond,
		})
	}
	return moves, true
}
