package i18n

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/width"

	"minesweeper/internal/dev/fixture"
)

// catalogue returns each message's forms, "other" first. It leaves out the
// language's own name, which no other catalogue has.
func catalogue(t *testing.T, lang Lang) map[string][]string {
	var joined []byte // so that a message defined in two files is an error
	for _, path := range lang.files(locales) {
		joined = append(joined, fixture.Read(t, path)...)
	}
	var raw map[string]any
	if err := toml.Unmarshal(joined, &raw); err != nil {
		t.Fatal(err)
	}
	ownName := "value." + string(lang)
	if raw[ownName] == nil {
		t.Errorf("%s does not name itself", lang)
	}
	delete(raw, ownName)
	all := map[string][]string{}
	for id, message := range raw {
		if forms, plural := message.(map[string]any); plural {
			all[id] = []string{fmt.Sprint(forms["other"])}
			for _, form := range forms {
				all[id] = append(all[id], fmt.Sprint(form))
			}
		} else {
			all[id] = []string{fmt.Sprint(message)}
		}
	}
	return all
}

var verb = regexp.MustCompile(`%(?:\.\d)?(?:\[(\d)\])?([a-z%])`)

// verbs returns which verb a message applies to each argument.
func verbs(message string) map[int]string {
	found, arg := map[int]string{}, 0
	for _, m := range verb.FindAllStringSubmatch(message, -1) {
		if m[2] == "%" {
			continue
		}
		arg++
		if m[1] != "" {
			arg, _ = strconv.Atoi(m[1])
		}
		found[arg] = m[2]
	}
	return found
}

func TestEveryMessageIsTranslated(t *testing.T) {
	english := catalogue(t, English)
	for _, lang := range Langs[1:] {
		other := catalogue(t, lang)
		for id, forms := range english {
			if other[id] == nil || !maps.Equal(verbs(other[id][0]), verbs(forms[0])) {
				t.Errorf("%s: %s is missing, or takes other arguments", lang, id)
			}
		}
		if len(other) != len(english) {
			t.Errorf("%s has %d messages, and English %d", lang, len(other), len(english))
		}
	}
}

func TestTheCodeAndTheCatalogueNameTheSameMessages(t *testing.T) {
	english := catalogue(t, English)
	groups := map[string]bool{}
	named := map[string]bool{"title": true}
	for id := range english {
		groups[strings.Split(id, ".")[0]] = true
	}
	literal := regexp.MustCompile(`"([a-z]+)\.[a-z_]*"`)
	err := filepath.WalkDir(fixture.Root(), func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			for _, m := range literal.FindAllStringSubmatch(string(fixture.Read(t, path)), -1) {
				id := strings.Trim(m[0], `"`)
				named[id] = true
				if groups[m[1]] && english[id] == nil && !strings.HasSuffix(id, ".") && id != "config.toml" {
					t.Errorf("%s names %s, which no catalogue has", path, id)
				}
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for id := range english {
		group, _, _ := strings.Cut(id, ".")
		if !named[id] && !named[group+"."] {
			t.Errorf("nothing names %s", id)
		}
	}
}

func TestEnglishIsASCIIButForItsLegends(t *testing.T) {
	for id, forms := range catalogue(t, English) {
		if strings.ContainsFunc(strings.Join(forms, ""), func(r rune) bool { return r > '~' }) && !slices.Contains([]string{"odds.legend", "play.odds_legend", "odds.legend_letters"}, id) {
			t.Errorf("%s: %q", id, forms)
		}
	}
}

// Quotation marks are let through: Chinese needs them, and they stand only in sentences.
func TestNoMessageHasACharacterOfUncertainWidth(t *testing.T) {
	uncertain := func(r rune) bool {
		return width.LookupRune(r).Kind() == width.EastAsianAmbiguous && r != '“' && r != '”'
	}
	for _, lang := range Langs {
		for id, forms := range catalogue(t, lang) {
			if strings.ContainsFunc(strings.Join(forms, ""), uncertain) {
				t.Errorf("%s: %s: %q", lang, id, forms)
			}
		}
	}
}

func TestPlurals(t *testing.T) {
	en, zh := English.Printer(), Simplified.Printer()
	got := []string{en.T("end.guesses", 1), en.T("end.guesses", 2), zh.T("end.guesses", 1), en.T("store.no_game", 1), en.T("no.such")}
	if want := []string{"You got through one guess.", "You got through 2 guesses.", "猜了 1 次，都猜对了。", "there is no game 1", Missing + "no.such"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

// Polish has three plural forms for whole numbers.
func TestAFurtherLanguageNeedsOnlyItsCatalogueAndItsTag(t *testing.T) {
	const polish Lang = "pl"
	p := newPrinter(fstest.MapFS{"locales/all/pl.toml": {Data: []byte(`
		"mines" = { one = "%d mina", few = "%d miny", many = "%d min" }
		"join.sentences" = " / "
	`)}}, polish)
	for count, want := range map[int]string{0: "0 min", 1: "1 mina", 2: "2 miny", 5: "5 min", 12: "12 min", 22: "22 miny"} {
		if got := p.T("mines", count); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := p.Sentences("Raz.", "", "Dwa."); got != "Raz. / Dwa." {
		t.Errorf("got %q", got)
	}

	builtIn := Langs
	t.Cleanup(func() { Langs = builtIn })
	Langs = append(slices.Clip(builtIn), polish)
	if got := Detect(func(string) string { return "pl_PL.UTF-8" }); got.Lang != polish {
		t.Errorf("a Polish locale gives %s", got.Lang)
	}
}

func TestParse(t *testing.T) {
	for name, want := range map[string]Lang{
		"en": English, "en_IN@euro": English,
		"zh": Simplified, "zh-hans": Simplified, "zh-Hans-TW": Simplified, "zh_SG": Simplified,
		"ZH-HANT": Traditional, "zh_MO.UTF-8": Traditional, "zh-Hant-CN": Traditional,
		"": "", "auto": "", "und": "", "de": "", "cy_GB": "", "bo_CN": "",
	} {
		if got, ok := Parse(name); got != cmp.Or(want, English) || ok != (want != "") {
			t.Errorf("%q: got %s, %t", name, got, ok)
		}
	}
}

func TestJoining(t *testing.T) {
	en, zh := English.Printer(), Simplified.Printer()
	values := []string{"a", "b", "c"}
	got := []string{en.Sentences("A.", "", "B."), zh.Sentences("甲。", "乙。"), en.Choices(values), zh.Choices(values)}
	if want := []string{"A. B.", "甲。乙。", "a, b or c", "a、b 或 c"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func BenchmarkT(b *testing.B) {
	p := English.Printer()
	for b.Loop() {
		p.T("title")
		p.T("end.guesses", 2)
	}
}

func TestDetect(t *testing.T) {
	for env, want := range map[string]Locale{
		"LANG=en_GB.UTF-8":                           {English, false},
		"LANG=zh_CN.utf8":                            {Simplified, false},
		"LANG=zh_SG.UTF-8":                           {Simplified, false},
		"LANG=zh_HK.UTF-8":                           {Traditional, false},
		"LANG=zh_CN.UTF-8 LC_MESSAGES=zh_TW.UTF-8":   {Traditional, false},
		"LC_ALL=fr_FR.UTF-8 LC_MESSAGES=zh_TW.UTF-8": {English, false},
		"LC_ALL=C LANG=zh_CN.UTF-8":                  {English, true},
		"LANG=zh_CN.GBK":                             {English, true},
		"LANG=en_US.UTF-8 TERM=linux":                {English, true},

		"LANGUAGE=zh_TW LANG=en_US.UTF-8":          {Traditional, false},
		"LANGUAGE=fr::zh_CN:en LC_ALL=en_US.UTF-8": {Simplified, false},
		"LANGUAGE=en:zh_CN LANG=zh_CN.UTF-8":       {English, false},
		"LANGUAGE=fr:de LANG=zh_CN.UTF-8":          {Simplified, false},
		"LANGUAGE=zh_CN LANG=C.UTF-8":              {Simplified, false},
		"LANGUAGE=zh_CN LC_ALL=POSIX":              {English, true},
		"LANGUAGE=zh_CN LANG=zh_CN.GBK":            {English, true},
	} {
		values := map[string]string{}
		for setting := range strings.FieldsSeq(env) {
			name, value, _ := strings.Cut(setting, "=")
			values[name] = value
		}
		got := Detect(func(name string) string { return values[name] })
		if got != want {
			t.Errorf("%s: got %+v", env, got)
		}
	}
}

func TestFigures(t *testing.T) {
	got := []string{Clock(7 * time.Second), Clock(100*time.Hour + 61*time.Second), Exact(61999 * time.Millisecond), Exact(LongGame), Percent(0), Percent(1e-9), Percent(0.5), Percent(0.99999)}
	if want := []string{"0:07", "100:01:01", "61.99", "16:40.00", "0%", "<0.1%", "50%", ">99.9%"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
