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

// camera is an xterm on a display of its own. After an error it does nothing more.
type camera struct {
	dir      string
	display  string
	window   string
	programs []*exec.Cmd
	frames   []string // as arguments for ImageMagick
	err      error
}

func startCamera(dir, program string) (*camera, error) {
	c := &camera{dir: dir}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp")
	out, err := server.StdoutPipe()
	if err != nil {
		return nil, err
	}
	c.start(server)
	number, _ := bufio.NewReader(out).ReadString('\n') // without one, xterm fails
	c.display = ":" + strings.TrimSpace(number)
	c.start(c.command("xterm", "-geometry", "80x24+0+0", "-b", "8", "-bw", "0", "-bg", "#16161e", "-fg", "#d0d0d8",
		"-fa", "DejaVu Sans Mono", "-fs", "13", "-tn", "xterm-256color", "-e", "env", "COLORTERM=truecolor", program))
	c.window = c.run("xdotool", "search", "--sync", "--onlyvisible", "--limit", "1", "--class", "xterm")
	c.run("xdotool", "mousemove", "1", "1", "windowfocus", c.window)
	time.Sleep(time.Second)
	return c, nil
}

func (c *camera) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"), "DISPLAY=" + c.display, "LANG=C.UTF-8",
		"HOME=" + c.dir, "XDG_DATA_HOME=" + c.dir, "XDG_CONFIG_HOME=" + c.dir,
	}
	return cmd
}

func (c *camera) start(cmd *exec.Cmd) {
	if c.err == nil {
		c.err = cmd.Start()
	}
	if c.err == nil {
		c.programs = append(c.programs, cmd)
	}
}

func (c *camera) run(name string, args ...string) string {
	if c.err != nil {
		return ""
	}
	out, err := c.command(name, args...).Output()
	if err != nil {
		c.err = fmt.Errorf("%s: %w", name, err)
	}
	return strings.TrimSpace(string(out))
}

// skip presses keys unseen.
func (c *camera) skip(keys ...string) {
	for _, key := range keys {
		c.run("xdotool", "key", key)
		time.Sleep(30 * time.Millisecond)
	}
}

// film presses keys, and takes a picture that shows for a while.
func (c *camera) film(shown time.Duration, keys ...string) {
	c.skip(keys...)
	time.Sleep(80 * time.Millisecond)
	path := filepath.Join(c.dir, strconv.Itoa(len(c.frames))+".png")
	c.run("import", "-window", c.window, path)
	c.frames = append(c.frames, "-delay", strconv.Itoa(int(shown/(10*time.Millisecond))), path)
}

func (c *camera) save(output string) error {
	c.run("convert", slices.Concat(c.frames, []string{"+dither", "-loop", "0", "-layers", "Optimize", output})...)
	return c.err
}

func (c *camera) stop() {
	for _, program := range slices.Backward(c.programs) {
		_ = program.Process.Signal(os.Interrupt) // it may have ended already
		_ = program.Wait()
	}
}
