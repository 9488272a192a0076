package play

import (
	"slices"
	"time"

	"charm.land/bubbles/v2/key"

	"minesweeper/engine"
	"minesweeper/internal/game/grade"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

const (
	promptWidth = 12
	phoneWidth  = 60 // a narrower window may well have no right button
)

// View implements [ui.Screen].
func (m *Model) View(ctx ui.Context) *ui.Page { return m.board.View(ctx, m.buttons(ctx)) }

func (m *Model) scene(ctx ui.Context) board.Scene {
	st, r := ctx.Styles, m.game.Round()
	room := m.board.Room(ctx, r.Size)
	prose := room.Prose(ctx)
	scene := board.Scene{
		Game:  r.Game(),
		Title: ctx.Text.Level(r.Size),
		Tags:  m.tags(ctx, r),
		Time:  m.elapsed,
		Face:  m.clickForNewBoard,

		HideTime:    !ctx.Settings.ShowClock && !m.isOver(),
		DimFinished: ctx.Settings.DimFinished && !m.isOver() && !m.hint.Wanted(),
	}
	if m.clickDeals(ctx) {
		scene.Click = m.clickForNewBoard
	}
	switch {
	case m.paused:
		scene.Cover = append([]string{ctx.Title("play.paused"), ""}, prose.Paragraph(st.Dim, ctx.T("play.go_on"))...)
	case m.isOver():
		m.describeEnd(ctx, r, room, &scene)
	default:
		m.describeGame(ctx, r, room, &scene)
	}
	if m.notice != nil && m.prompt == nil {
		scene.Notes = prose.Paragraph(st.Strong, ctx.Text.Err(m.notice))
	}
	if len(scene.Notes) == 0 {
		scene.Notes = prose.Paragraph(st.Bad, ctx.Warning)
	}
	if len(scene.Notes) == 0 && room.HasPane {
		scene.Notes = ui.First(m.pane(prose, r), room.Text.Height)
	}
	return scene
}

// buttons returns the footer: the few keys that matter now.
func (m *Model) buttons(ctx ui.Context) []key.Binding {
	keys, status, strict := ctx.Keys, m.game.Board().Status(), m.game.Strict()
	why := m.hint.Button(ctx, ctx.Relabel(keys.Hint, "key.why"))
	var help key.Binding // which explains the figures, to those who see them
	if m.result.report.Before.IsSkilled {
		help = keys.Help
	}
	switch {
	case !ctx.Settings.Guides:
		return nil
	case m.dealing.slow():
		return []key.Binding{ctx.Relabel(keys.Back, "key.cancel")}
	case m.prompt != nil:
		return []key.Binding{keys.Enter, ctx.Relabel(keys.Escape, "key.cancel")}
	case m.paused:
		return []key.Binding{ctx.Relabel(keys.Pause, "key.go_on"), keys.Quit, keys.Menu, keys.Help}
	case status == engine.Won:
		return []key.Binding{keys.NewBoard, keys.Details, keys.Review, keys.Code, keys.Menu, help}
	case status == engine.Lost && strict:
		return []key.Binding{keys.NewBoard, why, keys.Again, keys.Details, keys.Menu, help}
	case status == engine.Lost:
		return []key.Binding{keys.NewBoard, why, keys.Undo, keys.Details, keys.Menu, help}
	}
	hint := m.hint.Button(ctx, keys.Hint)
	if strict {
		hint = key.Binding{}
	}
	if ctx.Width < phoneWidth { // a footer keeps its first buttons and its last, and the face starts a new board too
		return []key.Binding{hint, swapButton(ctx), keys.Menu, keys.NewBoard, keys.Help}
	}
	return []key.Binding{swapButton(ctx), keys.NewBoard, hint, keys.Pause, keys.Menu, keys.Help}
}

// swapButton says what a click does, if it flags or if the window is as narrow as a phone's.
func swapButton(ctx ui.Context) key.Binding {
	switch {
	case ctx.Settings.SwapButtons:
		return ctx.Relabel(ctx.Keys.Swap, "key.click_flags")
	case ctx.Width < phoneWidth:
		return ctx.Keys.Swap
	default:
		return key.Binding{}
	}
}

func (m *Model) tags(ctx ui.Context, r *round.Round) []string {
	var tags []string
	if ctx.NotSaving {
		tags = append(tags, ctx.T("tag.not_saving"))
	}
	if toBeat := say.TimeToBeat(ctx.Text, r.Rival); toBeat != "" && !m.isOver() {
		tags = append(tags, toBeat)
	}
	if r.Day != "" {
		tags = append(tags, ctx.T("tag.daily"))
	} else if r.NoGuess {
		tags = append(tags, ctx.T("tag.no_guess"))
	}
	if r.Grade != grade.Any {
		tags = append(tags, ctx.Text.Grade(r.Grade))
	}
	if m.game.Strict() {
		tags = append(tags, ctx.T("honour.strict"))
	}
	if tag := say.Tag(ctx.Text, r.Origin, r.Assisted); tag != "" && !slices.Contains(tags, tag) {
		tags = append(tags, tag)
	}
	if r.Ranking() == round.LeftInView {
		tags = append(tags, ctx.T("tag.known"))
	}
	return tags
}

// describeGame fills the scene of a game that is not over.
func (m *Model) describeGame(ctx ui.Context, r *round.Round, room board.Layout, scene *board.Scene) {
	st, prose := ctx.Styles, room.Prose(ctx)
	ready := scene.Game.Status() == engine.Ready
	if ready && r.Start != round.NoCell {
		scene.Mark(styles.Start, r.Start)
	}
	lead := leadLines(prose, r, scene.Time)
	switch {
	case m.hint.Wanted(): // without the odds, whose figures would be confused with its letters
		m.hint.Describe(ctx, room, scene)
	case m.odds.wanted && r.HasSafeStart(len(r.Moves())):
		scene.Notes = prose.Paragraph(styles.Ink{}, say.SafeStart(ctx.Text, r))
	case m.odds.found != nil:
		scene.Odds = m.odds.found
		scene.Notes = slices.Concat(scene.OddsNotes(prose, room, m.board.Cursor))
	case m.odds.wanted:
		scene.Notes = prose.Paragraph(st.Dim, ctx.T("play.thinking"))
	case m.game.CanBringBack() && !room.HasPane: // a pane says it under today's games
		scene.Notes = ifFree(room, wayBack(prose))
	case ctx.Warning != "":
	case lead != nil:
		scene.Notes = ifFree(room, lead)
	case ready && r.Start != round.NoCell:
		scene.Notes = ifFree(room, prose.Paragraph(st.Dim, say.SafeStart(ctx.Text, r)))
		if room.HasPane {
			scene.Notes = ui.First(stack(m.pane(prose, r), scene.Notes), room.Text.Height)
		}
	case !room.HasPane && m.isNewcomer(ctx):
		if ways := howToPlay(prose, " "); ui.Widest(ways) <= prose.Room() {
			scene.Notes = ui.First(ui.Spread(ways, prose.Room()), room.FreeLines)
		}
	}
	if m.dealing.slow() {
		scene.Notes = prose.Paragraph(st.Strong, m.dealing.spinner()+" "+ctx.T("deal.searching"))
	} else if m.prompt != nil {
		scene.Notes = m.promptNotes(prose)
	}
}

// ifFree returns a note that nobody asked for, unless the board would lose a row to it.
func ifFree(room board.Layout, note []string) []string {
	if len(note) > room.FreeLines {
		return nil
	}
	return note
}

// leadLines say how a race against a replay stands. They are nil without one.
func leadLines(prose ui.Context, r *round.Round, now time.Duration) []string {
	switch sentence, isAhead := say.Lead(prose.Text, r, now); {
	case sentence == "":
		return nil
	case isAhead:
		return prose.Paragraph(prose.Styles.Good, sentence)
	default:
		return prose.Paragraph(prose.Styles.Bad, sentence)
	}
}

func (m *Model) promptNotes(prose ui.Context) []string {
	st := prose.Styles
	help := prose.Paragraph(st.Dim, prose.T("play.prompt_help"))
	if m.notice != nil {
		help = prose.Paragraph(st.Bad, prose.Text.Err(m.notice))
	}
	prompt := st.Strong.Paint(prose.T("play.prompt")) + " " + ui.Fit(m.prompt.View(), promptWidth)
	return append([]string{prompt}, help...)
}

// wayBack says how to get back a game that was given up for this one.
func wayBack(prose ui.Context) []string {
	if !prose.Keys.Undo.Enabled() {
		return nil
	}
	return prose.Paragraph(prose.Styles.Dim, prose.T("play.restarted", prose.Keys.Undo.Help().Key))
}
