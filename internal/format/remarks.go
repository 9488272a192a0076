package format

import (
	"slices"
	"strings"

	"minesweeper/internal/game/round"
)

// A replay has one mode, and EVF has none for a hinted game. So our exports also
// list what sets a game apart: in RAWVF as "Remarks", and in EVF where the name of
// a competition would stand.

const (
	remarkHinted     = "hinted"
	remarkKnownBoard = "known-board"
	remarkNoGuess    = "no-guess"
	remarkForgiving  = "forgiving"
)

// isKnownBoard reports whether the player of a replay that is to be written could know its mines.
func isKnownBoard(f File) bool {
	return f.KnownBoard || f.Round.Origin == round.Known || f.Round.Origin == round.Practice
}

func remarksOn(f File) string {
	var remarks []string
	if f.Round.Assisted {
		remarks = append(remarks, remarkHinted)
	}
	if isKnownBoard(f) {
		remarks = append(remarks, remarkKnownBoard)
	}
	if f.Round.NoGuess {
		remarks = append(remarks, remarkNoGuess)
	}
	if f.Round.Forgiving {
		remarks = append(remarks, remarkForgiving)
	}
	return strings.Join(remarks, " ")
}

// readRemarks takes in the remarks of a file, if we wrote it.
func (h *replayHeader) readRemarks(program, remarks string) {
	if program == programName {
		h.remarks = strings.Fields(remarks)
	}
}

func (h *replayHeader) has(remark string) bool { return slices.Contains(h.remarks, remark) }
