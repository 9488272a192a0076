package lessons

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/learn"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
)

// Input that comes this soon was meant for what was there before.
const (
	newBoardGrace = 250 * time.Millisecond // for clicks
	timeIsUpGrace = time.Second
)

// Practice is the screen of a lesson, a drill, a sprint or a go at mistakes.
type Practice struct {
	course   learn.Course
	practice *learn.Practice
	working  ui.Request
	ticking  ui.Request

	input    boardInput
	boardID  int
	stages   int    // that have been brought into view
	status   string // as of the last Update, since a sprint's has the time
	wasRight bool   // the last answer
	ending   *ui.Dialog
	graceEnd time.Time
}

// NewPractice returns the screen.
func NewPractice(course learn.Course, practice *learn.Practice) *Practice {
	return &Practice{course: course, practice: practice}
}

type (
	workedMsg struct {
		id     ui.RequestID
		result learn.Result
	}
	tickMsg  struct{ id ui.RequestID }
	againMsg struct{}
)

// Waiting implements [ui.Waiter]: a key typed ahead goes to the next puzzle.
func (p *Practice) Waiting() bool { return p.working.Pending() }

// Update implements [ui.Screen].
func (p *Practice) Update(ctx ui.Context, msg tea.Msg) (ui.Intent, tea.Cmd) {
	var intent ui.Intent
	switch msg := msg.(type) {
	case workedMsg:
		if p.working.Finish(msg.id) {
			p.practice.Take(msg.result)
		}
	case tickMsg:
		if p.ticking.Finish(msg.id) {
			p.practice.Tick()
		}
	case ui.ClosedMsg:
		p.working.Cancel()
		return nil, nil
	default:
		intent = p.handle(ctx, msg)
	}
	return intent, p.follow(ctx)
}

func (p *Practice) handle(ctx ui.Context, msg tea.Msg) ui.Intent {
	keys := ctx.Keys
	pressed, _ := msg.(ui.KeyMsg) // the zero KeyMsg matches no binding
	_, clicked := msg.(tea.MouseClickMsg)
	idea := p.practice.Phase() == learn.Idea
	tooSoon := ctx.Now.Before(p.graceEnd)
	switch {
	case keys.Common(pressed) != nil:
		return keys.Common(pressed)
	case tooSoon && (clicked || p.ending != nil):
	case p.ending != nil:
		return p.updateEnding(ctx, msg)
	case !p.practice.HasBoard() || ctx.TooSmall():
	case idea && key.Matches(pressed, keys.Next):
		p.practice.SkipIdea()
	case key.Matches(pressed, keys.Hint, keys.Explain):
		p.practice.Explain()
	case idea && (clicked || key.Matches(pressed, keys.Open, keys.Right)):
		p.practice.Explain()
	case !idea:
		p.play(ctx, msg)
	}
	return nil
}

func (p *Practice) play(ctx ui.Context, msg tea.Msg) {
	move, made := p.input.update(ctx, msg, p.scene(ctx))
	if !made {
		return
	}
	outcome := p.practice.Play(move)
	if outcome == learn.Wrong {
		p.stages = 0 // its explanation starts again
	}
	if outcome == learn.Right || outcome == learn.Wrong {
		p.wasRight = outcome == learn.Right
	}
}

// follow takes in where the practice has got to, and starts what it waits for.
func (p *Practice) follow(ctx ui.Context) tea.Cmd {
	p.status = cmp.Or(p.practice.Status(), ctx.T("lesson.idea"))
	if p.practice.HasBoard() && p.boardID != p.practice.BoardID() {
		p.boardID = p.practice.BoardID()
		p.input.begin(p.practice.Board())
		p.stages = 0
		p.graceEnd = ctx.Now.Add(newBoardGrace)
	}
	if p.practice.Phase() == learn.Done {
		p.end(ctx)
		return nil
	}
	if shown := p.practice.Shown(); len(shown) > p.stages && !ctx.TooSmall() {
		p.stages = len(shown)
		p.input.bringIntoView(ctx, p.scene(ctx), shown[len(shown)-1])
	}
	var cmds []tea.Cmd
	if work := p.practice.Work(); work != nil {
		running, id := p.working.Start()
		cmds = append(cmds, func() tea.Msg { return workedMsg{id, work(running)} })
	}
	if p.practice.Kind() == learn.Sprint && !p.ticking.Pending() {
		_, id := p.ticking.Start()
		toNextSecond := p.practice.TimeLeft()%time.Second + time.Millisecond
		cmds = append(cmds, tea.Tick(toNextSecond, func(time.Time) tea.Msg { return tickMsg{id} }))
	}
	return tea.Batch(cmds...)
}

func (p *Practice) end(ctx ui.Context) {
	if p.ending != nil {
		return
	}
	p.ending = p.endingDialog(ctx)
	if p.practice.Kind() == learn.Sprint {
		p.graceEnd = ctx.Now.Add(timeIsUpGrace)
	}
}

func (p *Practice) endingDialog(ctx ui.Context) *ui.Dialog {
	dialog := &ui.Dialog{
		Title:    p.practice.Title(),
		Question: p.practice.Prompt(),
		Items:    []ui.Item{{Label: ctx.T("lesson.go_on"), Choose: ui.Back{}}},
	}
	switch p.practice.Kind() {
	case learn.Lesson, learn.Drill:
		dialog.Items = append(dialog.Items, ui.Item{Label: ctx.T("course.drill"), Choose: ui.Back{Answer: againMsg{}}})
	case learn.Sprint:
		dialog.Items = append(dialog.Items, ui.Item{Label: ctx.T("lesson.sprint_again"), Choose: ui.Back{Answer: againMsg{}}})
	}
	return dialog
}

func (p *Practice) updateEnding(ctx ui.Context, msg tea.Msg) ui.Intent {
	intent, _ := p.ending.Update(ctx, msg)
	if intent != (ui.Back{Answer: againMsg{}}) {
		return intent
	}
	next := p.course.Sprint(rand.Uint64())
	if p.practice.Kind() != learn.Sprint {
		next = p.course.Drill(p.practice.Topic(), rand.Uint64(), 0)
	}
	*p = *NewPractice(p.course, next)
	return nil
}

func (p *Practice) scene(ctx ui.Context) board.Scene {
	st, keys := ctx.Styles, ctx.Keys
	scene, room := p.input.scene(ctx, p.practice.Board(), p.practice.Title(), p.status)
	prose, shown := room.Prose(ctx), p.practice.Shown()
	why := ctx.Relabel(keys.Hint, "key.why")
	var prompt []string
	switch {
	case p.practice.Phase() == learn.Idea:
		scene.HideCursor = true
		scene.Buttons = []key.Binding{ctx.Relabel(keys.Open, "key.next_stage"), ctx.Relabel(keys.Next, "key.skip"), keys.Back}
		scene.Explain(ctx, room, shown)
		return scene
	case len(shown) == 0:
		prompt = prose.Paragraph(st.Strong, p.practice.Prompt())
		if p.wasRight {
			prompt = append(prompt, st.Good.Paint(st.Glyphs.Tick+" "+ctx.T("lesson.was_right")))
		}
	case p.practice.HasMore():
		why = ctx.Relabel(keys.Hint, "key.next_stage")
	default:
		prompt = prose.Paragraph(st.Strong, ctx.T("lesson.open_it"))
	}
	if len(shown) > 0 && prompt != nil && room.HasPane {
		prompt = append([]string{""}, prompt...)
	}
	room.Text.Height -= len(prompt)
	scene.Explain(ctx, room, shown)
	if len(shown) == 0 || len(scene.Notes) <= room.Text.Height {
		scene.Notes = slices.Concat(scene.Notes, prompt)
	}
	scene.Buttons = []key.Binding{{}, keys.Open, keys.Flag, why, keys.Back, {}}
	return scene
}

// View implements [ui.Screen].
func (p *Practice) View(ctx ui.Context) *ui.Page {
	switch {
	case p.ending != nil:
		return p.ending.View(ctx)
	case p.practice.HasBoard():
		return p.input.draw(ctx, p.scene(ctx))
	default:
		return ui.NoticePage(ctx, "play.thinking")
	}
}
