package play

import (
	"fmt"

	"charm.land/bubbles/v2/key"

	"minesweeper/engine"
	"minesweeper/internal/round"
	"minesweeper/internal/say"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

const promptWidth = 12

// View implements [ui.Screen].
func (m *Model) View(ctx ui.Context) *ui.Page {
	scene := m.scene(ctx)
	return scene.Draw(ctx, m.viewport.Layout(ctx, scene))
}

func (m *Model) layout(ctx ui.Context) board.Layout { return m.viewport.Layout(ctx, m.scene(ctx)) }

func (m *Model) scene(ctx ui.Context) board.Scene {
	st, keys := ctx.Styles, ctx.Keys
	scene := board.Scene{
		Game:   m.round.Game(),
		Cursor: m.cursor,
		Title:  ctx.Text.Level(m.round.Size),
		Tags:   m.tags(ctx),
		Time:   m.elapsed,
	}
	switch {
	case m.paused:
		scene.Cover = append([]string{ctx.Title("play.paused"), ""}, ctx.Paragraph(st.Dim, ctx.T("play.go_on"))...)
		scene.Buttons = []key.Binding{ctx.Relabel(keys.Pause, "key.go_on"), keys.Menu, keys.Quit, keys.Help}
	case scene.Game.Status().Over():
		m.result.describe(ctx, m.round, &scene)
	default:
		m.describeGame(ctx, &scene)
	}
	if m.notice != "" && m.prompt == nil {
		scene.Notes = ctx.Paragraph(st.Strong, m.notice)
	}
	if len(scene.Notes) == 0 {
		scene.Notes = ctx.Paragraph(st.Bad, ctx.Warning)
	}
	return scene
}

func (m *Model) tags(ctx ui.Context) []string {
	var tags []string
	if ctx.NotSaving {
		tags = append(tags, ctx.T("tag.not_saving"))
	}
	if m.round.NoGuess {
		tags = append(tags, ctx.T("tag.no_guess"))
	}
	return append(tags, say.Tag(ctx.Text, m.round.Origin, m.round.Assisted))
}

// describeGame fills the scene of a game that is not over. Later notes take the
// place of earlier ones.
func (m *Model) describeGame(ctx ui.Context, scene *board.Scene) {
	st, keys := ctx.Styles, ctx.Keys
	swap := keys.Swap
	if m.mouse.Swapped {
		swap = ctx.Relabel(swap, "key.click_flags")
	}
	scene.Buttons = []key.Binding{
		ctx.Legend("key.move", keys.Up, keys.Left, keys.Down, keys.Right), keys.Open, keys.Flag,
		keys.Hint, keys.Odds, keys.Undo, keys.NewBoard, swap, keys.Pause, keys.Menu, keys.Quit, keys.Help,
	}
	if start := m.round.Start; scene.Game.Status() == engine.Ready && start != round.NoCell {
		scene.Mark(styles.Start, start)
		if ctx.Warning == "" {
			scene.Notes = ctx.Paragraph(st.Dim, ctx.T("play.start", start))
		}
	}
	if m.canBringBack && keys.Undo.Enabled() {
		scene.Notes = ctx.Paragraph(st.Dim, ctx.T("play.restarted", keys.Undo.Help().Key))
	}
	m.describeCoaching(ctx, scene)
	scene.Mark(styles.Pressed, m.mouse.Pressed(scene.Game)...)
	if m.prompt != nil {
		m.describePrompt(ctx, scene)
	}
	if m.dealing.slow() {
		scene.Notes = ctx.Paragraph(st.Strong, m.dealing.spinner()+" "+ctx.T("deal.searching"))
		scene.Buttons = []key.Binding{ctx.Relabel(keys.Back, "key.cancel")}
	}
}

func (m *Model) describeCoaching(ctx ui.Context, scene *board.Scene) {
	keys := ctx.Keys
	if m.odds.found != nil {
		scene.Odds = m.odds.found
		scene.Notes = scene.OddsNotes(ctx)
	}
	if m.hint.finding.Pending() || m.odds.wanted && m.odds.found == nil {
		scene.Notes = ctx.Paragraph(ctx.Styles.Dim, ctx.T("play.thinking"))
	}
	shown := m.hint.shown()
	if shown == 0 {
		return
	}
	stage := m.hint.stages[shown-1]
	scene.MarkStage(stage)
	scene.Notes = ctx.Paragraph(styles.Ink{}, stage.Text)
	if shown < len(m.hint.stages) {
		more := keys.Hint
		more.SetHelp(fmt.Sprintf("%d/%d  %s", shown, len(m.hint.stages), more.Help().Key), ctx.T("key.more"))
		scene.Buttons = []key.Binding{more, keys.Open, keys.Flag, keys.Odds, keys.Menu, keys.Help}
	}
}

func (m *Model) describePrompt(ctx ui.Context, scene *board.Scene) {
	st := ctx.Styles
	help := ctx.Paragraph(st.Dim, ctx.T("play.prompt_help"))
	if m.notice != "" {
		help = ctx.Paragraph(st.Bad, m.notice)
	}
	prompt := st.Strong.Paint(ctx.T("play.prompt")) + " " + ui.Fit(m.prompt.View(), promptWidth)
	scene.Notes = append([]string{prompt}, help...)
	scene.Buttons = []key.Binding{ctx.Keys.Enter, ctx.Relabel(ctx.Keys.Escape, "key.cancel")}
}
