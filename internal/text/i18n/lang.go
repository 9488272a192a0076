package i18n

import (
	"cmp"
	"strings"

	"golang.org/x/text/language"
)

// Lang is a language of the interface, as a BCP 47 tag.
type Lang string

// The languages.
const (
	English     Lang = "en"
	Simplified  Lang = "zh-Hans"
	Traditional Lang = "zh-Hant"
)

// Langs lists the languages. The printers, the reading of locales, the language
// setting and the help of --lang all follow from it.
var Langs = []Lang{English, Simplified, Traditional}

func (l Lang) tag() language.Tag { return language.Make(string(l)) }

// Parse reads a language tag or a locale name, such as zh-hant or zh_TW.UTF-8.
// For a language that the game lacks, it returns English and false.
func Parse(name string) (Lang, bool) {
	name, _, _ = strings.Cut(name, ".")
	name, _, _ = strings.Cut(name, "@")
	wanted, err := language.Parse(name)
	if err != nil {
		return English, false
	}
	var tags []language.Tag
	for _, lang := range Langs {
		tags = append(tags, lang.tag())
	}
	_, best, _ := language.NewMatcher(tags).Match(wanted)
	// The matcher also offers related languages, which the player did not ask for.
	wantedBase, _, _ := wanted.Raw()
	if base, _ := tags[best].Base(); base != wantedBase {
		return English, false
	}
	return Langs[best], true
}

// Locale is what the environment says about language and characters.
type Locale struct {
	Lang Lang
	// ASCII is set where other characters may not show: on the Linux console
	// and in a locale that is not UTF-8.
	ASCII bool
}

// Detect reads the locale from the environment, or else from the system.
func Detect(getenv func(string) string) Locale {
	system := systemLocale()
	messages := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"), system)
	lang := choose(getenv("LANGUAGE"), messages)
	characters := strings.ToLower(cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG"), system))
	utf8 := strings.Contains(characters, "utf-8") || strings.Contains(characters, "utf8")
	console := getenv("TERM") == "linux"
	if console || !utf8 && strings.Contains(characters, ".") {
		lang = English // it is the one language that needs only ASCII
	}
	return Locale{Lang: lang, ASCII: console || !utf8}
}

// choose returns the first language of a colon-separated list that the game
// has, or else that of the locale. As in gettext, the bare C locale ignores the list.
func choose(list, locale string) Lang {
	if locale == "" || locale == "C" || locale == "POSIX" {
		return English
	}
	for preferred := range strings.SplitSeq(list, ":") {
		if lang, ok := Parse(preferred); ok {
			return lang
		}
	}
	lang, _ := Parse(locale)
	return lang
}
