package ui

import (
	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn"
	"minesweeper/internal/learn/topic"
	"minesweeper/internal/store"
)

// Intent is a message from a screen to the root.
type Intent interface{ intent() }

// The intents that change the stack of screens.
type (
	// Back closes the screen, and gives any answer to the one below.
	Back struct{ Answer tea.Msg }
	// Open shows a screen that belongs to the one asking, such as a dialog.
	Open struct{ Screen Screen }

	// ShowBoard closes every screen above the session's game.
	ShowBoard struct {
		Paused bool
		Then   tea.Msg // for the board, if not nil
	}
	// Resume loads an unfinished game and shows it.
	Resume struct{ Game store.Entry }
	// PlayDaily loads today's board and shows it.
	PlayDaily struct{ Level engine.Level }

	// OpenPicker shows the menu.
	OpenPicker struct {
		Then tea.Msg // for the menu, if not nil
	}
	// OpenReview plays a game back.
	OpenReview struct {
		Round *round.Round
		Title string
		Move  int // to open at
	}
	// Watch lets the solver play.
	Watch struct{ Size engine.Size }
	// OpenLearn shows the lessons, and begins any topic that is asked for.
	OpenLearn struct{ Asked learn.Request }
	// Practise begins an endless drill.
	Practise struct{ Topic topic.Topic }
	// TryAgain makes a puzzle of a lost game's fatal move.
	TryAgain struct{ Round *round.Round }
	// OpenProgress shows how play has gone.
	OpenProgress struct{}
	// OpenHistory lists the stored games.
	OpenHistory struct{}
	// OpenSettings shows the settings.
	OpenSettings struct{}
	// OpenHelp shows the rules, and the keys of play.
	OpenHelp struct{}
	// OpenReviewHelp shows the rules, and the keys of a review.
	OpenReviewHelp struct{}
	// Quit ends the program.
	Quit struct{}
)

// The intents that change the [Context].
type (
	// ApplySettings says that a setting has changed.
	ApplySettings struct{}
	// DismissWarnings says that the player has begun to play.
	DismissWarnings struct{}
)

func (Back) intent()            {}
func (Open) intent()            {}
func (ShowBoard) intent()       {}
func (Resume) intent()          {}
func (PlayDaily) intent()       {}
func (OpenPicker) intent()      {}
func (OpenReview) intent()      {}
func (OpenLearn) intent()       {}
func (Practise) intent()        {}
func (TryAgain) intent()        {}
func (Watch) intent()           {}
func (OpenProgress) intent()    {}
func (OpenHistory) intent()     {}
func (OpenSettings) intent()    {}
func (OpenHelp) intent()        {}
func (OpenReviewHelp) intent()  {}
func (Quit) intent()            {}
func (ApplySettings) intent()   {}
func (DismissWarnings) intent() {}
