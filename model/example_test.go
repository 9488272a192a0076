package model_test

import (
	"fmt"
	"log"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"minesweeper/engine"
	"minesweeper/model"
)

// The zero Options give a whole game that saves nothing.
func Example() {
	if _, err := tea.NewProgram(model.New(model.Options{})).Run(); err != nil {
		log.Fatal(err)
	}
}

// A Model can be driven without a terminal. Here m flags a cell.
func ExampleNew() {
	game := model.New(model.Options{Size: engine.Expert.Size()})
	game.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	game.Update(tea.KeyPressMsg{Code: 'm', Text: "m"})

	screen := strings.TrimSpace(ansi.Strip(game.View().Content))
	status, _, _ := strings.Cut(screen, "\n")
	fmt.Println(strings.Fields(status))
	// Output: [Expert ⚑ Mines 98 Safe 381 :) Time 0:00]
}
