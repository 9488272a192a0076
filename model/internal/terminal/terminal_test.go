package terminal_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"

	"minesweeper/internal/config"
	"minesweeper/model/internal/terminal"
	"minesweeper/styles"
)

const (
	none   = tea.ImageProtocolHalfBlocks
	kitty  = tea.ImageProtocolKitty
	sixel  = tea.ImageProtocolSixel
	iTerm2 = tea.ImageProtocolITerm2

	pictures, octants, sextants, text = styles.PictureTiles, styles.OctantTiles, styles.SextantTiles, styles.TextTiles
)

func answered(env, name string, protocol tea.ImageProtocol) *terminal.Model {
	t := terminal.New(terminal.Options{Profile: colorprofile.TrueColor})
	t.Update(tea.EnvMsg(append(strings.Fields(env), "LANG=C.UTF-8")))
	if name != "" {
		t.Update(tea.TerminalVersionMsg{Name: name})
	}
	t.Update(tea.ImageSupportMsg{Protocol: protocol, CellWidth: 10, CellHeight: 20})
	return t
}

func TestEachTerminalGetsTheBestTilesThatAreKnownToWork(t *testing.T) {
	for _, c := range []struct {
		env, name    string
		protocol     tea.ImageProtocol
		auto, forced styles.Kind // by default, and with pictures = true
		isOffered    bool        // the choice of tiles
	}{
		{"", "VTE(8001)", none, octants, octants, false},
		{"", "VTE(7600)", none, sextants, sextants, false},
		{"VTE_VERSION=8001", "XTerm(379)", none, text, text, false},
		{"VTE_VERSION=8001 TERM_PROGRAM=vscode", "", none, text, text, true},
		{"TERM_PROGRAM=vscode", "xterm.js(6.1.0)", sixel, text, pictures, true},
		{"WT_SESSION=1", "", sixel, text, pictures, true},
		{"TERM_PROGRAM=Apple_Terminal", "", none, text, text, false},
		{"", "iTerm2 3.6.7", iTerm2, sextants, sextants, false},
		{"", "iTerm2 3.5.14", iTerm2, text, text, false},
		{"LC_TERMINAL=iTerm2", "", iTerm2, text, text, true},
		{"", "WezTerm 20240203-110809-5046fc22", iTerm2, sextants, pictures, true},
		{"", "WezTerm 20250713-135109-85c587f9", iTerm2, octants, pictures, true},
		{"", "Konsole 26.04.3", sixel, pictures, pictures, false},
		{"", "Konsole 26.07.80", sixel, sextants, sextants, false},
		{"", "Konsole 27.04.0", sixel, sextants, sextants, false},
		{"", "kitty(0.41.1)", kitty, pictures, pictures, false},
		{"", "kitty(0.26.5)", kitty, text, text, false},
		{"SSH_TTY=/dev/pts/1", "foot(1.21.0)", sixel, octants, pictures, false},
		{"TMUX=1", "foot(1.21.0)", sixel, text, text, true},
		{"", "tmux 3.5a", sixel, text, text, true},
		{"TMUX=1", "kitty(0.41.1)", kitty, text, pictures, true},
	} {
		term, settings := answered(c.env, c.name, c.protocol), config.Defaults()
		auto, isOffered := term.Look(settings).Kind(), term.MayDoBetter(settings)
		settings.Pictures = config.On
		if forced := term.Look(settings).Kind(); auto != c.auto || forced != c.forced || isOffered != c.isOffered {
			t.Errorf("%+v: got %s, %s, %t", c, auto, forced, isOffered)
		}
	}
}

func TestAlacrittyGetsSextantsFromTheVersionThatDrawsThem(t *testing.T) {
	for version, want := range map[int]styles.Kind{1700: text, 2200: text, 2300: sextants, 2500: sextants} {
		term := answered("TERM=alacritty", "", none)
		term.Update(uv.SecondaryDeviceAttributesEvent{0, version, 1})
		if got := term.Look(config.Defaults()).Kind(); got != want {
			t.Errorf("%d gets %s", version, got)
		}
	}
}

func TestAWayForcesNoMoreThanItMust(t *testing.T) {
	for name, want := range map[string][]string{
		"VTE(8001)":       {"octants auto auto", "sextants auto sextants", "text auto false"},
		"":                {"pictures true auto", "octants auto true", "sextants auto sextants", "text auto auto"},
		"Konsole 26.04.3": {"pictures auto auto", "octants false true", "sextants false auto", "text false false"},
		"Konsole 26.08.0": {"octants auto true", "sextants auto auto", "text auto false"},
	} {
		protocol := sixel
		if name == "VTE(8001)" {
			protocol = none
		}
		var got []string
		for _, way := range answered("", name, protocol).Ways(*config.Defaults()) {
			got = append(got, string(way.Look.Kind())+" "+string(way.Pictures)+" "+string(way.PixelTiles))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q has %q", name, got)
		}
	}
}

func TestAChangeOfFontClearsTheOldPictures(t *testing.T) {
	cmd := answered("", "Konsole 22.12.3", sixel).Update(tea.ImageSupportMsg{Protocol: sixel, CellWidth: 8, CellHeight: 16})
	if cmd == nil || cmd() != tea.ClearScreen() {
		t.Error("the screen was not cleared")
	}
}

func TestPicturesWaitForTheSizeOfACellAfterAResize(t *testing.T) {
	for _, answers := range [][]tea.Msg{
		{uv.CellSizeEvent{Width: 10, Height: 20}},
		{uv.CellSizeEvent{Width: 8, Height: 16}, tea.ImageSupportMsg{Protocol: sixel, CellWidth: 8, CellHeight: 16}},
	} {
		term := answered("", "Konsole 22.12.3", sixel)
		for i, msg := range slices.Insert(answers, 0, tea.Msg(tea.WindowSizeMsg{Width: 100, Height: 30})) {
			term.Update(msg)
			view := tea.View{Images: make([]tea.Image, 1)}
			term.ClearOldPictures(&view)
			if isLast := i == len(answers); (view.Images != nil) != isLast {
				t.Errorf("after %v, there are %d pictures", msg, len(view.Images))
			}
		}
	}
}

func FuzzOnlyATerminalOfTheTableGetsMoreThanText(f *testing.F) {
	f.Add("kitty(0.99999999999999999999)")
	f.Add("VTE")
	inTable := regexp.MustCompile(`^(vte|alacritty|iterm2|wezterm|konsole|kitty|foot|ghostty|mlterm)($|[ (])`)
	f.Fuzz(func(t *testing.T, name string) {
		if kind := answered("", name, sixel).Look(config.Defaults()).Kind(); kind != text && !inTable.MatchString(strings.ToLower(name)) {
			t.Errorf("%q gets %s", name, kind)
		}
	})
}
