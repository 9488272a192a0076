package cli

// What "analyze" and "replay --plain" say of a replay.

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/format"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
)

type replayJSON struct {
	figuresJSON
	Player    string            `json:"player"`
	Result    round.Result      `json:"result"`
	Time      float64           `json:"time"`
	Solved    int               `json:"solved_bbbv"`
	Left      int               `json:"left"`
	Right     int               `json:"right"`
	Chord     int               `json:"chord"`
	Verdict   *coach.Mark       `json:"verdict"`
	Guesses   int               `json:"guesses"`
	Mistakes  int               `json:"mistakes"`
	Survival  float64           `json:"survival"`
	guessJSON                   // of the fatal move
	Moves     []judgedJSON      `json:"judged_moves"`
	Spent     spentJSON         `json:"time_spent"`
	Chords    []missedChordJSON `json:"missed_chords"`
}

// guessJSON says whether a move was a poor guess, and which cell was better if so.
type guessJSON struct {
	PoorGuess bool      `json:"poor_guess"`
	Better    *cellJSON `json:"better"`
}

func guessOf(j coach.Judgement) guessJSON {
	if !j.PoorGuess {
		return guessJSON{}
	}
	return guessJSON{PoorGuess: true, Better: cellOf(j.Better)}
}

// missedChordJSON is a chord that would have replaced a move and some later ones.
type missedChordJSON struct {
	Move        int         `json:"move"`
	Cell        *cellJSON   `json:"cell"` // of the number
	Flags       []*cellJSON `json:"flags"`
	ClicksSaved int         `json:"clicks_saved"`
}

func missedChordsOf(report coach.Report) []missedChordJSON {
	all := []missedChordJSON{}
	for _, chord := range report.MissedChords() {
		j := missedChordJSON{Move: chord.Moves[0] + 1, Cell: cellOf(chord.Number), Flags: []*cellJSON{}, ClicksSaved: chord.ClicksSaved()}
		for _, p := range chord.Flags {
			j.Flags = append(j.Flags, cellOf(p))
		}
		all = append(all, j)
	}
	return all
}

// judgedJSON is a guess or a mistake.
type judgedJSON struct {
	Move    int        `json:"move"`
	Cell    *cellJSON  `json:"cell"`
	Verdict coach.Mark `json:"verdict"`
	guessJSON
}

type replayAnalysis struct {
	coach.Report
	player string
}

// analyzeReplay fails if the context ends, since the report then lacks moves.
func analyzeReplay(ctx context.Context, file format.File) (replayAnalysis, error) {
	return replayAnalysis{Report: coach.ReportOn(ctx, file.Round), player: file.Player}, ctx.Err()
}

func (a replayAnalysis) json(source string) any {
	score := a.Score
	j := replayJSON{
		figuresJSON: figuresOf(format.Replay, source, a.Round.Layout),
		Player:      a.player,
		Result:      a.Round.Result(),
		Time:        seconds(score.Time),
		Solved:      score.Solved,
		Left:        score.Left,
		Right:       score.Right,
		Chord:       score.Chord,
		Guesses:     a.Guesses,
		Mistakes:    a.Count(coach.Judgement.IsOtherMistake),
		Survival:    a.Survival,
		Spent:       spentOf(a.Spent),
		Chords:      missedChordsOf(a.Report),
		Moves:       []judgedJSON{},
	}
	if a.Round.Game().Status() == engine.Lost && a.Last().Mark != coach.Unjudged {
		lastMove := a.Last().Judgement
		j.Verdict = &lastMove.Mark
		j.guessJSON = guessOf(lastMove)
	}
	for i, judgement := range a.Moves {
		if judgement.Mark.Matters() {
			cell := cellOf(a.Round.Moves()[i].At)
			j.Moves = append(j.Moves, judgedJSON{Move: i + 1, Cell: cell, Verdict: judgement.Mark, guessJSON: guessOf(judgement.Judgement)})
		}
	}
	return j
}

func (a replayAnalysis) lines(text *i18n.Printer) []string {
	board := boardAnalysis{a.Round.Layout}
	return slices.Concat(board.lines(text), a.summary(text), a.moves(text, coach.Mark.Matters))
}

// everyMove returns the summary, then a line for each move.
func (a replayAnalysis) everyMove(text *i18n.Printer) []string {
	anyMark := func(coach.Mark) bool { return true }
	return slices.Concat(a.summary(text), a.moves(text, anyMark))
}

func (a replayAnalysis) summary(text *i18n.Printer) []string {
	result := text.T("result." + string(a.Round.Result()))
	title := strings.TrimSpace(result + "  " + a.player)
	luck := text.T("summary.survival", i18n.Percent(a.Survival))
	if a.Round.Forgiving {
		luck = say.Luck(text, a.Report)
	}
	notes := append([]string{luck}, say.Coaching(text, a.Report)...)
	return slices.Concat([]string{title}, say.Summary(text, a.Report).Table(3), notes)
}

// moves lists the moves whose mark is wanted.
func (a replayAnalysis) moves(text *i18n.Printer, wanted func(coach.Mark) bool) []string {
	var rows [][]string
	for i, move := range a.Round.Moves() {
		m := a.Moves[i]
		if wanted(m.Mark) {
			rows = append(rows, []string{
				strconv.Itoa(i + 1), i18n.Exact(move.Time), say.Move(text, move),
				text.Sentences(say.Judgement(text, m.Judgement), say.MoveAccount(text, m)),
			})
		}
	}
	return say.Table("rrll", rows)
}
