package play

import (
	"slices"

	"charm.land/bubbles/v2/key"

	"minesweeper/engine"
	"minesweeper/internal/game/grade"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/say"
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
	room := board.Measure(ctx, m.round.Size)
	prose := room.Prose(ctx)
	scene := board.Scene{
		Game:     m.round.Game(),
		Cursor:   m.cursor,
		Title:    ctx.Text.Level(m.round.Size),
		Tags:     m.tags(ctx),
		Time:     m.elapsed,
		Pressing: m.mouse.Pressing(),
	}
	switch {
	case m.paused:
		scene.Cover = append([]string{ctx.Title("play.paused"), ""}, prose.Paragraph(st.Dim, ctx.T("play.go_on"))...)
		scene.Buttons = []key.Binding{{}, ctx.Relabel(keys.Pause, "key.go_on"), {}, keys.Quit, keys.Menu, keys.Help}
	case scene.Game.Status().Over():
		m.describeEnd(ctx, room, &scene)
	default:
		m.describeGame(ctx, room, &scene)
	}
	if m.notice != "" && m.prompt == nil {
		scene.Notes = prose.Paragraph(st.Strong, m.notice)
	}
	if len(scene.Notes) == 0 {
		scene.Notes = prose.Paragraph(st.Bad, ctx.Warning)
	}
	if len(scene.Notes) == 0 && room.HasPane {
		m.describePane(ctx, &scene)
	}
	if !ctx.Settings.Guides {
		scene.Buttons = nil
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
	if m.round.Grade != grade.Any {
		tags = append(tags, ctx.Text.Grade(m.round.Grade))
	}
	if m.strict {
		tags = append(tags, ctx.T("honour.strict"))
	}
	if tag := say.Tag(ctx.Text, m.round.Origin, m.round.Assisted); tag != "" {
		tags = append(tags, tag)
	}
	if m.round.Ranking() == round.LeftInView {
		tags = append(tags, ctx.T("tag.known"))
	}
	if m.mouse.Swapped {
		tags = append(tags, ctx.T("tag.swapped"))
	}
	return tags
}

// describeGame fills the scene of a game that is not over. Later notes take the
// place of earlier ones.
func (m *Model) describeGame(ctx ui.Context, room board.Layout, scene *board.Scene) {
	st, keys, prose := ctx.Styles, ctx.Keys, room.Prose(ctx)
	hint := m.explanation.Button(ctx, keys.Hint)
	if m.strict {
		hint = keys.Pause
	}
	scene.Buttons = []key.Binding{keys.NewBoard, keys.Open, keys.Flag, hint, keys.Menu, keys.Help}
	if scene.Game.Status() == engine.Ready && ctx.Warning == "" {
		scene.Notes = m.firstMoveNotes(prose, room)
	}
	if scene.Game.Status() == engine.Ready && m.round.Start != round.NoCell {
		scene.Mark(styles.Start, m.round.Start)
	}
	if m.canBringBack && keys.Undo.Enabled() {
		scene.Notes = prose.Paragraph(st.Dim, ctx.T("play.restarted", keys.Undo.Help().Key))
	}
	if m.odds.found != nil {
		scene.Odds = m.odds.found
		risk, legend := scene.OddsNotes(prose, room)
		scene.Notes = slices.Concat(risk, legend)
	} else if m.odds.wanted {
		scene.Notes = prose.Paragraph(st.Dim, ctx.T("play.thinking"))
	}
	if m.explanation.Wanted() {
		scene.Odds = nil // letters and figures would be confused
		m.explanation.Describe(ctx, room, scene)
	}
	scene.Mark(styles.Pressed, m.mouse.Pressed(scene.Game)...)
	if m.prompt != nil {
		m.describePrompt(prose, scene)
	}
	if m.dealing.slow() {
		scene.Notes = prose.Paragraph(st.Strong, m.dealing.spinner()+" "+ctx.T("deal.searching"))
		scene.Buttons = []key.Binding{ctx.Relabel(keys.Back, "key.cancel")}
	}
}

// firstMoveNotes say where to start, or else how to move where no pane lists the keys.
func (m *Model) firstMoveNotes(prose ui.Context, room board.Layout) []string {
	switch {
	case m.round.Start != round.NoCell:
		return prose.Paragraph(prose.Styles.Dim, prose.T("play.start", m.round.Start))
	case room.HasPane || !prose.Settings.Guides:
		return nil
	default:
		return ui.First(prose.Paragraph(prose.Styles.Dim, prose.T("play.how", board.MoveKeys(prose).Help().Key)), room.Text.Height)
	}
}

func (m *Model) describePrompt(prose ui.Context, scene *board.Scene) {
	st := prose.Styles
	help := prose.Paragraph(st.Dim, prose.T("play.prompt_help"))
	if m.notice != "" {
		help = prose.Paragraph(st.Bad, m.notice)
	}
	prompt := st.Strong.Paint(prose.T("play.prompt")) + " " + ui.Fit(m.prompt.View(), promptWidth)
	scene.Notes = append([]string{prompt}, help...)
	scene.Buttons = []key.Binding{prose.Keys.Enter, prose.Relabel(prose.Keys.Escape, "key.cancel")}
}
