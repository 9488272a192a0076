package model

import (
	"math/rand/v2"

	tea "charm.land/bubbletea/v2"

	"minesweeper/model/internal/help"
	"minesweeper/model/internal/lessons"
	"minesweeper/model/internal/picker"
	"minesweeper/model/internal/play"
	"minesweeper/model/internal/progress"
	"minesweeper/model/internal/review"
	"minesweeper/model/internal/settings"
	"minesweeper/model/internal/ui"
)

// follow does what a screen asks. It is the one place where screens lead to each other.
func (m *Model) follow(intent ui.Intent) tea.Cmd {
	session, clipboard := m.options.Session, m.options.Clipboard
	switch intent := intent.(type) {
	case ui.Back:
		return tea.Batch(m.closeTo(len(m.stack)-1), m.tell(ui.ShownMsg{}), m.tell(intent.Answer))
	case ui.ShowBoard:
		return tea.Batch(m.closeTo(1), m.tell(intent), m.tell(ui.ShownMsg{}), m.tell(intent.Then))

	case ui.Open:
		return m.open(intent.Screen)
	case ui.OpenPicker:
		return tea.Batch(m.open(picker.New(session)), m.tell(intent.Then))
	case ui.Resume:
		return m.open(play.NewLoading(session, session.LoadGame(intent.Game)))
	case ui.PlayDaily:
		return m.open(play.NewLoading(session, session.LoadDaily(intent.Level)))
	case ui.OpenReview:
		return m.open(review.New(session, clipboard, intent))
	case ui.Watch:
		return m.open(review.NewWatch(session, clipboard, intent.Size))
	case ui.OpenLearn:
		return m.open(lessons.NewTopics(session.Course(), intent.Asked))
	case ui.Practise:
		course := session.Course()
		return m.open(lessons.NewPractice(course, course.Drill(intent.Topic, rand.Uint64(), 0)))
	case ui.TryAgain:
		course := session.Course()
		return m.open(lessons.NewPractice(course, course.Retry(intent.Round)))
	case ui.OpenProgress:
		return m.open(progress.New(session))
	case ui.OpenHistory:
		return m.open(progress.NewHistory(session, clipboard))
	case ui.OpenSettings:
		return m.open(&settings.Model{})
	case ui.OpenHelp:
		return m.open(help.New(help.Playing))
	case ui.OpenReviewHelp:
		return m.open(help.New(help.Reviewing))

	case ui.ApplySettings:
		m.applySettings()
	case ui.DismissWarnings:
		m.options.Warnings = nil
	case ui.Quit:
		return tea.Quit
	}
	return nil
}

func (m *Model) top() ui.Screen { return m.stack[len(m.stack)-1] }

func (m *Model) open(screen ui.Screen) tea.Cmd {
	hidden := m.tell(ui.HiddenMsg{})
	m.stack = append(m.stack, screen)
	return tea.Batch(hidden, m.tell(ui.ShownMsg{}))
}

// closeTo closes screens until this many are left.
func (m *Model) closeTo(left int) tea.Cmd {
	var cmds []tea.Cmd
	for len(m.stack) > left {
		cmds = append(cmds, m.tell(ui.HiddenMsg{}), m.tell(ui.ClosedMsg{}))
		m.stack = m.stack[:len(m.stack)-1]
	}
	return tea.Batch(cmds...)
}

// tell gives a message to the screen on top, and follows its intent.
func (m *Model) tell(msg tea.Msg) tea.Cmd {
	if msg == nil {
		return nil
	}
	intent, cmd := m.top().Update(m.context, msg)
	return tea.Batch(cmd, m.follow(intent))
}

// tellAll gives a message to every open screen. Only the one on top can lead to another.
func (m *Model) tellAll(msg tea.Msg) tea.Cmd {
	var cmds []tea.Cmd
	for _, covered := range m.stack[:len(m.stack)-1] {
		_, cmd := covered.Update(m.context, msg)
		cmds = append(cmds, cmd)
	}
	return tea.Batch(append(cmds, m.tell(msg))...)
}
