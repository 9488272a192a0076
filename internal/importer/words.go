package importer

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"minesweeper/internal/format"
	"minesweeper/internal/text/i18n"
)

// Err returns the cause, after the file's name.
func (r Refusal) Err() error { return i18n.Fail("error.in", r.Path, r.Cause) }

// Sentences words the result: the three counts that every import has, and then any others.
func (r Result) Sentences(p *i18n.Printer) []string {
	sentences := []string{p.T("import.counts", r.Added, r.Present, len(r.Refused))}
	add := func(id string, count int) {
		if count > 0 {
			sentences = append(sentences, p.T(id, count))
		}
	}
	if r.FoundNothing {
		sentences = append(sentences, p.T("import.found_nothing"))
	}
	add("import.updated", r.Updated)
	add("import.busy", r.Busy)
	add("import.other_players", r.OtherPlayers)
	add("import.kept", r.Kept)
	add("import.removed", r.Removed)
	for _, path := range r.Backups {
		sentences = append(sentences, p.T("import.backup", i18n.Clean(path)))
	}
	add("import.skipped", r.Skipped)
	if r.Skipped > 0 {
		sentences = append(sentences, p.T("import.how_to_restore"))
	}
	return append(sentences, r.PassedOver.Sentences(p)...)
}

// Sentences name the commonest kinds of file, and each zip in a zip.
func (over PassedOver) Sentences(p *i18n.Printer) []string {
	const maxKinds = 6
	if over.Total() == 0 {
		return nil
	}
	extensions := slices.SortedFunc(maps.Keys(over.ByExtension), func(a, b string) int {
		return cmp.Or(cmp.Compare(over.ByExtension[b], over.ByExtension[a]), cmp.Compare(a, b))
	})
	var kinds []string
	others := over.Total()
	for _, extension := range extensions[:min(len(extensions), maxKinds)] {
		count := over.ByExtension[extension]
		kinds = append(kinds, p.T("import.kind", count, cmp.Or(extension, p.T("import.no_extension"))))
		others -= count
	}
	if others > 0 {
		kinds = append(kinds, p.T("import.other_kinds", others))
	}
	sentences := []string{p.T("import.passed_over", over.Total(), strings.Join(kinds, p.T("import.between_kinds")))}
	for _, path := range over.NestedArchives {
		sentences = append(sentences, p.T("import.refusal", i18n.Clean(path), format.ErrNestedArchive))
	}
	return sentences
}
