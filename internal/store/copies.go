package store

// What happens when two copies of one game meet:
//
//   - The copy that got further takes the other's place, and an original takes that
//     of its replay. Two that were each won or lost in their own way are both kept.
//   - A mark that unranks either copy stays, and copies that went different ways
//     count as assisted.
//
// Every computer decides alike, so the order of imports does not matter.

import (
	"bytes"
	"cmp"
	"time"

	"minesweeper/internal/game/round"
)

// Copy is a game from a replay or a database, ready to be stored. It takes little
// memory, and all its figures follow from its moves.
type Copy struct {
	row      gameRow
	identity identity
	figures  figures
	fromFile bool // a replay file, and not a database
	isDated  bool // that file says when the game was played
	damaged  bool // then it has no figures, and its play is not known
}

// FromReplay returns a replay as an imported game. One that was neither won nor
// lost counts as abandoned.
func FromReplay(r *round.Round, began time.Time, knownBoard bool) Copy {
	g := Game{Round: *r.Snapshot(), Began: began, Abandoned: true, KnownBoard: knownBoard}
	g.Round.Origin = round.Imported
	game := newCopy(&g, rowOf(&g, began.Add(r.Time())))
	game.fromFile, game.isDated = true, true
	return game
}

// Undated returns the copy of a replay whose date is only a stand-in, such as that of its file.
func (c Copy) Undated() Copy {
	c.isDated = false
	return c
}

// newCopy takes a row's dates and marks, and works out the rest from its game.
func newCopy(g *Game, stored gameRow) Copy {
	r := &g.Round
	row := rowOf(g, time.UnixMilli(stored.updated))
	row.id = stored.id
	row.ended = stored.ended
	row.utcOffset = stored.utcOffset
	row.ranked = row.ranked && stored.ranked
	row.moves = encodeMoves(r.Size, r.Moves())
	return Copy{row: row, identity: identify(row, r), figures: figuresOf(r, r.Score())}
}

// replaces reports whether this copy is to be kept rather than a stored one. Another
// file of the same replay has no more to give than its date, however its moves are written.
func (c Copy) replaces(stored Copy) bool {
	if c.fromFile {
		return stored.damaged || c.correctsDateOf(stored.row)
	}
	return stored.damaged || compareStages(c.row, stored.row) > 0
}

// correctsDateOf reports whether a replay was stored with a date that is too late:
// that of its file, or one in the future.
func (c Copy) correctsDateOf(stored gameRow) bool {
	const zonesApart = 26 * time.Hour // some formats give local time
	isWrong := c.isDated || stored.started > time.Now().UnixMilli()
	return stored.isImported() && isWrong && stored.started-c.row.started > zonesApart.Milliseconds()
}

func isIdentical(a, b gameRow) bool {
	return compareStages(a, b) == 0 && a.marks == b.marks && a.setup.NoGuess == b.setup.NoGuess && a.setup.Origin == b.setup.Origin
}

// compareStages orders two copies of a game: the greater is the one to keep.
// Whatever can differ has its turn, but for the marks.
func compareStages(a, b gameRow) int {
	return cmp.Or(
		compareBools(!a.isImported(), !b.isImported()),
		compareBools(a.isDecided(), b.isDecided()),
		cmp.Compare(len(a.moves), len(b.moves)),
		cmp.Compare(a.ms, b.ms),
		compareBools(!a.open, !b.open),
		cmp.Compare(b.started, a.started), // a file's time is later than its game's
		cmp.Compare(a.updated, b.updated),
		bytes.Compare(a.moves, b.moves),
	)
}

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	default:
		return -1
	}
}

// wentAnotherWay reports whether each of two copies has moves that the other lacks.
// The moves of a replay differ with its format, and so say nothing.
func (c Copy) wentAnotherWay(other Copy) bool {
	if c.damaged || other.damaged || c.row.isImported() || other.row.isImported() {
		return false
	}
	return !bytes.HasPrefix(c.row.moves, other.row.moves) && !bytes.HasPrefix(other.row.moves, c.row.moves)
}

// endedAnotherWay reports whether two copies are both to be kept.
func (c Copy) endedAnotherWay(other Copy) bool {
	return c.row.isDecided() && other.row.isDecided() && c.wentAnotherWay(other)
}

// withMarksOf returns the copy as it is after it has met another. A replay and its
// original have their marks for different reasons, and do not share them.
func (c Copy) withMarksOf(other Copy) Copy {
	if c.row.isImported() != other.row.isImported() {
		return c
	}
	m := &c.row.marks
	m.assisted = m.assisted || other.row.assisted || c.wentAnotherWay(other)
	m.leftInView = m.leftInView || other.row.leftInView && !other.row.isSnapshotOf(c.row)
	m.knownBoard = m.knownBoard || other.row.knownBoard
	m.forgiving = m.forgiving || other.row.forgiving
	if c.row.setup.Origin == round.Daily && other.row.setup.Origin == round.Known { // it turned out to be no first attempt
		c.row.setup.Origin = round.Known
	}
	if c.row.isImported() { // not every format says so
		c.row.setup.NoGuess = c.row.setup.NoGuess || other.row.setup.NoGuess
	}
	c.row.ranked = c.row.ranked && c.row.facts().IsRanked()
	return c
}

// isSnapshotOf reports whether a row is an unfinished game as it stood at some time on
// the way to a later copy. A game is saved as left in view for as long as its clock runs,
// so a backup that was made during play has that mark for no fault of the player's.
func (row gameRow) isSnapshotOf(later gameRow) bool {
	rest, isStart := bytes.CutPrefix(later.moves, row.moves)
	if !isStart || !row.open || row.updated > later.updated {
		return false
	}
	next, _ := decodeMoves(later.setup.Size, rest) // damaged moves count as none
	if len(next) == 0 {
		return row.ms <= later.ms
	}
	return row.ms <= next[0].Time.Milliseconds()
}
