package model

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"minesweeper/engine"
	"minesweeper/internal/config"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn"
	"minesweeper/internal/session"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
	"minesweeper/model/internal/board"
)

// corners has a mine in two corners. Opening 1,4 and 3,1 wins.
const corners = `
	*...
	....
	...*`

// maxRepeats bounds the loops that wait for something to happen.
const maxRepeats = 1000

// tester is what a player needs of a test, or of one run of a property test.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
	Cleanup(func())
}

// player drives a model as Bubble Tea would, inside a bubble of [synctest].
type player struct {
	tester
	model   *Model
	session *session.Session
	store   *store.Store

	results chan tea.Msg // of commands
	// holding keeps results back, in held, for the test to deliver.
	holding bool
	held    []tea.Msg

	frame     string
	clipboard string // as the terminal was asked
	quit      bool
}

// start says how a test's game begins.
type start struct {
	dir       string       // of the database and the settings; a new one if empty
	setup     *round.Setup // nil for the last unfinished game, or else the menu
	replay    *round.Round
	learn     *learn.Request
	settings  string // as "theme=classic ascii=true"
	clipboard func(string) error
}

// run opens the game at 80x24, at noon on a fixed day, and plays it.
func run(t *testing.T, s start, play func(p *player)) {
	t.Helper()
	s.dir = cmp.Or(s.dir, t.TempDir())
	synctest.Test(t, func(t *testing.T) { play(s.open(t)) })
}

func (s start) open(t tester) *player {
	time.Sleep(time.Until(time.Date(2027, 1, 10, 12, 0, 0, 0, time.Local)) - time.Second)
	settings := config.Load(filepath.Join(s.dir, "config.toml"), i18n.Locale{})
	for setting := range strings.FieldsSeq(s.settings) {
		name, value, _ := strings.Cut(setting, "=")
		for _, option := range config.Options {
			if option.Name == name && option.Set(settings, value) != nil {
				t.Fatalf("no such setting: %s", setting)
			}
		}
	}
	p := &player{tester: t, store: store.Open(s.dir), results: make(chan tea.Msg, 10_000)}
	p.session = session.New(p.store, settings)
	t.Cleanup(func() {
		p.session.Leave()
		_ = p.store.Close()
		time.Sleep(time.Minute) // for the timers to end
	})
	if s.setup != nil {
		p.session.Start(*s.setup)
	} else if loaded, err := p.session.Loader().Last(); err != nil {
		t.Fatalf("%v", err)
	} else {
		p.session.Take(loaded)
	}
	p.model = New(Options{
		Session:   p.session,
		Settings:  settings,
		Profile:   colorprofile.TrueColor,
		Warnings:  settings.Problems,
		Replay:    s.replay,
		Learn:     s.learn,
		Clipboard: s.clipboard,
	})
	p.launch(p.model.Init())
	p.resize(80, 24)
	time.Sleep(time.Second) // until then, Esc could be the start of an answer
	return p
}

// on starts on a board, as a board that counts for ranking.
func on(boardText string) start {
	setup := round.Given(fixture.Layout(boardText), round.NoCell)
	setup.Origin = round.Fresh
	return start{setup: &setup}
}

func seeded(size engine.Size, seed uint64) start {
	return start{setup: &round.Setup{Size: size, Seed: seed, Origin: round.Fresh}}
}

func (s start) with(settings string) start {
	s.settings = settings
	return s
}

// launch runs a command in the background.
func (p *player) launch(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	go func() {
		msg := cmd()
		batch, ok := msg.(tea.BatchMsg)
		if !ok {
			p.results <- msg
		}
		for _, cmd := range batch {
			p.launch(cmd)
		}
	}()
}

func (p *player) update(msg tea.Msg) {
	_, cmd := p.model.Update(msg)
	p.frame = p.model.View().Content
	p.launch(cmd)
}

// send gives the model a message, and then the results of all that is not a timer.
func (p *player) send(msg tea.Msg) {
	p.update(msg)
	p.settle()
}

func (p *player) settle() {
	for range maxRepeats {
		synctest.Wait()
		if len(p.results) == 0 {
			return
		}
		p.take(<-p.results)
	}
	p.Fatalf("the commands never end")
}

func (p *player) take(result tea.Msg) {
	switch {
	case result == tea.Quit():
		p.quit = true
	case strings.Contains(fmt.Sprintf("%T", result), "Clipboard"):
		p.clipboard = fmt.Sprint(result)
	case p.holding:
		p.held = append(p.held, result)
	default:
		p.update(result)
	}
}

// release delivers the results that were held, and holds no more.
func (p *player) release() {
	held := p.held
	p.holding, p.held = false, nil
	for _, result := range held {
		p.send(result)
	}
}

// wait lets time pass, and delivers the timers that come due.
func (p *player) wait(d time.Duration) {
	const maxResults = 100_000
	end := time.After(d)
	for range maxResults {
		select {
		case result := <-p.results:
			p.take(result)
		case <-end:
			p.settle()
			return
		}
	}
	p.Fatalf("the commands never end")
}

func (p *player) resize(width, height int) { p.send(tea.WindowSizeMsg{Width: width, Height: height}) }

var sequences = map[string]string{
	"space": " ", "enter": "\r", "esc": "\x1b", "tab": "\t", "backspace": "\x7f", "ctrl+z": "\x1a",
	"up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D", "shift+right": "\x1b[1;2C",
	"delete": "\x1b[3~", "shift+tab": "\x1b[Z",
	"home": "\x1b[H", "end": "\x1b[F", "pgup": "\x1b[5~", "pgdown": "\x1b[6~", "f2": "\x1bOQ",
}

// press takes key names and runs of bytes, set apart by spaces.
func (p *player) press(keys string) {
	for word := range strings.FieldsSeq(keys) {
		p.pressBytes(cmp.Or(sequences[word], word))
	}
}

// pressBytes takes what a terminal sends.
func (p *player) pressBytes(sent string) {
	var decoder uv.EventDecoder
	for data := []byte(sent); len(data) > 0; {
		n, event := decoder.Decode(data)
		data = data[n:]
		p.send(asMessage(event))
	}
}

// asMessage turns a terminal's event into the message that Bubble Tea makes of it.
func asMessage(event uv.Event) tea.Msg {
	switch event := event.(type) {
	case uv.KeyPressEvent:
		return tea.KeyPressMsg(event)
	case uv.MouseClickEvent:
		return tea.MouseClickMsg(event)
	case uv.CursorPositionEvent:
		return tea.CursorPositionMsg(event)
	case uv.TerminalVersionEvent:
		return tea.TerminalVersionMsg(event)
	case uv.BackgroundColorEvent:
		return tea.BackgroundColorMsg(event)
	default:
		return event
	}
}

func (p *player) text() string { return ansi.Strip(p.frame) }

func (p *player) shows(text string) bool { return strings.Contains(p.text(), text) }

// sees wants each text on the screen, or absent if a minus comes first.
func (p *player) sees(texts ...string) {
	p.Helper()
	for _, text := range texts {
		if want, negated := strings.CutPrefix(text, "-"); p.shows(want) == negated {
			p.Fatalf("want %q on the screen:\n%s", text, p.text())
		}
	}
}

// repeatUntil does something until a text is on the screen.
func (p *player) repeatUntil(text string, do func()) {
	p.Helper()
	for range maxRepeats {
		if p.shows(text) {
			return
		}
		do()
	}
	p.sees(text)
}

func (p *player) board(boardText string) {
	p.Helper()
	if got := p.session.Current().Board().String(); got != fixture.Board(boardText) {
		p.Fatalf("the board is\n%s", got)
	}
}

func (p *player) cursorAt(row, col int) {
	p.Helper()
	if got := p.session.Current().Cursor(); got != fixture.At(row, col) {
		p.Fatalf("the cursor is at row %d, column %d", got.Row+1, got.Col+1)
	}
}

// layout is that of a board that needs no scrolling.
func (p *player) layout() board.Layout {
	return new(board.Model).Room(p.model.context, p.session.Current().Board().Size())
}

// cell returns a place in the window where a cell is drawn.
func (p *player) cell(row, col int, button tea.MouseButton) tea.Mouse {
	tile := p.layout().TileAt(fixture.At(row, col))
	return tea.Mouse{X: tile.X + 1, Y: tile.Y, Button: button}
}

func (p *player) click(at tea.Mouse) {
	p.send(tea.MouseClickMsg(at))
	p.send(tea.MouseReleaseMsg(at))
}

// find returns the first place where a text is shown.
func (p *player) find(text string) tea.Mouse {
	p.Helper()
	p.sees(text)
	before, _, _ := strings.Cut(p.text(), text)
	line := before[strings.LastIndex(before, "\n")+1:]
	return tea.Mouse{X: lipgloss.Width(line), Y: strings.Count(before, "\n"), Button: tea.MouseLeft}
}

func (p *player) clickOn(text string) {
	p.Helper()
	p.click(p.find(text))
}

// history returns the stored games, newest first.
func (p *player) history() []history.Entry {
	games, err := p.store.History(store.Filter{}, store.Newest, 0, -1)
	if err != nil {
		p.Fatalf("%v", err)
	}
	return games
}

// storeWins stores games on corners, a minute apart and the newest slowest.
func (p *player) storeWins(count int) {
	for i := range count {
		r := fixture.Round(corners, "o1,4")
		r.Origin = round.Fresh
		r.Apply(round.Move{Kind: round.Reveal, At: fixture.At(3, 1), Time: time.Duration(i+1) * time.Second})
		p.keep(r)
	}
}

// storeGames stores seeded wins of a size.
func (p *player) storeGames(size engine.Size, count uint64) {
	for seed := range count {
		p.keep(fixture.Cleared(size, seed))
	}
}

// becomeSkilled stores the win that ends the player's time as a learner.
func (p *player) becomeSkilled() { p.storeGames(engine.Intermediate.Size(), 1) }

func (p *player) keep(r *round.Round) {
	time.Sleep(time.Minute)
	slot := new(store.Slot)
	p.store.Save(slot, store.Game{Round: *r, Began: time.Now()}, time.Now())
	p.store.Release(slot)
}
