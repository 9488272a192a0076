package model_test

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"minesweeper/engine"
	"minesweeper/model"
)

// drive gives a program a window and some keys, and returns its screen and its last command.
func drive(program tea.Model, keys ...rune) (screen string, cmd tea.Cmd) {
	program.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	for _, key := range keys {
		_, cmd = program.Update(tea.KeyPressMsg{Code: key})
	}
	return ansi.Strip(program.View().Content), cmd
}

func TestThePlainOptionsChooseTheBoardAndTheLanguage(t *testing.T) {
	for want, o := range map[string]model.Options{
		"Safe 216":            {Size: engine.Intermediate.Size()},
		"安全格 381":             {Size: engine.Expert.Size(), Lang: "zh_CN.UTF-8"},
		"Daily board":         {Lang: "tlh"},
		"holds 1 to 80 mines": {Size: engine.Size{Width: 9, Height: 9, Mines: 81}},
	} {
		if screen, _ := drive(model.New(o)); !strings.Contains(screen, want) {
			t.Errorf("want %q on the screen:\n%s", want, screen)
		}
	}
}

func TestAnEmbeddedGameGivesWayAndIsKept(t *testing.T) {
	dir := t.TempDir()
	first := newOffice(dir)
	drive(first, tea.KeyEnter, '3', tea.KeyEnter)
	screen, leave := drive(first, 'q')
	if msg := leave(); msg != (breakOverMsg{}) || !strings.Contains(screen, "Paused") {
		t.Errorf("q gave %#v on\n%s", msg, screen)
	}
	if err := first.game.Close(); err != nil {
		t.Fatal(err)
	}

	second := newOffice(dir)
	if screen, _ := drive(second, tea.KeyEnter); !strings.Contains(screen, "Expert") || !strings.Contains(screen, "Paused") {
		t.Errorf("the next run shows\n%s", screen)
	}
	if err := second.game.Close(); err != nil {
		t.Fatal(err)
	}
}
