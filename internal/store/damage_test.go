package store

import (
	"database/sql"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/database"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
)

const (
	pageSize   = 4096
	cutOneByte = "UPDATE moves SET data = substr(data, 1, length(data) - 1) WHERE game = 2"
)

var (
	damagedFile = flag.String("damaged-file", "", "a database whose pages TestEveryReadableGameIsSaved zeroes, in place of its own")
	lossSeeds   = flag.Int("loss-seeds", 4, "how many histories TestNoGameVanishesUnlessItWasDeletedThere tries")
)

func TestADamagedGameCostsOnlyItself(t *testing.T) {
	t.Parallel()
	for _, statement := range []string{
		cutOneByte,
		"DELETE FROM moves WHERE game = 2",
		"UPDATE games SET result = 'won', ranked = 1 WHERE id = 2",
		"UPDATE games SET day = char(27) WHERE id = 2",
		"UPDATE games SET width = 1 << 40 WHERE id = 2",
		"UPDATE games SET time_ms = 'long' WHERE id = 2",
	} {
		got := newComputer(t).merge(tampered(t, statement))
		if got.Counts != (Counts{Added: 1}) || !slices.Equal(got.Damaged, []int64{2}) || got.OtherDamage {
			t.Errorf("%s: got %+v", statement, got)
		}
	}
	c := newComputer(t)
	got := c.merge(tampered(t, "INSERT INTO topics VALUES (char(27), 1), ('1-1', 1)"))
	if topics := must(c.Learning(noon)).Topics; got.Added != 2 || !got.OtherDamage || len(topics) != 1 {
		t.Errorf("got %+v and %v", got, topics)
	}
}

func TestTheSafetyCopyOfADamagedGameRestoresTheOthers(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.play(won, lost, won)
	execute(c.Store, cutOneByte)
	wiped := must(c.DeleteAll(noon))
	if got := must(c.Merge(t.Context(), wiped.Backup, ImportOptions{Restore: true})); got.Added != 2 || !slices.Equal(got.Damaged, []int64{2}) {
		t.Errorf("got %+v", got)
	}
}

// manyGames returns a database whose games and moves each fill several pages.
func manyGames(t *testing.T) []byte {
	c := newComputer(t)
	for _, r := range variedRounds(engine.Beginner.Size(), 90) {
		c.keep(Game{Round: *r})
	}
	c.analyze()
	c.AddSolved(topic.OneOne)
	return fixture.Read(t, c.backup())
}

func withPagesZeroed(data []byte, pages ...int) []byte {
	data = slices.Clone(data)
	for _, page := range pages {
		clear(data[page*pageSize : (page+1)*pageSize])
	}
	return data
}

// gamesAsText returns each game that SQLite can read by its id, up to an id.
func gamesAsText(path string, last int64) map[int64]string {
	games := map[int64]string{}
	db := must(open(path, "mode=ro&immutable=1&_pragma=writable_schema(ON)"))
	defer db.Close()
	for id := int64(1); id <= last; id++ {
		var text string
		err := database.QueryRow(db, `
			SELECT concat_ws(' ', started, result, hex(layout), (SELECT group_concat(hex(data), '') FROM moves WHERE game = id))
			FROM games NOT INDEXED WHERE id = ?`, id).Scan(&text)
		if err == nil {
			games[id] = text
		}
	}
	return games
}

func TestEveryReadableGameIsSaved(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	sound := manyGames(t)
	if *damagedFile != "" {
		sound = fixture.Read(t, *damagedFile)
	}
	c := newComputer(t)
	writeDatabase(t, c.dir(), sound)
	all := gamesAsText(c.path(), int64(len(sound)/100))
	last := slices.Max(slices.Collect(maps.Keys(all)))

	pages := len(sound) / pageSize
	files := map[string][]byte{"cut short": sound[:len(sound)-3*pageSize/2]}
	for page := range pages {
		files[fmt.Sprint("page ", page+1)] = withPagesZeroed(sound, page)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 5 {
		zeroed := random.Perm(pages)[:pages/6]
		files[fmt.Sprint("pages ", zeroed)] = withPagesZeroed(sound, zeroed...)
	}
	var readable, saved int
	for name, data := range files {
		c := newComputer(t)
		writeDatabase(t, c.dir(), data)
		want := gamesAsText(c.path(), last)
		maps.DeleteFunc(want, func(id int64, text string) bool { return text != all[id] })
		got := gamesAsText(c.backup(), last)
		readable += len(want)
		for id, text := range all {
			switch {
			case got[id] != text && (got[id] != "" || want[id] != ""):
				t.Errorf("%s: game %d came out as %q", name, id, got[id])
			case want[id] != "":
				saved++
			}
		}
		notice := fmt.Sprint(c.TakeNotice())
		counts := fmt.Sprintf("%d games were saved, and %d could not", len(got), len(all)-len(got))
		if strings.HasPrefix(name, "page ") && len(got) > 0 && len(got) < len(all) && !strings.Contains(notice, counts) {
			t.Errorf("%s: want %q in %q", name, counts, notice)
		}
		c.check(c.Close())
	}
	t.Logf("%d files: %d games were readable, and %d were saved", len(files), readable, saved)
}

// zeroRootOf damages a table or an index in a backup.
func zeroRootOf(t *testing.T, path, name string) []byte {
	db := must(open(path, "mode=ro"))
	defer db.Close()
	root := must(database.Column[int](db, "SELECT rootpage FROM sqlite_schema WHERE name = ?", name))[0]
	return withPagesZeroed(fixture.Read(t, path), root-1)
}

func TestABadIndexCostsNothing(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	c := newComputer(t)
	c.play(won, lost)
	c.analyze()
	for _, index := range c.texts("SELECT name FROM sqlite_schema WHERE type = 'index'") {
		dir := t.TempDir()
		writeDatabase(t, dir, zeroRootOf(t, c.backup(), index))
		if got := c.another().merge(filepath.Join(dir, fileName)); got.Added != 2 || got.OtherDamage {
			t.Errorf("%s: got %+v", index, got)
		}
	}
}

func TestARescueKeepsProgressDeletionsAndTheGameInPlay(t *testing.T) {
	t.Parallel()
	original, slot := newComputer(t), new(Slot)
	original.play(won, won, lost, won)
	original.analyze()
	original.SolveMistake("mistake 2", original.tick())
	original.AddSolved(topic.OneOne)
	withAll := original.backup()
	original.check(original.Delete(2))
	original.Save(slot, game(round.Fresh, "o1,4"), original.tick())

	c := original.another()
	damaged := zeroRootOf(t, original.backup(), "games_started")
	writeDatabase(t, c.dir(), damaged)
	c.games() // which finds the damage
	if got, want := c.contents(), original.contents(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	kept := must(filepath.Glob(filepath.Join(c.dir(), "games-damaged-*.db")))
	if len(kept) != 1 || original.another().merge(kept[0]).Added != 4 {
		t.Errorf("kept %v", kept)
	}
	c.Save(&Slot{id: slot.id}, game(round.Fresh, won), c.tick())
	if got := c.merge(withAll); got.Skipped != 1 || len(c.games()) != 4 {
		t.Errorf("got %+v, and %d games", got, len(c.games()))
	}
}

// player is a computer, and what its user may expect of it.
type player struct {
	computer
	has     map[int64]bool // the games that it must have, by when they began
	deleted map[int64]bool
}

func (p *player) stored() map[int64]bool {
	began := map[int64]bool{}
	for _, ms := range must(read(p.Store, func(db *sql.DB) ([]int64, error) { return database.Column[int64](db, "SELECT started FROM games") })) {
		began[ms] = true
	}
	return began
}

// damage zeroes a page. Only the games that SQLite can no longer read may be missing afterwards.
func (p *player) damage(random *rand.Rand) {
	data := fixture.Read(p.t, p.backup())
	dir := p.dir()
	p.check(p.Close())
	writeDatabase(p.t, dir, withPagesZeroed(data, random.IntN(len(data)/pageSize)))
	readable := slices.Collect(maps.Values(gamesAsText(filepath.Join(dir, fileName), 200)))
	maps.DeleteFunc(p.has, func(began int64, _ bool) bool {
		return !slices.ContainsFunc(readable, func(text string) bool { return strings.HasPrefix(text, fmt.Sprint(began)) })
	})
	clear(p.deleted) // the page may have been that of the deletions
	p.Store = openIn(p.t, dir)
	p.backup() // which finds the damage
}

func TestNoGameVanishesUnlessItWasDeletedThere(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	for seed := range uint64(*lossSeeds) {
		random := rand.New(rand.NewPCG(seed, 2))
		first := newComputer(t)
		var players []*player
		for range 3 {
			players = append(players, &player{first.another(), map[int64]bool{}, map[int64]bool{}})
		}
		files := []string{filepath.Join(t.TempDir(), "a.db"), filepath.Join(t.TempDir(), "b.db")}
		inFile := map[string]map[int64]bool{}
		everDeleted := map[int64]bool{}
		for step := range 100 {
			p, file := players[random.IntN(3)], files[random.IntN(2)]
			games := p.games()
			switch action := random.IntN(16); {
			case action < 2 && len(games) > 0:
				e := games[random.IntN(len(games))]
				p.check(p.Delete(e.ID))
				began := e.Began.UnixMilli()
				p.has[began] = p.stored()[began] // it may have ended in two ways
				p.deleted[began] = !p.has[began]
				everDeleted[began] = true
			case action < 5:
				if p.Backup(file, true) != nil {
					continue
				}
				now := p.stored()
				for began := range inFile[file] {
					if !now[began] && !everDeleted[began] {
						t.Fatalf("seed %d, step %d: a backup lost a game", seed, step)
					}
				}
				inFile[file] = now
			case action < 8 && inFile[file] != nil:
				p.merge(file)
				for began := range inFile[file] {
					p.has[began] = p.has[began] || !everDeleted[began]
				}
			case action == 8:
				p.damage(random)
			case action < 11 && len(must(p.Unfinished(1))) > 0:
				p.playOn(must(p.Unfinished(1))[0].ID, []string{won, lost}[random.IntN(2)])
			default:
				p.play([]string{won, lost, "o1,4"}[random.IntN(3)])
			}
			stored := p.stored()
			for began, expected := range p.has {
				if expected && !stored[began] {
					t.Fatalf("seed %d, step %d: a game vanished", seed, step)
				}
			}
			for began := range stored {
				if p.deleted[began] {
					t.Fatalf("seed %d, step %d: a deleted game came back", seed, step)
				}
			}
			p.has = stored
		}
	}
}
