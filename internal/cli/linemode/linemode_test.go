package linemode_test

import (
	"bufio"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/cli/linemode"
	"minesweeper/internal/config"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/session"
	"minesweeper/internal/store"
)

// corners is won by opening 1,4 and 3,1.
const corners = `
	*...
	....
	...*`

// listener plays line mode one line at a time.
type listener struct {
	t       *testing.T
	session *session.Session
	in      io.Writer
	out     *bufio.Scanner
	heard   string // everything so far
}

func listen(t *testing.T, settings *config.Settings, prepare func(*session.Session)) *listener {
	st := store.Open(t.TempDir())
	s := session.New(st, settings)
	prepare(s)
	input, typed := io.Pipe()
	printed, output := io.Pipe()
	done := make(chan struct{})
	go func() {
		defer close(done)
		_ = linemode.Run(t.Context(), s, settings, input, output) // it fails once its output is closed
	}()
	t.Cleanup(func() {
		_ = typed.Close()
		_ = printed.Close()
		<-done
		s.Leave()
		_ = st.Close()
	})
	l := &listener{t: t, session: s, in: typed, out: bufio.NewScanner(printed)}
	l.answer()
	return l
}

func onCorners(s *session.Session) {
	setup := round.Given(fixture.Layout(corners), round.NoCell)
	setup.Origin = round.Fresh
	s.Start(setup)
}

func brief() *config.Settings {
	settings := config.Defaults()
	settings.Brief = true
	return settings
}

// answer returns what is printed up to the next prompt.
func (l *listener) answer() string {
	var lines []string
	for l.out.Scan() && !strings.HasSuffix(l.out.Text(), ":") {
		lines = append(lines, l.out.Text())
	}
	answer := strings.Join(lines, "\n")
	l.heard += answer + "\n"
	return answer
}

func (l *listener) say(line string) string {
	if _, err := fmt.Fprintln(l.in, line); err != nil {
		l.t.Fatal(err)
	}
	return l.answer()
}

// hears types a line, and wants each text in the answer.
func (l *listener) hears(line string, texts ...string) {
	l.t.Helper()
	answer := l.say(line)
	for _, text := range texts {
		if !strings.Contains(answer, text) {
			l.t.Fatalf("%q: want %q in\n%s", line, text, answer)
		}
	}
}

func TestEachLineGetsItsSentence(t *testing.T) {
	l := listen(t, brief(), onCorners)
	for _, turn := range []struct{ line, want string }{
		{"next", "No number has covered neighbours."},
		{"1 4", "Opened 6 cells, rows 1 to 2. Numbers: 1 at (1,2); 1 at (2,2); 1 at (2,3); 1 at (2,4)."},
		{"row 1", "Row 1: column 1 is covered; column 2 is a 1; columns 3 to 4 are blank."},
		{"ROW ２", "Row 2: column 1 is covered; columns 2 to 4 are each a 1."},
		{"row 4", "Type row and a number from 1 to 3."},
		{"2 1", "Row 2, column 1 is a 1."},
		{"look 1,2", "Row 1, column 2 is a 1. It needs 1 more mine. Covered: (1,1). Numbers: 1 at (2,1); 1 at (2,2); 1 at (2,3). Blank: (1,3)."},
		{"m 1 2", "Row 1, column 1 is flagged."},
		{"1 1", "(1,1) has a flag. Take it off first."},
		{"next", "Row 2, column 1 is a 1. It has all its flags. Covered: (3,1) (3,2)."},
		{"prev", "Row 2, column 4 is a 1. It needs 1 more mine. Covered: (3,3) (3,4)."},
		{"column 2", "Column 2: rows 1 to 2 are each a 1; row 3 is covered."},
		{"column 5", "Type column and a number from 1 to 4."},
		{"look 0 1", "Type look ROW COL, with rows 1-3 and columns 1-4."},
		{"o", "Odds are on: look tells you a cell's chance of being a mine."},
		{"look 3 1", "Row 3, column 1 is covered. Its chance of being a mine is 0%. Covered: (3,2). Numbers: 1 at (2,1); 1 at (2,2)."},
		{"u", "Took back the last move."},
		{"r", "New board: 4x3, 2 mines."},
		{"look 1 1", "Row 1, column 1 is covered. Covered: (1,2) (2,1) (2,2)."},
		{"status", "4x3/2      Mines 2  Safe 10  Time 0:00"},
	} {
		if got := l.say(turn.line); got != turn.want {
			t.Fatalf("%q: got %q", turn.line, got)
		}
	}
	l.hears("board", "1 | # # # # |")
}

func TestByDefaultTheBoardFollowsTheSentence(t *testing.T) {
	l := listen(t, config.Defaults(), onCorners)
	l.hears("1 4", "1 at (2,4).\n4x3/2  ", "1 | # 1 . . |")
	l.hears("1 1", "Row 1, column 1 is a mine.", "1 | @ 1 . . |", "You lost")
}

var (
	heardNumber  = regexp.MustCompile(`^Row (\d+), column (\d+) is an? \d`)
	heardLack    = regexp.MustCompile(`It needs (\d)`)
	heardCovered = regexp.MustCompile(`Covered: ([^.]*)`)
)

// The player knows only what "next" says, and the two rules of one number.
func TestABeginnerGameIsWonByEar(t *testing.T) {
	l := listen(t, brief(), func(s *session.Session) {
		s.Start(round.Setup{Size: engine.Beginner.Size(), NoGuess: true, Seed: 1, Origin: round.Fresh})
	})
	l.say("5 5")
	for turns := 0; !strings.Contains(l.heard, "You won"); turns++ {
		answer := l.say("next")
		number := heardNumber.FindStringSubmatch(answer)
		if number == nil || turns == 1000 {
			t.Fatalf("stuck after\n%s", l.heard)
		}
		cell := number[1] + " " + number[2]
		covered := strings.Fields(heardCovered.FindStringSubmatch(answer)[1])
		lack := heardLack.FindStringSubmatch(answer)
		if lack == nil {
			l.say(cell)
		} else if lack[1] == fmt.Sprint(len(covered)) {
			l.say("m " + cell)
		}
	}
	if strings.Contains(l.heard, "|") || strings.Contains(l.heard, "Not ranked") {
		t.Errorf("a board was printed, or the win is not ranked:\n%s", l.heard)
	}
}

func TestAGameLeftForTheMenuIsNotRanked(t *testing.T) {
	l := listen(t, config.Defaults(), onCorners)
	l.say("1 4")
	l.hears("n", "will not be ranked", "2  Continue")
	l.hears("2", "Continuing your unfinished game")
	l.hears("3 1", "You won", "Not ranked: you left the game with the board still visible")
}

func TestARetryIsAnUndo(t *testing.T) {
	l := listen(t, config.Defaults(), onCorners)
	l.say("1 4")
	l.hears("1 1", "u  Retry")
	l.hears("u", "4x3/2 assisted")
	l.hears("3 1", "it still counts as a loss")
}

func TestTheMenuFollowsThePickersLastChoice(t *testing.T) {
	l := listen(t, brief(), func(s *session.Session) { s.Store().Pick(history.Mode{Size: engine.Expert.Size(), NoGuess: true}) })
	l.hears("1", "No-guess boards: any")
	for _, next := range []string{"easy", "medium", "hard", "off"} {
		l.hears("5", "No-guess boards: "+next)
	}
	l.hears("2", "Intermediate   ")
	if got := l.session.Store().Picked(); got != (history.Mode{Size: engine.Intermediate.Size()}) {
		t.Errorf("the picker has %+v", got)
	}
}

func TestTheMenuHasHelp(t *testing.T) {
	l := listen(t, brief(), func(*session.Session) {})
	l.hears("2", "There is no unfinished game")
	l.hears("4", "Open every cell", "next and prev", "Type list")
	if again := l.say("2"); strings.Contains(again, "Daily board") {
		t.Errorf("the menu is read again:\n%s", again)
	}
	l.hears("list", "Daily board")
}

func TestTheDailyBoardBeginsOnItsStartCell(t *testing.T) {
	l := listen(t, brief(), func(*session.Session) {})
	l.hears("3", "Everyone gets the same")
	l.hears("1", "Start at S, (5,5)")
	l.hears("1 1", "begins at (5,5)", "Opened")
	l.hears("look 5 5", "Row 5, column 5 is blank")
}

func TestGivingUpTheFirstDailyAttemptIsAskedAbout(t *testing.T) {
	l := listen(t, brief(), func(*session.Session) {})
	l.say("3")
	l.say("3")
	l.say("1 1")
	l.hears("r", "Give up?")
	l.say("0")
	l.hears("b", "Give up?")
	l.hears("1", "Starting the same board")
	l.say("1 1")
	l.hears("r", "New board")
}

func TestStrictPlaySaysWhatItRefuses(t *testing.T) {
	settings := brief()
	settings.Strict = true
	l := listen(t, settings, onCorners)
	l.say("1 4")
	for _, line := range []string{"i", "o", "e 1 1"} {
		l.hears(line, "Strict play has no hints")
	}
	l.hears("?", "m ROW COL flags. r new board")
	l.hears("u", "Strict play has no undo")
	l.hears("m 1 2", "flag one cell at a time")
	if answer := l.say("1 1"); strings.Contains(answer, "Retry") || !strings.Contains(answer, "i  Why") {
		t.Errorf("after a loss:\n%s", answer)
	}
}

// toTheEnd types i for as long as there is more, and returns the last stage.
func (l *listener) toTheEnd(answer string) string {
	for range 100 {
		if !strings.HasSuffix(answer, "Type i for more.") {
			return answer
		}
		answer = l.say("i")
	}
	l.t.Fatalf("the explanation does not end:\n%s", l.heard)
	return ""
}

func TestACellIsExplained(t *testing.T) {
	l := listen(t, brief(), onCorners)
	l.say("1 4")
	l.hears("e 9 9", "Type e ROW COL")
	if last := l.toTheEnd(l.say("e 3 1")); !strings.Contains(last, "(3,1)") || !strings.Contains(last, "safe") {
		t.Errorf("it ends with %q", last)
	}
	l.hears("3 1", "Not ranked: you had help")
}

func TestALossIsExplained(t *testing.T) {
	l := listen(t, brief(), onCorners)
	l.say("1 4")
	l.say("1 1")
	first := l.say("i")
	last := l.toTheEnd(first)
	if !strings.Contains(first, "(1,1) could be a mine") || !strings.HasSuffix(last, "So (3,1) is safe.") || l.session.Current().Round().Assisted {
		t.Errorf("it goes from %q to %q", first, last)
	}
}

func TestAHintGoesOnAfterAFlagThatItProves(t *testing.T) {
	l := listen(t, brief(), onCorners)
	l.say("1 4")
	l.say("2 1")
	first := l.say("i")
	l.say("m 1 1")
	if l.say("i") == first {
		t.Error("the hint began again")
	}
	l.say("m 3 1")
	l.hears("i", "flag")
}

func TestCommandsCanBeSpelledOut(t *testing.T) {
	l := listen(t, brief(), onCorners)
	l.hears("help", "--brief")
	l.hears("open 1 4", "Opened 6 cells")
	l.hears("Flag 1 1", "Row 1, column 1 is flagged.")
	l.say("n")
	l.hears("help", "--brief")
}

func TestEveryGameEndsWithAnOfferToPlayAgain(t *testing.T) {
	l := listen(t, brief(), onCorners)
	l.say("1 4")
	l.hears("1 1", "r  Play again")
	l.say("b")
	l.say("1 4")
	l.hears("3 1", "r  Play again")
	l.hears("r", "Mines 2", "Safe 10")
}

// watchedInput notes what had been printed at each read, and gives one line a time.
type watchedInput struct {
	out     *strings.Builder
	lines   []string
	printed []string
}

func (w *watchedInput) Read(p []byte) (int, error) {
	w.printed = append(w.printed, w.out.String())
	n := copy(p, w.lines[0])
	w.lines = w.lines[1:]
	return n, nil
}

func TestNothingIsReadBeforeItsPrompt(t *testing.T) {
	settings := config.Defaults()
	in := &watchedInput{out: new(strings.Builder), lines: []string{"1\n", "1\n", "5 5\n", "q\n"}}
	if err := linemode.Run(t.Context(), session.New(store.Discard(), settings), settings, in, in.out); err != nil {
		t.Fatal(err)
	}
	isPrompted := strings.HasSuffix(in.printed[0], settings.Printer().T("plain.choice")+"\n")
	if len(in.printed) != 4 || !isPrompted || !strings.Contains(in.printed[2], "Safe 71") || !strings.Contains(in.printed[3], "Opened") {
		t.Errorf("at each read, this had been printed: %q", in.printed)
	}
}
