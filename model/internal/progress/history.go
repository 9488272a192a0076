package progress

import (
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/round"
	"minesweeper/internal/say"
	"minesweeper/internal/session"
	"minesweeper/internal/store"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
)

// historyPage is how many games are held at once. The rest are read as the
// selection nears them.
const historyPage = 400

// History lists every game, newest first.
type History struct {
	session   *session.Session
	clipboard board.Clipboard
	list      ui.List
	listing   ui.Request
	page      gamesMsg
	opening   ui.Request
	code      board.Code
}

// NewHistory returns the screen.
func NewHistory(s *session.Session, clipboard board.Clipboard) *History {
	return &History{session: s, clipboard: clipboard}
}

// use is what is wanted of a stored game.
type use uint8

const (
	review use = iota
	playAgain
	copyCode
)

type (
	gamesMsg struct {
		id    ui.RequestID
		first int // the place of games[0] among all
		games []store.Entry
		lines []string // the heading, then games
		count int
		err   error
	}
	openedMsg struct {
		id    ui.RequestID
		use   use
		round *round.Round
		err   error
	}
	rowMsg struct{ index int }
)

// Waiting implements [ui.Waiter].
func (h *History) Waiting() bool { return h.listing.Pending() || h.opening.Pending() }

// Update implements [ui.Screen].
func (h *History) Update(ctx ui.Context, msg tea.Msg) (ui.Intent, tea.Cmd) {
	switch msg := msg.(type) {
	case ui.ShownMsg:
		return nil, h.load(ctx)
	case gamesMsg:
		if h.listing.Finish(msg.id) {
			h.page = msg
		}
	case ui.KeyMsg:
		return h.press(ctx, msg)
	case tea.MouseWheelMsg:
		return nil, h.move(ctx, ui.WheelStep(msg))
	case rowMsg: // one click selects, the next opens
		if msg.index == h.list.Selected {
			return h.choose(ctx), nil
		}
		return nil, h.move(ctx, msg.index-h.list.Selected)
	case use:
		return nil, h.open(msg)
	case openedMsg:
		return h.finishOpening(ctx, msg)
	case board.CopiedMsg:
		return nil, h.code.Finish(msg)
	}
	return nil, nil
}

func (h *History) load(ctx ui.Context) tea.Cmd {
	games := h.session.Games()
	first := max(h.list.Selected-historyPage/2, 0)
	_, id := h.listing.Start()
	return func() tea.Msg {
		msg := gamesMsg{id: id, first: first}
		msg.games, msg.err = games.History(store.Filter{}, store.Newest, first, historyPage)
		msg.count, _ = games.Count(store.Filter{}) // it fails as History does
		msg.lines = say.History(ctx.Text, msg.games)
		return msg
	}
}

func (h *History) press(ctx ui.Context, msg ui.KeyMsg) (ui.Intent, tea.Cmd) {
	keys, rows := ctx.Keys, h.layout(ctx).rows
	h.code.Hide()
	switch {
	case key.Matches(msg, keys.Up):
		return nil, h.move(ctx, -1)
	case key.Matches(msg, keys.Down):
		return nil, h.move(ctx, 1)
	case key.Matches(msg, keys.JumpUp):
		return nil, h.move(ctx, -board.Jump)
	case key.Matches(msg, keys.JumpDown):
		return nil, h.move(ctx, board.Jump)
	case key.Matches(msg, keys.Top):
		return nil, h.move(ctx, -rows)
	case key.Matches(msg, keys.Bottom):
		return nil, h.move(ctx, rows)
	case key.Matches(msg, keys.RowStart):
		return nil, h.move(ctx, -h.page.count)
	case key.Matches(msg, keys.RowEnd):
		return nil, h.move(ctx, h.page.count)
	case key.Matches(msg, keys.Open):
		return h.choose(ctx), nil
	case key.Matches(msg, keys.Review):
		return nil, h.open(review)
	case key.Matches(msg, keys.Again):
		return nil, h.open(playAgain)
	case key.Matches(msg, keys.Code):
		return nil, h.open(copyCode)
	default:
		return keys.Common(msg), nil
	}
}

func (h *History) move(ctx ui.Context, by int) tea.Cmd {
	h.code.Hide()
	count, rows := h.page.count, h.layout(ctx).rows
	h.list.Scroll(count, rows)
	h.list.Selected = ui.Clamp(h.list.Selected+by, 0, count-1)
	h.list.Scroll(count, rows)
	top := h.list.Top(count, rows)
	if top < h.page.first || min(top+rows, count) > h.page.first+len(h.page.games) {
		return h.load(ctx)
	}
	return nil
}

func (h *History) selected() (store.Entry, bool) {
	i := h.list.Selected - h.page.first
	if i < 0 || i >= len(h.page.games) {
		return store.Entry{}, false
	}
	return h.page.games[i], true
}

func (h *History) choose(ctx ui.Context) ui.Intent {
	game, ok := h.selected()
	if !ok {
		return nil
	}
	if game.Open {
		return ui.Resume{Game: game}
	}
	return ui.Open{Screen: &ui.Dialog{
		Title: fmt.Sprintf("#%d  %s", game.ID, ctx.Text.Mode(game.Size, game.NoGuess, game.Grade)),
		Items: []ui.Item{
			{Label: ctx.T("command.review"), Choose: ui.Back{Answer: review}},
			{Label: ctx.T("command.again"), Choose: ui.Back{Answer: playAgain}},
			{Label: ctx.T("command.code"), Choose: ui.Back{Answer: copyCode}},
		},
	}}
}

// open reads the selected game. Every use gives an unfinished one away.
func (h *History) open(wanted use) tea.Cmd {
	game, ok := h.selected()
	if !ok {
		return nil
	}
	read := h.session.Disclose(game)
	_, id := h.opening.Start()
	return func() tea.Msg {
		r, err := read()
		return openedMsg{id, wanted, r, err}
	}
}

func (h *History) finishOpening(ctx ui.Context, msg openedMsg) (ui.Intent, tea.Cmd) {
	switch {
	case !h.opening.Finish(msg.id):
		return nil, nil
	case msg.err != nil:
		return ui.Open{Screen: ui.Alert(ctx, msg.err)}, nil
	case msg.use == review:
		return ui.OpenReview{Round: msg.round}, nil
	case msg.use == playAgain:
		h.session.Start(msg.round.Again())
		return ui.ShowBoard{}, nil
	default:
		return nil, tea.Batch(h.code.Copy(h.clipboard, msg.round.Setup), h.load(ctx))
	}
}

type historyLayout struct {
	frame ui.Frame
	rows  int
	code  []string
}

func (h *History) layout(ctx ui.Context) historyLayout {
	code := h.code.Notes(ctx)
	frame := ctx.Frame(1 + min(h.page.count+len(code), ctx.Height-5, historyPage/4))
	code = ui.First(code, frame.Height-2)
	return historyLayout{frame, frame.Height - 1 - len(code), code}
}

// View implements [ui.Screen].
func (h *History) View(ctx ui.Context) *ui.Page {
	if len(h.page.games) == 0 {
		return emptyPage(ctx, "menu.history", h.listing.Pending(), h.page.err)
	}
	st, keys, l := ctx.Styles, ctx.Keys, h.layout(ctx)
	open := keys.Choose
	if game, _ := h.selected(); game.Open {
		open = ctx.Relabel(open, "key.resume")
	}
	title := ctx.Title("menu.history") + st.Dim.Paint(fmt.Sprintf("  %d/%d", h.list.Selected+1, h.page.count))
	page := l.frame.Page(ctx, title, open, keys.Review, keys.Again, keys.Code, keys.Back)
	width := min(ui.Widest(h.page.lines)+2, ctx.Width, 80)
	x := ctx.Middle(width)
	page.Put(x, l.frame.Y, st.Dim.Paint(" "+h.page.lines[0]))
	top := h.list.Top(h.page.count, l.rows)
	for i := range l.rows {
		n := top + i - h.page.first
		if n < 0 || n >= len(h.page.games) {
			continue
		}
		line := ui.Fit(" "+h.page.lines[n+1], width)
		if game := h.page.games[n]; top+i == h.list.Selected {
			line = st.Selected.Value.Paint(st.Glyphs.Right + line[1:])
		} else if game.Open {
			line = st.Strong.Paint(line)
		} else if game.Result != round.Won {
			line = st.Dim.Paint(line)
		}
		page.Link(x, l.frame.Y+1+i, line, rowMsg{top + i})
	}
	page.Center(l.frame.Y+1+l.rows, l.code...)
	return page
}
