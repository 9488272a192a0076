package coach

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/dev/simulate"
	"minesweeper/internal/format"
	"minesweeper/internal/game/round"
)

func TestTheCoachNamesAPlantedWeaknessAndNoOther(t *testing.T) {
	for _, style := range []simulate.Player{{}, {Flags: true}, {Keyboard: true}, {Keyboard: true, Flags: true}} {
		for _, weakness := range append(account.Losses(), "") {
			t.Run(fmt.Sprintf("flags=%t,keyboard=%t,%s", style.Flags, style.Keyboard, weakness), func(t *testing.T) {
				t.Parallel()
				player := style
				player.Weakness = weakness
				var games account.Games
				// Some games are lost too early to count.
				for seed := uint64(0); games.Counted() < account.GamesForAdvice && seed < 30; seed++ {
					games = append(games, ReportOn(t.Context(), player.Play(engine.Expert.Size(), *firstSeed+seed)).Summary())
				}
				mean := games.Mean()
				shares := fmt.Sprintf("of %.0f s:", mean.Total().Seconds())
				for _, part := range account.Losses() {
					shares += fmt.Sprintf(" %s %.0f%%", part, 100*mean.On(part).Time.Seconds()/mean.Total().Seconds())
				}
				t.Log(shares)
				advice := weakness
				if weakness == account.UnusedFlags { // this player never chords, which costs even more
					advice = account.MissedChords
				}
				if loss := games.CostliestOf(account.Losses()); loss != weakness || games.Costliest() != advice {
					t.Errorf("the coach names %q, and advises on %q", loss, games.Costliest())
				}
			})
		}
	}
}

var firstSeed = flag.Uint64("seed", 0, "of the simulated players' first game")

func TestEveryMillisecondGoesToOnePart(t *testing.T) {
	t.Parallel()
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		r := round.New(round.Setup{Size: engine.Beginner.Size(), Seed: seed})
		for range random.IntN(60) {
			wait := time.Duration(random.ExpFloat64() * float64(seed%4) * float64(time.Second))
			at := engine.Point{Row: random.IntN(10) - 1, Col: random.IntN(9)}
			r.Apply(round.Move{Kind: round.Kind(random.IntN(6)), At: at, Time: r.Time() + wait})
		}
		r.Wait(r.Time() + time.Duration(seed%3)*time.Second)
		checkAddsUp(t, ReportOn(t.Context(), r))
	}
}

// realGames returns the replays in a folder of the reference data, by their paths.
func realGames(t *testing.T, folder string) map[string]*round.Round {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(fixture.Shared(t, folder), "*-*"))
	games := map[string]*round.Round{}
	for _, path := range paths {
		file, err := format.Read(path, fixture.Read(t, path))
		if err != nil {
			t.Fatal(err)
		}
		games[path] = file.Round
	}
	return games
}

func TestTheTimeOfRealGamesAddsUp(t *testing.T) {
	for _, folder := range []string{"games", "replays"} {
		for _, r := range realGames(t, folder) {
			checkAddsUp(t, ReportOn(t.Context(), r))
		}
	}
}

func checkAddsUp(t *testing.T, report Report) {
	t.Helper()
	sum := report.Spent.On(account.Pace).Time
	for _, part := range account.Losses() {
		spent := report.Spent.On(part).Time
		if spent < 0 || spent%time.Millisecond != 0 {
			t.Errorf("%s has %v", part, spent)
		}
		sum += spent
	}
	if sum != report.Score.Time {
		t.Errorf("%v of %v are accounted for: %v", sum, report.Score.Time, report.Spent)
	}
}

// timed plays a script at four clicks a second. A move takes two seconds more for each ! after it,
// and a quarter of a second for each +.
func timed(board, script string) *round.Round {
	plain := strings.NewReplacer("!", "", "+", "").Replace(script)
	moves, clock := fixture.Moves(plain), -time.Second/4
	for i, word := range strings.Fields(script) {
		clock += time.Second/4 + time.Duration(strings.Count(word, "!"))*2*time.Second
		clock += time.Duration(strings.Count(word, "+")) * time.Second / 4
		moves[i].Time = clock
	}
	return round.Replay(fixture.Round(board, plain).Setup, moves)
}

// oneTwoOne opens as 1 2 1 2 1 2 1.
const oneTwoOne = "....... ....... *.*.*.* .*.*.*."

// ledge opens as a row of 1s, with a 1-1 at each end.
const ledge = `
	................
	................
	*..*..*..*..*..*
	.*..*..*..*..*..`

func TestWhereAClicksTimeGoes(t *testing.T) {
	const quarter, extra = time.Second / 4, 2 * time.Second
	const finding = quarter / 2 // what a new mine is allowed in so short a game
	// corner has mines at both ends that single numbers show.
	const corner = `
		............
		............
		*..........*
		.*........*.`
	for _, c := range []struct {
		rule, board, script string
		want                map[account.Part]time.Duration
	}{
		{"steady play loses nothing", corners, "o1,4 o3,1", nil},
		{"a wait before a move by one number", oneTwoOne, "o1,1 o3,4 o3,2 o3,6!", map[account.Part]time.Duration{account.Hesitation: extra - finding}},
		{"a click that changes nothing", corners, "o1,4 c1,2 o3,1", map[account.Part]time.Duration{account.WastedClicks: quarter}},
		{"its wait goes to the next click", oneTwoOne, "o1,1 o3,4 o3,2 c1,1! o3,6",
			map[account.Part]time.Duration{account.WastedClicks: quarter, account.Hesitation: extra - finding}},
		{"a flag that no chord uses", corners, "o1,4 f3,4 o3,1", map[account.Part]time.Duration{account.UnusedFlags: quarter}},
		{"a flag put on and taken off", corners, "o1,4 f3,4 f3,4 o3,1", map[account.Part]time.Duration{account.UnusedFlags: 2 * quarter}},
		{"a flag that a loss cut short", ledge, "o1,1 f3,1 o3,4", nil},
		{"a 1-1", ledge, "o1,1 o3,3! o3,14 o4,3 o4,14", map[account.Part]time.Duration{account.Reading: extra}},
		{"a guess", ledge, "o1,1 o3,3 o3,14 o4,16! o4,3", map[account.Part]time.Duration{account.Guessing: extra}},
		{"a mine that the numbers showed", corners, "o1,4 o2,1 o1,1!", nil},
		{"a trip", corner, "o1,1 f3,1 f4,2 f4,11! f3,12", map[account.Part]time.Duration{account.Travel: extra - finding}},
	} {
		report := ReportOn(t.Context(), timed(c.board, c.script))
		for _, part := range account.Losses() {
			if got := report.Spent.On(part).Time; got != c.want[part] {
				t.Errorf("%s: %s has %v, want %v", c.rule, part, got, c.want[part])
			}
		}
	}
}

func TestAClickNeedsTheEasiestProofOfItsOwnCells(t *testing.T) {
	// twoSides has a safe cell at the top right that single numbers show.
	const twoSides = "..............*. ................ " + ledge
	for _, c := range []struct {
		rule, board, script string
		want                []topic.Topic
	}{
		{"the second safe cell of a pattern is no new reading", oneTwoOne, "o1,1 o3,4 o3,2",
			[]topic.Topic{topic.OneTwoOne, topic.OneNumber}},
		{"an easier move elsewhere does not matter", twoSides, "o1,1 o5,3", []topic.Topic{topic.OneOne}},
		{"a flag is read too", oneTwoOne, "o1,1 f3,3", []topic.Topic{topic.OneTwoOne}},
		{"the safe cells on the way to a mine are remembered", corners, "o1,4 f3,4 o3,1", []topic.Topic{topic.Chains, ""}},
		{"an undo forgets", ledge, "o1,1 o3,3 u o3,3", []topic.Topic{topic.OneOne, "", topic.OneOne}},
		{"a flag that nothing proves is a guess", ledge, "o1,1 f4,2", []topic.Topic{topic.Guessing}},
	} {
		var got []topic.Topic
		for _, m := range ReportOn(t.Context(), fixture.Round(c.board, c.script)).Moves[1:] {
			got = append(got, m.Needed)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q\n%s", c.rule, got, fixture.Round(c.board, "o1,1").Game())
		}
	}
}

func TestAClickCountsTheMinesThatItHadToFind(t *testing.T) {
	for _, c := range []struct {
		rule, script string
		want         int
	}{
		{"a mine that nothing has used", "o3,1", 1},
		{"a flagged one", "f2,1 o3,1", 0},
		{"one that an earlier click used", "o3,1 o3,2", 0},
		{"but not before an undo", "o3,1 u o3,2", 1},
		{"a flag finds its own mine", "f2,1", 1},
	} {
		last := ReportOn(t.Context(), fixture.Round(step, stepStart+c.script)).Last()
		if len(last.NewMines) != c.want || last.IsEasy() != (c.want == 0) {
			t.Errorf("%s: got %v", c.rule, last.NewMines)
		}
	}
}

func TestAWaitIsJudgedAgainstWhatItsClickHadToFind(t *testing.T) {
	for script, want := range map[string]account.Reason{
		"o3,1 o3,2+":  "",
		"o3,1 o3,2++": account.Waiting,
		"o3,1++":      "",
		"o3,1+++":     "",
		"o3,1++++":    account.FindingMines,
	} {
		if last := ReportOn(t.Context(), timed(step, stepStart+script)).Last(); last.DelayReason != want {
			t.Errorf("%s: got %q, want %q", script, last.DelayReason, want)
		}
	}
}

func TestKindsOfWastedClick(t *testing.T) {
	for _, c := range []struct {
		rule, script string
		want         account.Reason
	}{
		{"while looking for an opening", "o1,3 o2,3 o1,3", account.OpeningClick},
		{"after a move that the numbers proved", stepStart + "o3,1 o1,3", account.EmptyClick},
		{"a chord on the off chance", stepStart + "f2,1 f2,1 c2,2", account.QuickChord},
		{"a chord with time to count", stepStart + "f2,1 f2,1 c2,2+", account.EarlyChord},
	} {
		if last := ReportOn(t.Context(), timed(step, c.script)).Last(); last.Reason != c.want {
			t.Errorf("%s: got %q", c.rule, last.Reason)
		}
	}
}
