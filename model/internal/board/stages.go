package board

// The stages of an explanation, as notes beside or under the board.

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// Explain shows the last of some stages. A pane keeps those before it too, as far
// as they fit and their letters can stay on the board. It returns how many are in view.
func (s *Scene) Explain(ctx ui.Context, l Layout, stages []say.Stage) int {
	if len(stages) == 0 {
		return 0
	}
	prose, first := l.Prose(ctx), len(stages)-1
	s.Notes = s.stageLines(prose, l, stages[first:])
	for l.HasPane && first > 0 && lettersAgree(stages[first-1:]) {
		lines := s.stageLines(prose, l, stages[first-1:])
		if len(lines)+len(s.Task) > l.Text.Height {
			break
		}
		s.Notes = lines
		first--
	}
	for _, stage := range stages[first:] {
		s.MarkStage(say.Stage{Groups: stage.Groups})
		if stage.Heading != "" {
			s.Mark(styles.Clue, stage.Clues...)
		}
	}
	last := stages[len(stages)-1]
	s.MarkStage(last)
	aids := s.legend(prose, last)
	if len(stages) > 1 {
		aids = append(aids, prose.Button(prose.Keys.StepBack))
	}
	s.addAidsAndTask(prose, l, aids)
	return len(stages) - first
}

// addAidsAndTask ends the notes. What room is left goes to the task first, then to
// the line of aids, and then to the gaps above them.
func (s *Scene) addAidsAndTask(prose ui.Context, l Layout, aids []string) {
	spare := l.Text.Height - len(s.Notes)
	var task, aidLines []string
	if len(s.Task) <= spare {
		task = s.Task
		spare -= len(task)
	}
	if len(aids) > 0 && spare > 0 {
		aidLines = []string{ui.Beginning(aids, prose.Room())}
		spare--
	}
	for _, lines := range [][]string{aidLines, task} {
		if len(lines) > 0 && l.HasPane && spare > 0 {
			s.Notes = append(s.Notes, "")
			spare--
		}
		s.Notes = append(s.Notes, lines...)
	}
}

// stageLines draws stages under their headings. Earlier ones fade, unless they are part of an answer.
func (s *Scene) stageLines(prose ui.Context, l Layout, stages []say.Stage) []string {
	cursor := l.cursor
	if s.HideCursor {
		cursor = round.NoCell
	}
	var lines []string
	for i, stage := range stages {
		beginsPart := stage.Heading != "" && (i == 0 || stages[i-1].Heading != stage.Heading)
		if i > 0 && (beginsPart || stage.Heading == "") {
			lines = append(lines, "")
		}
		var ink styles.Ink
		switch {
		case beginsPart && l.HasPane:
			lines = append(lines, rule(prose, stage.Heading))
		case stage.Heading != "" && !l.HasPane:
			stage.Spans = slices.Insert(slices.Clone(stage.Spans), 0, say.Span{Text: prose.T("answer.part", stage.Heading, "")})
		case stage.Heading == "" && i < len(stages)-1:
			ink, stage = prose.Styles.Dim, withoutNumberChips(stage)
		}
		lines = append(lines, sentence(prose, ink, stage, s.Game, cursor)...)
	}
	return lines
}

// rule is a heading, with a line to the edge of the pane.
func rule(prose ui.Context, heading string) string {
	st := prose.Styles
	line := strings.Repeat(st.Border.Top, max(prose.Room()-lipgloss.Width(heading)-1, 0))
	return st.Accent.Paint(heading) + " " + st.Rule.Paint(line)
}

// withoutNumberChips is for a stage whose numbers are no longer highlighted.
func withoutNumberChips(stage say.Stage) say.Stage {
	stage.Spans = slices.Clone(stage.Spans)
	for i, span := range stage.Spans {
		if span.Kind == say.ClueNumber {
			stage.Spans[i].Kind = say.Words
		}
	}
	return stage
}

// lettersAgree reports whether all the letters of some stages can be on the board at once.
func lettersAgree(stages []say.Stage) bool {
	letterOf := map[engine.Point]string{}
	cellsOf := map[string][]engine.Point{}
	for _, stage := range stages {
		for _, group := range stage.Groups {
			if cells, used := cellsOf[group.Letter]; used && !slices.Equal(cells, group.Cells) {
				return false
			}
			cellsOf[group.Letter] = group.Cells
			for _, p := range group.Cells {
				if letter, taken := letterOf[p]; taken && letter != group.Letter {
					return false
				}
				letterOf[p] = group.Letter
			}
		}
	}
	return true
}

// legend explains the marks that a stage puts on cells which have no letter or flag.
func (s *Scene) legend(prose ui.Context, stage say.Stage) []string {
	showsMark := func(p engine.Point) bool { return s.marks[p].letter == 0 && s.Game.Cell(p).CanOpen() }
	entry := func(note styles.Note, message string) string {
		return prose.Styles.Sample(styles.Tile{Cell: engine.Covered, Note: note}) + " " + prose.Styles.Dim.Paint(prose.T(message))
	}
	var entries []string
	if slices.ContainsFunc(stage.Safe, showsMark) {
		entries = append(entries, entry(styles.Safe, "legend.safe"))
	}
	if slices.ContainsFunc(stage.Mines, showsMark) {
		entries = append(entries, entry(styles.Mine, "legend.mine"))
	}
	return entries
}
