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
	Player    string       `json:"player"`
	Result    round.Result `json:"result"`
	Time      float64      `json:"time"`
	Solved    int          `json:"solved_bbbv"`
	Left      int          `json:"left"`
	Right     int          `json:"right"`
	Chord     int          `json:"chord"`
	Verdict   *coach.Mark  `json:"verdict"`
	Guesses   int          `json:"guesses"`
	Mistakes  int          `json:"mistakes"`
	Survival  float64      `json:"survival"`
	guessJSON              // of the fatal move
	Moves     []judgedJSON `json:"judged_moves"`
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

// judgedJSON is a guess or a mistake.
type judgedJSON struct {
	Move    int        `json:"move"`
	Cell    *cellJSON  `json:"cell"`
	Verdict coach.Mark `json:"verdict"`
	guessJSON
}

type replayAnalysis struct {
	round  *round.Round
	player string
	review coach.Review
}

// analyzeReplay fails if the context ends, since the review then lacks moves.
func analyzeReplay(ctx context.Context, file format.File) (replayAnalysis, error) {
	review := coach.ReviewOf(ctx, file.Round)
	return replayAnalysis{round: file.Round, player: file.Player, review: review}, ctx.Err()
}

func (a replayAnalysis) json(source string) any {
	score := a.round.Score()
	j := replayJSON{
		figuresJSON: figuresOf(format.Replay, source, a.round.Layout),
		Player:      a.player,
		Result:      a.round.Result(),
		Time:        seconds(score.Time),
		Solved:      score.Solved,
		Left:        score.Left,
		Right:       score.Right,
		Chord:       score.Chord,
		Guesses:     a.review.Guesses,
		Mistakes:    a.review.Mistakes(),
		Survival:    a.review.Survival,
		Moves:       []judgedJSON{},
	}
	if a.round.Game().Status() == engine.Lost {
		lastMove := a.review.Moves[len(a.review.Moves)-1]
		j.Verdict = &lastMove.Mark
		j.guessJSON = guessOf(lastMove)
	}
	for i, judgement := range a.review.Moves {
		if judgement.Mark.Matters() {
			cell := cellOf(a.round.Moves()[i].At)
			j.Moves = append(j.Moves, judgedJSON{Move: i + 1, Cell: cell, Verdict: judgement.Mark, guessJSON: guessOf(judgement)})
		}
	}
	return j
}

func (a replayAnalysis) lines(text *i18n.Printer) []string {
	board := boardAnalysis{a.round.Layout}
	return slices.Concat(board.lines(text), a.summary(text), a.moves(text, coach.Mark.Matters))
}

// everyMove returns the summary, then a line for each move.
func (a replayAnalysis) everyMove(text *i18n.Printer) []string {
	anyMark := func(coach.Mark) bool { return true }
	return slices.Concat(a.summary(text), a.moves(text, anyMark))
}

func (a replayAnalysis) summary(text *i18n.Printer) []string {
	result := text.T("result." + string(a.round.Result()))
	title := strings.TrimSpace(result + "  " + a.player)
	summary := say.Summarize(text, a.round.Score(), a.review)
	return slices.Concat([]string{title}, summary.Figures.Lines(), summary.Notes)
}

// moves lists the moves whose mark is wanted.
func (a replayAnalysis) moves(text *i18n.Printer, wanted func(coach.Mark) bool) []string {
	var rows [][]string
	for i, move := range a.round.Moves() {
		judgement := a.review.Moves[i]
		if wanted(judgement.Mark) {
			rows = append(rows, []string{strconv.Itoa(i + 1), i18n.Exact(move.Time), say.Move(text, move), say.Judgement(text, judgement)})
		}
	}
	return say.Table("rrll", rows)
}
