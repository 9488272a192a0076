package cli

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"minesweeper/engine"
	"minesweeper/internal/config"
	"minesweeper/internal/format"
	"minesweeper/internal/game/grade"
	"minesweeper/internal/game/round"
)

var (
	levels         = []string{engine.Beginner.String(), engine.Intermediate.String(), engine.Expert.String()}
	sizeFlagNames  = []string{"width", "height", "mines"}
	boardFlagNames = append([]string{"level", "first-click", "no-guess", "grade", "seed"}, sizeFlagNames...)
)

// boardFlags say what boards to deal.
type boardFlags struct {
	flags        *pflag.FlagSet
	level, first string
	grade        string
	size         engine.Size
	noGuess      bool
	seed         uint64
}

func (a *app) addBoardFlags(cmd *cobra.Command) *boardFlags {
	t := a.text.T
	b := &boardFlags{flags: cmd.Flags()}
	b.flags.StringVar(&b.level, "level", levels[0], t("flag.level"))
	b.flags.IntVar(&b.size.Width, "width", 0, t("flag.width"))
	b.flags.IntVar(&b.size.Height, "height", 0, t("flag.height"))
	b.flags.IntVar(&b.size.Mines, "mines", 0, t("flag.mines"))
	b.flags.StringVar(&b.first, "first-click", engine.Opening.String(), t("flag.first_click"))
	b.flags.BoolVar(&b.noGuess, "no-guess", false, t("flag.no_guess"))
	b.flags.StringVar(&b.grade, "grade", "", t("flag.grade"))
	b.flags.Uint64Var(&b.seed, "seed", 0, t("flag.seed"))
	complete(cmd, "level", levels...)
	complete(cmd, "first-click", config.FirstClickOption.Values...)
	complete(cmd, "grade", namesOf(grade.All)...)
	return b
}

// given returns those of the flags that were given.
func (b *boardFlags) given(names ...string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !b.flags.Changed(name) })
}

// exclude fails if the flag was given together with one of the others.
func (b *boardFlags) exclude(flag string, others ...string) error {
	if clash := b.given(others...); b.flags.Changed(flag) && len(clash) > 0 {
		return usage("usage.together", "--"+flag, "--"+clash[0])
	}
	return nil
}

// setup returns the first board that the flags ask for.
func (b *boardFlags) setup() (round.Setup, error) {
	s := round.Setup{Size: b.size, NoGuess: b.noGuess, Seed: b.seed, Origin: round.Known}
	if !b.flags.Changed("seed") {
		s.Seed = rand.Uint64()
		s.Origin = round.Fresh
	}
	first, err := oneOf("first-click", b.first, config.FirstClickOption.Values)
	if err != nil {
		return s, err
	}
	s.First = engine.FirstClick(first)
	if b.flags.Changed("grade") {
		s.NoGuess = true
		s.Grade, err = b.parseGrade()
		if err != nil {
			return s, err
		}
	}
	switch len(b.given(sizeFlagNames...)) {
	case 0:
		level, err := oneOf("level", b.level, levels)
		s.Size = engine.Level(level).Size()
		return s, err
	case len(sizeFlagNames):
		if err := s.Size.Validate(); err != nil {
			return s, usageError{err}
		}
		return s, b.exclude("level", sizeFlagNames...)
	default:
		return s, cmp.Or(b.exclude("level", sizeFlagNames...), usage("usage.size"))
	}
}

func (b *boardFlags) parseGrade() (grade.Grade, error) {
	if b.flags.Changed("no-guess") && !b.noGuess {
		return grade.Any, usage("usage.together", "--grade", "--no-guess=false")
	}
	i, err := oneOf("grade", b.grade, namesOf(grade.All))
	return grade.All[i], err
}

// addFormatFlag adds --format. Its help marks the default, if there is one.
func (a *app) addFormatFlag(cmd *cobra.Command, value *string, formats []format.Format) {
	labels := formatNames(formats)
	if i := slices.Index(labels, *value); i >= 0 {
		labels[i] = a.text.T("flag.default", *value)
	}
	cmd.Flags().StringVar(value, "format", *value, a.text.Choices(labels))
	complete(cmd, "format", formatNames(formats)...)
}

func parseFormat(text string, formats []format.Format) (format.Format, error) {
	i, err := oneOf("format", text, formatNames(formats))
	return formats[i], err
}

func formatNames(formats []format.Format) []string {
	var names []string
	for _, f := range formats {
		names = append(names, f.Name)
	}
	return names
}

// namesOf returns the words that a flag or an argument can be.
func namesOf[T ~string](values []T) []string {
	var names []string
	for _, value := range values {
		names = append(names, string(value))
	}
	return names
}

// oneOf returns which of the values a flag has, in any letter case.
func oneOf(flag, text string, values []string) (int, error) {
	if i := slices.Index(values, strings.ToLower(text)); i >= 0 {
		return i, nil
	}
	return 0, badValue(flag, text, values)
}
