package importer

import "minesweeper/internal/text/i18n"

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
	return sentences
}
