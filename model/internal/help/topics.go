package help

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"

	"minesweeper/model/internal/ui"
)

// Topic is whose keys the help gives.
type Topic uint8

// The topics.
const (
	Playing Topic = iota
	Ended         // a game that is over, and its figures
	Reviewing
)

// basic is a line on moving about.
type basic struct{ keys, does string }

// command is something that can be chosen in the help.
type command struct {
	binding key.Binding
	label   string
}

// introduction is the rules with a legend, or what the figures of a result mean.
// A review has none, and begins with its keys.
func (t Topic) introduction(ctx ui.Context, width int, legend []string) []string {
	if t == Reviewing {
		return nil
	}
	if t == Playing {
		return slices.Concat(ui.Wrap(ctx.T("help.rules"), width), legend)
	}
	var lines []string
	for _, id := range []string{"means.bbbv", "means.rate", "means.efficiency", "means.clicks", "means.cleared", "means.pace"} {
		lines = append(lines, ui.Wrap(ctx.T(id), width)...)
	}
	return lines
}

// basics returns the keys that everyone needs, and the rest.
func (t Topic) basics(ctx ui.Context) (first, rest []basic) {
	k := ctx.Keys
	if t == Ended {
		return nil, nil
	}
	if t == Reviewing {
		return []basic{
			{allKeys(k.Open, k.Pause), ctx.T("help.play_back")},
			{keySets(ctx, k.Left, k.Right), ctx.T("help.step")},
			{keySets(ctx, k.Up, k.Down), ctx.T("help.speed")},
			{allKeys(k.Next, k.Previous), ctx.T("help.key_move")},
			{keySets(ctx, k.RowStart, k.RowEnd), ctx.T("help.ends")},
			{ctx.T("help.left"), ctx.T("help.seek")},
		}, nil
	}
	first = []basic{
		{ctx.T("help.left"), ctx.T("help.open")},
		{ctx.T("help.right"), ctx.T("help.flag")},
		{keySets(ctx, k.Up, k.Left, k.Down, k.Right), ctx.T("help.move")},
		{allKeys(k.Open), ctx.T("help.open")},
		{allKeys(k.Flag), ctx.T("help.flag")},
	}
	rest = []basic{
		{ctx.T("help.both"), ctx.T("help.chord")},
		{ctx.T("help.no_right"), ctx.T("help.swap", k.Swap.Help().Key)},
		{ctx.T("help.wheel"), ctx.T("help.scroll")},
		{allKeys(k.Next, k.Previous), ctx.T("help.next")},
		{keySets(ctx, k.JumpUp, k.JumpLeft, k.JumpDown, k.JumpRight), ctx.T("help.jump")},
		{keySets(ctx, k.RowStart, k.RowEnd), ctx.T("help.row_ends")},
		{keySets(ctx, k.Top, k.Bottom), ctx.T("help.edge")},
	}
	return first, rest
}

// commands returns the commands that everyone needs, and the rest.
func (t Topic) commands(k *ui.KeyMap) (first, rest []command) {
	if t == Ended {
		return []command{
			{k.NewBoard, "command.restart"},
			{k.Again, "command.again"},
			{k.Undo, "command.undo"},
			{k.Hint, "command.why_move"},
			{k.TryAgain, "command.try_again"},
			{k.Review, "command.review"},
			{k.Code, "command.code"},
			{k.Menu, "command.menu"},
		}, nil
	}
	if t == Reviewing {
		return []command{
			{k.Hint, "command.why_move"},
			{k.Summary, "summary.title"},
			{k.Odds, "command.odds"},
			{k.TakeOver, "command.take_over"},
			{k.Code, "command.code"},
		}, nil
	}
	first = []command{
		{k.NewBoard, "command.restart"},
		{k.Hint, "command.hint"},
		{k.Undo, "command.undo"},
		{k.Menu, "command.menu"},
	}
	rest = []command{
		{k.Pause, "command.pause"},
		{k.Again, "command.again"},
		{k.Explain, "command.explain"},
		{k.Odds, "command.odds"},
		{k.Review, "command.review"},
		{k.Code, "command.code"},
		{k.Goto, "command.goto"},
		{k.Swap, "command.swap"},
	}
	return first, rest
}

// allKeys names every key of the bindings.
func allKeys(bindings ...key.Binding) string {
	var names []string
	for _, b := range bindings {
		names = append(names, b.Keys()...)
	}
	return strings.Join(names, " ")
}

// keySets names the first keys of some directions, then their second keys, and
// so on, as in "wasd arrows hjkl".
func keySets(ctx ui.Context, directions ...key.Binding) string {
	usualNames := map[string]string{
		"up/left/down/right":                         ctx.T("help.arrows"),
		"shift+up/shift+left/shift+down/shift+right": "shift+" + ctx.T("help.arrows"),
		"khjl": "hjkl",
	}
	var sets []string
	for i := 0; ; i++ {
		var set []string
		for _, b := range directions {
			if i < len(b.Keys()) {
				set = append(set, b.Keys()[i])
			}
		}
		if set == nil {
			return strings.Join(sets, " ")
		}
		if len(set) < len(directions) && sets != nil {
			continue // the player has taken a key of this set for something else
		}
		name := ui.JoinKeys(set)
		if usual, ok := usualNames[name]; ok {
			name = usual
		}
		sets = append(sets, name)
	}
}
