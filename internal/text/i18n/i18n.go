// Package i18n holds every word the player reads, in English, Simplified and
// Traditional Chinese. Messages live in locales/, a folder to each part of the
// game, and use fmt's verbs.
package i18n

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"minesweeper/engine"
)

//go:embed locales
var locales embed.FS

// Missing starts the text shown for a message that no catalogue has.
const Missing = "MISSING:"

// Printer words messages in one language. It is safe for concurrent use.
type Printer struct {
	lang      Lang
	localizer *goi18n.Localizer
	formats   sync.Map // by formatKey
}

type formatKey struct {
	id  string
	one bool
}

var printers = map[Lang]func() *Printer{
	English:     sync.OnceValue(English.load),
	Simplified:  sync.OnceValue(Simplified.load),
	Traditional: sync.OnceValue(Traditional.load),
}

// Printer returns the language's printer. Only that catalogue is parsed.
func (l Lang) Printer() *Printer { return printers[l]() }

func (l Lang) load() *Printer {
	bundle := goi18n.NewBundle(language.Make(string(l)))
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	for _, path := range l.files() {
		if _, err := bundle.LoadMessageFileFS(locales, path); err != nil {
			panic(err) // the catalogues are built in, and tested
		}
	}
	return &Printer{lang: l, localizer: goi18n.NewLocalizer(bundle, string(l))}
}

// files lists the language's catalogues.
func (l Lang) files() []string {
	paths, _ := fs.Glob(locales, "locales/*/"+string(l)+".toml") // only a bad pattern fails
	return paths
}

// Lang returns the printer's language.
func (p *Printer) Lang() Lang { return p.lang }

// T words a message. Its first int argument picks the plural form. Cells,
// errors and levels among the arguments are worded too.
func (p *Printer) T(id string, args ...any) string {
	key := formatKey{id: id, one: firstInt(args) == 1}
	worded := make([]any, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case engine.Point:
			worded[i] = Cell(arg)
		case []engine.Point:
			worded[i] = p.cells(arg)
		case engine.Size:
			worded[i] = p.Level(arg)
		case error:
			worded[i] = p.Err(arg)
		default:
			worded[i] = arg
		}
	}
	format := p.format(key)
	if !strings.Contains(format, "%") {
		return format
	}
	return fmt.Sprintf(format, worded...)
}

// firstInt returns the first int among the arguments, or 0.
func firstInt(args []any) int {
	for _, arg := range args {
		if n, ok := arg.(int); ok {
			return n
		}
	}
	return 0
}

func (p *Printer) format(key formatKey) string {
	if cached, ok := p.formats.Load(key); ok {
		format, _ := cached.(string)
		return format
	}
	config := goi18n.LocalizeConfig{MessageID: key.id, TemplateParser: template.IdentityParser{}}
	if key.one {
		config.PluralCount = 1
	}
	// A message without a singular comes back in its one form, with an error.
	format, _ := p.localizer.Localize(&config)
	if format == "" {
		format = Missing + key.id
	}
	p.formats.Store(key, format)
	return format
}
