package solver

import "math"

// wideFloat is a non-negative number with float64's precision and a far greater
// range: frac * wideBase^scale. A 100x100 board has some 10^2000 layouts.
type wideFloat struct {
	frac  float64 // 0, or between 1/wideBase and wideBase
	scale int
}

// wideBase leaves room in a float64 for a sum of products of two fractions.
const (
	wideBits = 480
	wideBase = float64(1 << wideBits)
)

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
	return wideFloat{w.frac + math.Ldexp(v.frac, wideBits*(v.scale-w.scale)), w.scale}.normal()
}

// over returns w/v, and 0 only if w is 0.
func (w wideFloat) over(v wideFloat) float64 {
	if w.frac == 0 {
		return 0
	}
	ratio := w.frac / v.frac
	if w.scale != v.scale {
		ratio = math.Ldexp(ratio, wideBits*(w.scale-v.scale))
	}
	return max(ratio, minChance)
}

func (w wideFloat) log() float64 { return math.Log(w.frac) + float64(w.scale)*math.Log(wideBase) }

// convolve sets out[i+j] to the sum of all a[i]*b[j]. It must be zero before.
func convolve(out, a, b []wideFloat) {
	for j, w := range b {
		addProducts(out[j:][:len(a)], a, w)
	}
	normalize(out)
}

// correlate sets out[i] to the sum of all a[i+j]*b[j]. It must be zero before.
func correlate(out, a, b []wideFloat) {
	for j, w := range b {
		addProducts(out, a[j:], w)
	}
	normalize(out)
}

// addProducts adds a[i]*w to each sums[i]. It is the inner loop of a join, and
// leaves the sums to be normalized once at the end.
func addProducts(sums, a []wideFloat, w wideFloat) {
	for i, v := range a[:len(sums)] {
		product := wideFloat{v.frac * w.frac, v.scale + w.scale}
		if sum := &sums[i]; sum.scale == product.scale {
			sum.frac += product.frac
		} else {
			*sum = sum.normal().plus(product.normal())
		}
	}
}

func normalize(all []wideFloat) {
	for i, w := range all {
		all[i] = w.normal()
	}
}
