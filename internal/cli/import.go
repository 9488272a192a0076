package cli

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"minesweeper/internal/background"
	"minesweeper/internal/importer"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
)

type importFlags struct {
	importer.Options
	dryRun bool
	json   bool
}

type importJSON struct {
	Added        int            `json:"added"`
	Present      int            `json:"already_there"`
	Refused      int            `json:"refused"`
	Updated      int            `json:"updated"`
	Skipped      int            `json:"deleted_before"`
	Removed      int            `json:"removed"`
	Kept         int            `json:"deleted_elsewhere"`
	Busy         int            `json:"being_played"`
	OtherPlayers int            `json:"other_players"`
	PassedOver   int            `json:"passed_over"`
	Kinds        map[string]int `json:"passed_over_kinds"`
	Nested       []string       `json:"nested_archives"`
	DryRun       bool           `json:"dry_run"`
	Errors       []refusalJSON  `json:"errors"`
	Players      []playerJSON   `json:"players"`
	Backups      []string       `json:"backups"`
}

type refusalJSON struct {
	File  string `json:"file"`
	Error string `json:"error"`
}

type playerJSON struct {
	Name    string `json:"name"`
	Replays int    `json:"replays"`
}

func (a *app) importCommand() *cobra.Command {
	var f importFlags
	cmd := a.command("import PATH... [--player NAME] [--restore] [--delete] [--dry-run] [--json]", "cmd.import", 1, math.MaxInt, func(paths []string) error {
		withStore := a.withStore
		if f.dryRun {
			withStore = a.openStore
		}
		return withStore(func(st *store.Store) error {
			return runInterruptible(context.Background(), func(ctx context.Context, line *progressLine) error {
				return a.importPaths(ctx, st, paths, f, line)
			})
		})
	})
	cmd.Flags().StringArrayVar(&f.Players, "player", nil, a.text.T("flag.player"))
	cmd.Flags().BoolVar(&f.Restore, "restore", false, a.text.T("flag.restore"))
	cmd.Flags().BoolVar(&f.Delete, "delete", false, a.text.T("flag.import_delete"))
	cmd.Flags().BoolVar(&f.dryRun, "dry-run", false, a.text.T("flag.dry_run"))
	a.addJSONFlag(cmd, &f.json)
	return cmd
}

func (a *app) importPaths(ctx context.Context, st *store.Store, paths []string, f importFlags, line *progressLine) error {
	progress := func(stage importer.Stage, done, total int) {
		bar := barStatus(done, total)
		line.show(func() string { return bar() + "  " + a.text.T("importing."+string(stage)) })
	}
	found, err := importer.Read(ctx, st, paths, progress)
	line.hide()
	if err != nil {
		return err
	}
	if err := checkPlayers(found, f.Players); err != nil {
		return cmp.Or(a.printPlayers(found, f), err)
	}

	var result importer.Result
	run := func(st *store.Store) (err error) {
		result, err = found.Import(ctx, st, f.Options, progress)
		return err
	}
	if f.dryRun {
		err = st.Rehearse(run)
	} else if err = run(st); err == nil {
		err = background.AnalyzeWithProgress(ctx, st, func(done, total int) { progress(importer.Analyzing, done, total) })
	}
	line.hide()
	err = cmp.Or(err, a.printImport(found, result, f))
	if err == nil && len(result.Refused) > 0 {
		return errReported
	}
	return err
}

// checkPlayers fails unless it is clear whose replays are to be taken.
func checkPlayers(found *importer.Found, names []string) error {
	if len(names) == 0 && found.NamesSeveral() {
		return usage("import.several")
	}
	if len(names) > 0 && len(found.Players()) > 0 && !slices.ContainsFunc(names, found.HasPlayer) {
		return usage("import.no_player", i18n.Excerpt(names[0]))
	}
	return nil
}

func (a *app) printPlayers(found *importer.Found, f importFlags) error {
	if f.json {
		return printJSON(importOf(found, importer.Result{}, f))
	}
	rows := [][]string{{a.text.T("import.player"), a.text.T("import.replays")}}
	for _, player := range found.Players() {
		rows = append(rows, []string{player.Name, strconv.Itoa(player.Replays)})
	}
	return printLines(say.Table("lr", rows)...)
}

func (a *app) printImport(found *importer.Found, result importer.Result, f importFlags) error {
	for _, refusal := range result.Refused {
		a.report(refusal.Err())
	}
	if f.json {
		return printJSON(importOf(found, result, f))
	}
	lines := result.Sentences(a.text)
	if f.dryRun {
		lines = append(lines, a.text.T("import.dry_run"))
	}
	return printLines(lines...)
}

func importOf(found *importer.Found, result importer.Result, f importFlags) importJSON {
	j := importJSON{
		Added:        result.Added,
		Present:      result.Present,
		Refused:      len(result.Refused),
		Updated:      result.Updated,
		Skipped:      result.Skipped,
		Removed:      result.Removed,
		Kept:         result.Kept,
		Busy:         result.Busy,
		OtherPlayers: result.OtherPlayers,
		PassedOver:   result.PassedOver.Total(),
		Kinds:        map[string]int{},
		Nested:       append([]string{}, result.PassedOver.NestedArchives...),
		DryRun:       f.dryRun,
		Errors:       []refusalJSON{},
		Players:      []playerJSON{},
		Backups:      append([]string{}, result.Backups...),
	}
	maps.Copy(j.Kinds, result.PassedOver.ByExtension)
	for _, refusal := range result.Refused {
		j.Errors = append(j.Errors, refusalJSON{refusal.Path, i18n.English.Printer().Err(refusal.Cause)})
	}
	for _, player := range found.Players() {
		j.Players = append(j.Players, playerJSON(player))
	}
	return j
}
