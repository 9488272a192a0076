// Package linemode is the game line by line, for screen readers and scripts. It
// writes no escape sequences.
package linemode

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"minesweeper/internal/config"
	"minesweeper/internal/learn"
	"minesweeper/internal/session"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
)

// maxLine is the longest line that is read whole.
const maxLine = 4096

// errQuit ends the program: the player asked, the input ended or a signal came.
var errQuit = errors.New("quit")

// errPlay leaves Learn for a game that it has started.
var errPlay = errors.New("play the game")

// errAskAgain is the answer of an option after which its menu still stands.
var errAskAgain = errors.New("ask again")

// console is the conversation with the player.
type console struct {
	ctx      context.Context
	session  *session.Session
	chooser  *session.Chooser
	store    *store.Store
	course   learn.Course
	settings *config.Settings
	text     *i18n.Printer
	in       *bufio.Reader
	out      io.Writer
	broken   error // why the output can no longer be written
	warned   bool  // that games are not being saved
	// listed are the entries that each menu has read out, by its title.
	listed map[string][]string
}

func newConsole(ctx context.Context, s *session.Session, settings *config.Settings, in io.Reader, out io.Writer) *console {
	st := s.Store()
	st.Prepare()
	_ = st.Flush() // so that warn knows of a failure before the first prompt
	return &console{
		ctx:      ctx,
		session:  s,
		chooser:  session.NewChooser(st, settings),
		store:    st,
		course:   learn.New(st),
		settings: settings,
		text:     settings.Printer(),
		in:       bufio.NewReaderSize(in, maxLine),
		out:      out,
		listed:   map[string][]string{},
	}
}

// Run plays the session's game, or shows the menu if it has none, until the
// player quits, the input ends or the context does.
func Run(ctx context.Context, s *session.Session, settings *config.Settings, in io.Reader, out io.Writer) error {
	s.UseScrollback()
	c := newConsole(ctx, s, settings, in, out)
	if s.Current().UnderWay() {
		c.print(c.text.T("plain.resumed"))
	}
	return c.run()
}

func (c *console) run() error {
	for {
		var err error
		if game := c.session.Current(); game != nil && !game.Board().Status().Over() {
			err = c.play()
		} else {
			err = c.menu()
		}
		if err != nil && !errors.Is(err, errPlay) {
			return c.broken
		}
	}
}

// nextLine reads one line in the background, so that a signal need not wait for it.
// Nothing is read ahead: some consoles echo what is typed at the place where the read began.
func (c *console) nextLine() <-chan string {
	lines := make(chan string, 1)
	go func() {
		defer close(lines)
		if line, err := readLine(c.in); err == nil {
			lines <- line
		}
	}()
	return lines
}

// tooLong stands for a line that is too long to be any command, and is none itself.
const tooLong = "..."

func readLine(reader *bufio.Reader) (string, error) {
	data, more, err := reader.ReadLine()
	if !more {
		return string(data), err
	}
	for more && err == nil {
		_, more, err = reader.ReadLine()
	}
	return tooLong, err
}

func (c *console) print(lines ...string) {
	for _, line := range lines {
		if _, err := fmt.Fprintln(c.out, line); err != nil {
			c.broken = err
		}
	}
}

// ask returns the next line that is not blank, in lower case.
func (c *console) ask(prompt string) (string, error) {
	c.warn()
	c.print(prompt)
	for c.broken == nil && c.ctx.Err() == nil {
		select {
		case <-c.ctx.Done():
			return "", errQuit
		case typed, ok := <-c.nextLine():
			line := session.Fold(typed)
			if !ok || line == "q" || line == "quit" || line == "exit" {
				return "", errQuit
			}
			if line != "" {
				return line, nil
			}
		}
	}
	return "", errQuit
}

// warn tells of trouble with the stored games, once.
func (c *console) warn() {
	notice := c.store.TakeNotice()
	if notice != nil {
		c.print(c.text.Err(notice))
	}
	failure := c.store.Failure()
	if failure != nil && !c.warned {
		c.print(c.text.T("store.not_saving", failure))
	}
	c.warned = failure != nil
}

// option is a line of a menu.
type option struct {
	key   string
	label string // empty for one that is taken but not listed
	do    func() error
}

// choose lists the options, asks until one is chosen, and carries it out.
func (c *console) choose(prompt string, options ...option) error {
	c.print(entries(options)...)
	return c.take(prompt, options)
}

// chooseFromMenu is choose for a menu that the player keeps coming back to. After
// the first time, it reads only the entries that have changed. Any leading
// options come first, and are read every time.
func (c *console) chooseFromMenu(title string, options []option, leading ...option) error {
	before, isKnown := c.listed[title]
	c.listed[title] = entries(options)
	options = slices.Concat(leading, options)
	all := entries(options)
	c.print(title)
	c.print(slices.DeleteFunc(slices.Clone(all), func(entry string) bool { return slices.Contains(before, entry) })...)
	if isKnown {
		c.print(c.text.T("plain.list_again"))
	}
	list := option{"list", "", func() error {
		c.print(all...)
		return errAskAgain
	}}
	return c.take(c.text.T("plain.choice"), append(options, list))
}

func entries(options []option) []string {
	var lines []string
	for _, o := range options {
		if o.label != "" {
			lines = append(lines, "  "+o.key+"  "+o.label)
		}
	}
	return lines
}

// take asks until one of the options is chosen, and carries it out.
func (c *console) take(prompt string, options []option) error {
	var keys []string
	for _, o := range options {
		if o.label != "" {
			keys = append(keys, o.key)
		}
	}
	for {
		line, err := c.ask(prompt)
		if err != nil {
			return err
		}
		chosen := slices.IndexFunc(options, func(o option) bool { return o.key == line })
		if chosen < 0 {
			c.print(c.text.T("plain.choose", strings.Join(keys, " ")))
			continue
		}
		err = options[chosen].do()
		if !errors.Is(err, errAskAgain) {
			return err
		}
	}
}
