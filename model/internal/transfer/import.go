package transfer

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/importer"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
	"minesweeper/model/internal/ui"
)

const (
	// redrawEvery is the time between two looks at the progress.
	redrawEvery = 100 * time.Millisecond
	// maxRefusals is how many refused files the result names, and how many zips in zips.
	maxRefusals = 3
)

// NewImport returns the form that asks what to import.
func NewImport(st *store.Store) *ui.Form {
	form := &ui.Form{Title: "import.title", About: "import.about", Enter: "import.start", Field: ui.NewField("", 0)}
	form.Submit = func(_ ui.Context, text string) ui.Intent {
		paths := ui.Paths(text)
		if len(paths) == 0 {
			return nil
		}
		for _, path := range paths {
			if _, err := os.Stat(path); err != nil {
				form.Problem = i18n.Fail("error.in", path, i18n.WithoutPath(err))
				return nil
			}
		}
		if slices.ContainsFunc(paths, st.IsDatabase) { // it may have a later stage of the game that is open here
			return ui.Sequence{ui.LeaveGame, read(st, paths)}
		}
		return ui.Sequence{ui.Back{}, read(st, paths)}
	}
	return form
}

func read(st *store.Store, paths []string) ui.Intent {
	return showProgress(func(ctx context.Context, progress importer.Progress) (ui.Intent, error) {
		found, err := importer.Read(ctx, st, paths, progress)
		if found.NamesSeveral() {
			return choosePlayers(st, found), err
		}
		return bringIn(st, found, nil), err
	})
}

// choosePlayers asks which of the names in the replays are the player's own.
func choosePlayers(st *store.Store, found *importer.Found) ui.Intent {
	players := found.Players()
	var chosen []string
	toggle := func(name string) ui.Action {
		return func(ui.Context) ui.Intent {
			if i := slices.Index(chosen, name); i >= 0 {
				chosen = slices.Delete(chosen, i, i+1)
			} else {
				chosen = append(chosen, name)
			}
			return nil
		}
	}
	var start ui.Action = func(ui.Context) ui.Intent {
		if len(chosen) == 0 {
			return nil
		}
		return ui.Sequence{ui.Back{}, bringIn(st, found, chosen)}
	}
	return ui.Open{Screen: &ui.Dialog{Ask: func(ctx ui.Context) ui.Question {
		question := ui.Question{Title: ctx.T("import.who"), Text: ctx.T("import.who_about")}
		total := 0
		for _, player := range players {
			box := "[ ] "
			if slices.Contains(chosen, player.Name) {
				box = "[x] "
				total += player.Replays
			}
			question.Answers = append(question.Answers,
				ui.Item{Label: box + player.Name, Detail: strconv.Itoa(player.Replays), Choose: toggle(player.Name)})
		}
		question.Answers = append(question.Answers, ui.Item{}, ui.Item{Label: ctx.T("import.chosen", total), Choose: start})
		return question
	}}}
}

// bringIn leaves the analysis to the background worker, which the store wakes.
func bringIn(st *store.Store, found *importer.Found, players []string) ui.Intent {
	return showProgress(func(ctx context.Context, progress importer.Progress) (ui.Intent, error) {
		result, err := found.Import(ctx, st, importer.Options{Players: players}, progress)
		return tell("import.title", func(ctx ui.Context) string { return describe(ctx, result) }), err
	})
}

func describe(ctx ui.Context, result importer.Result) string {
	nested := result.PassedOver.NestedArchives
	result.PassedOver.NestedArchives = nested[:min(len(nested), maxRefusals)] // all are still counted
	sentences := result.Sentences(ctx.Text)
	for _, refusal := range result.Refused[:min(len(result.Refused), maxRefusals)] {
		sentences = append(sentences, ctx.T("import.refusal", i18n.Clean(filepath.Base(refusal.Path)), refusal.Cause))
	}
	if len(result.Refused) > maxRefusals {
		sentences = append(sentences, ctx.T("import.more_refusals"))
	}
	return strings.Join(sentences, "\n")
}

// working is a screen that shows a bar while work runs, and then gives way to its
// intent. Going back stops the work.
type working struct {
	work      func(context.Context, importer.Progress) (ui.Intent, error)
	job       ui.Job
	redrawing ui.Job
	latest    atomic.Pointer[step] // as the work reports it
	shown     step
}

type step struct {
	stage       importer.Stage
	done, total int
}

func showProgress(work func(context.Context, importer.Progress) (ui.Intent, error)) ui.Intent {
	return ui.Open{Screen: &working{work: work, shown: step{stage: importer.Reading}}}
}

// Update implements [ui.Screen].
func (w *working) Update(ctx ui.Context, msg tea.Msg) ui.Intent {
	switch msg := msg.(type) {
	case ui.ShownMsg:
		w.job.Start(ctx, w.run)
		w.redrawing.After(ctx, redrawEvery, w.redraw)
	case ui.KeyMsg:
		if !key.Matches(msg, ctx.Keys.Help) { // a screen above this one would miss the result
			return ctx.Keys.Common(msg)
		}
	}
	return nil
}

func (w *working) run(ctx context.Context) ui.Intent {
	next, err := w.work(ctx, func(stage importer.Stage, done, total int) { w.latest.Store(&step{stage, done, total}) })
	if err != nil {
		next = ui.Alert(err)
	}
	return ui.Sequence{ui.Back{}, next}
}

func (w *working) redraw(ctx ui.Context) ui.Intent {
	if latest := w.latest.Load(); latest != nil {
		w.shown = *latest
	}
	w.redrawing.After(ctx, redrawEvery, w.redraw)
	return nil
}

// View implements [ui.Screen].
func (w *working) View(ctx ui.Context) *ui.Page {
	const lines, maxWidth = 3, 48
	frame := ctx.Frame(lines)
	page := frame.Page(ctx, ctx.Title("import.title"), ctx.Relabel(ctx.Keys.Back, "import.stop"))
	width, st := min(ctx.Room(), maxWidth), ctx.Styles
	filled, count := 0, strconv.Itoa(w.shown.done)
	if w.shown.total > 0 {
		filled, count = width*w.shown.done/w.shown.total, fmt.Sprintf("%d/%d", w.shown.done, w.shown.total)
	}
	page.Center(frame.Y,
		ctx.T("importing."+string(w.shown.stage)),
		st.Accent.Paint(strings.Repeat(st.Glyphs.Done, filled))+st.Dim.Paint(strings.Repeat(st.Glyphs.ToDo, width-filled)),
		st.Dim.Paint(count),
	)
	return page
}
