package play

// The pane beside the board, while it has nothing else to say.

import (
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
)

// bests are the times to beat.
type bests struct {
	loading ui.Request
	times   map[store.Mode]time.Duration
}

type bestsMsg struct {
	id    ui.RequestID
	times map[store.Mode]time.Duration
}

func (b *bests) load(games store.Reader) tea.Cmd {
	_, id := b.loading.Start()
	return func() tea.Msg {
		times, _ := games.BestOfEach() // the pane does without them
		return bestsMsg{id, times}
	}
}

func (b *bests) finish(msg bestsMsg) {
	if b.loading.Finish(msg.id) {
		b.times = msg.times
	}
}

// describePane shows the clock, the time to beat, and the keys that the footer has no room for.
func (m *Model) describePane(ctx ui.Context, scene *board.Scene) {
	st, keys := ctx.Styles, ctx.Keys
	scene.Notes = st.Big(st.Rule, i18n.Clock(m.elapsed))
	if best, ok := m.bests.times[store.ModeOf(m.round.Setup)]; ok {
		scene.Notes = append(scene.Notes, "", st.Dim.Paint(ctx.T("play.best"))+" "+i18n.Exact(best))
	}
	if !ctx.Settings.Guides || m.paused {
		return
	}
	scene.Links = []key.Binding{board.MoveKeys(ctx), ctx.Relabel(keys.Next, "help.next")}
	if !m.strict {
		scene.Links = append(scene.Links, ctx.Relabel(keys.Explain, "key.explain"), keys.Odds, keys.Undo)
	}
	scene.Links = append(scene.Links, keys.Pause, keys.Swap, keys.Quit)
	scene.Notes = append(scene.Notes, "")
	for _, b := range scene.Links {
		scene.Notes = append(scene.Notes, ctx.ButtonText(b))
	}
}
