//go:build unix

package e2e

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"golang.org/x/sys/unix"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
)

func TestCtrlLRedraws(t *testing.T) {
	term := open(t, program(t.TempDir()), false)
	for _, screen := range []struct{ keys, shows string }{{"", "Expert"}, {"?", "Close help"}, {"?3", "Safe 381"}} {
		term.send(screen.keys)
		term.sees(screen.shows)
		_, _ = term.Write([]byte("\x1b7\x1b[2J\x1b[Hdebris\x1b8")) // as another program might
		term.send("\x0c")
		term.until("the screen again", func() bool {
			return strings.Contains(term.text(), screen.shows) && !strings.Contains(term.text(), "debris")
		})
	}
}

func TestCtrlLSetsUpATerminalThatWasReset(t *testing.T) {
	term := openAs(t, program(t.TempDir(), "beginner"), fixture.Kitty, 80, 24)
	term.until("the pictures", func() bool { return strings.Contains(term.written(), kittyPicture) })
	before := term.quiet()
	term.send("\x0c")
	for _, wanted := range []string{ansi.SetModeAltScreenSaveCursor, mouseModes, ansi.SetModeMouseExtSgr, ansi.SetModeLightDark, ansi.RequestBackgroundColor, kittyPicture} {
		term.until(strconv.Quote(wanted), func() bool { return strings.Contains(term.written()[before:], wanted) })
	}
}

// mouseModes has the mode that Termux knows, and then the one that others prefer.
const mouseModes = ansi.SetModeMouseButtonEvent + ansi.SetModeMouseAnyEvent

func TestTheGameFollowsTheBackground(t *testing.T) {
	const darkBar, lightBar = "48;2;43;47;72", "48;2;225;230;245"
	term := open(t, program(t.TempDir(), "beginner"), true)
	term.sees("Safe 71")
	for _, change := range []struct{ report, background, bar string }{
		{"\x1b[?997;2n", "ffff/ffff/ffff", lightBar},
		{"\x1b[I", "0000/0000/0000", darkBar}, // focus
	} {
		before := term.quiet()
		term.send(change.report)
		term.until("the question", func() bool { return strings.Contains(term.written()[before:], ansi.RequestBackgroundColor) })
		term.send("\x1b]11;rgb:" + change.background + "\a")
		term.until("the new colours", func() bool { return strings.Contains(term.written()[before:], change.bar) })
	}
	term.send("q")
	term.restored(nil)
	if out := term.written(); !strings.Contains(out, mouseModes) || strings.LastIndex(out, ansi.ResetModeLightDark) < strings.LastIndex(out, ansi.SetModeLightDark) {
		t.Error("a mode was not set, or was left on")
	}
}

func TestTheTerminalIsAskedHowWideBlocksAre(t *testing.T) {
	term := open(t, program(t.TempDir(), "beginner"), true)
	term.sees("Safe 71", "▀▀▀") // without an answer
	term.until("the question", func() bool { return strings.Contains(term.written(), "▀\x1b[6n") })
	term.send("\x1b[1;22R")
	term.until("flat tiles", func() bool { return strings.Contains(term.text(), "Safe 71") && !strings.Contains(term.text(), "▀") })
}

func TestTheLinuxConsolesF2DealsANewBoard(t *testing.T) {
	cmd := program(t.TempDir(), "expert")
	cmd.Env = append(cmd.Env, "TERM=linux")
	term := open(t, cmd, true)
	term.sees("Safe 381")
	term.send(" \x1b[[B")
	term.sees("brings the last game back")
	if strings.Contains(term.text(), "unranked") {
		t.Errorf("it acted as b:\n%s", term.text())
	}
}

// readPID waits for a process to have written its id.
func readPID(t *testing.T, path string) int {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		text, _ := os.ReadFile(path)
		if pid, err := strconv.Atoi(strings.TrimSpace(string(text))); err == nil {
			return pid
		}
	}
	t.Fatalf("%s was never written", path)
	return 0
}

func TestASignalFromOutsideSuspendsAsCtrlZDoes(t *testing.T) {
	home := t.TempDir()
	script := `set -m; sh -c 'echo $$ >pid; exec "$0" expert' "$0"; for i in 1 2; do echo stopped $i; read line; fg; done`
	shell := exec.Command("/bin/sh", "-c", script, filepath.Join(bin, "minesweeper"))
	shell.Env, shell.Dir = environment(home), home
	term := open(t, shell, false)
	term.sees("Safe 381")
	for i := 1; i <= 2; i++ {
		term.send(" ")
		term.sees(fmt.Sprint("Time 0:0", i))
		if err := syscall.Kill(readPID(t, filepath.Join(home, "pid")), syscall.SIGTSTP); err != nil {
			t.Fatal(err)
		}
		term.sees(fmt.Sprint("stopped ", i))
		if out := term.written(); strings.LastIndex(out, "\x1b[?1003l") < strings.LastIndex(out, "\x1b[?1003h") {
			t.Error("the mouse was left on")
		}
		if out := term.written(); strings.LastIndex(out, ansi.ResetModeLightDark) < strings.LastIndex(out, ansi.SetModeLightDark) {
			t.Error("reports of light and dark were left on")
		}
		term.send("\r")
		term.sees("Paused", "? help")
	}
	term.send("q")
	term.restored(nil)
}

func TestTheClipboardsToolIsOutOfReachOfCtrlZ(t *testing.T) {
	home := t.TempDir()
	tool := "#!/bin/sh\ncat >copied\necho $$ >pid\nexec sleep 60\n" // it stalls, too
	for _, name := range []string{"xclip", "pbcopy"} {
		if err := os.WriteFile(filepath.Join(home, name), []byte(tool), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	cmd := program(home, "--width", "3", "--height", "3", "--mines", "8")
	cmd.Env = append(cmd.Env, "PATH="+home+":/bin:/usr/bin")
	term := open(t, cmd, false)
	term.sees("Safe 1")
	term.send(" c")
	pid := readPID(t, filepath.Join(home, "pid"))
	defer func() { _ = syscall.Kill(pid, syscall.SIGKILL) }()
	term.sees("to the clipboard. If")
	if group, err := unix.Getpgid(pid); err != nil || group == cmd.Process.Pid {
		t.Errorf("the tool is in the game's process group: %v", err)
	}
	if copied, _ := os.ReadFile(filepath.Join(home, "copied")); !strings.Contains(string(copied), "| ms1") {
		t.Errorf("the tool got %q", copied)
	}
}

func TestOnWSLOnlyASCIIGoesToTheWindowsClipboardTool(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("WSL is Linux")
	}
	for line, want := range map[string]string{"Minesweeper": "Minesweeper", "扫雷": ""} {
		home := t.TempDir()
		for _, name := range []string{"clip.exe", "powershell.exe"} {
			if err := os.WriteFile(filepath.Join(home, name), []byte("#!/bin/sh\n/bin/cat >copied\n"), 0o700); err != nil {
				t.Fatal(err)
			}
		}
		cmd := program(home, "__copy")
		cmd.Env, cmd.Stdin = append(cmd.Env, "PATH="+home), strings.NewReader(line)
		err := cmd.Run()
		if copied, _ := os.ReadFile(filepath.Join(home, "copied")); string(copied) != want || (err == nil) != (want != "") {
			t.Errorf("%s: the tool got %q: %v", line, copied, err)
		}
	}
}

func TestAKillUnranksOnlyABoardThatWasInView(t *testing.T) {
	for keys, want := range map[string]round.Ranking{"": round.LeftInView, "p": round.Rankable} {
		home := t.TempDir()
		term := open(t, program(home, "expert"), false)
		term.sees("Safe 381")
		term.send(" " + keys)
		ranking := func() round.Ranking {
			st := store.Open(filepath.Join(home, "minesweeper"))
			defer func() { _ = st.Close() }()
			game, err := st.Peek(1)
			if err != nil {
				return round.Chosen
			}
			return game.Round.Ranking()
		}
		for deadline := time.Now().Add(patience); ranking() != want && time.Now().Before(deadline); {
			time.Sleep(time.Millisecond)
		}
		term.kill()
		if got := ranking(); got != want {
			t.Errorf("after %q the ranking is %d, want %d", keys, got, want)
		}
	}
}

func TestLeavingClearsATerminalWithNoAlternateScreen(t *testing.T) {
	for name, leave := range map[string]func(*terminal){
		"q":       func(term *terminal) { term.send("q") },
		"SIGTERM": func(term *terminal) { _ = term.cmd.Process.Signal(syscall.SIGTERM) },
	} {
		term := open(t, program(t.TempDir(), "expert", "--ascii"), false)
		term.sees("Safe 381")
		term.send(" ")
		term.sees("Time 0:01")
		leave(term)
		term.restored(nil)

		plain := vt.NewEmulator(80, 24)
		go func() { _, _ = io.Copy(io.Discard, plain) }()
		_, _ = plain.WriteString(strings.NewReplacer("\x1b[?1049h", "", "\x1b[?1049l", "").Replace(term.written()))
		if left := strings.TrimSpace(plain.String()); left != "" {
			t.Errorf("%s leaves\n%s", name, left)
		}
	}
}

func TestAnExportThatCannotMarkTheGameShowsNothing(t *testing.T) {
	home := t.TempDir()
	term := open(t, program(home, "expert"), false)
	term.sees("Safe 381")
	term.send(" q")
	term.restored(nil)
	if err := os.WriteFile(filepath.Join(home, "taken.mbf"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, output := range []string{"taken.mbf", "no/such/folder.mbf"} {
		if program(home, "export", "last", "--output", output).Run() == nil {
			t.Errorf("%s was written", output)
		}
	}
	if out, _ := program(home, "history").Output(); strings.Contains(string(out), "assisted") {
		t.Errorf("a failed export unranked the game:\n%s", out)
	}

	const refuse = "CREATE TRIGGER refuse BEFORE UPDATE ON games BEGIN SELECT raise(ABORT, 'refused'); END"
	if _, err := database(t, home).Exec(refuse); err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{{"export", "last", "--format", "code"}, {"replay", "last"}} {
		if out, err := program(home, args...).Output(); err == nil || len(out) > 0 {
			t.Errorf("%q gave %q, %v", args, out, err)
		}
	}
}
