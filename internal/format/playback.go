package format

// Replay files record the mouse. This file turns its events into moves, as the
// recording programs do.

import (
	"strings"
	"time"

	"minesweeper/engine"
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

	at engine.Point // the cell under the pointer

	leftHeld, rightHeld, middleHeld, shiftHeld bool

	willReveal  bool // if the left button is released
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
	switch p.resolveToggle(e.action) {
	case leftDown:
		p.pressLeft()
	case shiftLeftDown:
		p.pressLeft()
		p.shiftHeld = true
	case leftUp:
		p.releaseLeft()
	case rightDown:
		p.pressRight()
	case rightUp:
		p.releaseRight()
	case middleDown:
		p.middleHeld = true
	case middleUp:
		p.middleHeld = false
		p.apply(round.Chord, p.at)
	case earlyFlag:
		p.mark()
	case secondDown:
		p.pressSecond()
	case questionMarksToggled:
		p.questionMarks = !p.questionMarks
	}
}

// resolveToggle turns the toggle of a button into its press or its release.
func (p *playback) resolveToggle(a action) action {
	switch {
	case a == leftToggled && p.leftHeld:
		return leftUp
	case a == leftToggled:
		return leftDown
	case a == rightToggled && p.rightHeld:
		return rightUp
	case a == rightToggled:
		return rightDown
	case a == middleToggled && p.middleHeld:
		return middleUp
	case a == middleToggled:
		return middleDown
	default:
		return a
	}
}

func (p *playback) pressLeft() {
	p.leftHeld = true
	p.willReveal = true
}

func (p *playback) releaseLeft() {
	switch {
	case p.rightHeld || p.shiftHeld:
		p.apply(round.Chord, p.at)
	case p.willReveal && p.leftChords && p.round.Game().Cell(p.at).IsOpen():
		p.apply(round.Chord, p.at)
	case p.willReveal:
		p.apply(round.Reveal, p.at)
	}
	p.leftHeld = false
	p.endClick()
}

func (p *playback) pressRight() {
	p.rightHeld = true
	if p.leftHeld {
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

func (p *playback) releaseRight() {
	if p.leftHeld {
		p.apply(round.Chord, p.at)
	} else if p.wastedRight {
		p.apply(round.Flag, round.NoCell)
	}
	p.rightHeld = false
	p.endClick()
}

func (p *playback) pressSecond() {
	switch {
	case p.leftHeld:
		p.pressRight()
	case p.rightHeld:
		p.pressLeft()
	default:
		p.pressLeft()
		p.pressRight()
	}
}

// endClick makes the release of the other button do nothing.
func (p *playback) endClick() {
	p.willReveal = false
	p.wastedRight = false
	p.shiftHeld = false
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
		Player:     strings.Clone(i18n.Excerpt(h.player)), // or the name would keep the whole file in memory
		Began:      plausibleDate(h.began),
		KnownBoard: h.mode == modeKnownLayout || h.has(remarkKnownBoard),
	}
	r.NoGuess = h.mode == modeNoGuess || h.has(remarkNoGuess)
	r.Assisted = h.hinted || h.has(remarkHinted)
	return file, nil
}
