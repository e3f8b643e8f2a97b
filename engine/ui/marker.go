package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
)

// MarkerColour is used for nothing but the focus, so that play tests can
// find the focus in a screenshot.
var MarkerColour = gfx.RGB(0xffe94f)

// Marker is the four corners that show the focus by shape, in every theme.
// They spring in on each new place.
type Marker struct {
	at  image.Rectangle
	age int
}

// Follow tells the marker, once a tick, where the focus is.
func (m *Marker) Follow(r image.Rectangle) {
	if m.age++; r != m.at {
		m.at, m.age = r, 0
	}
}

// Draw marks r.
func (m *Marker) Draw(dst *ebiten.Image, r image.Rectangle) {
	if r.Empty() {
		return
	}
	r = r.Inset(-2 - max(2-m.age/2, 0))
	const arm = 6
	var corners gfx.Batch
	for grown, c := range []gfx.Colour{gfx.Ink, MarkerColour} {
		for _, part := range []image.Point{{arm, 2}, {2, arm}} {
			for _, x := range []int{r.Min.X, r.Max.X - part.X} {
				for _, y := range []int{r.Min.Y, r.Max.Y - part.Y} {
					corners.Fill(gfx.Box(x, y, part.X, part.Y).Inset(grown-1), c)
				}
			}
		}
	}
	corners.Draw(dst, nil)
}
