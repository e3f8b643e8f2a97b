package gfx

import (
	"image"
	"math"
)

// Clamp keeps t between 0 and 1.
func Clamp(t float64) float64 { return min(max(t, 0), 1) }

// Lerp is the value t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }

// Round is the nearest whole pixel.
func Round(v float64) int { return int(math.Floor(v + 0.5)) }

// Between is the pixel t of the way from a to b.
func Between(a, b image.Point, t float64) image.Point {
	return image.Pt(Round(Lerp(float64(a.X), float64(b.X), t)), Round(Lerp(float64(a.Y), float64(b.Y), t)))
}

// Progress is how far an animation of the given length has come, from 0 to 1.
func Progress(ticks, length int) float64 { return Clamp(float64(ticks) / float64(length)) }

// Gliding is Progress for a frame that shows only a fraction of the last of those ticks.
func Gliding(ticks, length int, fraction float64) float64 {
	return Clamp((float64(ticks) - 1 + fraction) / float64(length))
}

// EaseOut starts fast and settles, so that a move answers on its first frame.
func EaseOut(t float64) float64 { u := 1 - Clamp(t); return 1 - u*u*u }

// Smooth starts and ends gently.
func Smooth(t float64) float64 { t = Clamp(t); return t * t * (3 - 2*t) }

// Arc rises from 0 to 1 and falls back, like a hop.
func Arc(t float64) float64 { t = Clamp(t); return 4 * t * (1 - t) }

// Wave swings between -1 and 1 once in period ticks.
func Wave(tick, period int) float64 { return math.Sin(2 * math.Pi * float64(tick) / float64(period)) }

// Shake is the offset of a jolt that has the given number of ticks to go.
func Shake(ticksLeft int) image.Point {
	reach := float64(min(max(ticksLeft, 0), 16)) / 4
	return image.Pt(Round(reach*math.Sin(float64(ticksLeft)*2.3)), Round(reach*0.6*math.Cos(float64(ticksLeft)*3.1)))
}

// Scatter is a number that looks random and is always the same for a pair, so
// that Draw can vary tiles and timings without keeping any state.
func Scatter(a, b int) int {
	h := uint32(a)*0x9e3779b1 ^ uint32(b)*0x85ebca77
	return int((h ^ h>>15) * 0x2c1b3c6d >> 12)
}
