package model

import "minesweeper/model/internal/ui"

// analysis goes over the stored games in the background.
type analysis struct {
	job    ui.Job
	wanted bool // games may be waiting
}

// analyze carries on with the games that are waiting, unless a clock runs. It
// tells the screens after each batch.
func (m *Model) analyze() {
	a := &m.analysis
	switch {
	case m.options.Session.Current().ClockRuns():
		a.job.Cancel()
		a.wanted = true
	case a.wanted && !a.job.Pending():
		a.wanted = false
		ui.Run(m.context, &a.job, m.course().CatchUp, func(_ ui.Context, more bool) ui.Intent {
			a.wanted = a.wanted || more
			m.sendAll(ui.AnalyzedMsg{})
			return nil
		})
	}
}
