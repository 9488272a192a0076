package format

// Replay files record the mouse. This file turns its events into moves, as the
// recording programs do.

import (
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/buttons"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// rules are the options of the recording program that change what a click does.
type rules struct {
	questionMarks       bool
	leftChords          bool // a left click on an open cell is a chord
	rightFlagsAround    bool // a right click on a number flags its neighbours, if all are mines
	destructiveOpenings bool // an opening removes the flags in its way
}

// playback plays events onto a round.
type playback struct {
	round  *round.Round
	pixels int
	rules
	destroyed destroyedFlags

	at          engine.Point // the cell under the pointer
	mouse       buttons.State
	shiftHeld   bool // when the left button went down
	wastedRight bool // the right button went down where it marks nothing

	started        bool
	startMS, nowMS int
}

func newPlayback(layout engine.Layout, pixels int) *playback {
	if pixels <= 0 {
		pixels = cellPixels
	}
	return &playback{round: round.New(round.Given(layout, round.NoCell)), pixels: pixels}
}

func (p *playback) play(e event) {
	if p.round.Game().Status().Over() || len(p.round.Moves()) > maxClicks {
		return
	}
	p.nowMS = e.ms
	p.at = p.cellAt(e)
	switch e.action {
	case leftDown, shiftLeftDown:
		p.press(buttons.Left)
		p.shiftHeld = e.action == shiftLeftDown
	case rightDown:
		p.press(buttons.Right)
	case middleDown:
		p.press(buttons.Middle)
	case leftUp:
		p.release(buttons.Left)
	case rightUp:
		p.release(buttons.Right)
	case middleUp:
		p.release(buttons.Middle)
	case leftToggled:
		p.toggle(buttons.Left)
	case rightToggled:
		p.toggle(buttons.Right)
	case middleToggled:
		p.toggle(buttons.Middle)
	case secondDown:
		p.pressSecond()
	case earlyFlag:
		p.mark()
	case questionMarksToggled:
		p.questionMarks = !p.questionMarks
	}
}

func (p *playback) toggle(b buttons.Button) {
	if p.mouse.Held(b) {
		p.release(b)
	} else {
		p.press(b)
	}
}

func (p *playback) pressSecond() {
	switch {
	case p.mouse.Held(buttons.Left):
		p.press(buttons.Right)
	case p.mouse.Held(buttons.Right):
		p.press(buttons.Left)
	default:
		p.press(buttons.Left)
		p.press(buttons.Right)
	}
}

func (p *playback) press(b buttons.Button) {
	if p.mouse.Press(b) != buttons.RightPress {
		return
	}
	around := round.Move{Kind: round.FlagAround, At: p.at}
	if p.rightFlagsAround && len(around.Flips(p.round.Game())) > 0 {
		p.apply(round.FlagAround, p.at)
		p.wastedRight = false
		return
	}
	p.wastedRight = p.at == round.NoCell || p.round.Game().Cell(p.at).IsOpen()
	if !p.wastedRight {
		p.mark()
	}
}

func (p *playback) release(b buttons.Button) {
	switch p.mouse.Release(b) {
	case buttons.Chord:
		p.apply(round.Chord, p.at)
	case buttons.LeftClick:
		if p.shiftHeld || p.leftChords && p.round.Game().Cell(p.at).IsOpen() {
			p.apply(round.Chord, p.at)
		} else {
			p.apply(round.Reveal, p.at)
		}
	case buttons.RightClick:
		if p.wastedRight {
			p.apply(round.Flag, round.NoCell)
		}
	}
}

func (p *playback) mark() {
	if p.questionMarks {
		p.apply(round.Mark, p.at)
	} else {
		p.apply(round.Flag, p.at)
	}
}

func (p *playback) cellAt(e event) engine.Point {
	at := engine.Point{Row: e.y / p.pixels, Col: e.x / p.pixels}
	if e.x < 0 || e.y < 0 || !p.round.Size.Contains(at) {
		return round.NoCell
	}
	return at
}

func (p *playback) apply(kind round.Kind, at engine.Point) {
	p.round.Apply(round.Move{Kind: kind, At: at, Time: p.clock()})
	if p.destructiveOpenings {
		p.destroyed.afterMove(p.round)
	}
	status := p.round.Game().Status()
	if p.started || status == engine.Ready {
		return
	}
	p.started = true
	p.startMS = p.nowMS
	if status != engine.Lost {
		p.round.Start = at
	}
}

func (p *playback) clock() time.Duration {
	if !p.started {
		return 0
	}
	return time.Duration(p.nowMS-p.startMS) * time.Millisecond
}

// file returns the replay played so far.
func (p *playback) file(h replayHeader) (File, error) {
	if len(p.round.Moves()) > maxClicks {
		return File{}, i18n.Fail("file.too_many_clicks", maxClicks)
	}
	r := p.destroyed.underUsualRules(p.round)
	r.Wait(p.clock())
	file := File{
		Kind:       Replay,
		Setup:      r.Setup,
		Round:      r,
		Player:     h.player,
		Began:      plausibleDate(h.began),
		KnownBoard: h.mode == modeKnownLayout || h.has(remarkKnownBoard),
	}
	r.NoGuess = h.mode.isNoGuess() || h.has(remarkNoGuess)
	r.Forgiving = h.mode.isForgiving() || h.has(remarkForgiving)
	r.Assisted = h.hinted || h.has(remarkHinted) || r.Forgiving || h.unfair && r.Result() == round.Won
	return file, nil
}
