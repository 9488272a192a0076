package model

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"

	"minesweeper/engine"
	"minesweeper/internal/fixture"
	"minesweeper/internal/format"
	"minesweeper/internal/round"
)

func TestKeysMoveTheCursor(t *testing.T) {
	for keys, want := range map[string]engine.Point{
		"wwa": fixture.At(7, 15), "JL ｄ": fixture.At(10, 18), "up left left": fixture.At(8, 14), "shift+right": fixture.At(9, 21),
		"home pgup a w": fixture.At(1, 1), "end pgdown": fixture.At(16, 30), ": m3，5 enter": fixture.At(3, 5),
	} {
		p := start(t, seeded(engine.Expert.Size(), 1))
		if p.press(keys); p.session.Cursor() != want {
			t.Errorf("%s leads to %v", keys, p.session.Cursor())
		}
	}
}

func TestAGameWithoutLetterKeys(t *testing.T) {
	p := start(t, on(corners))
	p.press("up right enter home backspace right enter")
	p.board("F1.. 1111 ####")
	p.press("？ down down down enter") // undo, from the help
	p.board("F1.. #111 ####")
	p.press("pgdown home enter")
	p.sees("You won")
	p.press("esc up up up enter")
	p.sees("Beginner", "Safe 71")
}

func TestTheClockRunsOnlyWhileTheBoardShows(t *testing.T) {
	for name, c := range map[string]struct {
		stop func(*player)
		goOn string
	}{
		"pause":   {func(p *player) { p.press("p") }, "space"},
		"help":    {func(p *player) { p.press("? u") }, "space"},
		"menu":    {func(p *player) { p.press("n") }, "enter"},
		"suspend": {func(p *player) { p.press("ctrl+z") }, "m"},
		"blur":    {func(p *player) { p.press("g 1,1"); p.send(tea.BlurMsg{}); p.send(tea.FocusMsg{}) }, "enter"},
		"tiny":    {func(p *player) { p.resize(5, 5); p.resize(80, 24) }, "z"},
	} {
		t.Run(name, func(t *testing.T) {
			p := start(t, on(corners), "ascii=true")
			p.wait(time.Minute)
			p.press("w d space home")
			p.wait(2 * time.Second)
			p.sees("Time 0:02", "1 1 1 |")
			c.stop(p)
			p.wait(time.Hour)
			p.sees("-1 1 1 |")
			p.press(c.goOn)
			p.wait(time.Second)
			p.sees("Time 0:03", "-assisted")
			p.board("#1.. #111 ####")
			p.press("space")
			p.wait(time.Hour)
			p.sees("You lost", "Time 0:03 ")
		})
	}
}

func TestMouse(t *testing.T) {
	const left, right, middle = tea.MouseLeft, tea.MouseRight, tea.MouseMiddle
	down := func(p *player, row, col int, b tea.MouseButton) { p.send(tea.MouseClickMsg(p.cell(row, col, b))) }
	up := func(p *player, row, col int, b tea.MouseButton) { p.send(tea.MouseReleaseMsg(p.cell(row, col, b))) }
	const untouched, flagged, chorded = "#1.. #111 ####", "F1.. #111 ####", "F1.. 1111 ####"
	for rule, c := range map[string]struct {
		do   func(*player)
		want string
	}{
		"left opens where it is released":   {func(p *player) { down(p, 1, 1, left); up(p, 2, 1, left) }, "#1.. 1111 ####"},
		"released off the board":            {func(p *player) { down(p, 1, 1, left); up(p, 1, 0, left) }, untouched},
		"pressed off the board":             {func(p *player) { down(p, 1, 0, left); up(p, 1, 1, left) }, untouched},
		"right flags on press":              {func(p *player) { down(p, 1, 1, right) }, flagged},
		"left chords on a number":           {func(p *player) { p.click(p.cell(1, 1, right)); p.click(p.cell(1, 2, left)) }, chorded},
		"middle chords":                     {func(p *player) { p.click(p.cell(1, 1, right)); p.click(p.cell(1, 2, middle)) }, chorded},
		"flag, then both":                   {func(p *player) { down(p, 1, 1, right); down(p, 1, 2, left); up(p, 1, 2, right); up(p, 3, 4, left) }, chorded},
		"both on a covered cell":            {func(p *player) { down(p, 1, 1, left); down(p, 1, 1, right); up(p, 1, 1, right); up(p, 1, 1, left) }, untouched},
		"swapped, left flags and chords":    {func(p *player) { p.clickOn("x click"); p.click(p.cell(1, 1, left)); p.click(p.cell(1, 2, left)) }, chorded},
		"the click that goes on is no move": {func(p *player) { p.press("p"); p.click(p.cell(1, 1, left)); p.sees("-Paused") }, untouched},
	} {
		t.Run(rule, func(t *testing.T) {
			p := start(t, on(corners))
			p.click(p.cell(1, 4, left))
			c.do(p)
			p.board(c.want)
		})
	}
}

func TestAHeldButtonShowsItsCell(t *testing.T) {
	p := start(t, on(corners), "ascii=true")
	p.send(tea.MouseClickMsg(p.cell(1, 1, tea.MouseLeft)))
	p.send(tea.MouseMotionMsg(p.cell(3, 2, tea.MouseLeft)))
	p.sees("3 | #[_]# # |", "1 | # # # # |")
}

func TestStrayInputMakesNoMove(t *testing.T) {
	const report = "\x1b[<35;12;5M"
	for split := 1; split < len(report); split++ {
		p := start(t, on(corners))
		p.press("w d space home")
		var decoder uv.EventDecoder
		_, head := decoder.Decode([]byte(report[:split]))
		if key, ok := head.(uv.KeyPressEvent); ok {
			head = tea.KeyPressMsg(key)
		}
		p.send(head)
		p.wait(200 * time.Millisecond)
		p.press(report[split:])
		p.send(tea.PasteMsg{Content: "m r q \r"})
		p.board("#1.. #111 ####")
		p.press("m")
		p.board("F1.. #111 ####")
	}
}

func TestUndoBringsARestartedGameBack(t *testing.T) {
	p := start(t, on(corners))
	p.press("w d space")
	p.wait(5 * time.Second)
	p.press("r r")
	p.sees("Safe 10", "Time 0:00", "u brings the last game back")
	p.press("u")
	p.sees("Safe 4", "Time 0:05", "-assisted")
	p.press("b")
	p.sees("unranked")
	p.press("pgdown home space u u")
	p.sees("Nothing to undo")
	if games, _ := p.session.Store.History(0, -1); len(games) != 2 || games[1].Result != round.Abandoned {
		t.Errorf("got %+v", games)
	}
}

func TestALossCanBeRetriedButStands(t *testing.T) {
	p := start(t, on(corners))
	p.press("w d space home space")
	p.sees("You lost", "50% risk, while (3,1) was safe", "✓", "u retry")
	p.press("u pgdown space")
	p.sees("You won", "assisted", "the earlier loss stands")
}

func TestAWinIsCelebratedAndShared(t *testing.T) {
	p := start(t, on(corners))
	p.press("w d space c")
	p.sees("once the game is over")
	p.wait(1500 * time.Millisecond)
	p.press("pgdown home space")
	p.sees("You won", "Time 0:01.50  3BV 2  3BV/s 1.33  Efficiency 100%", "New best time!", "It took 1 guess.")
	p.clickOn("c code")
	if p.sees(p.clipboard); p.clipboard != format.Code(fixture.Layout(corners), round.NoCell) {
		t.Fatalf("copied %q", p.clipboard)
	}
	p.press("n")
	p.clickOn("Play a board code")
	p.press("ms1wrongwrong enter")
	p.sees("mistyped")
	p.press("esc enter")
	p.send(tea.PasteMsg{Content: p.clipboard[:9] + "\n" + p.clipboard[9:]})
	p.press("enter")
	p.sees("4x3/2", "unranked")
}

func TestAHintComesBitByBit(t *testing.T) {
	p := start(t, on(corners), "ascii=true")
	p.press("w d space g 2,1 enter i")
	p.sees("There is a safe move", "assisted", "-(1)")
	p.press("i")
	p.sees("Look at the numbers at (1,2) (2,1)", "#(1). .")
	p.press("i")
	p.sees("The 1 at (1,2) touches only A, so A is a mine", "| !(1)")
	p.press("i i")
	p.sees("So (3,1) is safe", "3 |[+]")
	p.press("space")
	p.sees("You won", "Not ranked: assisted")
}

func TestOddsFollowTheGame(t *testing.T) {
	p := start(t, on(".*.. ...."), "ascii=true")
	p.press("home w space o d")
	p.sees("| 1[d]+ + |", "Risk at (1,2): 33.33%", "assisted")
	p.press("s space")
	p.sees("1 | 1 f + + |")
	p.press("r space")
	p.sees("-assisted")
}

func TestACellByANumberShowsItsRiskThoughRemoteOnesShareIt(t *testing.T) {
	p := start(t, seeded(engine.Expert.Size(), 7))
	p.press("space o")
	p.sees("203 2 1 1", "801", "20✓ ! ! 1", "Cells away from the numbers: 20.3%", "-2020")
}

func TestTheWheelScrolls(t *testing.T) {
	p := start(t, seeded(engine.Size{Width: 200, Height: 200, Mines: 9000}, 1))
	first := p.play.view.first
	for range 10 {
		p.send(tea.MouseWheelMsg{Button: tea.MouseWheelDown})
	}
	p.clickOn("▸")
	if got := p.play.view; got.first != (engine.Point{Row: first.Row + 30, Col: first.Col + got.cols/2}) || got.nearest(p.session.Cursor()) != p.session.Cursor() {
		t.Errorf("from %v to %v, with the cursor at %v", first, got.first, p.session.Cursor())
	}
	p.press("home pgup")
	p.sees("-◂", "-▴", "▸", "▾")
}

func TestWithoutANoGuessBoardThePlayerChooses(t *testing.T) {
	setup := seeded(engine.Size{Width: 2, Height: 2, Mines: 1}, 1)
	setup.NoGuess = true
	p := start(t, setup)
	_, search := p.Update(tea.KeyPressMsg{Code: tea.KeyEnter})
	p.wait(100 * time.Millisecond)
	p.sees("Looking for a board", "Time 0:00")
	p.press("esc")
	p.run(search)
	p.sees("-Looking", "-Could not", "Safe 3")
	p.press("space")
	p.clickOn("may need guesses")
	p.sees("Safe 2", "-no-guess")
}

func TestTroubleIsToldAndPlayGoesOn(t *testing.T) {
	dir := t.TempDir()
	if err := errors.Join(os.Mkdir(filepath.Join(dir, "games.db"), 0o700), os.WriteFile(filepath.Join(dir, "config.toml"), []byte("[keys]\nflag = 'e'\nfly = 'z'"), 0o600)); err != nil {
		t.Fatal(err)
	}
	p := startIn(t, dir, on(corners))
	p.resize(200, 24)
	if text := strings.Join(strings.Fields(p.text()), " "); !strings.Contains(text, "The game is not saving") || !strings.Contains(text, "line 3: unknown key") {
		t.Fatal(p.text())
	}
	p.press("w d space home m e")
	p.sees("not saving", "e flag", "Mines 1")
}
