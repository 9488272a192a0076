package model_test

import (
	"log"

	tea "charm.land/bubbletea/v2"

	"minesweeper/model"
)

// breakOverMsg says that the player has left the game.
type breakOverMsg struct{}

// office is a program that offers a game of Minesweeper as a break.
type office struct {
	game    *model.Model
	playing bool
}

func newOffice(dataDir string) *office {
	return &office{game: model.New(model.Options{
		Lang:    "en",
		DataDir: dataDir,
		Quit:    func() tea.Msg { return breakOverMsg{} },
	})}
}

func (o *office) Init() tea.Cmd { return o.game.Init() }

// Update gives the game the player's input only during a break, but every other message always.
func (o *office) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case breakOverMsg:
		o.playing = false
	case tea.KeyPressMsg:
		if !o.playing {
			return o, o.press(msg.String())
		}
	case tea.MouseMsg, tea.PasteMsg:
		if !o.playing {
			return o, nil
		}
	}
	_, cmd := o.game.Update(msg)
	return o, cmd
}

func (o *office) press(key string) tea.Cmd {
	if key == "q" || key == "ctrl+c" {
		return tea.Quit
	}
	o.playing = key == "enter"
	return nil
}

func (o *office) View() tea.View {
	if o.playing {
		return o.game.View()
	}
	return tea.NewView("Hard at work. Press Enter for a break, or q to go home.")
}

// The game can be one screen of another Bubble Tea program.
func Example_embedded() {
	o := newOffice("office-games")
	if _, err := tea.NewProgram(o).Run(); err != nil {
		log.Print(err)
	}
	if err := o.game.Close(); err != nil {
		log.Print(err)
	}
}
