package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// recorder is an xterm on a display of its own. After an error it does nothing more.
type recorder struct {
	dir      string
	display  string
	window   string
	programs []*exec.Cmd
	frames   []string // as arguments for ImageMagick
	err      error
}

func startRecorder(dir, program string) (*recorder, error) {
	rec := &recorder{dir: dir}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp")
	out, err := server.StdoutPipe()
	if err != nil {
		return nil, err
	}
	rec.start(server)
	number, _ := bufio.NewReader(out).ReadString('\n') // without one, xterm fails
	rec.display = ":" + strings.TrimSpace(number)
	rec.start(rec.command("xterm", "-geometry", "80x24+0+0", "-b", "8", "-bw", "0", "-bg", "#16161e", "-fg", "#d0d0d8",
		"-fa", "DejaVu Sans Mono", "-fs", "13", "-tn", "xterm-256color", "-e", "env", "COLORTERM=truecolor", program))
	rec.window = rec.run("xdotool", "search", "--sync", "--onlyvisible", "--limit", "1", "--class", "xterm")
	rec.run("xdotool", "mousemove", "1", "1", "windowfocus", rec.window)
	time.Sleep(time.Second)
	return rec, nil
}

func (rec *recorder) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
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
	out, err := rec.command(name, args...).Output()
	if err != nil {
		rec.err = fmt.Errorf("%s: %w", name, err)
	}
	return strings.TrimSpace(string(out))
}

// press presses keys without taking a picture.
func (rec *recorder) press(keys ...string) {
	for _, key := range keys {
		rec.run("xdotool", "key", key)
		time.Sleep(30 * time.Millisecond)
	}
}

// capture presses keys, and takes a picture that shows for a while.
func (rec *recorder) capture(shown time.Duration, keys ...string) {
	rec.press(keys...)
	time.Sleep(80 * time.Millisecond)
	path := filepath.Join(rec.dir, strconv.Itoa(len(rec.frames))+".png")
	rec.run("import", "-window", rec.window, path)
	rec.frames = append(rec.frames, "-delay", strconv.Itoa(int(shown/(10*time.Millisecond))), path)
}

func (rec *recorder) save(output string) error {
	rec.run("convert", slices.Concat(rec.frames, []string{"+dither", "-loop", "0", "-layers", "Optimize", output})...)
	return rec.err
}

func (rec *recorder) stop() {
	for _, program := range slices.Backward(rec.programs) {
		_ = program.Process.Signal(os.Interrupt) // it may have ended already
		_ = program.Wait()
	}
}
