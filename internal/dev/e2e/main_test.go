package e2e

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"minesweeper/internal/dev/fixture"
)

// bin is the folder that holds the program.
var bin string

func TestMain(m *testing.M) {
	flag.StringVar(&bin, "bin", "", "a folder with the program already built, where there is no Go, as under Wine")
	flag.Parse()
	if bin != "" {
		m.Run()
		return
	}
	if _, err := exec.LookPath("go"); err != nil {
		fmt.Println("skipped: there is no Go to build the program with, and no -bin")
		return
	}
	var err error
	bin, err = os.MkdirTemp("", "minesweeper-e2e")
	if err == nil {
		defer os.RemoveAll(bin)
		err = build(fixture.Root())
	}
	if err != nil {
		panic(err)
	}
	m.Run()
}

func build(dir string) error {
	cmd := exec.Command("go", "build", "-buildvcs=false", "-o", bin, ".")
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	return nil
}

// environment keeps the program's data and settings in home.
func environment(home string) []string {
	return []string{"HOME=" + home, "XDG_DATA_HOME=" + home, "XDG_CONFIG_HOME=" + home, "LANG=en_US.UTF-8", "TERM=xterm-256color", "COLORTERM=truecolor"}
}

// program returns the command that runs the game.
func program(home string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(bin, "minesweeper"), args...)
	cmd.Env, cmd.Dir = environment(home), home
	return cmd
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Vars = append(append(env.Vars, environment(filepath.Join(env.WorkDir, "home"))...), "PATH="+bin)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// keep PATTERN FILE writes the part of the output that matches to a file.
			"keep": func(ts *testscript.TestScript, _ bool, args []string) {
				ts.Check(os.WriteFile(ts.MkAbs(args[1]), regexp.MustCompile(args[0]).Find([]byte(ts.ReadFile("stdout"))), 0o600))
			},
			// fails CODE ARGS... wants that exit code, and one line of error.
			"fails": func(ts *testscript.TestScript, _ bool, args []string) {
				exit, _ := errors.AsType[*exec.ExitError](ts.Exec("minesweeper", args[1:]...))
				if exit == nil || fmt.Sprint(exit.ExitCode()) != args[0] || strings.Count(ts.ReadFile("stderr"), "\n") != 1 {
					ts.Fatalf("got %v", exit)
				}
			},
		},
	})
}
