package round

import (
	"minesweeper/engine"
	"minesweeper/internal/game/grade"
)

// Origin says what the player could know of a board beforehand. Saves hold
// these words.
type Origin string

// The origins. Only Fresh and Daily games can be ranked.
const (
	Fresh    Origin = "fresh"
	Daily    Origin = "daily"    // the first attempt at a daily board
	Known    Origin = "known"    // from a seed, a file, a code or an earlier game
	Practice Origin = "practice" // taken over from a replay
	Imported Origin = "imported" // played in another program, or read from a replay file
)

// Setup is how a round begins.
type Setup struct {
	Size    engine.Size
	First   engine.FirstClick
	NoGuess bool
	Grade   grade.Grade // of a no-guess board, if one was asked for
	Strict  bool        // nothing that would unrank the game can be done
	Seed    uint64
	Origin  Origin
	Day     string // of a daily board, as 2006-01-02

	// Layout is zero until the mines are laid. Start then means a cell that is
	// known to be safe, or is NoCell.
	Layout engine.Layout
	Start  engine.Point

	Rival *Rival // who the board came from, or nil
}

// Given returns the setup for a board that is already laid.
func Given(layout engine.Layout, start engine.Point) Setup {
	return Setup{Size: layout.Size(), Layout: layout, Start: start, Origin: Known}
}

// Again returns the setup for playing the same board once more.
func (s Setup) Again() Setup {
	s.Origin = Known
	return s
}

// Next returns the setup of the new board that follows this one.
func (s Setup) Next() Setup {
	next := s.unlaid().Restart()
	return Setup{Size: next.Size(), Seed: next.Seed(), First: s.First, NoGuess: s.NoGuess, Grade: s.Grade, Origin: s.Origin}
}

// unlaid returns the game whose first reveal lays the mines.
func (s Setup) unlaid() engine.Game {
	game, _ := engine.New(s.Size, s.First, s.Seed) // a setup's size is valid
	return game
}

// NextSeed returns the seed of the board that follows this seed's.
func NextSeed(seed uint64) uint64 {
	return Setup{Size: engine.Beginner.Size(), Seed: seed}.Next().Seed
}
