package review

import (
	"slices"
	"sort"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/model/internal/ui"
)

const frameTime = 40 * time.Millisecond

var speeds = []float64{0.25, 0.5, 1, 2, 4, 8, 16}

// playback is a place in a round, which can move on by itself.
type playback struct {
	round   *round.Round
	moves   int // made so far
	clock   time.Duration
	speed   float64
	playing ui.Job
}

func (p *playback) game() engine.Game { return p.round.After(p.moves) }
func (p *playback) atEnd() bool       { return p.moves == len(p.round.Moves()) }
func (p *playback) stop()             { p.playing.Cancel() }

// seek goes to just before the move after these.
func (p *playback) seek(moves int) {
	all := p.round.Moves()
	p.moves = ui.Clamp(moves, 0, len(all))
	switch {
	case p.atEnd():
		p.clock = p.round.Time()
	case p.moves == 0:
		p.clock = 0
	default:
		p.clock = all[p.moves].Time
	}
}

// seekTime goes to the board as it was at a time.
func (p *playback) seekTime(t time.Duration) {
	all := p.round.Moves()
	p.moves = sort.Search(len(all), func(i int) bool { return all[i].Time > t })
	p.clock = min(t, p.round.Time())
}

func (p *playback) changeSpeed(steps int) {
	p.speed = speeds[ui.Clamp(slices.Index(speeds, p.speed)+steps, 0, len(speeds)-1)]
}

func (p *playback) toggle(ctx ui.Context) {
	if p.playing.Pending() {
		p.stop()
		return
	}
	if p.atEnd() {
		p.seek(0)
	}
	p.nextFrame(ctx)
}

func (p *playback) nextFrame(ctx ui.Context) {
	lastFrame := ctx.Now
	p.playing.After(ctx, frameTime, func(ctx ui.Context) ui.Intent {
		p.seekTime(p.clock + time.Duration(float64(ctx.Now.Sub(lastFrame))*p.speed))
		if !p.atEnd() {
			p.nextFrame(ctx)
		}
		return nil
	})
}
