package store

import (
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/database"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
)

func TestAGameWhoseRowWasDeletedIsSavedAgain(t *testing.T) {
	t.Parallel()
	s, slot := openIn(t, t.TempDir()), new(Slot)
	s.Save(slot, game(round.Fresh, "o1,4"), noon)
	execute(s, "DELETE FROM games")
	s.Save(slot, game(round.Fresh, won), noon)
	saveAll(s, game(round.Fresh, lost))
	games, notice := must(s.History(Filter{}, Newest, 0, -1)), s.TakeNotice()
	if len(games) != 2 || games[1].Result != round.Won || notice == nil || s.Failure() != nil {
		t.Errorf("stored %+v, told %v, and saving fails with %v", games, notice, s.Failure())
	}
}

func TestANewGameTakesNoMovesFromADeletedOneWithItsID(t *testing.T) {
	t.Parallel()
	s := openIn(t, t.TempDir())
	saveAll(s, Game{Round: *fixture.Cleared(engine.Expert.Size(), 1)})
	execute(s, "DELETE FROM games")
	saveAll(s, game(round.Fresh, "o1,4"))
	if g := stored(t, s, 1); len(g.Round.Moves()) != 1 {
		t.Errorf("the game has %d moves", len(g.Round.Moves()))
	}
}

func TestAWriteThatIsRefusedHoldsBackNoOther(t *testing.T) {
	t.Parallel()
	for name, refused := range map[string]func(*Store){
		"a game": func(s *Store) {
			execute(s, "CREATE TRIGGER refuse BEFORE INSERT ON games WHEN new.origin = 'known' BEGIN SELECT RAISE(ABORT, 'no'); END")
			s.Save(new(Slot), game(round.Known, won), noon)
		},
		"a statement": func(s *Store) { s.enqueueStatement("INSERT INTO nowhere VALUES (1)") },
		"a panic": func(s *Store) {
			s.enqueueChange(func(*database.Tx) error { panic("a bug") })
		},
	} {
		s := openIn(t, t.TempDir())
		saveAll(s, game(round.Fresh, won))
		refused(s)
		saveAll(s, game(round.Fresh, lost))
		err := s.Flush()
		if count, notice := must(s.Count(Filter{})), s.TakeNotice(); err != nil || count != 2 || notice == nil {
			t.Errorf("%s: %d games are stored, told %v, and saving fails with %v", name, count, notice, err)
		}
	}
}
