package cli

import (
	"context"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/cli/linemode"
	"minesweeper/internal/learn"
	"minesweeper/internal/session"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
	"minesweeper/model"
)

const mostPuzzles = 1_000_000

var learnTopics = append(topic.All(), topic.Today)

// followsGames reports whether what a topic holds depends on the player's games.
func followsGames(t topic.Topic) bool { return !slices.Contains(topic.Lessons(), t) }

type learnFlags struct {
	flags *pflag.FlagSet
	count int
	seed  uint64
	json  bool
	plain bool
	brief bool
}

func (a *app) learnCommand() *cobra.Command {
	var f learnFlags
	cmd := a.command("learn [TOPIC] [FLAGS]", "cmd.learn", 0, 1, func(args []string) error {
		asked, err := f.request(args)
		if err != nil {
			return err
		}
		return a.withStore(func(st *store.Store) error {
			if f.json {
				return a.printLearnJSON(st, asked)
			}
			a.settings.Brief = a.settings.Brief || f.brief
			return a.playLearn(st, asked, f.plain || f.brief || !canFillScreen(""))
		})
	})
	cmd.ValidArgsFunction = cobra.FixedCompletions(namesOf(learnTopics), cobra.ShellCompDirectiveNoFileComp)
	f.flags = cmd.Flags()
	f.flags.IntVar(&f.count, "count", 0, a.text.T("flag.puzzle_count"))
	f.flags.Uint64Var(&f.seed, "seed", 0, a.text.T("flag.puzzle_seed"))
	f.flags.BoolVar(&f.plain, "plain", false, a.text.T("flag.plain"))
	f.flags.BoolVar(&f.brief, "brief", false, a.text.T("flag.brief"))
	a.addJSONFlag(cmd, &f.json)
	return cmd
}

// request checks the command line, and returns what it asks for.
func (f learnFlags) request(args []string) (learn.Request, error) {
	asked := learn.Request{Seed: f.seed, Count: f.count}
	if !f.flags.Changed("seed") {
		asked.Seed = rand.Uint64()
	}
	if len(args) == 1 {
		asked.Topic = topic.Topic(strings.ToLower(args[0]))
	}
	topics := strings.Join(namesOf(learnTopics), ", ")
	hasCount := f.flags.Changed("count")
	switch {
	case len(args) == 1 && !slices.Contains(learnTopics, asked.Topic):
		return asked, usage("usage.topic", i18n.Excerpt(args[0]), topics)
	case hasCount && (f.count < 1 || f.count > mostPuzzles):
		return asked, usage("usage.range", "--count", mostPuzzles, f.count)
	case f.json && f.plain:
		return asked, usage("usage.together", "--json", "--plain")
	case f.json && f.brief:
		return asked, usage("usage.together", "--json", "--brief")
	case asked.Topic == "" && hasCount:
		return asked, usage("usage.needs_topic", "--count", topics)
	case asked.Topic == "" && f.flags.Changed("seed"):
		return asked, usage("usage.needs_topic", "--seed", topics)
	case (asked.Topic == topic.Rules || asked.Topic == topic.Today) && (f.json || hasCount):
		return asked, usage("usage.no_puzzles", string(asked.Topic))
	default:
		return asked, nil
	}
}

func (a *app) playLearn(st *store.Store, asked learn.Request, lineMode bool) error {
	if asked.Topic != "" && followsGames(asked.Topic) {
		if err := a.analyzeStored(st); err != nil {
			return err
		}
	}
	return a.withSession(st, func(ctx context.Context, s *session.Session) error {
		if lineMode {
			a.reportProblems()
			return linemode.Learn(ctx, s, a.settings, asked, os.Stdin, os.Stdout)
		}
		return a.fullScreen(ctx, model.Options{Session: s, Learn: &asked, Warnings: a.settings.Problems})
	})
}
