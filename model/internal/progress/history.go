package progress

import (
	"context"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
)

// historyPage is how many games are held at once. The rest are read as the
// selection comes to them.
const historyPage = 2*maxRows + 4

// Games are what the History screen needs of the stored games.
type Games interface {
	Count(filter store.Filter) (int, error)
	History(filter store.Filter, order store.Order, skip, limit int) ([]history.Entry, error)
	FinalBoard(id int64) (board engine.Game, final bool, err error)
	StreakAt(game history.Entry) (int, error)
	Delete(ids ...int64) error
}

// History lists the stored games.
type History struct {
	games    Games
	unranker Unranker
	filter   store.Filter
	order    store.Order

	list       ui.List
	listing    ui.Refresher
	page       gamesPage
	previewing ui.Job
	preview    preview
	opening    ui.Job
	deleting   ui.Job
	share      board.Share
}

type gamesPage struct {
	first  int // the place of games[0] among all
	games  []history.Entry
	count  int
	stored int // 0 only if no filter would show a game
	err    error
}

type preview struct {
	game  int64
	board engine.Game
	final bool // so that it may be shown
}

// NewHistory returns the screen.
func NewHistory(games Games, unranker Unranker) *History {
	return &History{filter: store.Filter{Starts: store.NoStarts}, games: games, unranker: unranker}
}

// Waiting implements [ui.Waiter].
func (h *History) Waiting() bool {
	return h.listing.Awaited() || h.opening.Pending() || h.deleting.Pending()
}

// Update implements [ui.Screen].
func (h *History) Update(ctx ui.Context, msg tea.Msg) ui.Intent {
	switch msg := msg.(type) {
	case ui.ShownMsg:
		h.load(ctx, h.listing.Await())
	case ui.AnalyzedMsg:
		h.load(ctx, h.listing.Refresh())
	case ui.KeyMsg:
		return h.press(ctx, msg)
	case tea.MouseWheelMsg:
		h.move(ctx, ui.WheelStep(msg))
	}
	return nil
}

// click returns the action of a row: one click selects it, and the next opens it.
func (h *History) click(index int) ui.Action {
	return func(ctx ui.Context) ui.Intent {
		if index == h.list.Selected {
			return h.choose()
		}
		h.move(ctx, index-h.list.Selected)
		return nil
	}
}

func (h *History) load(ctx ui.Context, job *ui.Job) {
	filter, order, first := h.filter, h.order, max(h.list.Selected-historyPage/2, 0)
	read := func(context.Context) gamesPage {
		games, err := h.games.History(filter, order, first, historyPage)
		count, _ := h.games.Count(filter) // it fails as History does
		stored := count
		if count == 0 {
			stored, _ = h.games.Count(store.Filter{})
		}
		return gamesPage{first, games, count, stored, err}
	}
	ui.Run(ctx, job, read, func(ctx ui.Context, page gamesPage) ui.Intent {
		h.page = page
		h.list.Selected = ui.Clamp(h.list.Selected, 0, max(page.count-1, 0))
		h.loadPreview(ctx)
		return nil
	})
}

func (h *History) loadPreview(ctx ui.Context) {
	if game, ok := h.selected(); ok {
		ui.Load(ctx, &h.previewing, &h.preview, func(context.Context) preview {
			board, final, err := h.games.FinalBoard(game.ID)
			return preview{game.ID, board, final && err == nil}
		})
	}
}

func (h *History) press(ctx ui.Context, msg ui.KeyMsg) ui.Intent {
	keys := ctx.Keys
	if h.share.Close(ctx, msg) {
		return nil
	}
	if by, moves := h.stride(ctx, msg); moves {
		h.move(ctx, by)
		return nil
	}
	sizes := []engine.Size{{}, engine.Beginner.Size(), engine.Intermediate.Size(), engine.Expert.Size()}
	switch {
	case key.Matches(msg, keys.Open):
		return h.choose()
	case key.Matches(msg, keys.Review):
		return h.open(review)
	case key.Matches(msg, keys.Again):
		return h.open(playAgain)
	case key.Matches(msg, keys.Code):
		return h.open(h.shareSelected())
	case key.Matches(msg, keys.Left):
		h.filter.Size = turn(h.filter.Size, -1, sizes...)
	case key.Matches(msg, keys.Right):
		h.filter.Size = turn(h.filter.Size, 1, sizes...)
	case key.Matches(msg, keys.Filter):
		h.filter = nextResult(h.filter)
	case key.Matches(msg, keys.Sort):
		h.order = turn(h.order, 1, store.Newest, store.Fastest, store.BestRate)
	case key.Matches(msg, keys.Delete) && keys.Common(msg) == nil:
		return h.askToDelete()
	default:
		return keys.Common(msg)
	}
	h.list = ui.List{}
	h.load(ctx, h.listing.Await())
	return nil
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

func (h *History) move(ctx ui.Context, by int) {
	h.share.Drop()
	count, rows := h.page.count, h.layout(ctx).rows
	h.list.Scroll(count, rows)
	h.list.Selected = ui.Clamp(h.list.Selected+by, 0, count-1)
	h.list.Scroll(count, rows)
	top := h.list.Top(count, rows)
	if top < h.page.first || min(top+rows, count) > h.page.first+len(h.page.games) {
		h.load(ctx, h.listing.Await())
	} else {
		h.loadPreview(ctx)
	}
}

func (h *History) selected() (history.Entry, bool) {
	i := h.list.Selected - h.page.first
	if i < 0 || i >= len(h.page.games) {
		return history.Entry{}, false
	}
	return h.page.games[i], true
}

// choose resumes an unfinished game, and reviews any other.
func (h *History) choose() ui.Intent {
	if game, _ := h.selected(); game.Open {
		return ui.Resume{Game: game}
	}
	return h.open(review)
}

var showMines = ui.Confirmation{Title: "history.disclose", Text: "history.disclose_why", No: "history.disclose_no", Yes: "history.disclose_yes"}

// open reads the selected game. Every use shows an unfinished game's mines, so
// it asks first if that would cost the game its ranking.
func (h *History) open(use gameUse) ui.Intent {
	game, ok := h.selected()
	if !ok {
		return nil
	}
	var open ui.Action = func(ctx ui.Context) ui.Intent {
		openGame(ctx, &h.opening, h.unranker.LoadAndUnrank(game), use)
		return nil
	}
	if game.Open && !game.Assisted {
		return ui.Confirm(showMines, open)
	}
	return open
}

func (h *History) shareSelected() gameUse {
	game, _ := h.selected()
	return func(r *round.Round) ui.Intent {
		streak, _ := h.games.StreakAt(game) // the line to post does without it
		return ui.Action(func(ctx ui.Context) ui.Intent {
			h.share.Copy(ctx, func() string { return say.Share(ctx.Text, r, streak) })
			h.load(ctx, h.listing.Await()) // the game may now be assisted
			return nil
		})
	}
}

// nextResult turns the filter to the next kind of result. Games that were lost
// at their start come last, and are shown nowhere else.
func nextResult(f store.Filter) store.Filter {
	var kinds []store.Filter
	for _, result := range []round.Result{"", round.Won, round.Lost, round.Unfinished} {
		kinds = append(kinds, store.Filter{Size: f.Size, Result: result, Starts: store.NoStarts})
	}
	return turn(f, 1, append(kinds, store.Filter{Size: f.Size, Starts: store.OnlyStarts})...)
}
