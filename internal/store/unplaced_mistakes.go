package store

// Databases up to version 6 store a mistake without its move, and version 3 without its
// game too. A migration cannot find those, since that takes the coach. So such a
// mistake is recognised by its diagram when its game is next analysed.

import (
	"slices"

	"minesweeper/internal/database"
)

// unknownMove stands for the move of such a mistake.
const unknownMove = -1

// sameUnplaced are the ways to recognise such a mistake, the surest first.
var sameUnplaced = []func(Mistake, mistakeMove) bool{
	// Its diagram is the same.
	func(m Mistake, stored mistakeMove) bool {
		return stored.move == unknownMove && stored.id == mistakeID(m.Diagram)
	},
	// Its diagram is another part of the same position.
	func(m Mistake, stored mistakeMove) bool { return !stored.claimed && stored.isShownBy(m) },
	// It is from this game and was dismissed, which in version 6 leaves no diagram to compare.
	func(_ Mistake, stored mistakeMove) bool {
		return !stored.claimed && stored.move == unknownMove && stored.game != noGame && stored.dismissed
	},
	// Its diagram is a part of the positions before several moves, and stands for them all.
	func(m Mistake, stored mistakeMove) bool { return stored.isShownBy(m) },
}

func (stored mistakeMove) isShownBy(m Mistake) bool {
	return stored.move == unknownMove && stored.diagram != "" && m.Shows(stored.diagram)
}

// claimUnplaced is [claim] for the stored mistakes that have no move. One that shows a
// position of this game, but is left over, is tied to the game so that it is deleted with it.
func claimUnplaced(tx *database.Tx, game int64, ids map[string]int64, mistakes []Mistake, stored []mistakeMove) error {
	for _, isSame := range sameUnplaced {
		claim(ids, mistakes, stored, isSame)
	}
	for _, old := range stored {
		if old.game != noGame || old.claimed || !slices.ContainsFunc(mistakes, old.isShownBy) {
			continue
		}
		if _, err := tx.Exec("UPDATE OR REPLACE mistake_moves SET game = ? WHERE game = 0 AND mistake = ?", game, old.id); err != nil {
			return err
		}
	}
	return nil
}
