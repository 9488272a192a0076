// Package uitest drives one screen in a test, in place of the root model.
package uitest

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"minesweeper/internal/config"
	"minesweeper/internal/text/i18n"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// Driver gives a screen input, and runs its jobs.
type Driver struct {
	Context ui.Context
	// Asked is the screen's last intent that only the root could follow.
	Asked ui.Intent

	t       *testing.T
	screen  ui.Screen
	results chan tea.Msg
}

// Run shows a screen at 80x24 without colours, and tests it on [synctest]'s clock.
func Run(t *testing.T, screen ui.Screen, test func(d *Driver)) {
	synctest.Test(t, func(t *testing.T) {
		d := &Driver{t: t, screen: screen, results: make(chan tea.Msg, 1000)}
		d.Context = ui.Context{Width: 80, Height: 24, Settings: config.Defaults(), Scope: ui.NewScope()}
		d.Context.Styles = styles.New(styles.Options{Profile: colorprofile.ASCII})
		defer d.Context.Scope.Close()
		d.SetLanguage(i18n.English)
		d.Send(ui.ShownMsg{})
		test(d)
	})
}

// SetLanguage changes the language, as the settings do.
func (d *Driver) SetLanguage(lang i18n.Lang) {
	d.Context.Text = lang.Printer()
	d.Context.Keys = ui.NewKeyMap(d.Context.Settings.Keys, d.Context.Text)
}

// Send gives the screen a message, and then the results of the jobs that do not block.
func (d *Driver) Send(msg tea.Msg) {
	d.Do(ui.Action(func(ctx ui.Context) ui.Intent { return d.screen.Update(ctx, msg) }))
}

// Do follows an intent, and then takes in the results of the jobs that do not block.
func (d *Driver) Do(intent ui.Intent) {
	const maxSteps = 1000
	for range maxSteps {
		d.follow(intent)
		d.start(d.Context.Scope.Commands())
		synctest.Wait()
		if len(d.results) == 0 {
			return
		}
		intent = nil
		if done, ok := (<-d.results).(ui.DoneMsg); ok {
			intent = ui.Action(done.Finish)
		}
	}
	d.t.Fatal("the screen's jobs never end")
}

func (d *Driver) follow(intent ui.Intent) {
	d.Context.Now = time.Now()
	switch intent := intent.(type) {
	case nil:
	case ui.KeyMsg:
		d.Send(intent)
	case ui.Action:
		next := intent(d.Context)
		if syncer, ok := d.screen.(ui.Syncer); ok {
			syncer.Sync(d.Context)
		}
		d.follow(next)
	default:
		d.Asked = intent
	}
}

func (d *Driver) start(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	go func() {
		msg := cmd()
		batch, _ := msg.(tea.BatchMsg)
		for _, cmd := range batch {
			d.start(cmd)
		}
		d.results <- msg
	}()
}

// Press presses the keys whose names are given, with spaces between them.
func (d *Driver) Press(names string) {
	for name := range strings.FieldsSeq(names) {
		d.Send(ui.KeyMsg{Name: name})
	}
}

// Text returns what the screen shows.
func (d *Driver) Text() string { return ansi.Strip(ui.Draw(d.Context, d.screen).String()) }

// Sees wants each text on the screen, or absent if a minus comes first.
func (d *Driver) Sees(texts ...string) {
	d.t.Helper()
	for _, text := range texts {
		if want, negated := strings.CutPrefix(text, "-"); strings.Contains(d.Text(), want) == negated {
			d.t.Fatalf("want %q on the screen:\n%s", text, d.Text())
		}
	}
}

// Find returns the first place where a text is shown.
func (d *Driver) Find(text string) (x, y int) {
	d.t.Helper()
	d.Sees(text)
	before, _, _ := strings.Cut(d.Text(), text)
	return lipgloss.Width(before[strings.LastIndex(before, "\n")+1:]), strings.Count(before, "\n")
}

// ClickOn follows the link at the first place where a text is shown.
func (d *Driver) ClickOn(text string) {
	d.t.Helper()
	d.Do(ui.Draw(d.Context, d.screen).Hit(d.Find(text)))
}
