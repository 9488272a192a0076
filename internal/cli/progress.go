package cli

import (
	"fmt"
	"io"
	"strconv"
	"sync"
	"time"

	"charm.land/bubbles/v2/progress"
	"github.com/charmbracelet/x/ansi"

	"minesweeper/internal/text/i18n"
)

// redrawInterval is the time between redraws. A run that is shorter shows no
// progress.
const redrawInterval = 250 * time.Millisecond

// progressLine is one line that tells how a long run is going. It is safe for
// concurrent use, and draws nothing until drawOn is called.
type progressLine struct {
	mu     sync.Mutex
	out    io.Writer
	status func() string // nil while hidden
	drawn  bool
}

// drawOn redraws the line on a terminal until stop is called, which erases it.
func (p *progressLine) drawOn(terminal io.Writer) (stop func()) {
	p.out = terminal
	stopped := make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		for {
			select {
			case <-time.After(redrawInterval):
				p.draw()
			case <-stopped:
				return
			}
		}
	})
	return func() {
		close(stopped)
		drawing.Wait()
		p.hide()
	}
}

func (p *progressLine) draw() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.status != nil {
		_, _ = fmt.Fprint(p.out, "\r", p.status(), ansi.EraseLineRight) // the run goes on without its progress
		p.drawn = true
	}
}

// show sets the function that gives the line's text, from the next redraw on.
func (p *progressLine) show(status func() string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.status = status
}

// hide erases the line until the next show, so that other output can take its place.
func (p *progressLine) hide() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.drawn {
		_, _ = fmt.Fprint(p.out, "\r", ansi.EraseEntireLine)
	}
	p.status = nil
	p.drawn = false
}

// barStatus returns a status that draws a count as a bar.
func barStatus(done, total int) func() string {
	return func() string {
		if total == 0 { // it is not known
			return strconv.Itoa(done)
		}
		bar := progress.New(progress.WithWidth(40), progress.WithFillCharacters('#', '-'))
		share := float64(done) / float64(total)
		return fmt.Sprintf("%s  %d/%d", ansi.Strip(bar.ViewAs(share)), done, total)
	}
}

// analyzingStatus returns a status that shows the time since this call, for work
// of unknown length.
func analyzingStatus(text *i18n.Printer) func() string {
	began := time.Now()
	return func() string { return text.T("analyze.progress", i18n.Clock(time.Since(began))) }
}
