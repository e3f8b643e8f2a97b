package paint

import "math"

// Ramp is the shades of one material, from its outline up to its highlight.
type Ramp []Colour

// Shades makes a ramp from 0xRRGGBB values, darkest first.
func Shades(hex ...uint32) Ramp {
	ramp := make(Ramp, len(hex))
	for i, h := range hex {
		ramp[i] = RGB(h)
	}
	return ramp
}

// The house palette. Shadows lean to violet and lights to yellow, so that
// art from different games sits together.
var (
	Ink   = RGB(0x1a1426)
	White = RGB(0xffffff)

	Wool   = Shades(0x4a3f5c, 0x9a93ad, 0xc9c4d2, 0xece8e6, 0xfffdf4)
	Steel  = Shades(0x232438, 0x474b66, 0x767d99, 0xaab2c4, 0xe2e8ee)
	Night  = Shades(0x0c0a18, 0x17152c, 0x242344, 0x363761, 0x505486)
	Beige  = Shades(0x4d4048, 0x94857c, 0xbfb19c, 0xddd2b8, 0xf5eed8)
	Wood   = Shades(0x2e1a22, 0x553024, 0x7d4a2c, 0xa66c3a, 0xcf9a58)
	Skin   = Shades(0x5c2f3a, 0xa85e54, 0xdb9272, 0xf5be98, 0xffe2c2)
	Red    = Shades(0x43122c, 0x8c1f36, 0xd13a3c, 0xf56e52, 0xffb08a)
	Orange = Shades(0x54221f, 0xa84a1e, 0xe87a22, 0xffa93c, 0xffdc8a)
	Gold   = Shades(0x54321c, 0xa66a1c, 0xe0a526, 0xfad648, 0xfff6b0)
	Grass  = Shades(0x1f4230, 0x377538, 0x5ba03e, 0x88c64c, 0xc4e672)
	Pine   = Shades(0x0b1620, 0x142e33, 0x1f4a42, 0x326b50, 0x579463)
	Teal   = Shades(0x0e2c3c, 0x15616e, 0x1f9c9a, 0x4fd4bc, 0xb6f7de)
	Blue   = Shades(0x161c4a, 0x24408f, 0x356fd1, 0x62a8f0, 0xb4e0ff)
	Violet = Shades(0x26164a, 0x4c2c86, 0x7c4cc0, 0xae7ee6, 0xe0c0ff)
	Pink   = Shades(0x4e1a44, 0x9c3270, 0xde5c9a, 0xfa94bc, 0xffd2de)
)

// At is the shade nearest to level, which runs from 0 to 1.
func (r Ramp) At(level float64) Colour {
	return r[min(max(int(math.Round(level*float64(len(r)-1))), 0), len(r)-1)]
}

var bayer = [4][4]float64{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}

// Dither is At with an ordered pattern where two shades meet, for skies and
// pools of light.
func (r Ramp) Dither(level float64, x, y int) Colour {
	const spread = 0.6 // under 1, so that bands of pure colour remain
	return r.At(level + spread*((bayer[y&3][x&3]+0.5)/16-0.5)/float64(len(r)-1))
}

// Grain is a repeatable random value from 0 to 1 for a pixel.
func Grain(x, y, seed int) float64 {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca77 ^ uint32(seed)*0xc2b2ae3d
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float64(h^h>>15) / (1 << 32)
}

// Noise is Grain smoothed over a grid of whole numbers, for clouds and patches.
func Noise(x, y float64, seed int) float64 {
	cx, cy := math.Floor(x), math.Floor(y)
	ease := func(t float64) float64 { return t * t * (3 - 2*t) }
	u, v := ease(x-cx), ease(y-cy)
	row := func(j int) float64 {
		return Grain(int(cx), int(cy)+j, seed)*(1-u) + Grain(int(cx)+1, int(cy)+j, seed)*u
	}
	return row(0)*(1-v) + row(1)*v
}
