package view

import (
	"image"
	"sync"
	"weak"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/raycast"
	"coverdisk/scenes/maze/view/scenery"
)

// Projector is the raycaster with Maze's textures. All scenes share one, whose memory goes with
// the last of them.
type Projector struct {
	Textures func() *scenery.Textures
	// Slide is a picture of the canvas's size, for a view that is shown smaller.
	Slide func() *ebiten.Image
	*raycast.View
	edition int
}

var lastProjector weak.Pointer[Projector]

// SharedProjector makes one if it must.
func SharedProjector() *Projector {
	p := lastProjector.Value()
	if p == nil {
		p = &Projector{View: raycast.New(), Textures: sync.OnceValue(scenery.NewTextures)}
		p.Slide = sync.OnceValue(func() *ebiten.Image { return gfx.Surface(gfx.Width, gfx.Height) })
		lastProjector = weak.Make(p)
	}
	return p
}

// Shot is what a frame shows.
type Shot struct {
	World   raycast.World
	Edition int // counts the changes to the world's decals
	Camera  raycast.Camera
	Cast    raycast.Cast
}

// Project fills an area that stands for the canvas.
func (p *Projector) Project(dst *ebiten.Image, area image.Rectangle, shot Shot) {
	if shot.Edition != p.edition {
		p.edition = shot.Edition
		p.Refresh()
	}
	p.Draw(dst, area, shot.World, shot.Camera, shot.Cast)
}

// DarkTicks is how long a maze stays dark at first, which spreads the work of its first frame.
const DarkTicks = 8

// WarmUp draws one of those frames. Once the light is ready it draws the view beneath the
// black, so that the graphics card has made the textures and the shaders when the lamps come on.
func (p *Projector) WarmUp(dst *ebiten.Image, world raycast.World, camera raycast.Camera) {
	if p.Prepare(world, camera, 24) {
		p.Draw(dst, gfx.Canvas, world, camera, raycast.Cast{})
	}
	dst.Fill(gfx.Black)
}

// Gloom is the usual colour of the canvas's corners.
var Gloom = gfx.RGB(0x050512)

// DrawVignette shades the canvas towards its corners.
func DrawVignette(dst *ebiten.Image, shade gfx.Colour) {
	gfx.Pose{Scale: 2, Tint: shade}.Draw(dst, "maze/vignette", 0, image.Point{})
}
