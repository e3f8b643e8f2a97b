package mp3

import (
	"math"
	"slices"
)

// separate turns the two channels of joint stereo into left and right. Its
// granule is the right channel's.
func (d *Decoder) separate(h header, g *granule) {
	left, right := &d.channels[0].lines, &d.channels[1].lines
	// Going down, intensity stereo lasts for as long as the right channel is silent.
	silent := [4]bool{h.intensity(), h.intensity(), h.intensity(), h.intensity()}
	for i, b := range slices.Backward(g.bands) {
		if silent[b.window] && slices.ContainsFunc(right[b.from:b.to], func(line float32) bool { return line != 0 }) {
			silent[b.window], silent[long] = false, false
		}
		// The top band has no scale factor, and takes that of the band below.
		if b.window == long && i == len(g.bands)-1 {
			i--
		} else if b.window != long && i >= len(g.bands)-3 {
			i -= 3
		}
		position := d.channels[1].scales[i]
		switch {
		case silent[b.window] && position < g.noPosition[i]:
			toLeft, toRight := g.shares(h, position)
			for line := b.from; line < b.to; line++ {
				left[line], right[line] = left[line]*toLeft, left[line]*toRight
			}
		case h.midSide():
			for line := b.from; line < b.to; line++ {
				left[line], right[line] = (left[line]+right[line])/math.Sqrt2, (left[line]-right[line])/math.Sqrt2
			}
		}
	}
}

// shares returns how much of a band goes to each side, at a position of intensity stereo.
func (g *granule) shares(h header, position int) (left, right float32) {
	if !h.narrow() {
		sin, cos := math.Sincos(float64(position) * math.Pi / 12)
		return float32(sin / (sin + cos)), float32(cos / (sin + cos))
	}
	weaker := float32(math.Exp2(-float64((position+1)/2<<(g.packing&1)) / 4))
	if position%2 == 1 {
		return weaker, 1
	}
	return 1, weaker
}
