package solver

import "math"

// wideFloat is a non-negative number with float64's precision and a far greater
// range: frac * wideBase^scale. A 100x100 board has some 10^2000 layouts.
type wideFloat struct {
	frac  float64 // 0, or between 1/wideBase and wideBase
	scale int
}

const wideBase = 0x1p256

func widen(f float64) wideFloat { return wideFloat{frac: f}.normal() }

func (w wideFloat) normal() wideFloat {
	for w.frac > wideBase {
		w = wideFloat{w.frac / wideBase, w.scale + 1}
	}
	for w.frac < 1/wideBase && w.frac > 0 {
		w = wideFloat{w.frac * wideBase, w.scale - 1}
	}
	return w
}

func (w wideFloat) times(v wideFloat) wideFloat {
	return wideFloat{w.frac * v.frac, w.scale + v.scale}.normal()
}

func (w wideFloat) plus(v wideFloat) wideFloat {
	if w.scale == v.scale {
		return wideFloat{w.frac + v.frac, w.scale}
	}
	return w.plusScaled(v)
}

func (w wideFloat) plusScaled(v wideFloat) wideFloat {
	if w.frac == 0 || v.frac != 0 && v.scale > w.scale {
		w, v = v, w
	}
	return wideFloat{w.frac + math.Ldexp(v.frac, 256*(v.scale-w.scale)), w.scale}.normal()
}

// over returns w/v, and 0 only if w is 0.
func (w wideFloat) over(v wideFloat) float64 {
	if w.frac == 0 {
		return 0
	}
	return max(math.Ldexp(w.frac/v.frac, 256*(w.scale-v.scale)), minChance)
}

func (w wideFloat) log() float64 { return math.Log(w.frac) + float64(w.scale)*math.Log(wideBase) }
