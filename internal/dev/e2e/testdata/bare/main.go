// Bare is the least Bubble Tea program, for the benchmarks to compare with.
package main

import (
	"fmt"

	tea "charm.land/bubbletea/v2"
)

type keys int

func (keys) Init() tea.Cmd { return nil }

func (k keys) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if _, ok := msg.(tea.KeyPressMsg); ok {
		k++
	}
	return k, nil
}

func (k keys) View() tea.View { return tea.View{Content: fmt.Sprint("Time ", k), AltScreen: true} }

func main() {
	if _, err := tea.NewProgram(keys(0), tea.WithFPS(120)).Run(); err != nil {
		panic(err)
	}
}
