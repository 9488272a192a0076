//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/dev/fixture"
)

// How each protocol's pictures begin, and how kitty's are removed.
const (
	kittyPicture  = "a=T"
	kittyRemoval  = "a=d"
	sixelPicture  = "\x1bP0;1"
	iTerm2Picture = "\x1b]1337;File"
	// kittyPlace is the character that a cell of a picture holds in kitty's protocol.
	kittyPlace = "\U0010eeee"
)

// withPictures returns a home folder with a value of the pictures setting.
func withPictures(tb testing.TB, value string) string {
	home := tb.TempDir()
	dir := filepath.Join(home, "minesweeper")
	if os.Mkdir(dir, 0o700) != nil || os.WriteFile(filepath.Join(dir, "config.toml"), []byte("pictures = '"+value+"'"), 0o600) != nil {
		tb.Fatal("the settings were not written")
	}
	return home
}

func changed(t fixture.Terminal, change func(*fixture.Terminal)) fixture.Terminal {
	t.Env = append([]string{}, t.Env...)
	change(&t)
	return t
}

func under(t fixture.Terminal, variable string) fixture.Terminal {
	return changed(t, func(t *fixture.Terminal) { t.Env = append(t.Env, variable) })
}

func named(t fixture.Terminal, name string) fixture.Terminal {
	return changed(t, func(t *fixture.Terminal) { t.Name = name })
}

func TestPicturesAreUsedOnlyWhereTheyWork(t *testing.T) {
	const text = ""
	sixelXterm := changed(fixture.Xterm, func(t *fixture.Terminal) { t.Attributes = "63;1;2;4;6;9;15;22" })
	for name, c := range map[string]struct {
		acts          fixture.Terminal
		setting, want string
	}{
		"kitty":            {fixture.Kitty, "auto", kittyPicture},
		"kitty over SSH":   {under(fixture.Kitty, "SSH_TTY=/dev/pts/1"), "auto", kittyPicture},
		"Ghostty":          {named(fixture.Kitty, "ghostty 1.1.3"), "auto", kittyPicture},
		"foot":             {fixture.Foot, "auto", sixelPicture},
		"Konsole":          {fixture.Konsole, "auto", sixelPicture},
		"mlterm":           {fixture.Mlterm, "auto", sixelPicture},
		"an old kitty":     {named(fixture.Kitty, "kitty(0.26.5)"), "auto", text},
		"xterm with Sixel": {sixelXterm, "auto", text},
		"an untried one":   {fixture.WezTerm, "auto", text},
		"foot over SSH":    {under(fixture.Foot, "SSH_TTY=/dev/pts/1"), "auto", text},
		"in GNU screen":    {under(fixture.Kitty, "STY=1.pts"), "auto", text},
		"in Zellij":        {under(fixture.Foot, "ZELLIJ=0"), "auto", text},
		"without colour":   {under(fixture.Kitty, "NO_COLOR=1"), "true", text},
		"turned off":       {fixture.Kitty, "false", text},
		"turned on":        {fixture.WezTerm, "true", iTerm2Picture},
		"on, in iTerm2":    {named(fixture.WezTerm, "iTerm2 3.6.7"), "true", text},
		"Konsole 26.08":    {named(fixture.Konsole, "Konsole 26.08.0"), "true", text},
		"on, without any":  {fixture.Xterm, "true", text},
		"with a tiny font": {changed(fixture.Foot, func(t *fixture.Terminal) { t.Sizes = "\x1b[6;6;3t" }), "auto", text},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			term := openAs(t, program(withPictures(t, c.setting), expertFlags...), c.acts, 140, 45)
			term.sees("Safe 381")
			if c.want != text {
				term.until("a picture", func() bool { return strings.Contains(term.written(), c.want) })
				return
			}
			time.Sleep(300 * time.Millisecond) // for the answers to arrive
			term.send("m")
			term.sees("Mines 98")
			for _, picture := range []string{kittyPicture, sixelPicture, iTerm2Picture} {
				if strings.Contains(term.written(), picture) {
					t.Errorf("it drew %q", picture)
				}
			}
		})
	}
}

func TestPixelTilesAreUsedOnlyWhereTheyAreKnownToWork(t *testing.T) {
	const octant, sextant, text = "\U0001CD00-\U0001CDE5", "\U0001FB00-\U0001FB3B", ""
	fromGnome := func(t fixture.Terminal) fixture.Terminal { return under(t, "VTE_VERSION=8001") }
	for name, c := range map[string]struct {
		acts   fixture.Terminal
		height int
		want   string
	}{
		"GNOME Terminal":       {fixture.Gnome, 24, octant},
		"GNOME Terminal, tall": {fixture.Gnome, 40, sextant},
		"Alacritty":            {fixture.Alacritty, 24, text},
		"Alacritty, tall":      {fixture.Alacritty, 40, sextant},
		"xterm":                {fromGnome(fixture.Xterm), 40, text},
		"VS Code":              {fromGnome(fixture.VSCode), 40, text},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			term := openAs(t, program(t.TempDir(), "beginner"), c.acts, 120, c.height)
			term.sees("Safe 71")
			if c.want != text {
				term.until("pixels", func() bool { return regexp.MustCompile("[" + c.want + "]").MatchString(term.text()) })
				return
			}
			term.quiet()
			if regexp.MustCompile("[" + octant + sextant + "]").MatchString(term.written()) {
				t.Errorf("it drew pixels:\n%s", term.text())
			}
		})
	}
}

// quiet waits until the program has stopped writing, and returns how much it has written.
func (t *terminal) quiet() int {
	for before := -1; before != t.bytesWritten(); time.Sleep(200 * time.Millisecond) {
		before = t.bytesWritten()
	}
	return t.bytesWritten()
}

func TestAStepSendsTwoPicturesAndATickNone(t *testing.T) {
	term := openAs(t, program(t.TempDir(), expertFlags...), fixture.Foot, 140, 45)
	term.until("the pictures", func() bool { return strings.Count(term.written(), sixelPicture) >= 480 })
	term.send(" ")
	term.sees("Time 0:01")
	before := term.quiet()
	term.send("d")
	term.sees("Time 0:04")
	if count := strings.Count(term.written()[before:], sixelPicture); count != 2 {
		t.Errorf("%d pictures were sent", count)
	}
}

func TestNoPictureOutlastsItsBoardInKitty(t *testing.T) {
	term := openAs(t, program(t.TempDir(), expertFlags...), fixture.Kitty, 140, 45)
	stored := func() int {
		return strings.Count(term.written(), kittyPicture) - strings.Count(term.written(), kittyRemoval)
	}
	shown := func() bool { return strings.Contains(term.text(), kittyPlace) }
	term.until("the pictures", shown)
	term.send(" ")
	for _, keys := range [][2]string{{"p", "p"}, {"n", "n"}} {
		term.send(keys[0])
		term.until("no picture after "+keys[0], func() bool { return !shown() && stored() == 0 })
		term.send(keys[1])
		term.until("the pictures again", shown)
	}
	term.resize(20, 5)
	term.until("no picture in a tiny window", func() bool { return !shown() && stored() == 0 })
	term.resize(140, 45)
	term.sees("Paused")
	term.send("p")
	term.until("the pictures again", shown)
	term.send("q")
	term.restored(nil)
	if stored() != 0 {
		t.Errorf("%d pictures are left in the terminal", stored())
	}
}
