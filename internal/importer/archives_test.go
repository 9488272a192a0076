package importer

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/background"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/format"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
)

func storedGames(st *store.Store) []history.Entry {
	return must(st.History(store.Filter{}, store.Newest, 0, -1))
}

func TestEachArchiveGivesItsExpectedGames(t *testing.T) {
	type expected struct {
		Folder string
		Games  int
		Each   struct {
			Date     *time.Time
			Assisted *bool
			NoGuess  *bool `json:"no_guess"`
		}
	}
	fixture.Each(t, "archives", func(t *testing.T, dir string) {
		for _, want := range fixture.Lines[expected](t, filepath.Join(dir, "expected.jsonl")) {
			st := newStore(t)
			found := must(Read(t.Context(), st, []string{filepath.Join(dir, want.Folder)}, noProgress))
			if !found.NamesSeveral() {
				must(found.Import(t.Context(), st, Options{}, noProgress))
			}
			games := storedGames(st)
			if len(games) != want.Games || found.refused != nil {
				t.Errorf("%s: got %d games, and refused %v", want.Folder, len(games), found.refused)
			}
			for _, g := range games {
				if each := want.Each; each.Date != nil && !g.Began.Equal(*each.Date) ||
					each.Assisted != nil && g.Assisted != *each.Assisted || each.NoGuess != nil && g.NoGuess != *each.NoGuess {
					t.Errorf("%s: got %+v", want.Folder, g)
				}
			}
		}
	})
}

var longAgo = time.Date(2021, 3, 4, 12, 0, 0, 0, time.UTC)

func evf(seed uint64, began time.Time) []byte {
	return format.EVF(fixture.Cleared(engine.Beginner.Size(), seed), began, "")
}

type zipped struct {
	name string
	data []byte
}

func zipOf(files ...zipped) []byte {
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for _, file := range files {
		must(must(writer.Create(file.name)).Write(file.data))
	}
	must(0, writer.Close())
	return out.Bytes()
}

func archiveFile(t *testing.T, name string) []byte {
	return fixture.Read(t, filepath.Join(fixture.Root(), "testdata", "archives", name))
}

func TestAZipIsReadLikeAFolder(t *testing.T) {
	path := filepath.Join(t.TempDir(), "Week.ZIP")
	writeFile(t, path, zipOf(
		zipped{"games/", nil},
		zipped{"\xc2\xbc\xcf\xf1\\a.evf", evf(1, longAgo)}, // as Windows writes a Chinese name
		zipped{"../b.evf", evf(2, longAgo)},
		zipped{"../b.evf", evf(3, longAgo)},
		zipped{"__MACOSX/._b.evf", []byte("attributes")},
		zipped{"sitting.evfs", archiveFile(t, "session/session.evfs")},
		zipped{"large.evf", make([]byte, 17<<20)},
		zipped{"inner.zip", zipOf(zipped{"c.evf", evf(4, longAgo)})},
		zipped{"a.txt", nil}, zipped{"b.TXT", nil}, zipped{"README", nil},
	))
	result := importPaths(t, newStore(t), Options{}, path)
	want := "6 added, 0 already there, 1 refused. 4 files were passed over: 2 .txt, 1 without an extension, 1 .zip. " +
		path + "/inner.zip: this zip is inside another"
	if got := words(result); !strings.HasPrefix(got, want) || !strings.Contains(result.Refused[0].Err().Error(), "large.evf: the file is larger") {
		t.Errorf("got %q and %v", got, result.Refused)
	}
}

func TestADamagedArchiveIsNamedAndKeepsWhatCanBeRead(t *testing.T) {
	dir, sitting := t.TempDir(), archiveFile(t, "session/session.evfs")
	writeFile(t, filepath.Join(dir, "cut.evfs"), sitting[:len(sitting)-50])
	writeFile(t, filepath.Join(dir, "cut.zip"), archiveFile(t, "zipped/week.zip")[:500])
	got := importPaths(t, newStore(t), Options{}, dir)
	if got.Added != 2 || len(got.Refused) != 2 || !strings.Contains(got.Refused[0].Err().Error(), "cut short") {
		t.Errorf("got %+v", got)
	}
}

func TestAFileThatCannotBeUnpackedIsNamedByItsBytes(t *testing.T) {
	const bzip2 = 12
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for _, method := range []uint16{zip.Store, bzip2} { // and neither has a checksum that fits
		header := &zip.FileHeader{Name: "\xd5\xc5.evf", Method: method, CRC32: 1, CompressedSize64: 1, UncompressedSize64: 1}
		must(must(writer.CreateRaw(header)).Write([]byte{0}))
	}
	must(0, writer.Close())
	path := filepath.Join(t.TempDir(), "week.zip")
	writeFile(t, path, out.Bytes())
	refused := importPaths(t, newStore(t), Options{}, path).Refused
	for i, want := range []string{"/%D5%C5.evf: this file is damaged", "/%D5%C5.evf: this file is compressed"} {
		if got := refused[i].Err().Error(); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestANameThatIsNotUTF8IsListedAsPlayerTakesIt(t *testing.T) {
	st, dir := newStore(t), filepath.Join(fixture.Root(), "testdata", "archives", "two-names")
	listed := must(Read(t.Context(), st, []string{dir}, noProgress)).Players()[0].Name
	for _, name := range []string{listed, strings.ToLower(listed), "\xd5\xc5\xc8\xfd"} {
		if got := importPaths(t, newStore(t), Options{Players: []string{name}}, dir); got.Added != 1 || got.OtherPlayers != 1 {
			t.Errorf("%q: got %+v", name, got)
		}
	}
}

func TestNamesWhoseBytesDifferAsTwoCasesDoAreTwoPlayers(t *testing.T) {
	dir, replay := t.TempDir(), archiveFile(t, "unix-date/converted.rawvf")
	for i, name := range []string{"\xa4A", "\xa4a"} { // two characters of Big5
		writeFile(t, filepath.Join(dir, fmt.Sprint(i, ".rawvf")), bytes.Replace(replay, []byte("Player: one"), []byte("Player: "+name), 1))
	}
	if got := must(Read(t.Context(), newStore(t), []string{dir}, noProgress)).Players(); !slices.Equal(got, []Player{{"%A4A", 1}, {"%A4a", 1}}) {
		t.Errorf("got %v", got)
	}
}

func TestAProgramsPlaceholderIsNoName(t *testing.T) {
	dir := replaysBy(t, "Ann", "", "Anonymous! Press F5 for Setup", "匿名玩家(anonymous player)", "双击设置姓名")
	found := must(Read(t.Context(), newStore(t), []string{dir}, noProgress))
	if got := found.Players(); found.NamesSeveral() || !slices.Equal(got, []Player{{format.Anonymous, 4}, {"Ann", 1}}) {
		t.Errorf("got %v", got)
	}
}

func TestADateInTheFutureIsNotBelieved(t *testing.T) {
	st, path := newStore(t), filepath.Join(t.TempDir(), "game.evf")
	future := time.Now().AddDate(50, 0, 0)
	writeFile(t, path, evf(1, future))
	must(0, os.Chtimes(path, future, future))
	importPaths(t, st, Options{}, path)
	if got := storedGames(st)[0]; got.Played.After(time.Now()) {
		t.Errorf("got %v", got.Played)
	}
}

// storeAsBefore stores a replay as a release did that knew nothing of its mode or its date.
func storeAsBefore(t *testing.T, st *store.Store, path string, began time.Time) {
	r := must(format.ReadFile(path)).Round
	r.Assisted, r.Forgiving, r.NoGuess = false, false, false
	must(st.Import(t.Context(), []store.Copy{store.FromReplay(r, began, false)}, store.ImportOptions{}))
	must(0, background.AnalyzeAll(t.Context(), st))
}

func TestImportingAFileAgainCorrectsItsGame(t *testing.T) {
	for name, isCorrect := range map[string]func(history.Entry) bool{
		"not-fair/win.evf":          func(g history.Entry) bool { return g.Assisted },
		"forgiving/mode-7.evf":      func(g history.Entry) bool { return g.Assisted },
		"mode-6/win.evf":            func(g history.Entry) bool { return g.NoGuess },
		"unix-date/converted.rawvf": func(g history.Entry) bool { return g.Began.Year() == 2013 },
	} {
		st, path := newStore(t), filepath.Join(fixture.Root(), "testdata", "archives", name)
		began := must(format.ReadFile(path)).Began
		if began.Year() == 2013 {
			began = longAgo
		}
		storeAsBefore(t, st, path, began)
		first, second := importPaths(t, st, Options{}, path), importPaths(t, st, Options{}, path)
		games := storedGames(st)
		if first.Updated != 1 || second.Present != 1 || len(games) != 1 || !isCorrect(games[0]) || len(must(st.Modes())) != 1 {
			t.Errorf("%s: got %+v, then %+v, and %+v", name, first.Counts, second.Counts, games)
		}
	}
}

func TestAGameThatWasStoredWithAFutureDateIsNotTheLast(t *testing.T) {
	st, dir := newStore(t), replaysBy(t, "", "")
	paths := must(filepath.Glob(filepath.Join(dir, "*")))
	storeAsBefore(t, st, paths[0], time.Now().AddDate(50, 0, 0))
	storeAsBefore(t, st, paths[1], longAgo)
	if got := must(st.Last())[0]; !got.Began.Equal(longAgo) {
		t.Errorf("got %v", got.Began)
	}
}

func TestAForgivingGameLosesItsPuzzlesForGood(t *testing.T) {
	st, path := newStore(t), filepath.Join(t.TempDir(), "game.evf")
	r := fixture.Round("..... ..... *..*. .*..*", "o1,1 o4,2")
	r.Forgiving = true
	writeFile(t, path, format.EVF(r, longAgo, ""))
	puzzles := func() int {
		must(0, background.AnalyzeAll(t.Context(), st))
		return len(must(st.Mistakes(time.Now(), 9)))
	}
	storeAsBefore(t, st, path, longAgo)
	before, backup := puzzles(), filepath.Join(t.TempDir(), "backup.db")
	must(0, st.Backup(backup, false))
	importPaths(t, st, Options{}, path)
	importPaths(t, st, Options{}, backup)
	if after, game := puzzles(), storedGames(st)[0]; before != 1 || after != 0 || game.Cause != "" || !game.Assisted {
		t.Errorf("%d puzzles became %d, in %+v", before, after, game)
	}
}

// BenchmarkOneBoard imports many replays of one board, with the same moves at other speeds.
func BenchmarkOneBoard(b *testing.B) {
	first := fixture.Cleared(engine.Expert.Size(), 1)
	for _, count := range []int{100, 1000} {
		dir := b.TempDir()
		for i := range count {
			moves := slices.Clone(first.Moves())
			moves[len(moves)-1].Time += time.Duration(i) * time.Second / 10
			data := format.EVF(round.Replay(first.Setup, moves), longAgo.Add(time.Duration(i)*time.Hour), "")
			must(0, os.WriteFile(filepath.Join(dir, fmt.Sprint(i, ".evf")), data, 0o600))
		}
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				st := store.Open(b.TempDir())
				found := must(Read(b.Context(), st, []string{dir}, noProgress))
				if got := must(found.Import(b.Context(), st, Options{}, noProgress)); got.Added != count {
					b.Fatalf("got %+v", got.Counts)
				}
				must(0, st.Close())
			}
		})
	}
}
