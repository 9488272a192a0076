package session

import (
	"math/rand/v2"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/config"
	"minesweeper/internal/game/grade"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
)

// Chooser remembers, from one run to the next, what kind of board the player wants.
type Chooser struct {
	store    *store.Store
	settings *config.Settings
	picked   history.Mode
}

// NewChooser reads the last choice from the disk.
func NewChooser(st *store.Store, settings *config.Settings) *Chooser {
	return &Chooser{store: st, settings: settings, picked: st.Picked()}
}

// Picked returns the last choice.
func (c *Chooser) Picked() history.Mode { return c.picked }

// TurnNoGuess turns the no-guess switch, whose positions are off, any and each grade.
func (c *Chooser) TurnNoGuess(steps int) {
	size := c.picked.Size
	positions := []history.Mode{{Size: size}, {Size: size, NoGuess: true}}
	for _, g := range grade.All {
		positions = append(positions, history.Mode{Size: size, NoGuess: true, Grade: g})
	}
	now := max(slices.Index(positions, c.picked), 0)
	c.picked = positions[(now+steps+len(positions))%len(positions)]
	c.store.Pick(c.picked)
}

// Pick remembers a size, and returns a random board of it.
func (c *Chooser) Pick(size engine.Size) round.Setup {
	c.picked.Size = size
	c.store.Pick(c.picked)
	return c.Random(size)
}

// Random returns a random board, of the kind that was picked last.
func (c *Chooser) Random(size engine.Size) round.Setup {
	mode := c.picked
	mode.Size = size
	return c.RandomIn(mode)
}

// RandomIn returns a random board of a mode, and leaves the player's choice as it is.
func (c *Chooser) RandomIn(mode history.Mode) round.Setup {
	return round.Setup{
		Size:    mode.Size,
		NoGuess: mode.NoGuess,
		Grade:   mode.Grade,
		First:   c.settings.FirstClick,
		Seed:    rand.Uint64(),
		Origin:  round.Fresh,
	}
}
