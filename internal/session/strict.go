package session

import "minesweeper/internal/game/round"

// What would unrank a game, and strict play, which refuses it.

// Strict reports whether the game is played strictly. That follows the
// settings until its first cell opens. Practice is never strict.
func (g *Game) Strict() bool {
	r := &g.state.Round
	if r.Started() {
		return r.Strict
	}
	return g.session.settings.Strict && r.Origin != round.Practice
}

// Allows reports whether the game takes a kind of move. A strict one
// takes no undo, and no flagging around a number.
func (g *Game) Allows(kind round.Kind) bool {
	if !g.Strict() {
		return true
	}
	return kind != round.Undo && kind != round.FlagAround
}

// RefusesUndo reports whether [Session.Undo] would do nothing because play is strict.
func (g *Game) RefusesUndo() bool { return g.previous == nil && !g.Allows(round.Undo) }

// HelpUnranks reports whether [Game.AskForHelp] would unrank a game that can still be ranked.
func (g *Game) HelpUnranks() bool {
	return g.UnderWay() && !g.Strict() && g.Round().Ranking() == round.Rankable
}

// AskForHelp asks to show a hint, the odds or an explanation, and reports whether
// that is allowed. It marks the game as assisted while there is something to
// give away. A game that is over can always be explained.
func (g *Game) AskForHelp() bool {
	r := &g.state.Round
	if r.Game().Status().Over() {
		return true
	}
	if g.Strict() {
		return false
	}
	if r.Started() && !r.Assisted {
		r.Assisted = true
		g.Save()
	}
	return true
}
