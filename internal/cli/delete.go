package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"minesweeper/internal/game/history"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
)

const deleteUsage = "delete ID...|--all [--force]"

func (a *app) deleteCommand() *cobra.Command {
	var all, force bool
	cmd := a.command(deleteUsage, "cmd.delete", 0, math.MaxInt, func(args []string) error {
		ids, err := parseIDs(args)
		switch {
		case all && len(args) > 0:
			return usage("usage.together", i18n.Excerpt(args[0]), "--all")
		case !all && len(args) == 0:
			return usage("usage.missing", name+" "+deleteUsage)
		case err != nil:
			return err
		}
		return a.withStore(func(st *store.Store) error {
			if all {
				return a.deleteAll(st, force)
			}
			return a.deleteGames(st, ids, force)
		})
	})
	cmd.Flags().BoolVar(&all, "all", false, a.text.T("flag.delete_all"))
	cmd.Flags().BoolVar(&force, "force", false, a.text.T("flag.delete_force"))
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	return cmd
}

// parseIDs returns each id once.
func parseIDs(args []string) ([]int64, error) {
	var ids []int64
	for _, arg := range args {
		id, err := strconv.ParseInt(arg, 10, 64)
		if err != nil {
			return nil, usage("delete.bad_id", i18n.Excerpt(arg))
		}
		ids = append(ids, id)
	}
	slices.Sort(ids)
	return slices.Compact(ids), nil
}

func (a *app) deleteGames(st *store.Store, ids []int64, force bool) error {
	var games []history.Entry
	for _, id := range ids {
		game, err := st.Entry(id)
		if err != nil {
			return err
		}
		games = append(games, game)
	}
	if !force {
		question := append(say.History(a.text, games), a.text.T("delete.ask", len(games)))
		if err := confirm(strings.Join(question, "\n")); err != nil {
			return err
		}
	}
	if err := st.Delete(ids...); err != nil {
		return err
	}
	return printLines(a.text.T("delete.done", len(ids)))
}

func (a *app) deleteAll(st *store.Store, force bool) error {
	count, err := st.Count(store.Filter{})
	if count == 0 {
		return cmp.Or(err, i18n.Fail("store.empty"))
	}
	if !force {
		if err := confirm(a.text.T("delete.ask_all", count)); err != nil {
			return err
		}
	}
	wiped, err := st.DeleteAll(time.Now())
	if err != nil {
		return err
	}
	lines := []string{a.text.T("delete.done", wiped.Deleted)}
	if wiped.Kept > 0 {
		lines = append(lines, a.text.T("delete.kept", wiped.Kept))
	}
	return printLines(append(lines, a.text.T("delete.backup", i18n.Clean(wiped.Backup)))...)
}

// confirm asks a question on standard error, and fails unless the answer is yes.
func confirm(question string) error {
	fmt.Fprint(os.Stderr, question, " [y/N] ")
	input := bufio.NewScanner(os.Stdin)
	answered := input.Scan()
	if !answered || !isTerminal(os.Stdin) {
		fmt.Fprintln(os.Stderr)
	}
	answer := strings.ToLower(strings.TrimSpace(input.Text()))
	switch {
	case !answered:
		return i18n.Fail("delete.no_answer")
	case slices.Contains([]string{"y", "yes", "是"}, answer):
		return nil
	default:
		return i18n.Fail("delete.declined")
	}
}
