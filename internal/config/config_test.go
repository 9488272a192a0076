package config

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/text/i18n"
)

// load reads a file that holds the text.
func load(t *testing.T, text string) *Settings {
	path := filepath.Join(t.TempDir(), fileName)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(path, i18n.Locale{})
}

// save changes one option, and returns the file's text afterwards.
func save(t *testing.T, s *Settings, option Option, value string) (string, error) {
	if err := option.Set(s, value); err != nil {
		t.Fatal(err)
	}
	s.File.Note(s, option)
	err := s.File.Save()
	return string(fixture.Read(t, s.File.Path())), err
}

func TestAFileReadsTheSameHoweverItIsSaved(t *testing.T) {
	const clean = "language = \"zh-Hant\"\ntheme = \"classic\"\nascii = true\n[keys]\nflag = [\"z\", \"ctrl+f\"]\n"
	for name, text := range map[string]string{
		"clean":               clean,
		"BOM and CRLF":        "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n\r\n"),
		"CR":                  strings.ReplaceAll(clean, "\n", "\r"),
		"capitals":            strings.Replace(strings.ToUpper(clean), `"Z"`, `"z"`, 1), // a capital alone is another key
		"an input method":     "language='zh_TW' # 中文\ntheme\u00a0=\u3000' Ｃlassic'\nascii='on'\nkeys={flag=['z','Ctrl + F']}",
		"UTF-16":              "\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00",
		"a Windows-1252 name": "# J\xfcrgen's\n" + clean,
		"the same, and a BOM": "\ufeff# J\xfcrgen's\n" + clean,
	} {
		s := load(t, text)
		chosen := s.Language == i18n.Traditional && s.Theme == Classic && s.OnlyASCII()
		if s.Problems != nil || !chosen || !slices.Equal(s.Keys[Flag], []string{"z", "ctrl+f"}) {
			t.Errorf("%s: got %+v", name, s)
		}
	}
}

func TestDefaults(t *testing.T) {
	want := &Settings{
		Language: AutoLanguage, Theme: DefaultTheme, ASCII: Auto, TileSize: AutoTiles, Pictures: Auto, PixelTiles: AutoPixels, FirstClick: engine.Opening,
		PauseOnBlur: true, Hover: true, Guides: true, FlatTiles: Auto, ShowClock: true, Keys: defaultKeys(),
	}
	if got := Defaults(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

// The file was written by the Settings screen of the first release.
func TestTheFirstReleasesFileOpensWhole(t *testing.T) {
	s := Load(filepath.Join("testdata", "version1.toml"), i18n.Locale{})
	look := s.Language == i18n.Simplified && s.Theme == Dark && s.ASCII == On && s.TileSize == SmallTiles
	rules := s.FirstClick == engine.Safe && s.QuestionMarks && !s.PauseOnBlur
	if s.Problems != nil || !look || !rules {
		t.Errorf("got %+v", s)
	}
}

// The file was written by the Settings screen of the second release, with every setting changed.
func TestTheSecondReleasesFileOpensWhole(t *testing.T) {
	got := Load(filepath.Join("testdata", "version2.toml"), i18n.Locale{})
	want := &Settings{
		Language: i18n.Traditional, Theme: Classic, ASCII: On, TileSize: HugeTiles, Pictures: Auto, PixelTiles: AutoPixels, FlatTiles: On, Guides: false,
		FirstClick: engine.Safe, Strict: true, QuestionMarks: true, PauseOnBlur: false, Hover: false, Brief: true,
		ShowClock: true, Name: `Jürgen "雷" #1`, Keys: defaultKeys(), File: got.File,
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

// The file was written by the Settings screen of the third release, with every setting changed.
func TestTheThirdReleasesFileOpensWhole(t *testing.T) {
	got := Load(filepath.Join("testdata", "version3.toml"), i18n.Locale{})
	want := &Settings{
		Language: i18n.English, Theme: Dark, ASCII: On, TileSize: SmallTiles, Pictures: Auto, PixelTiles: AutoPixels, FlatTiles: On, Guides: false,
		FirstClick: engine.Safe, Strict: true, QuestionMarks: true, PauseOnBlur: false, Hover: false, Brief: true,
		ShowClock: false, DimFinished: true, Name: `Zoë 'O\雷' = 3`, Keys: defaultKeys(), File: got.File,
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAMistakeCostsOnlyItsOwnLine(t *testing.T) {
	for mistake, want := range map[string]string{
		`tile_size = "giant"`:                 `line 2: "giant" is not a valid value for tile_size`,
		`ascii = [true]`:                      `line 2: "[true]" is not a valid value`,
		`colour = "red"`:                      `line 2: unknown key "colour"`,
		`tile_size = small`:                   "line 2: not valid TOML",
		`tile_size = "small`:                  "line 2: not valid TOML",
		`theme = "dark"`:                      `line 2: "theme" is already set on line 1`,
		"[keys]\nhint = 'z'\nflag = 'z'":      `line 4: the key "z" is bound to both hint and flag`,
		"[keys]\nflag = 'shift+4'":            `line 3: "shift+4" is not a key`,
		"[keys]\nflag = 'banana'":             `line 3: "banana" is not a key`,
		"[keys]\nflag = 'ctrl+c'":             `line 3: the key "ctrl+c"`,
		"[keys]\nascii = true":                `line 3: "ascii" must come before`,
		"\"\\u001b[2J\" = 1":                  `line 2: unknown key "[2j"`,
		"[keys]\nflag = [\n'z',\n]\nfly ='z'": `line 6: unknown key "keys.fly"`,
	} {
		text := "theme = \"classic\"\n" + mistake + "\n"
		s := load(t, text)
		if len(s.Problems) != 1 || !strings.Contains(s.Problems[0].Error(), want) || s.Theme != Classic {
			t.Errorf("%q: got %v", mistake, s.Problems)
		}
		if after, err := save(t, s, ThemeOption, "dark"); err == nil || after != text {
			t.Errorf("%q: the file was overwritten", mistake)
		}
	}
}

func TestAPlayersBindingBeatsADefaultOne(t *testing.T) {
	for bindings, want := range map[string]Keys{
		"left = ['q', 'left']":      {Left: {"q", "left"}, Quit: {"ctrl+c"}},
		"jump_right = 'L'":          {JumpRight: {"shift+l"}, Right: {"d", "right", "l"}},
		"jump_right = 'Shift+L'":    {JumpRight: {"shift+l"}, Right: {"d", "right", "l"}},
		"flag = 'w'":                {Flag: {"w"}, Up: {"up", "k"}},
		"flag = 'u'\nundo = 'm'":    {Flag: {"u"}, Undo: {"m"}},
		"flag = 'i'\nhint = ['f1']": {Flag: {"i"}, Hint: {"f1"}},
	} {
		s := load(t, "[keys]\n"+bindings)
		for action, keys := range want {
			if s.Problems != nil || !slices.Equal(s.Keys[action], keys) {
				t.Errorf("%q: %s has %v, with the problems %v", bindings, action, s.Keys[action], s.Problems)
			}
		}
	}
}

func TestAnActionLeftWithoutAKeyGetsANotice(t *testing.T) {
	s := load(t, "[keys]\nflag = 'u'\n")
	if len(s.Problems) != 1 || !strings.Contains(s.Problems[0].Error(), "line 2: undo has no key left") {
		t.Errorf("got %v", s.Problems)
	}
	if _, err := save(t, s, ThemeOption, "dark"); err != nil {
		t.Errorf("a notice kept the file from being written: %v", err)
	}
}

func TestWritingKeepsAllElse(t *testing.T) {
	for _, c := range []struct {
		before string
		option Option
		value  string
		after  string
	}{
		{"", ASCIIOption, "true", "ascii = true\n"},
		{"# mine\nTheme  =  'DARK' # why # not\n", ThemeOption, "light", "# mine\nTheme  =  \"light\" # why # not\n"},
		{"\ufeffascii = True # why\r\n", ASCIIOption, "auto", "\ufeffascii = \"auto\" # why\r\n"},
		{"ascii = true", ThemeOption, "dark", "ascii = true\ntheme = \"dark\"\n"},
		{"\ufeff# my keys\r\n[keys]\r\nflag = '#'\r\n", ThemeOption, "dark", "\ufefftheme = \"dark\"\r\n# my keys\r\n[keys]\r\nflag = '#'\r\n"},
	} {
		if after, err := save(t, load(t, c.before), c.option, c.value); err != nil || after != c.after {
			t.Errorf("%q became %q: %v", c.before, after, err)
		}
	}
}

func TestAFileInAnotherEncodingIsNotRewritten(t *testing.T) {
	const text = "# J\xfcrgen\ntheme = 'dark'\n"
	after, err := save(t, load(t, text), ThemeOption, "light")
	if err == nil || !strings.Contains(err.Error(), "UTF-8") || after != text {
		t.Errorf("wrote %q: %v", after, err)
	}
}

func TestANameIsOneLineOfPlainText(t *testing.T) {
	s := load(t, `name = " Jürgen\n\u001b[2J#1 " # me`)
	if s.Problems != nil || s.Name != "Jürgen [2J#1" {
		t.Errorf("got %q: %v", s.Name, s.Problems)
	}
	after, err := save(t, s, NameOption, `雷 "神" \`)
	if err != nil || after != `name = "雷 \"神\" \\" # me` {
		t.Errorf("wrote %q: %v", after, err)
	}
	if s := load(t, "name = '"+strings.Repeat("x", MaxName+1)+"'"); len(s.Problems) != 1 {
		t.Errorf("a long name gives %v", s.Problems)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add("theme = 'dark' # c\n[keys]\nflag = ['e']\nx = {a = 1}\n[[y]]\n")
	f.Add("theme = '''\ndark''' # c\nkeys.flag = [\n'#', # d\n]")
	f.Fuzz(func(t *testing.T, text string) {
		s := load(t, text)
		if _, err := save(t, s, ThemeOption, "classic"); err != nil {
			return
		}
		again := Load(s.File.Path(), i18n.Locale{})
		if len(again.Problems) != len(s.Problems) || again.Theme != Classic {
			t.Errorf("after writing: %v", again.Problems)
		}
	})
}

func TestAFileFarLargerThanAnyoneWritesIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "config.toml")
	if err := os.WriteFile(path, []byte(strings.Repeat("a.", 10_000)+"a = 1"), 0o600); err != nil {
		t.Fatal(err)
	}
	if problems := Load(path, i18n.Locale{}).Problems; len(problems) != 1 || !strings.Contains(problems[0].Error(), "16 KB") {
		t.Errorf("got %.200v", problems)
	}
}
