package progress

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/game/session"
	"minesweeper/internal/store"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
)

// historyPage is how many games are held at once. The rest are read as the
// selection comes to them.
const historyPage = 2*mostRows + 4

// History lists the stored games.
type History struct {
	session   *session.Session
	clipboard board.Clipboard
	filter    store.Filter
	order     store.Order

	list       ui.List
	listing    ui.Request
	page       gamesMsg
	previewing ui.Request
	preview    previewMsg
	opening    ui.Request
	share      board.Share
}

// NewHistory returns the screen.
func NewHistory(s *session.Session, clipboard board.Clipboard) *History {
	return &History{session: s, clipboard: clipboard}
}

// use is what is wanted of a stored game.
type use uint8

const (
	reviewIt use = iota
	playAgain
	shareIt
)

type (
	gamesMsg struct {
		id    ui.RequestID
		first int // the place of games[0] among all
		games []store.Entry
		count int
		err   error
	}
	previewMsg struct {
		id    ui.RequestID
		game  int64
		board engine.Game
		final bool // so that it may be shown
	}
	openedMsg struct {
		id     ui.RequestID
		use    use
		round  *round.Round
		streak int
		err    error
	}
	rowMsg struct{ index int }
)

// Waiting implements [ui.Waiter].
func (h *History) Waiting() bool { return h.listing.Pending() || h.opening.Pending() }

// Update implements [ui.Screen].
func (h *History) Update(ctx ui.Context, msg tea.Msg) (ui.Intent, tea.Cmd) {
	switch msg := msg.(type) {
	case ui.ShownMsg:
		return nil, h.load()
	case gamesMsg:
		if h.listing.Finish(msg.id) {
			h.page = msg
			return nil, h.loadPreview()
		}
	case previewMsg:
		if h.previewing.Finish(msg.id) {
			h.preview = msg
		}
	case ui.KeyMsg:
		return h.press(ctx, msg)
	case tea.MouseWheelMsg:
		return nil, h.move(ctx, ui.WheelStep(msg))
	case rowMsg: // one click selects, the next opens
		if msg.index == h.list.Selected {
			return h.choose()
		}
		return nil, h.move(ctx, msg.index-h.list.Selected)
	case use:
		return nil, h.open(msg)
	case openedMsg:
		return h.finishOpening(ctx, msg)
	case board.CopiedMsg:
		return nil, h.share.Finish(msg)
	}
	return nil, nil
}

func (h *History) load() tea.Cmd {
	games, filter, order := h.session.Games(), h.filter, h.order
	first := max(h.list.Selected-historyPage/2, 0)
	_, id := h.listing.Start()
	return func() tea.Msg {
		msg := gamesMsg{id: id, first: first}
		msg.games, msg.err = games.History(filter, order, first, historyPage)
		msg.count, _ = games.Count(filter) // it fails as History does
		return msg
	}
}

func (h *History) loadPreview() tea.Cmd {
	game, ok := h.selected()
	if !ok {
		return nil
	}
	games := h.session.Games()
	_, id := h.previewing.Start()
	return func() tea.Msg {
		board, final, err := games.FinalBoard(game.ID)
		return previewMsg{id, game.ID, board, final && err == nil}
	}
}

func (h *History) press(ctx ui.Context, msg ui.KeyMsg) (ui.Intent, tea.Cmd) {
	keys := ctx.Keys
	h.share.Hide()
	if by, moves := h.stride(ctx, msg); moves {
		return nil, h.move(ctx, by)
	}
	sizes := []engine.Size{{}, engine.Beginner.Size(), engine.Intermediate.Size(), engine.Expert.Size()}
	switch {
	case key.Matches(msg, keys.Open):
		return h.choose()
	case key.Matches(msg, keys.Review):
		return h.ask(ctx, reviewIt)
	case key.Matches(msg, keys.Again):
		return h.ask(ctx, playAgain)
	case key.Matches(msg, keys.Code):
		return h.ask(ctx, shareIt)

	case key.Matches(msg, keys.Left):
		slices.Reverse(sizes)
		h.filter.Size = after(h.filter.Size, sizes...)
	case key.Matches(msg, keys.Right):
		h.filter.Size = after(h.filter.Size, sizes...)
	case key.Matches(msg, keys.Filter):
		h.filter.Result = after(h.filter.Result, "", round.Won, round.Lost, round.Unfinished)
	case key.Matches(msg, keys.Sort):
		h.order = after(h.order, store.Newest, store.Fastest, store.BestRate)
	default:
		return keys.Common(msg), nil
	}
	h.list = ui.List{}
	return nil, h.load()
}

// stride returns how many games a key moves the selection, and false if it is no key for that.
func (h *History) stride(ctx ui.Context, msg ui.KeyMsg) (int, bool) {
	keys := ctx.Keys
	switch {
	case key.Matches(msg, keys.Up):
		return -1, true
	case key.Matches(msg, keys.Down):
		return 1, true
	case key.Matches(msg, keys.JumpUp):
		return -board.Jump, true
	case key.Matches(msg, keys.JumpDown):
		return board.Jump, true
	case key.Matches(msg, keys.Top):
		return -h.layout(ctx).rows, true
	case key.Matches(msg, keys.Bottom):
		return h.layout(ctx).rows, true
	case key.Matches(msg, keys.RowStart):
		return -h.page.count, true
	case key.Matches(msg, keys.RowEnd):
		return h.page.count, true
	default:
		return 0, false
	}
}

func (h *History) move(ctx ui.Context, by int) tea.Cmd {
	h.share.Hide()
	count, rows := h.page.count, h.layout(ctx).rows
	h.list.Scroll(count, rows)
	h.list.Selected = ui.Clamp(h.list.Selected+by, 0, count-1)
	h.list.Scroll(count, rows)
	top := h.list.Top(count, rows)
	if top < h.page.first || min(top+rows, count) > h.page.first+len(h.page.games) {
		return h.load()
	}
	return h.loadPreview()
}

func (h *History) selected() (store.Entry, bool) {
	i := h.list.Selected - h.page.first
	if i < 0 || i >= len(h.page.games) {
		return store.Entry{}, false
	}
	return h.page.games[i], true
}

// choose resumes an unfinished game, and reviews any other.
func (h *History) choose() (ui.Intent, tea.Cmd) {
	if game, _ := h.selected(); game.Open {
		return ui.Resume{Game: game}, nil
	}
	return nil, h.open(reviewIt)
}

// ask opens the selected game, after asking if that would cost it its ranking.
func (h *History) ask(ctx ui.Context, wanted use) (ui.Intent, tea.Cmd) {
	if game, _ := h.selected(); !game.Open || game.Assisted {
		return nil, h.open(wanted)
	}
	return ui.Open{Screen: &ui.Dialog{
		Title:    ctx.T("history.disclose"),
		Question: ctx.T("history.disclose_why"),
		Items: []ui.Item{
			{Label: ctx.T("history.disclose_no"), Choose: ui.Back{}},
			{Label: ctx.T("history.disclose_yes"), Choose: ui.Back{Answer: wanted}},
		},
	}}, nil
}

// open reads the selected game. Every use gives an unfinished one away.
func (h *History) open(wanted use) tea.Cmd {
	game, ok := h.selected()
	if !ok {
		return nil
	}
	read, games := h.session.Disclose(game), h.session.Games()
	_, id := h.opening.Start()
	return func() tea.Msg {
		r, err := read()
		streak, _ := games.StreakAt(game) // the line to post does without it
		return openedMsg{id, wanted, r, streak, err}
	}
}

func (h *History) finishOpening(ctx ui.Context, msg openedMsg) (ui.Intent, tea.Cmd) {
	switch {
	case !h.opening.Finish(msg.id):
		return nil, nil
	case msg.err != nil || msg.use == reviewIt:
		return review(ctx, msg.round, msg.err), nil
	case msg.use == playAgain:
		h.session.Start(msg.round.Again())
		return ui.ShowBoard{}, nil
	default:
		write := func() string { return say.Share(ctx.Text, msg.round, msg.streak) }
		return nil, tea.Batch(h.share.Copy(h.clipboard, write), h.load())
	}
}
