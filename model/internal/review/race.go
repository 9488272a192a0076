package review

import (
	"charm.land/lipgloss/v2"

	"minesweeper/internal/game/round"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/ui"
)

// The figures of the game so far, which move as it plays.

// race is the score after some moves. It is kept, since it takes the whole board to measure.
type race struct {
	moves int
	score round.Score
}

// scoreSoFar returns the score at the playback's place.
func (m *Model) scoreSoFar() round.Score {
	made := m.playback.moves
	if m.race.moves != made {
		m.race = race{made, m.round.ScoreAfter(made, m.playback.clock)}
	}
	m.race.score.Time = m.playback.clock
	return m.race.score
}

// raceTable is the race for a pane, a figure to a line.
func (m *Model) raceTable(ctx ui.Context) []string {
	var rows [][]string
	for _, f := range say.SoFar(ctx.Text, m.scoreSoFar()) {
		rows = append(rows, []string{ctx.Styles.Dim.Paint(f.Name), ctx.Styles.Strong.Paint(f.Value)})
	}
	return say.Table("ll", rows)
}

// raceLines is the race in as few lines as hold each figure with its name.
func (m *Model) raceLines(ctx ui.Context) []string {
	var lines []string
	for _, f := range say.SoFar(ctx.Text, m.scoreSoFar()) {
		// A value keeps its width as it grows, so that a centred line holds still.
		figure := ctx.Styles.Dim.Paint(f.Name) + " " + ctx.Styles.Strong.Paint(f.Value) + ui.Spaces(max(f.Width-len(f.Value), 0))
		if last := len(lines) - 1; last >= 0 && lipgloss.Width(lines[last]+"  "+figure) <= ctx.Room() {
			lines[last] += "  " + figure
		} else {
			lines = append(lines, figure)
		}
	}
	return lines
}
