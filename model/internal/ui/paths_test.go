package ui

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func TestPathsAreReadAsTerminalsPasteThem(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	t.Chdir(home)
	for _, name := range []string{"a.evf", "my game.avf", "Ann's (2) & co.rmv", "录像.evf"} {
		if err := os.WriteFile(name, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	address := "file:///" + strings.TrimPrefix(filepath.ToSlash(home), "/")
	cases := map[string][]string{
		"":                                  nil,
		" my game.avf ":                     {"my game.avf"},
		`"my game.avf"`:                     {"my game.avf"},
		`& 'my game.avf'`:                   {"my game.avf"},
		"Ann's (2) & co.rmv":                {"Ann's (2) & co.rmv"},
		`'my game.avf' a.evf `:              {"my game.avf", "a.evf"},
		"my game.avf\r\na.evf\r\n":          {"my game.avf", "a.evf"},
		"a.evf 'not here.evf'":              {"a.evf", "not here.evf"},
		"a.evf a(1).evf":                    {"a.evf", "a(1).evf"},
		"not here.evf":                      {"not here.evf"},
		"a.evf; rm":                         {"a.evf; rm"},
		"$HOME":                             {"$HOME"},
		"~/a.evf":                           {filepath.Join(home, "a.evf")},
		address + "/my%20game.avf":          {filepath.Join(home, "my game.avf")},
		address + "/%E5%BD%95%E5%83%8F.evf": {filepath.Join(home, "录像.evf")},
		`C:\new\table.avf`:                  {`C:\new\table.avf`},
		`"\\server\my games\a.avf"`:         {`\\server\my games\a.avf`},
	}
	if runtime.GOOS != "windows" {
		cases[`my\ game.avf Ann\'s\ \(2\)\ \&\ co.rmv`] = []string{"my game.avf", "Ann's (2) & co.rmv"}
		cases[`'Ann'\''s (2) & co.rmv'`] = []string{"Ann's (2) & co.rmv"}
	}
	for text, want := range cases {
		if got := Paths(text); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func FuzzPaths(f *testing.F) {
	f.Add(`'a b' file:///c%20d "C:\e" ~/f\ g`)
	f.Fuzz(func(t *testing.T, text string) {
		if slices.Contains(Paths(text), "") {
			t.Error("a path is empty")
		}
	})
}
