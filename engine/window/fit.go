package window

import (
	"image"
	"math"

	"coverdisk/engine/gfx"
)

// openingSize is the remembered size if the monitor has room for it. Otherwise it
// leaves room for a title bar and a dock, and is a whole multiple of the canvas in
// device pixels unless that would waste much of a small screen.
func openingSize(monitor image.Point, density float64, remembered image.Point) image.Point {
	if remembered.X >= gfx.Width/2 && remembered.Y >= gfx.Height/2 && remembered.X <= monitor.X && remembered.Y <= monitor.Y {
		return remembered
	}
	scale := 0.9 * density * min(float64(monitor.X)/gfx.Width, float64(monitor.Y)/gfx.Height)
	if whole := math.Floor(scale); whole >= 0.7*scale {
		scale = whole
	}
	return image.Pt(int(math.Ceil(gfx.Width*scale/density)), int(math.Ceil(gfx.Height*scale/density)))
}

// fit centres the canvas in a window. A whole multiple is exact, so it is
// worth a thin border; further from one, the canvas fills the window.
func fit(size image.Point) image.Rectangle {
	scale := min(float64(size.X)/gfx.Width, float64(size.Y)/gfx.Height)
	if whole := math.Floor(scale); whole >= 0.85*scale {
		scale = whole
	}
	return gfx.Centred(image.Rectangle{Max: size}, max(gfx.Round(gfx.Width*scale), 1), max(gfx.Round(gfx.Height*scale), 1))
}
