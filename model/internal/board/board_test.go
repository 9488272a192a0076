package board_test

import (
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
	"minesweeper/model/internal/uitest"
)

// screen shows a board that never changes, and keeps the moves made on it.
type screen struct {
	board.Model
	game  engine.Game
	moves []round.Move
}

func newScreen(use board.Use, game engine.Game) *screen {
	s := &screen{game: game}
	s.Model = board.New(use, func(ui.Context) board.Scene { return board.Scene{Game: game} })
	return s
}

func (s *screen) Update(ctx ui.Context, msg tea.Msg) ui.Intent {
	if move, made := s.Model.Update(ctx, msg, s.game); made {
		s.moves = append(s.moves, move)
	}
	return nil
}

func (s *screen) View(ctx ui.Context) *ui.Page { return s.Model.View(ctx, nil) }

func (s *screen) mouseAt(d *uitest.Driver, row, col int, button tea.MouseButton) tea.Mouse {
	tile := s.Layout(d.Context).TileAt(fixture.At(row, col))
	return tea.Mouse{X: tile.X, Y: tile.Y, Button: button}
}

// opened is "#1.. #111 ####".
func opened() engine.Game { return fixture.Round("*... .... ...*", "o1,4").Game() }

func TestOnlyPlayHasQuestionMarksAndWastedClicks(t *testing.T) {
	for use, want := range map[board.Use][]round.Move{
		board.ForPlay:   {{Kind: round.Mark, At: fixture.At(1, 1)}, {Kind: round.Flag, At: round.NoCell}},
		board.ForLesson: {{Kind: round.Flag, At: fixture.At(1, 1)}},
	} {
		s := newScreen(use, opened())
		uitest.Run(t, s, func(d *uitest.Driver) {
			d.Context.Settings.QuestionMarks = true
			d.Press("m")
			onNumber := s.mouseAt(d, 2, 2, tea.MouseRight)
			d.Send(tea.MouseClickMsg(onNumber))
			d.Send(tea.MouseReleaseMsg(onNumber))
			if !slices.Equal(s.moves, want) {
				t.Errorf("use %d made %+v", use, s.moves)
			}
		})
	}
}

func TestInAReviewOnlyAClickMovesTheCursor(t *testing.T) {
	s := newScreen(board.ForReview, opened())
	uitest.Run(t, s, func(d *uitest.Driver) {
		d.Send(tea.MouseClickMsg(s.mouseAt(d, 3, 2, tea.MouseLeft)))
		d.Sees("-:o")
		d.Send(tea.MouseMotionMsg(s.mouseAt(d, 1, 4, tea.MouseNone)))
		if s.Cursor != fixture.At(3, 2) {
			t.Errorf("the cursor is at %v", s.Cursor)
		}
	})
}

func TestKeysScrollAheadOfTheCursorAndNoFurther(t *testing.T) {
	s := newScreen(board.ForPlay, round.New(round.Setup{Size: engine.Size{Width: 100, Height: 100, Mines: 9}}).Game())
	uitest.Run(t, s, func(d *uitest.Driver) {
		d.Press(strings.Repeat("down ", 40) + "up up up")
		if l := s.Layout(d.Context); !l.Shows(fixture.At(43, 1)) || l.Shows(fixture.At(44, 1)) {
			t.Errorf("want row 43 last:\n%s", d.Text())
		}
	})
}
