//go:build unix

package e2e

import (
	"database/sql"
	"flag"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
)

var kills = flag.Int("kills", 12, "how often TestKills kills the game")

// TestKills kills the game at random moments while keys pour in, in one folder.
// Half of the kills first wait for the last move to be in the database. Nothing
// is timed, yet a save that lags behind the game never gets there, and one that
// waits for the clock's next second shows by its time.
func TestKills(t *testing.T) {
	home, moves := t.TempDir(), expert().Moves()
	games, savedAtOnce, oldestLost := 0, 0, time.Duration(0)
	for kill := range *kills {
		term := open(t, program(home, expertFlags...), true)
		var sent []time.Time
		if kill%10 == 9 {
			time.Sleep(rand.N(30 * time.Millisecond)) // it dies while starting
		} else {
			sent = term.pour(moves, rand.N(400*time.Millisecond))
		}
		if kill%2 == 0 {
			r := term.waitForSave(home, games+1, len(sent))
			if len(sent) > 1 && r.Time()-r.Moves()[len(sent)-1].Time < time.Millisecond {
				savedAtOnce++
			}
		}
		killed := time.Now()
		term.kill()

		count, last := lastGame(t, home)
		saved := last.Moves()
		if count == games {
			saved = nil
		}
		games = count
		if !slices.EqualFunc(saved, moves[:len(saved)], sameButForTime) {
			t.Fatalf("the moves were saved as %+v", saved)
		}
		if len(saved) < len(sent) {
			oldestLost = max(oldestLost, killed.Sub(sent[len(saved)]))
		}
	}
	t.Logf("%d kills, %d games saved, the oldest move lost was %v old", *kills, games, oldestLost)
	if savedAtOnce == 0 {
		t.Error("no move was saved as it was made")
	}
	var verdict string
	if err := database(t, home).QueryRow("PRAGMA integrity_check").Scan(&verdict); verdict != "ok" {
		t.Errorf("integrity %q: %v", verdict, err)
	}
}

func sameButForTime(a, b round.Move) bool { return a.Kind == b.Kind && a.At == b.At }

// pour makes moves for a while, and returns when each was sent.
func (t *terminal) pour(moves []round.Move, d time.Duration) []time.Time {
	t.sees("Safe 381")
	var sent []time.Time
	cursor, end := moves[0].At, time.Now().Add(d)
	for _, m := range moves {
		t.send(keysFor(cursor, m))
		cursor = m.At
		sent = append(sent, time.Now())
		if time.Now().After(end) {
			break
		}
		time.Sleep(rand.N(8 * time.Millisecond))
	}
	return sent
}

// waitForSave waits until a game is stored with this many moves.
func (t *terminal) waitForSave(home string, game, moves int) *round.Round {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		count, last := lastGame(t, home)
		if count == game && len(last.Moves()) == moves {
			return last
		}
	}
	t.Fatalf("game %d was never saved with its %d moves", game, moves)
	return nil
}

// lastGame returns how many games are stored, and the last.
func lastGame(tb testing.TB, home string) (int, *round.Round) {
	st := store.Open(filepath.Join(home, "minesweeper"))
	count, err := st.Count(store.Filter{})
	var game store.Game
	if count > 0 {
		game, _, err = st.LoadAndUnrank(int64(count))
	}
	if err != nil || st.TakeNotice() != nil || st.Close() != nil {
		tb.Fatalf("the database did not survive: %v", err)
	}
	return count, &game.Round
}

// database opens the game's database as another program would.
func database(tb testing.TB, home string) *sql.DB {
	db, err := sql.Open("sqlite", filepath.Join(home, "minesweeper", "games.db")+"?_txlock=immediate&_pragma=busy_timeout(5000)")
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = db.Close() })
	return db
}
