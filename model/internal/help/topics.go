package help

import (
	"strings"

	"charm.land/bubbles/v2/key"

	"minesweeper/model/internal/ui"
)

// Topic is whose keys the help gives.
type Topic uint8

// The topics.
const (
	Playing Topic = iota
	Reviewing
)

// basic is a line on moving about. The zero basic is a gap.
type basic struct{ keys, does string }

// command is something that can be chosen in the help.
type command struct {
	binding key.Binding
	label   string
}

func (t Topic) basics(ctx ui.Context) []basic {
	k := ctx.Keys
	if t == Reviewing {
		return []basic{
			{allKeys(k.Open, k.Pause), ctx.T("help.play_back")},
			{keySets(ctx, k.Left, k.Right), ctx.T("help.step")},
			{keySets(ctx, k.Up, k.Down), ctx.T("help.speed")},
			{allKeys(k.Next, k.Previous), ctx.T("help.key_move")},
			{keySets(ctx, k.RowStart, k.RowEnd), ctx.T("help.ends")},
			{ctx.T("help.left"), ctx.T("help.seek")},
		}
	}
	return []basic{
		{keySets(ctx, k.Up, k.Left, k.Down, k.Right), ctx.T("help.move")},
		{keySets(ctx, k.JumpUp, k.JumpLeft, k.JumpDown, k.JumpRight), ctx.T("help.jump")},
		{keySets(ctx, k.RowStart, k.RowEnd), ctx.T("help.row_ends")},
		{keySets(ctx, k.Top, k.Bottom), ctx.T("help.edge")},
		{allKeys(k.Next, k.Previous), ctx.T("help.next")},
		{allKeys(k.Open), ctx.T("help.open")},
		{allKeys(k.Flag), ctx.T("help.flag")},
		{},
		{ctx.T("help.left"), ctx.T("help.open")},
		{ctx.T("help.right"), ctx.T("help.flag")},
		{ctx.T("help.no_right"), ctx.T("help.swap", k.Swap.Help().Key)},
		{ctx.T("help.both"), ctx.T("help.chord")},
		{ctx.T("help.wheel"), ctx.T("help.scroll")},
	}
}

func (t Topic) commands(k *ui.KeyMap) []command {
	if t == Reviewing {
		return []command{
			{k.Hint, "command.why_move"},
			{k.Summary, "summary.title"},
			{k.Odds, "command.odds"},
			{k.TakeOver, "command.take_over"},
			{k.Code, "command.code"},
		}
	}
	return []command{
		{k.Hint, "command.hint"},
		{k.Explain, "command.explain"},
		{k.Odds, "command.odds"},
		{k.Undo, "command.undo"},
		{k.NewBoard, "command.restart"},
		{k.Again, "command.again"},
		{k.Pause, "command.pause"},
		{k.Goto, "command.goto"},
		{k.Swap, "command.swap"},
		{k.Review, "command.review"},
		{k.Code, "command.code"},
		{k.Menu, "command.menu"},
	}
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
