package lessons

import (
	"cmp"
	"math"
	"slices"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn"
	"minesweeper/internal/text/say"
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
	course   Course
	practice *learn.Practice
	working  ui.Job
	ticking  ui.Job

	board    board.Model
	boardID  int
	shown    int  // the stages of the idea or the explanation that are in view
	wasRight bool // the last answer
	ending   *ui.Dialog
	graceEnd time.Time
}

// NewPractice returns the screen.
func NewPractice(course Course, practice *learn.Practice) *Practice {
	p := &Practice{course: course, practice: practice}
	p.board = board.New(board.ForLesson, p.scene)
	return p
}

// Waiting implements [ui.Waiter]: a key typed ahead goes to the next puzzle.
func (p *Practice) Waiting() bool { return p.working.Pending() }

// Update implements [ui.Screen].
func (p *Practice) Update(ctx ui.Context, msg tea.Msg) ui.Intent {
	keys := ctx.Keys
	pressed, _ := msg.(ui.KeyMsg) // the zero KeyMsg matches no binding
	_, clicked := msg.(tea.MouseClickMsg)
	idea := p.practice.Phase == learn.Idea
	tooSoon := ctx.Now.Before(p.graceEnd)
	switch {
	case tooSoon && (clicked || p.ending != nil):
	case p.ending != nil:
		return p.ending.Update(ctx, msg)
	case p.practice.Boards == 0:
	case idea && key.Matches(pressed, keys.Next):
		p.practice.SkipIdea()
	case key.Matches(pressed, keys.Hint, keys.Explain), idea && (clicked || key.Matches(pressed, keys.Open, keys.Right)):
		p.explain(ctx)
	case !idea:
		p.play(ctx, msg)
	}
	return keys.Common(msg)
}

func (p *Practice) play(ctx ui.Context, msg tea.Msg) {
	move, made := p.board.Update(ctx, msg, p.practice.Board)
	if !made {
		return
	}
	switch p.practice.Play(move) {
	case learn.Right:
		p.wasRight = true
	case learn.Wrong:
		p.wasRight = false
		p.show(ctx, 1)
	}
}

// explain shows the next stage. After the last of an idea it goes on to the puzzles.
func (p *Practice) explain(ctx ui.Context) {
	switch stages := say.PracticeStages(ctx.Text, p.practice); {
	case stages == nil:
		p.practice.AskForHelp()
		p.show(ctx, 1)
	case p.shown < len(stages):
		p.show(ctx, p.shown+1)
	default:
		p.practice.SkipIdea()
	}
}

// show has so many stages in view, if there are any, and scrolls to the last of them.
func (p *Practice) show(ctx ui.Context, count int) {
	p.shown = count
	if stages := say.PracticeStages(ctx.Text, p.practice); stages != nil && !ctx.TooSmall() {
		p.board.ScrollTo(ctx, stages[count-1])
	}
}

// Sync implements [ui.Syncer]. It takes in where the practice has got to, and starts what that waits for.
func (p *Practice) Sync(ctx ui.Context) {
	if p.boardID != p.practice.Boards {
		p.boardID = p.practice.Boards
		p.board.Cursor = harmlessCell(p.practice.Board)
		p.board.ReleaseButtons()
		p.show(ctx, 1)
		p.graceEnd = ctx.Now.Add(newBoardGrace)
	}
	if p.practice.Phase == learn.Done {
		p.end(ctx)
		return
	}
	if p.practice.Phase == learn.Waiting && !p.working.Pending() {
		ui.Run(ctx, &p.working, p.practice.Next(), func(_ ui.Context, found learn.Found) ui.Intent {
			p.practice.Take(found)
			return nil
		})
	}
	if p.practice.Kind == learn.Sprint && !p.ticking.Pending() {
		p.ticking.After(ctx, p.practice.TimeLeft()%time.Second+time.Millisecond, func(ui.Context) ui.Intent {
			p.practice.Tick()
			return nil
		})
	}
}

// harmlessCell returns the cell nearest to the middle on which "open" does
// nothing, so that one press too many does not answer a puzzle unseen.
func harmlessCell(game engine.Game) engine.Point {
	middle := game.Size().Center()
	cell, nearest := middle, math.MaxInt
	for p := range game.Size().Points() {
		distance := solver.Distance(p, middle)
		if distance < nearest && len(round.OpenAt(game, p).Opens(game)) == 0 {
			cell, nearest = p, distance
		}
	}
	return cell
}

func (p *Practice) end(ctx ui.Context) {
	if p.ending != nil {
		return
	}
	p.ending = &ui.Dialog{Ask: p.whatNext}
	if p.practice.Kind == learn.Sprint {
		p.graceEnd = ctx.Now.Add(timeIsUpGrace)
	}
}

func (p *Practice) whatNext(ctx ui.Context) ui.Question {
	answers := []ui.Item{{Label: ctx.T("lesson.go_on"), Choose: p.afterGrace(ui.Back{})}}
	switch p.practice.Kind {
	case learn.Lesson, learn.Drill:
		answers = append(answers, ui.Item{Label: ctx.T("course.drill"), Choose: p.afterGrace(ui.Sequence{ui.Back{}, ui.Practise{Topic: p.practice.Topic}})})
	case learn.Sprint:
		answers = append(answers, ui.Item{Label: ctx.T("lesson.sprint_again"), Choose: p.afterGrace(ui.Sequence{ui.Back{}, sprint(p.course)})})
	}
	return ui.Question{Title: say.PracticeTitle(ctx.Text, p.practice), Text: say.PracticePrompt(ctx.Text, p.practice), Answers: answers}
}

// afterGrace returns an answer that a click meant for the last puzzle does not choose.
func (p *Practice) afterGrace(answer ui.Intent) ui.Action {
	return func(ctx ui.Context) ui.Intent {
		if ctx.Now.Before(p.graceEnd) {
			return nil
		}
		return answer
	}
}

func (p *Practice) scene(ctx ui.Context) board.Scene {
	st := ctx.Styles
	scene := board.Scene{Game: p.practice.Board, Title: say.PracticeTitle(ctx.Text, p.practice), Progress: cmp.Or(say.PracticeStatus(ctx.Text, p.practice), ctx.T("lesson.idea"))}
	room := p.board.Room(ctx, scene.Game.Size())
	prose, stages := room.Prose(ctx), say.PracticeStages(ctx.Text, p.practice)
	shown := stages[:min(p.shown, len(stages))]
	var prompt []string
	switch {
	case p.practice.Phase == learn.Idea:
		scene.HideCursor = true
	case len(shown) == 0:
		prompt = prose.Paragraph(st.Strong, say.PracticePrompt(ctx.Text, p.practice))
		if p.wasRight {
			prompt = append(prompt, prose.Paragraph(st.Good, st.Glyphs.Tick+" "+ctx.T("lesson.was_right"))...)
		}
	case len(shown) == len(stages):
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
	return scene
}

func (p *Practice) buttons(ctx ui.Context) []ui.Slot {
	keys := ctx.Keys
	if p.practice.Phase == learn.Idea {
		return ui.Slots(ctx.Relabel(keys.Open, "key.next_stage"), ctx.Relabel(keys.Next, "key.skip"), keys.Back)
	}
	why := ui.Slot{ctx.Relabel(keys.Hint, "key.why"), ctx.Relabel(keys.Hint, "key.next_stage")}
	if p.shown < len(say.PracticeStages(ctx.Text, p.practice)) {
		slices.Reverse(why)
	}
	return []ui.Slot{{keys.Open}, {keys.Flag}, why, {keys.Back}}
}

// View implements [ui.Screen].
func (p *Practice) View(ctx ui.Context) *ui.Page {
	switch {
	case p.ending != nil:
		return p.ending.View(ctx)
	case p.practice.Boards > 0:
		return p.board.View(ctx, p.buttons(ctx))
	default:
		return ui.NoticePage(ctx, "play.thinking")
	}
}
