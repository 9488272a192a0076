// Package terminal knows the terminal: which one it is, what it can draw, and
// whether its background is light. It asks, and nothing waits for the answers.
package terminal

import (
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"minesweeper/internal/config"
)

// answerTime is how long after a question, or after the answer before it, an answer may come.
const answerTime = time.Second

// probeColumn is where a block is drawn to measure it, from 1. Further left, the
// terminal's answer from its first row could be taken for F3 with a modifier.
const probeColumn = 20

// Options are what is known before the terminal has said anything.
type Options struct {
	Profile  colorprofile.Profile // or Unknown, to take Bubble Tea's
	Light    bool                 // a guess at the background
	SetModes bool                 // that Bubble Tea does not
}

// Model is what is known of the terminal.
type Model struct {
	options         Options
	env             tea.EnvMsg
	id              identity
	isRemote        bool                // it is reached over SSH
	multiplexed     bool                // tmux or the like stands between the game and the terminal
	images          tea.ImageSupportMsg // zero until it has answered
	isCellInDoubt   bool                // the window has changed since then, and the font may have too
	backgroundKnown bool
	wideBlocks      bool // block characters take two columns, as in some Chinese terminals

	askedName, askedImages, askedWidth bool
	lastExchange                       time.Time // the last question or answer
	lastFrame                          frame
}

// New returns a terminal that has not been asked anything.
func New(o Options) *Model { return &Model{options: o} }

// Init asks for the background, and turns on the modes that Bubble Tea does not.
func (t *Model) Init() tea.Cmd {
	question := t.ask(tea.RequestBackgroundColor)
	if !t.options.SetModes {
		return question
	}
	// Bubble Tea asks only for all motion of the mouse, which Termux does not know.
	// Elsewhere the mode that is set last wins.
	const modes = ansi.SetModeMouseButtonEvent + ansi.SetModeMouseAnyEvent + ansi.SetModeLightDark
	return tea.Batch(tea.Raw(modes), question)
}

// Update takes in the terminal's answers and reports.
func (t *Model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.EnvMsg:
		t.readEnv(msg)
	case tea.ColorProfileMsg:
		if t.options.Profile == colorprofile.Unknown {
			t.options.Profile = msg.Profile
		}
	case restoredMsg:
		return t.Init()
	case tea.FocusMsg, uv.DarkColorSchemeEvent, uv.LightColorSchemeEvent:
		// A report tells of the system's scheme, which the terminal need not follow.
		return t.ask(tea.RequestBackgroundColor)
	case tea.WindowSizeMsg:
		if t.takesPictures() { // Bubble Tea asks for the size of a cell again
			t.lastExchange, t.isCellInDoubt = time.Now(), true
		}
	default:
		return t.takeAnswer(msg)
	}
	return nil
}

func (t *Model) takeAnswer(msg tea.Msg) tea.Cmd {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.BackgroundColorMsg:
		t.options.Light = !msg.IsDark()
		t.backgroundKnown = true
	case tea.CursorPositionMsg:
		column := msg.X + 1
		t.wideBlocks = column-probeColumn == 2
	case tea.TerminalVersionMsg:
		t.id = parseIdentity(msg.Name)
		t.multiplexed = t.multiplexed || t.id.name == "tmux" || t.id.name == "zellij"
	case uv.SecondaryDeviceAttributesEvent:
		if t.id.name == "alacritty" && len(msg) > 1 {
			t.id.version = version{msg[1]}
		}
	case uv.CellSizeEvent:
		if msg.Width == t.images.CellWidth && msg.Height == t.images.CellHeight { // otherwise the next case follows
			t.isCellInDoubt = false
		}
	case tea.ImageSupportMsg:
		// A terminal without pictures may have printed the question. After a change
		// of font, pictures of the old size would stick out from under the new ones.
		t.images, t.isCellInDoubt = msg, false
		cmd = tea.ClearScreen
	default:
		return nil
	}
	t.lastExchange = time.Now()
	return cmd
}

// readEnv trusts only TERM to name the terminal. Other variables, such as
// VTE_VERSION, are inherited by any terminal that is started from this one.
func (t *Model) readEnv(env tea.EnvMsg) {
	t.env = env
	term := env.Getenv("TERM")
	if term == "mlterm" || term == "alacritty" {
		t.id.name = term
	}
	t.isRemote = env.Getenv("SSH_CONNECTION") != "" || env.Getenv("SSH_TTY") != ""
	t.multiplexed = env.Getenv("TMUX") != "" || env.Getenv("STY") != "" || env.Getenv("ZELLIJ") != "" ||
		strings.HasPrefix(term, "tmux") || strings.HasPrefix(term, "screen")
}

// Ask returns the questions that the settings call for, and that have not been asked yet.
func (t *Model) Ask(settings *config.Settings) tea.Cmd {
	var questions []tea.Cmd
	if settings.FlatTiles == config.Auto && !settings.OnlyASCII() {
		questions = append(questions, t.askWidth())
	}
	if t.env != nil && !t.Look(settings).IsPlain() {
		questions = append(questions, t.askName())
		// Some terminals print the question about pictures, so by default only those that draw them get it.
		if settings.Pictures == config.On || settings.Pictures == config.Auto && t.abilities().pictures == works {
			questions = append(questions, t.AskAboutPictures())
		}
	}
	return tea.Batch(questions...)
}

// askWidth draws a block, asks where the cursor is then, and erases the block.
func (t *Model) askWidth() tea.Cmd {
	if t.askedWidth {
		return nil
	}
	t.askedWidth = true
	toColumn := ansi.CursorHorizontalAbsolute(probeColumn)
	probe := toColumn + "▀" + ansi.RequestCursorPositionReport + toColumn + ansi.EraseLineRight + "\r"
	return t.ask(tea.Sequence(tea.Raw(probe), tea.ClearScreen)) // a frame may have been drawn already
}

func (t *Model) askName() tea.Cmd {
	if t.askedName || t.multiplexed {
		return nil
	}
	t.askedName = true
	if t.id.name == "alacritty" {
		return t.ask(tea.Batch(tea.RequestTerminalVersion, tea.Raw(ansi.RequestSecondaryDeviceAttributes)))
	}
	return t.ask(tea.RequestTerminalVersion)
}

// AskAboutPictures asks how the terminal draws pictures, unless that is known or of no use.
func (t *Model) AskAboutPictures() tea.Cmd {
	if t.askedImages || t.id.failsAtPictures() {
		return nil
	}
	t.askedImages = true
	return t.ask(tea.RequestImageSupport)
}

func (t *Model) ask(question tea.Cmd) tea.Cmd {
	t.lastExchange = time.Now()
	return question
}

// MayAnswer reports whether an answer may be on its way.
func (t *Model) MayAnswer() bool { return time.Since(t.lastExchange) < answerTime }
