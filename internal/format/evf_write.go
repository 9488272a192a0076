package format

import (
	"encoding/binary"
	"math"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
)

// EVF writes a round, less its undone moves, as EVF version 4.
func EVF(r *round.Round, began time.Time, player string) []byte {
	return writeEVF(File{Round: r, Began: began, Player: player})
}

func writeEVF(f File) []byte {
	r := f.Round.Standing()
	rec := record(r)
	started := f.Began.Add(rec.start)
	var summary byte
	if !rec.marked {
		summary |= evfNoFlags
	}
	if r.Game().Status() == engine.Won {
		summary |= evfWon
	}
	data := []byte{evfVersion, summary, evfNoQuestionMarks, byte(r.Size.Height), byte(r.Size.Width)}
	data = appendUint16(data, r.Size.Mines)
	data = append(data, cellPixels)
	data = appendUint16(data, int(modeOf(f)))
	data = appendUint16(data, r.Layout.Figures().BBBV)
	data = binary.BigEndian.AppendUint32(data, uint32(rec.length().Milliseconds()))
	data = append(data, "XX"...) // no country
	data = binary.BigEndian.AppendUint64(data, uint64(started.UnixMicro()))
	data = binary.BigEndian.AppendUint64(data, uint64(started.Add(rec.length()).UnixMicro()))
	data = appendText(data, programName)
	data = appendText(data, playerName(f.Player))
	data = appendText(data, remarksOn(f)) // competition
	data = appendText(data, "")           // unique id
	data = appendUint16(data, 0)          // no device id
	data = append(data, round.Pack(r.Layout)...)
	data = appendUint16(data, 0) // no metrics
	data = appendEVFEvents(data, rec.events)
	return appendUint16(data, 0) // no checksum
}

func appendEVFEvents(data []byte, events []event) []byte {
	var last event
	for _, e := range events {
		gap := e.ms - last.ms
		for gap > math.MaxUint8 {
			pause := min(gap, math.MaxUint16)
			data = append(data, evfPause)
			data = appendUint16(data, pause)
			gap -= pause
		}
		data = append(data, byte(e.action), byte(gap))
		data = appendUint16(data, e.x-last.x)
		data = appendUint16(data, e.y-last.y)
		last = e
	}
	return append(data, evfEnd)
}

func modeOf(f File) gameMode {
	switch s := f.Round.Setup; {
	case isKnownBoard(f):
		return modeKnownLayout
	case s.NoGuess:
		return modeNoGuess
	case s.First == engine.Opening && s.Origin != round.Imported: // whose rule is not known
		return modeOpening
	default:
		return modeStandard
	}
}
