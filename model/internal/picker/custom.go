package picker

import (
	"fmt"
	"strconv"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"minesweeper/engine"
	"minesweeper/internal/session"
	"minesweeper/model/internal/ui"
)

// The fields of the custom form.
const (
	widthField = iota
	heightField
	minesField
	fieldCount
)

const fieldDigits = 5

// customForm asks for a board's width, height and mines.
type customForm struct {
	values [fieldCount]string
	play   func(engine.Size) ui.Action
	focus  int
	typed  bool // in the focused field, so a digit no longer replaces its value
}

func newCustomForm(last engine.Size, play func(engine.Size) ui.Action) *customForm {
	if last.Level() != engine.Custom {
		last = engine.Size{Width: 20, Height: 12, Mines: 40}
	}
	return &customForm{play: play, values: [fieldCount]string{strconv.Itoa(last.Width), strconv.Itoa(last.Height), strconv.Itoa(last.Mines)}}
}

// Update implements [ui.Screen].
func (f *customForm) Update(ctx ui.Context, msg tea.Msg) ui.Intent {
	switch msg := msg.(type) {
	case ui.KeyMsg:
		return f.press(ctx.Keys, msg)
	case tea.MouseWheelMsg:
		return f.nudge(f.focus, -ui.WheelStep(msg))
	}
	return nil
}

func (f *customForm) press(keys *ui.KeyMap, msg ui.KeyMsg) ui.Intent {
	value := &f.values[f.focus]
	switch {
	case len(msg.Name) == 1 && msg.Name >= "0" && msg.Name <= "9":
		if !f.typed {
			*value = ""
		}
		if len(*value) < fieldDigits {
			*value += msg.Name
		}
		f.typed = true
	case msg.Name == "backspace":
		*value = (*value)[:max(len(*value)-1, 0)]
		f.typed = true
	case key.Matches(msg, keys.Escape):
		return ui.Back{}
	case key.Matches(msg, keys.Enter) && f.focus != minesField, key.Matches(msg, keys.Down, keys.Next):
		f.moveFocus(1)
	case key.Matches(msg, keys.Up, keys.Previous):
		f.moveFocus(-1)
	case key.Matches(msg, keys.Enter, keys.Open):
		return f.submit()
	case key.Matches(msg, keys.Left):
		return f.nudge(f.focus, -1)
	case key.Matches(msg, keys.Right):
		return f.nudge(f.focus, 1)
	default:
		return keys.Common(msg)
	}
	return nil
}

func (f *customForm) moveFocus(step int) {
	f.focus = (f.focus + step + fieldCount) % fieldCount
	f.typed = false
}

// nudge returns the action that raises or lowers a field.
func (f *customForm) nudge(field, by int) ui.Action {
	return func(ui.Context) ui.Intent {
		number, _ := strconv.Atoi(f.values[field]) // an empty field counts from 0
		limit := engine.MaxSide
		if field == minesField {
			limit = engine.MaxSide * engine.MaxSide
		}
		f.values[field] = strconv.Itoa(ui.Clamp(number+by, 1, limit))
		f.focus = field
		f.typed = false
		return nil
	}
}

func (f *customForm) submit() ui.Intent {
	size, err := session.ParseSize(f.values[:]...)
	if err != nil {
		return nil
	}
	return f.play(size)
}

// View implements [ui.Screen].
func (f *customForm) View(ctx ui.Context) *ui.Page {
	const formLines, minNoteLines = fieldCount + 3, 2 // the Play button has a gap on each side
	st := ctx.Styles
	size, err := session.ParseSize(f.values[:]...)
	playInk := st.Dim
	var note []string
	if err != nil {
		note = ctx.Paragraph(st.Bad, ctx.Text.Err(err))
	} else {
		note = ctx.Paragraph(st.Dim, ctx.T("custom.density", 100*float64(size.Mines)/float64(size.Cells())))
		playInk = st.Status.Value
	}
	enter := ctx.Relabel(ctx.Keys.Enter, "key.next")
	if f.focus == minesField {
		enter = ctx.Relabel(ctx.Keys.Enter, "key.play")
	}
	frame := ctx.Frame(formLines + max(len(note), minNoteLines))
	page := frame.Page(ctx, ctx.Title("custom.title"), enter, ctx.Keys.Escape)
	f.drawFields(page, frame.Y)

	gap := 0
	if frame.Height >= formLines+len(note) {
		gap = 1
	}
	y := frame.Y + fieldCount + gap
	play := "[ " + ctx.T("menu.play") + " ]"
	page.PutLink(ctx.Middle(lipgloss.Width(play)), y, playInk.Paint(play), f.submit())
	y += 1 + gap
	page.Center(y, ui.First(note, frame.Y+frame.Height-y)...)
	return page
}

// drawFields draws each field between buttons that lower and raise it.
func (f *customForm) drawFields(page *ui.Page, y int) {
	const roomForTens, stepWidth = 36, 4
	labels := []string{page.T("custom.width"), page.T("custom.height"), page.T("status.mines")}
	steps := []int{-10, -1, 0, 1, 10}
	if page.Width < roomForTens {
		steps = []int{-1, 0, 1}
	}
	labelWidth := ui.Widest(labels) + 1
	left := page.Middle(labelWidth + stepWidth*len(steps) + fieldDigits)
	for field, label := range labels {
		x := page.Put(left, y+field, ui.Fit(label, labelWidth))
		for _, by := range steps {
			x = page.PutLink(x, y+field, f.buttonText(page.Context, field, by), f.nudge(field, by))
		}
	}
}

// buttonText returns the look of a field's button, or with no step of the field itself.
func (f *customForm) buttonText(ctx ui.Context, field, by int) string {
	st := ctx.Styles
	value := ui.Fit(f.values[field], fieldDigits)
	switch {
	case by == 0 && field == f.focus:
		return st.Selected.Value.Paint("[" + value + "]")
	case by == 0:
		return st.Status.Value.Paint(" " + value + " ")
	case by == 1:
		return st.Dim.Paint(" + ")
	case by == -1:
		return st.Dim.Paint(" - ")
	default:
		return st.Dim.Paint(fmt.Sprintf(" %+d ", by))
	}
}
