// Package i18n holds every word the player reads. Messages live in locales/, a
// folder to each part of the game and a file to each language, and use fmt's
// verbs. To add a language, write its files and add its tag to [Langs].
package i18n

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"github.com/pelletier/go-toml/v2"

	"minesweeper/engine"
)

//go:embed locales
var locales embed.FS

// Missing starts the text shown for a message that no catalogue has.
const Missing = "MISSING:"

// Printer translates messages into one language. It is safe for concurrent use.
type Printer struct {
	invariant map[string]string // the messages that have no plural forms, by id
	localizer *goi18n.Localizer
	plurals   sync.Map // caches the localizer's slow answers, by pluralKey
}

type pluralKey struct {
	id    string
	count int
}

// printers parse a language's catalogue only when it is first used, to keep the start quick.
var printers = func() map[Lang]func() *Printer {
	all := map[Lang]func() *Printer{}
	for _, lang := range Langs {
		all[lang] = sync.OnceValue(func() *Printer { return newPrinter(locales, lang) })
	}
	return all
}()

// Printer returns the language's printer.
func (l Lang) Printer() *Printer { return printers[l]() }

// newPrinter gives go-i18n only the messages that have plural forms. Loading the
// rest into it would hold up the first frame by some milliseconds.
func newPrinter(catalogues fs.FS, lang Lang) *Printer {
	bundle := goi18n.NewBundle(lang.tag())
	p := &Printer{invariant: map[string]string{}, localizer: goi18n.NewLocalizer(bundle, string(lang))}
	for _, path := range lang.files(catalogues) {
		if err := p.load(catalogues, path, bundle, lang); err != nil {
			panic(err) // the catalogues are built in, and tested
		}
	}
	return p
}

func (p *Printer) load(catalogues fs.FS, path string, bundle *goi18n.Bundle, lang Lang) error {
	data, err := fs.ReadFile(catalogues, path)
	if err != nil {
		return err
	}
	var messages map[string]any // each a string, or a table of plural forms
	if err := toml.Unmarshal(data, &messages); err != nil {
		return err
	}
	for id, value := range messages {
		if text, ok := value.(string); ok {
			p.invariant[id] = text
			continue
		}
		message, err := goi18n.NewMessage(value)
		if err != nil {
			return err
		}
		message.ID = id
		if err := bundle.AddMessages(lang.tag(), message); err != nil {
			return err
		}
	}
	return nil
}

// files lists the files of the language's catalogue.
func (l Lang) files(catalogues fs.FS) []string {
	paths, _ := fs.Glob(catalogues, "locales/*/"+string(l)+".toml") // only a bad pattern fails
	return paths
}

// T translates a message. Its first int argument picks the plural form, by the
// rules of the language. Cells, errors and levels among the arguments become text
// too.
func (p *Printer) T(id string, args ...any) string {
	texts := make([]any, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case engine.Point:
			texts[i] = Cell(arg)
		case []engine.Point:
			texts[i] = p.cells(arg)
		case engine.Size:
			texts[i] = p.Level(arg)
		case error:
			texts[i] = p.Err(arg)
		default:
			texts[i] = arg
		}
	}
	format := p.format(id, firstInt(args))
	if !strings.Contains(format, "%") {
		return format
	}
	return fmt.Sprintf(format, texts...)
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

// format returns the form of a message that goes with a count.
func (p *Printer) format(id string, count int) string {
	if format, ok := p.invariant[id]; ok {
		return format
	}
	key := pluralKey{id, count}
	if cached, ok := p.plurals.Load(key); ok {
		format, _ := cached.(string)
		return format
	}
	// A message that lacks the count's form comes back as "other", with an error.
	format, _ := p.localizer.Localize(&goi18n.LocalizeConfig{
		MessageID:      id,
		PluralCount:    count,
		TemplateParser: template.IdentityParser{},
	})
	format = cmp.Or(format, Missing+id)
	p.plurals.Store(key, format)
	return format
}
