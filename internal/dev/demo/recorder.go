package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// gifFilter drops repeated frames and gives the rest one palette. Dithering would
// speckle the flat tiles, and make the file larger.
const gifFilter = "mpdecimate=hi=0:lo=0,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none"

// timeout ends a recording that hangs, as when no window opens.
const timeout = 2 * time.Minute

// recorder is a kitty window on a display of its own. After an error it runs nothing more.
type recorder struct {
	ctx      context.Context
	dir      string
	display  string
	window   string
	programs []*exec.Cmd
	err      error
}

// inKitty starts the program on the board, with a config.toml and no games, and calls use.
func inKitty(program, config string, columns int, use func(*recorder)) error {
	dir, err := os.MkdirTemp("", "minesweeper-demo")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	settings := filepath.Join(dir, "minesweeper")
	if err := os.Mkdir(settings, 0o700); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(settings, "config.toml"), []byte(config), 0o600); err != nil {
		return err
	}

	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	rec := &recorder{ctx: ctx, dir: dir}
	defer rec.stop()
	server := rec.command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset")
	out, err := server.StdoutPipe()
	if err != nil {
		return err
	}
	rec.start(server)
	number, _ := bufio.NewReader(out).ReadString('\n') // without one, kitty fails
	rec.display = ":" + strings.TrimSpace(number)
	rec.start(rec.command("kitty", "-o", "remember_window_size=no",
		"-o", fmt.Sprintf("initial_window_width=%dc", columns), "-o", "initial_window_height=27c", "-o", "window_padding_width=6",
		"-o", "font_family=DejaVu Sans Mono", "-o", "font_size=13", "-o", "background=#16161e", "-o", "foreground=#d0d0d8",
		"--", program, board))
	rec.window = rec.run("xdotool", "search", "--sync", "--onlyvisible", "--limit", "1", "--class", "kitty")
	rec.run("xdotool", "mousemove", "1279", "799", "windowfocus", rec.window) // the cursor would follow a pointer in the window
	if rec.err != nil {
		return rec.err
	}
	time.Sleep(3 * time.Second) // for the first frame
	use(rec)
	return rec.err
}

func (rec *recorder) command(name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(rec.ctx, name, args...)
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"), "DISPLAY=" + rec.display, "LANG=C.UTF-8",
		"HOME=" + rec.dir, "XDG_DATA_HOME=" + rec.dir, "XDG_CONFIG_HOME=" + rec.dir,
	}
	return cmd
}

func (rec *recorder) start(cmd *exec.Cmd) {
	if rec.err == nil {
		rec.err = cmd.Start()
	}
	if rec.err == nil {
		rec.programs = append(rec.programs, cmd)
	}
}

func (rec *recorder) run(name string, args ...string) string {
	if rec.err != nil {
		return ""
	}
	cmd := rec.command(name, args...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		rec.err = fmt.Errorf("%s: %w", name, err)
	}
	return strings.TrimSpace(string(out))
}

// press presses a key, and waits.
func (rec *recorder) press(key string, wait time.Duration) {
	rec.run("xdotool", "key", key)
	time.Sleep(wait)
}

// grab returns the arguments that make ffmpeg read the window, followed by those for its output.
func (rec *recorder) grab(output ...string) []string {
	return append([]string{"-v", "error", "-y", "-f", "x11grab", "-framerate", "25", "-draw_mouse", "0",
		"-window_id", rec.window, "-i", rec.display}, output...)
}

// photograph writes a picture of the window.
func (rec *recorder) photograph(output string) {
	rec.run("ffmpeg", rec.grab("-frames:v", "1", "-update", "1", output)...)
}

// film writes a GIF of the window while play runs. It films in real time, so that
// the clock and the end of a game look as they do to a player.
func (rec *recorder) film(output string, play func()) {
	if rec.err != nil {
		return
	}
	video := filepath.Join(rec.dir, "video.mov")
	camera := rec.command("ffmpeg", rec.grab("-c:v", "qtrle", video)...) // lossless, and cheap enough not to slow the game
	camera.Stderr = os.Stderr
	keys, err := camera.StdinPipe()
	if err == nil {
		err = camera.Start()
	}
	if err != nil {
		rec.err = err
		return
	}
	play()
	_, err = keys.Write([]byte("q"))
	rec.err = errors.Join(rec.err, err, camera.Wait())
	// The last frame's repeats are dropped too, so it needs a delay of its own, in hundredths of a second.
	rec.run("ffmpeg", "-v", "error", "-y", "-i", video, "-filter_complex", gifFilter, "-vsync", "vfr", "-final_delay", "300", output)
}

// checkWon fails the recording if the moves no longer win the game.
func (rec *recorder) checkWon(program string) {
	if games := rec.run(program, "history", "--json"); rec.err == nil && !strings.Contains(games, `"won"`) {
		rec.err = fmt.Errorf("the recorded game was not won: %s", games)
	}
}

func (rec *recorder) stop() {
	for _, program := range slices.Backward(rec.programs) {
		_ = program.Process.Signal(os.Interrupt) // it may have ended already
		_ = program.Wait()
	}
}
