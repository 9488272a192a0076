//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
)

// expert is the game that expertFlags deal from the centre, played to its end.
func expert() *round.Round { return fixture.Cleared(engine.Expert.Size(), 7) }

var expertFlags = []string{"--level", "expert", "--seed", "7"}

// keysFor walks the cursor from one cell to a move, and makes it.
func keysFor(from engine.Point, m round.Move) string {
	keys := strings.Repeat("w", max(from.Row-m.At.Row, 0)) + strings.Repeat("\x1b[B", max(m.At.Row-from.Row, 0)) +
		strings.Repeat("h", max(from.Col-m.At.Col, 0)) + strings.Repeat("D", max(m.At.Col-from.Col, 0))
	if m.Kind == round.Flag {
		return keys + "m"
	}
	return keys + " "
}

func TestWholeGames(t *testing.T) {
	r := expert()
	endings := map[string][]round.Move{
		"You won":  r.Moves(),
		"You lost": {r.Moves()[0], {Kind: round.Reveal, At: r.Layout.Mines()[40]}},
	}
	for ending, moves := range endings {
		t.Run(ending+" by keys", func(t *testing.T) {
			term := open(t, program(t.TempDir(), expertFlags...), false)
			term.sees("Safe 381")
			cursor := r.Size.Center()
			for _, m := range moves {
				term.send(keysFor(cursor, m))
				cursor = m.At
			}
			term.sees(ending, "tab details")
			term.send("q")
			term.restored(nil)
		})
		t.Run(ending+" by mouse", func(t *testing.T) {
			term := open(t, program(t.TempDir(), expertFlags...), false)
			x, y := term.find("1       5") // the ruler
			y++
			for i, m := range moves {
				term.click(2*int(m.Kind), x+2*m.At.Col+i%2, y+m.At.Row)
			}
			term.sees(ending, "tab details", "n menu") // the buttons are drawn last
			x, y = term.find("n menu")
			term.click(0, x, y)
			x, y = term.find("q quit")
			term.click(0, x, y)
			term.restored(nil)
		})
	}
}

// restored waits for the program to end, with the terminal as it found it.
func (t *terminal) restored(signal os.Signal) {
	t.Helper()
	if signal != nil {
		_ = t.cmd.Process.Signal(signal)
	}
	if err := t.wait(); err != nil {
		t.Errorf("%v:\n%s", err, t.text())
	}
	out := t.written()
	for _, mode := range []string{"1049", "1003", "1006", "1004", "2004"} { // screen, mouse, focus, paste
		if on := strings.LastIndex(out, "\x1b[?"+mode+"h"); on < 0 || strings.LastIndex(out, "\x1b[?"+mode+"l") < on {
			t.Errorf("mode %s was not set and reset", mode)
		}
	}
	if t.screen.CursorHidden() || strings.Contains(out, "\x00") {
		t.Error("the cursor is still hidden, or a mark meant for the renderer got out")
	}
}

func TestThePickerByMouse(t *testing.T) {
	term := open(t, program(t.TempDir()), true)
	x, y := term.find("Intermediate")
	term.click(0, x, y)
	term.sees("Safe 216")
}

func TestAPipedBoardIsPlayedWithTheTerminalsKeys(t *testing.T) {
	cmd := exec.Command("/bin/sh", "-c", `echo 'S..*' | "$0" --board -`, filepath.Join(bin, "minesweeper"))
	cmd.Env = environment(t.TempDir())
	term := open(t, cmd, false)
	term.sees("Start at S")
	term.send(" ")
	term.sees("You won")
	term.send("q")
	term.restored(nil)
}

func TestASignalSavesAndRestores(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT} {
		home := t.TempDir()
		term := open(t, program(home, append(expertFlags, "--ascii")...), false)
		term.sees("Safe 381")
		term.send(" \tm")
		term.sees("[F]")
		term.restored(signal)

		term = open(t, program(home, "--ascii"), false)
		term.sees("Paused", "Mines 98")
		term.send(" ")
		term.sees("[F]")
		term.send("u")
		term.sees("Mines 99")
	}
}

func TestTwoCopiesKeepToTheirOwnGames(t *testing.T) {
	home := t.TempDir()
	first := open(t, program(home, expertFlags...), false)
	first.sees("Safe 381")
	first.send(" \tm")
	first.sees("Time 0:01")
	second := open(t, program(home), false)
	second.sees("Continue")
	second.send("\x1b[H\r")
	second.sees("open in another window")
	first.kill()
	second.send("\r\r")
	second.sees("Paused", "Mines 98")
}

func TestResizingLeavesNoDebris(t *testing.T) {
	term := open(t, program(t.TempDir(), expertFlags...), false)
	term.sees("Safe 381")
	term.send("mdm")
	term.sees("Mines 97", "? help", "right-click")
	before := term.text()
	for _, window := range []struct {
		width, height int
		shows         string
	}{{160, 50, " 29  30"}, {1, 1, "2"}, {22, 6, "24x9"}, {40, 12, "▸"}} {
		term.resize(window.width, window.height)
		term.sees(window.shows)
	}
	term.resize(80, 24)
	term.until("the first screen again", func() bool { return term.text() == before })
}

func TestTheEnvironmentChoosesTheLook(t *testing.T) {
	color := regexp.MustCompile(`\x1b\[[\d;]*[34]8[;:]`)
	for env, c := range map[string]struct {
		text  string
		color bool
	}{
		"NO_COLOR=yes": {"▪ ▪", false}, "TERM=linux": {"| # #", true}, "LC_ALL=C": {"| # #", true},
		"LANG=zh_CN.UTF-8": {"高级", true}, "LC_MESSAGES=zh_TW.UTF-8": {"地雷", true},
	} {
		cmd := program(t.TempDir(), expertFlags...)
		cmd.Env = append(cmd.Env, env)
		term := open(t, cmd, false)
		term.sees(c.text)
		if color.MatchString(term.written()) != c.color {
			t.Errorf("%s: colour is not %t", env, c.color)
		}
	}
	cmd := program(t.TempDir())
	cmd.Env = append(cmd.Env, "TERM=dumb")
	term := open(t, cmd, true)
	term.sees("Your choice:")
	if strings.Contains(term.written(), "\x1b") {
		t.Errorf("a dumb terminal got %q", term.written())
	}
}
