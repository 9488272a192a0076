package format

import (
	"bytes"
	"fmt"
	"strings"

	"minesweeper/engine"
)

// timestampLayout is ISO 8601 with milliseconds and the zone.
const timestampLayout = "2006-01-02T15:04:05.000Z07:00"

// writeRAWVF writes a round without its undone moves.
func writeRAWVF(f File) []byte {
	r := f.Round
	rec := record(r.Standing())
	var out bytes.Buffer
	fmt.Fprintln(&out, "RawVF_Version: Rev6")
	fmt.Fprintln(&out, "Program:", programName)
	fmt.Fprintln(&out, "Player:", playerName(f.Player))
	if !f.Began.IsZero() {
		fmt.Fprintln(&out, "Timestamp:", f.Began.Add(rec.start).Format(timestampLayout))
	}
	fmt.Fprintln(&out, "Level:", rawvfLevel(r.Size))
	fmt.Fprintln(&out, "Width:", r.Size.Width)
	fmt.Fprintln(&out, "Height:", r.Size.Height)
	fmt.Fprintln(&out, "Mines:", r.Size.Mines)
	fmt.Fprintln(&out, "Marks: Off")
	if remarks := remarksOn(f); remarks != "" {
		fmt.Fprintln(&out, "Mode:", rawvfMode(f))
		fmt.Fprintln(&out, "Remarks:", remarks)
	}
	fmt.Fprintln(&out, "Board:")
	fmt.Fprint(&out, strings.ReplaceAll(r.Layout.String(), ".", "0"))
	fmt.Fprintln(&out, "Events:")
	for _, e := range rec.events {
		if e.action == earlyFlag { // RAWVF has no word for it
			e.action = rightDown
			writeRAWVFEvent(&out, e)
			e.action = rightUp
		}
		writeRAWVFEvent(&out, e)
	}
	return out.Bytes()
}

func writeRAWVFEvent(out *bytes.Buffer, e event) {
	col := e.x/cellPixels + 1
	row := e.y/cellPixels + 1
	fmt.Fprintf(out, "%d.%03d %s %d %d (%d %d)\n", e.ms/1000, e.ms%1000, rawvfActions[e.action], col, row, e.x, e.y)
}

// rawvfMode gives the weightiest of a game's remarks, in the words of other programs.
func rawvfMode(f File) string {
	switch {
	case f.Round.Assisted:
		return "Cheat (hinted)"
	case isKnownBoard(f):
		return "Upk"
	default:
		return "No Guess"
	}
}

func rawvfLevel(size engine.Size) string {
	switch size {
	case classicBeginner:
		return "Beginner"
	case engine.Intermediate.Size():
		return "Intermediate"
	case engine.Expert.Size():
		return "Expert"
	default:
		return "Custom"
	}
}
