package model

import (
	"fmt"
	"image"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"minesweeper/internal/config"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// minPicturePixels is the least height of a tile at which a picture reads better than text.
const minPicturePixels = 16

// terminal is what is known of the terminal and its pictures. Nothing waits for its answers.
type terminal struct {
	env     tea.EnvMsg
	name    string              // as it gave it, such as "kitty(0.41.1)"
	support tea.ImageSupportMsg // zero until it has answered

	askedName, askedSupport bool

	lines lineNumbers // as of the last frame, in a terminal that keeps old pictures
}

// ask returns the next question that a setting calls for. By default a terminal is
// asked about pictures only once it is known to draw them well, because some others
// print that question on the screen.
func (t *terminal) ask(setting config.Switch) tea.Cmd {
	switch {
	case setting == config.Off:
		return nil
	case setting == config.On, t.isTrusted():
		return t.askSupport()
	case t.askedName || t.isMultiplexed():
		return nil
	default:
		t.askedName = true
		return tea.RequestTerminalVersion
	}
}

func (t *terminal) askSupport() tea.Cmd {
	if t.askedSupport {
		return nil
	}
	t.askedSupport = true
	return tea.RequestImageSupport
}

func (t *terminal) isMultiplexed() bool {
	term := t.env.Getenv("TERM")
	return t.env.Getenv("TMUX") != "" || t.env.Getenv("STY") != "" || t.env.Getenv("ZELLIJ") != "" ||
		strings.HasPrefix(term, "tmux") || strings.HasPrefix(term, "screen")
}

// isTrusted reports whether this is a terminal whose pictures are known to work.
func (t *terminal) isTrusted() bool {
	if t.isMultiplexed() {
		return false
	}
	name := strings.ToLower(t.name)
	var major, minor int
	if _, err := fmt.Sscanf(name, "kitty(%d.%d", &major, &minor); err == nil {
		return major > 0 || minor >= 28 // Bubble Tea places pictures in a way that came with 0.28
	}
	if name == "" { // mlterm does not give its name
		return t.env.Getenv("TERM") == "mlterm"
	}
	for _, known := range []string{"ghostty", "foot", "konsole", "mlterm"} {
		if strings.HasPrefix(name, known) {
			return true
		}
	}
	return false
}

// keepsOldPictures reports whether only clearing the screen is sure to take a picture away.
// Konsole shows it behind new text, and foot keeps it when the characters under it are deleted.
// In both, scrolling some lines shifts pictures onto others.
func (t *terminal) keepsOldPictures() bool {
	return strings.HasPrefix(t.name, "Konsole") || strings.HasPrefix(t.name, "foot")
}

// pictures says what the terminal can do.
func (t *terminal) pictures() ui.PictureSupport {
	// Sixel sends a whole board as half a megabyte.
	isSlow := t.support.Protocol == tea.ImageProtocolSixel && (t.env.Getenv("SSH_CONNECTION") != "" || t.env.Getenv("SSH_TTY") != "")
	switch {
	case t.support.Protocol == tea.ImageProtocolAuto, t.support.Protocol == tea.ImageProtocolHalfBlocks:
		return ui.NoPictures
	case isSlow || !t.isTrusted():
		return ui.DoubtfulPictures
	default:
		return ui.GoodPictures
	}
}

// graphics returns how tiles are drawn under a setting.
func (t *terminal) graphics(setting config.Switch) styles.Graphics {
	g := styles.Graphics{CellWidth: t.support.CellWidth, CellHeight: t.support.CellHeight, IsSixel: t.support.Protocol == tea.ImageProtocolSixel}
	switch {
	case setting == config.On && t.pictures() != ui.NoPictures:
		return g
	case setting == config.Auto && t.pictures() == ui.GoodPictures:
		g.MinHeight = minPicturePixels
		return g
	default:
		return styles.Graphics{}
	}
}

// askTerminal asks what the settings need to know. A look without colour has no pictures.
func (m *Model) askTerminal() {
	if m.context.Styles.MayHavePictures() {
		m.context.Scope.Queue(m.terminal.ask(m.options.Settings.Pictures))
	}
}

// applyGraphics brings the look into line with the terminal's answers. Pictures
// have other sizes than text, so they wait until no game is in view that would move.
func (m *Model) applyGraphics() {
	wanted := m.terminal.graphics(m.options.Settings.Pictures)
	m.context.Pictures = m.terminal.pictures()
	if wanted == m.graphics || m.graphics == (styles.Graphics{}) && m.showsBegunGame() {
		return
	}
	m.graphics = wanted
	m.applySettings()
}

// clearOldPictures clears the screen, in a terminal that needs it, once the pictures have
// moved or gone. It does so too when a line of text has moved, which Bubble Tea does by scrolling.
func (m *Model) clearOldPictures() {
	hadPictures := !m.pictureArea.Empty()
	if !m.terminal.keepsOldPictures() || !hadPictures && m.graphics == (styles.Graphics{}) {
		return
	}
	view := m.page().View()
	m.drawn = &view
	var area image.Rectangle
	for _, picture := range view.Images {
		area = area.Union(image.Rect(picture.X, picture.Y, picture.X+picture.Width, picture.Y+picture.Height))
	}
	lines := numberLines(view.Content)
	if hadPictures && (area != m.pictureArea || lines.movedSince(m.terminal.lines)) {
		m.context.Scope.Queue(tea.ClearScreen)
	}
	m.pictureArea, m.terminal.lines = area, lines
}

// lineNumbers says on which lines of a frame each text stands, whatever its colours.
type lineNumbers map[string][]int

func numberLines(frame string) lineNumbers {
	numbers := lineNumbers{}
	for y, line := range strings.Split(ansi.Strip(frame), "\n") {
		line = strings.TrimRight(line, " ")
		numbers[line] = append(numbers[line], y)
	}
	return numbers
}

// movedSince reports whether a text that stands once in each frame is on another line now.
func (now lineNumbers) movedSince(before lineNumbers) bool {
	for text, is := range now {
		if was := before[text]; len(is) == 1 && len(was) == 1 && is[0] != was[0] {
			return true
		}
	}
	return false
}

func (m *Model) showsBegunGame() bool {
	game := m.options.Session.Current()
	return game != nil && len(m.stack) == 1 && (game.ClockRuns() || game.Board().Status().Over())
}
