//go:build unix

package e2e

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/format"
)

// homeWithReplay returns a new folder that holds game.evf.
func homeWithReplay(t *testing.T) string {
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, "game.evf"), format.EVF(expert(), time.Now(), ""), 0o600); err != nil {
		t.Fatal(err)
	}
	return home
}

func TestNoListOfArgumentsPanics(t *testing.T) {
	home := homeWithReplay(t)
	words := append(strings.Fields(`
		stats history generate analyze replay export completion help learn __complete
		beginner Expert daily last bash 1 0 -1 3,3 99999999999999999999 ms1 ms1xx game.evf . - -- -x 雷
		--level --width --height --mines --first-click --no-guess --seed --board --daily --plain --brief
		--start --format --json --lang --lang=zh --theme --ascii=maybe --help --version evf code`), "", " ", "\x1b[2J")
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		var args []string
		for range 1 + random.IntN(4) {
			args = append(args, words[random.IntN(len(words))])
		}
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		cmd := exec.CommandContext(ctx, filepath.Join(bin, "minesweeper"), args...)
		cmd.Env, cmd.Dir = environment(home), home
		out, _ := cmd.CombinedOutput()
		cancel()
		if code := cmd.ProcessState.ExitCode(); code < 0 || code > 2 || strings.Contains(string(out), "goroutine ") {
			t.Errorf("%q ended with %d:\n%s", args, code, out)
		}
	}
}

func TestAReplayAsTheOneArgumentOpensItsReview(t *testing.T) {
	home := homeWithReplay(t)
	open(t, program(home, "game.evf"), false).sees("Worth another look", "1/")
}

// The program leads its session here, as a tmux pane's own command does.
func TestCtrlZOnlyPausesWithoutAShellToComeBackFrom(t *testing.T) {
	term := open(t, program(t.TempDir(), expertFlags...), false)
	term.sees("Safe 381")
	term.send(" \x1a")
	term.sees("Paused")
	term.send(" \tm")
	term.sees("Mines 98")
}

func TestCtrlZSuspendsUnderAShell(t *testing.T) {
	shell := exec.Command("/bin/sh", "-c", `set -m; "$0" expert; echo stopped; read line; fg`, filepath.Join(bin, "minesweeper"))
	shell.Env = environment(t.TempDir())
	term := open(t, shell, false)
	term.sees("Safe 381")
	term.send(" \x1a")
	term.sees("stopped")
	term.send("\r")
	term.sees("Paused")
	term.send("q")
	term.restored(nil)
}

func TestPlayGoesOnWhileAnotherProgramHoldsTheWriteLock(t *testing.T) {
	home := t.TempDir()
	if err := program(home, "--plain").Run(); err != nil {
		t.Fatal(err)
	}
	hold, err := database(t, home).Begin()
	if err != nil {
		t.Fatal(err)
	}
	term := open(t, program(home), false)
	x, y := term.find("Daily board")
	term.click(0, x, y)
	term.send("\r")
	term.sees("Start at S")
	// The warning comes when a write has waited its time. The screen must not have.
	if strings.Contains(term.text(), "not saving") {
		t.Errorf("the board came only after the wait:\n%s", term.text())
	}
	term.send(" ")
	term.sees("0:01")
	err = hold.Rollback()
	term.send("q")
	if err := errors.Join(err, term.wait()); err != nil {
		t.Fatal(err)
	}
	if games, _ := lastGame(t, home); games != 1 {
		t.Errorf("%d games were saved", games)
	}
}

func TestAGameExportedFromAnotherTerminalComesBackAssisted(t *testing.T) {
	home := t.TempDir()
	term := open(t, program(home, "expert"), false)
	term.sees("Safe 381")
	term.send(" r")
	term.sees("brings the last game back")
	term.until("the game stored as abandoned", func() bool {
		for range 1000 {
			if out, _ := program(home, "history").Output(); strings.Contains(string(out), "Abandoned") {
				return true
			}
		}
		return false
	})
	out, err := program(home, "export", "last", "--format", "code").CombinedOutput()
	if err != nil || !strings.Contains(string(out), "now counts as assisted") {
		t.Fatalf("%v: %s", err, out)
	}
	term.send("u")
	term.sees("assisted")
}
