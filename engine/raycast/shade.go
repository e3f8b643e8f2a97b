package raycast

import "math"

// shade is light as pixels need it: three factors in one word, so that a single
// sum or product works on all. Each has 21 bits, and 256 leaves a colour as it is.
type shade uint64

const (
	wholes    shade = 1023 | 1023<<21 | 1023<<42
	brightest       = 700
)

func shadeOf(l Light) shade {
	factor := func(linear float32) shade { return shade(min(256*math.Sqrt(float64(linear)), brightest)) }
	return factor(l.R) | factor(l.G)<<21 | factor(l.B)<<42
}

// mix is the shade that lies part/256 of the way from s to t.
func (s shade) mix(t, part shade) shade { return (s*(256-part) + t*part) >> 8 & wholes }

// plus adds two shades, up to the brightest.
func (s shade) plus(t shade) shade {
	sum := s + t
	return min(sum&2047, brightest) | min(sum>>21&2047, brightest)<<21 | min(sum>>42, brightest)<<42
}

// ramp is a shade that changes evenly, with eight bits of fraction.
type ramp struct{ now, step shade }

// rampOver leads from one shade to another in n steps. A falling factor
// borrows from its neighbour, and each sum pays that back.
func rampOver(from, to shade, n int) ramp { return ramp{from << 8, (to - from) * shares[n&255]} }

var shares = func() (table [256]shade) {
	for n := 1; n < len(table); n++ {
		table[n] = shade(256 / n)
	}
	return table
}()

// film turns a lit channel into its part of a pixel. Highlights roll off
// instead of clipping, and shadows lean to blue.
var film = func() (table [3][2048]uint32) {
	const knee = 170
	for channel, black := range [3]float64{5, 5, 13} {
		for i := range table[channel] {
			value := float64(i)
			if value > knee {
				value = knee + (255-knee)*math.Tanh((value-knee)/(255-knee)*0.85)
			}
			table[channel][i] = uint32(math.Round(black+value*(255-black)/255))<<(8*channel) | opaque
		}
	}
	return table
}()

const opaque = 0xff << 24

// lit is the pixel for a texel under a ramp's present light, plus a white glow.
func (t texel) lit(now shade, glow uint32) uint32 {
	return film[0][uint32(t.r)*(uint32(now>>8)&1023+glow)>>8&2047] |
		film[1][uint32(t.g)*(uint32(now>>29)&1023+glow)>>8&2047] |
		film[2][uint32(t.b)*(uint32(now>>50)+glow)>>8&2047]
}

// blend lays part/256 of one pixel over another.
func blend(under, over, part uint32) uint32 {
	const redBlue, green = 0xff00ff, 0xff00
	return (under&redBlue*(256-part)+over&redBlue*part)>>8&redBlue | (under&green*(256-part)+over&green*part)>>8&green | opaque
}

// add sums two pixels, and stops each channel at white.
func add(a, b uint32) uint32 {
	sum := a&0xfefefe + b&0xfefefe
	carries := sum & 0x1010100
	return sum | (carries - carries>>8) | opaque
}

// air is what a distance does to light.
type air struct {
	clear shade  // how much of 256 gets through
	torch shade  // what the viewer's own light adds
	glow  uint32 // how much of 256 gets through from what glows
}

const airSteps = 64 // to a cell

// light works out the air at every distance.
func (v *View) light(lantern Lantern) {
	for i := range v.airs {
		distance := float64(i) / airSteps
		left, haze := 1-distance/Reach, 1+0.55*distance*distance
		own, clear := Light{1, 0.94, 0.86}.Times(float32(0.06*left*left/(haze*haze))), left*(1.35-0.35*left)
		if lantern.Reach > 0 {
			near := max(1-distance/lantern.Reach, 0)
			own, clear = lantern.Light.Times(float32(near*near/(1+0.25*distance*distance))), clear*(0.55+0.45*near)
		}
		v.airs[i] = air{shade(256 * clear), shadeOf(own), uint32(330 * min(2.5*left, 1))}
	}
}

func (v *View) airAt(distance float64) *air {
	return &v.airs[min(int(distance*airSteps), len(v.airs)-1)]
}

// dim is a surface's light as it reaches the eye.
func (a *air) dim(s shade) shade { return s*a.clear>>8&wholes + a.torch }
