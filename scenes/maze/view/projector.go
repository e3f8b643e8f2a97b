package view

import (
	"sync"
	"weak"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/raycast"
	"coverdisk/scenes/maze/scenery"
	"coverdisk/sprites"
)

// Projector puts the raycaster's frames on the canvas. With its textures it
// takes over 20 MB, so all scenes share one, which goes with the last of them.
type Projector struct {
	Textures func() *scenery.Textures
	*raycast.View
	slide *ebiten.Image

	// What is on the slide.
	world   raycast.World
	camera  raycast.Camera
	edition int
}

var lastProjector weak.Pointer[Projector]

// SharedProjector starts to prepare the textures in the background, if it must.
func SharedProjector() *Projector {
	p := lastProjector.Value()
	if p == nil {
		p = &Projector{View: raycast.New(gfx.Width, gfx.Height)}
		p.Textures = sync.OnceValue(func() *scenery.Textures { return scenery.NewTextures(sprites.SheetPixels("maze")) })
		go p.Textures()
		lastProjector = weak.Make(p)
	}
	return p
}

// Project fills the canvas. Edition counts the changes to the world's decals.
func (p *Projector) Project(dst *ebiten.Image, world raycast.World, camera raycast.Camera, edition int, cast raycast.Cast) {
	if p.slide == nil {
		p.slide = ebiten.NewImageWithOptions(gfx.Box(0, 0, gfx.Height, gfx.Width), &ebiten.NewImageOptions{Unmanaged: true})
	}
	if world == p.world && edition != p.edition {
		p.Refresh()
	}
	if world != p.world || camera != p.camera || edition != p.edition || cast.Figures != nil {
		p.world, p.camera, p.edition = world, camera, edition
		p.DrawWith(world, camera, cast)
		p.slide.WritePixels(p.Columns())
	}
	var exchanged ebiten.DrawImageOptions // x and y, since the frame comes column by column
	for i, element := range [4]float64{0, 1, 1, 0} {
		exchanged.GeoM.SetElement(i/2, i%2, element)
	}
	exchanged.Blend = ebiten.BlendCopy
	dst.DrawImage(p.slide, &exchanged)
}

// Gloom is the usual colour of the canvas's corners.
var Gloom = gfx.RGB(0x050512)

// DrawVignette shades the canvas towards its corners.
func DrawVignette(dst *ebiten.Image, shade gfx.Colour) {
	vignette := sprites.Frame("maze/vignette", 0)
	corners := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	// It overhangs by a texel, where the filter would fade it out.
	scale := gfx.Width / float64(vignette.Bounds().Dx()-4)
	corners.GeoM.Translate(-2, -1)
	corners.GeoM.Scale(scale, scale)
	corners.ColorScale.ScaleWithColor(shade)
	dst.DrawImage(vignette, &corners)
}
