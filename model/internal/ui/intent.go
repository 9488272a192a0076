package ui

import (
	"math/rand/v2"

	"minesweeper/engine"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn"
)

// Intent is what a screen asks of the root. It is returned by Update, or stands
// behind a link, an item of a list or a job.
type Intent interface{ intent() }

// Action is an intent to change the screen's own state.
type Action func(Context) Intent

// Sequence is several intents, followed in order. A dialog answers with
// Sequence{Back{}, action}, which runs the action on the screen that asked.
type Sequence []Intent

// CommandMsg is a key that was chosen in the help. Like a [KeyMsg], it is also
// the intent to send itself to the screen on top.
type CommandMsg struct{ Key KeyMsg }

// The intents that close every other screen and show a game.
type (
	// ShowBoard returns to the current game.
	ShowBoard struct{}
	// Play begins a game.
	Play struct{ Setup round.Setup }
	// Resume loads an unfinished game.
	Resume struct{ Game history.Entry }
	// PlayIn begins a game on a random board of a mode.
	PlayIn struct{ Mode history.Mode }
	// PlayDaily loads the board of a day.
	PlayDaily struct {
		Level engine.Level
		Day   string
	}
	// TakeOver plays on from a round's first moves.
	TakeOver struct {
		Round  *round.Round
		Moves  int
		Cursor engine.Point
	}
)

// The intents that open or close one screen.
type (
	// Back closes the screen.
	Back struct{}
	// Open shows a screen that belongs to the one asking, such as a dialog.
	Open struct{ Screen Screen }
	// OpenPicker shows the menu, and goes on to any board that was pasted.
	OpenPicker struct{ Pasted string }
	// OpenReview plays a game back.
	OpenReview struct {
		Round *round.Round
		Title string
	}
	// Watch lets the solver play.
	Watch struct{ Size engine.Size }
	// OpenLearn shows the lessons, and begins any topic that is asked for.
	OpenLearn struct{ Asked learn.Request }
	// Practise begins an endless drill.
	Practise struct{ Topic topic.Topic }
	// TryAgain makes a puzzle of a lost game's fatal move.
	TryAgain struct{ Round *round.Round }
)

// Signal is an intent that needs no arguments.
type Signal uint8

// The signals.
const (
	OpenProgress Signal = iota
	OpenCalendar
	OpenHistory
	OpenImport
	OpenBackup
	OpenSettings
	OpenHelp
	OpenResultHelp
	OpenReviewHelp
	OpenTiles
	SettingsChanged
	TilesChanged
	SwapButtons
	MoveMade  // in the current game
	LeaveGame // saves the current game, lets go of it, and shows the menu
	Quit
)

func (Action) intent()     {}
func (Sequence) intent()   {}
func (KeyMsg) intent()     {}
func (CommandMsg) intent() {}
func (ShowBoard) intent()  {}
func (Play) intent()       {}
func (Resume) intent()     {}
func (PlayDaily) intent()  {}
func (PlayIn) intent()     {}
func (TakeOver) intent()   {}
func (Back) intent()       {}
func (Open) intent()       {}
func (OpenPicker) intent() {}
func (OpenReview) intent() {}
func (Watch) intent()      {}
func (OpenLearn) intent()  {}
func (Practise) intent()   {}
func (TryAgain) intent()   {}
func (Signal) intent()     {}

// TodaysPractice begins today's practice.
func TodaysPractice() Intent {
	return OpenLearn{Asked: learn.Request{Topic: topic.Today, Seed: rand.Uint64()}}
}
