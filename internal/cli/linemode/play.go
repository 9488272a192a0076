package linemode

import (
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/format"
	"minesweeper/internal/game/round"
	"minesweeper/internal/session"
	"minesweeper/internal/text/say"
)

// gameConsole is the console while a game is played, and what it remembers from one line to the next.
type gameConsole struct {
	*console
	game   *session.Game // nil once it is left
	hint   explanation
	oddsOn bool
}

// play runs the current game until it ends or is left.
func (c *console) play() error {
	t := &gameConsole{console: c, game: c.session.Current()}
	t.game.StartClock()
	t.print(t.commands(), t.text.T("plain.questions"))
	if t.settings.Brief {
		t.print(t.status(), t.text.Size(t.game.Board().Size()))
	}
	t.show()
	for t.game != nil && !t.game.Board().Status().Over() {
		line, err := t.ask(t.text.T("plain.move"))
		if err != nil {
			return err
		}
		if err := t.runCommand(line); err != nil {
			return err
		}
	}
	if t.game != nil {
		t.printResult()
	}
	return nil
}

// commands lists what can be typed in a game.
func (c *console) commands() string {
	game := c.session.Current()
	if game == nil && c.settings.Strict || game != nil && game.Strict() {
		return c.text.T("plain.commands_strict")
	}
	return c.text.T("plain.commands")
}

// leave goes to the menu, and says so if that unranks the game.
func (t *gameConsole) leave() {
	if t.game.UnderWay() && t.game.Round().Ranking() == round.Rankable {
		t.print(t.text.T("plain.left"))
	}
	t.session.Leave()
	t.game = nil
}

func (t *gameConsole) runCommand(line string) error {
	word, rest, _ := strings.Cut(line, " ")
	switch {
	case line == "i":
		t.nextHint()
	case line == "o":
		t.showOdds()
	case line == "u":
		t.undo()
	case line == "r":
		return t.abandon(t.newBoard)
	case line == "b":
		return t.abandon(t.sameBoard)
	case line == "n":
		t.leave()
	case line == "?" || line == "h" || line == "help":
		return t.help()
	case line == "status":
		t.print(t.status())
	case line == "board":
		t.printBoard(nil)
	case line == "next":
		t.game.SetCursor(t.readNumber(t.game.Board(), t.game.Cursor(), 1, anyCell))
	case line == "prev":
		t.game.SetCursor(t.readNumber(t.game.Board(), t.game.Cursor(), -1, anyCell))
	case word == "column":
		t.readColumn(t.game.Board(), rest)
	case word == "look":
		t.lookAtTyped(rest)
	case word == "e":
		t.explainCell(rest)
	case word == "row":
		t.readRow(t.game.Board(), rest)
	default:
		return t.move(line)
	}
	return nil
}

// changed says what has happened to the board, and shows it.
func (t *gameConsole) changed(sentence string) {
	if len(t.hint.stages) > 0 && !t.hint.holds(t.game.Board()) {
		t.hint = explanation{}
	}
	t.print(sentence)
	t.show()
}

// replaced shows another game. It turns the odds off, since they would mark that game as assisted.
func (t *gameConsole) replaced(sentence string) {
	t.oddsOn = false
	t.hint = explanation{}
	t.changed(sentence)
}

// abandon replaces the game, but asks first if it is the ranked attempt at a daily board.
func (t *gameConsole) abandon(replace func() error) error {
	if !t.game.IsRankedDaily() {
		return replace()
	}
	t.print(t.text.T("plain.abandon_daily"))
	return t.choose(t.text.T("plain.choice"),
		option{"1", t.text.T("plain.abandon"), replace},
		option{"0", t.text.T("plain.play_on"), func() error { return nil }},
	)
}

func (t *gameConsole) newBoard() error {
	t.game = t.session.NewBoard()
	t.replaced(t.text.T("plain.new_board", t.text.Size(t.game.Board().Size())))
	return nil
}

func (t *gameConsole) sameBoard() error {
	t.game = t.session.Again()
	t.replaced(t.text.T("plain.same_board"))
	return nil
}

func (t *gameConsole) undo() {
	if t.game.RefusesUndo() {
		t.print(t.text.T("plain.strict_undo"))
		return
	}
	current, undone := t.session.Undo()
	switch {
	case !undone:
		t.changed(t.text.T("play.no_undo"))
	case current != t.game:
		t.game = current
		t.replaced(t.text.T("plain.brought_back"))
	default:
		t.changed(t.text.T("plain.undone"))
	}
}

func (t *gameConsole) move(line string) error {
	move, err := session.ParseMove(t.game.Board(), line, t.settings.QuestionMarks)
	if err != nil {
		t.print(t.text.Err(err))
		return nil
	}
	if !t.game.Allows(move.Kind) {
		t.print(t.text.T("plain.strict_flags"))
		return nil
	}
	return t.apply(move)
}

// apply makes a move, after finding a no-guess board if it needs one.
func (t *gameConsole) apply(move round.Move) error {
	if search := t.game.SearchBefore(move); search != nil {
		layout, err := search(t.ctx)
		if err != nil {
			return t.askAboutNoBoard(move, err)
		}
		t.game.Lay(layout, move)
	}
	before := t.game.Board()
	t.game.Play(move)
	move.At = t.game.Cursor() // a daily board begins on its start cell
	if r := t.game.Round(); r.Day != "" && before.Status() == engine.Ready && r.Game().Status() != engine.Ready {
		t.print(t.text.T("plain.daily_start", r.Start))
	}
	t.changed(describeMove(t.text, move, before, t.game.Board()))
	return nil
}

func (t *gameConsole) askAboutNoBoard(move round.Move, why error) error {
	t.print(t.text.T("deal.failed"), t.text.Err(why))
	return t.choose(t.text.T("plain.choice"),
		option{"1", t.text.T("deal.retry"), func() error {
			t.game = t.session.NewBoard()
			return t.apply(move)
		}},
		option{"2", t.text.T("deal.ordinary"), func() error {
			t.game.AllowGuesses()
			return t.apply(move)
		}},
		option{"0", t.text.T("deal.other"), func() error {
			t.leave()
			return nil
		}},
	)
}

func (t *gameConsole) printResult() {
	queryResult := t.game.Result()
	result := queryResult()
	r := result.Round
	verdict := coach.VerdictOn(t.ctx, r)
	t.print(say.Outcome(t.text, r.Game()) + "  " + say.Duration(t.text, r.Time()))
	t.print(t.text.Sentences(say.Race(t.text, r), t.text.Sentences(say.Records(t.text, result.Records)...),
		say.Verdict(t.text, verdict).Text, say.NotRanked(t.text, r)))
	if result.Before.IsSkilled && !coach.LostAtStart(r) {
		t.print(say.Speed(t.text, result.Score, 0).Line())
		if loss := say.LargestLoss(t.text, verdict.Report, result.Before, result.Records); loss != "" {
			t.print(loss)
		}
	}
	if code := format.Code(r.Layout, r.Start); len(code) <= format.ShortCode {
		t.print(t.text.T("plain.code", code))
	}
	t.print("")
}

// startCell returns the cell to begin on, if one is marked.
func (t *gameConsole) startCell() (engine.Point, bool) {
	r := t.game.Round()
	return r.Start, r.Game().Status() == engine.Ready && r.Start != round.NoCell
}
