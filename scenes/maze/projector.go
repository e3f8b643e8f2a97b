package maze

import (
	"sync"
	"weak"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/raycast"
	"coverdisk/scenes/maze/scenery"
	"coverdisk/sprites"
)

// projector puts the raycaster's frames on the canvas. With its textures it
// takes over 20 MB, so all scenes share one, which goes with the last of them.
type projector struct {
	textures func() *scenery.Textures
	view     *raycast.View
	slide    *ebiten.Image

	// What is on the slide.
	world  raycast.World
	camera raycast.Camera
	chalk  int
}

var lastProjector weak.Pointer[projector]

// sharedProjector starts to prepare the textures in the background, if it must.
func sharedProjector() *projector {
	p := lastProjector.Value()
	if p == nil {
		p = &projector{view: raycast.New(gfx.Width, gfx.Height)}
		p.textures = sync.OnceValue(func() *scenery.Textures { return scenery.NewTextures(sprites.SheetPixels("maze")) })
		go p.textures()
		lastProjector = weak.Make(p)
	}
	return p
}

// project fills the canvas. Chalk counts the changes to the world's chalk marks.
func (p *projector) project(dst *ebiten.Image, world raycast.World, camera raycast.Camera, chalk int) {
	if p.slide == nil {
		p.slide = ebiten.NewImageWithOptions(gfx.Box(0, 0, gfx.Height, gfx.Width), &ebiten.NewImageOptions{Unmanaged: true})
	}
	if world == p.world && chalk != p.chalk {
		p.view.Refresh()
	}
	if world != p.world || camera != p.camera || chalk != p.chalk {
		p.world, p.camera, p.chalk = world, camera, chalk
		p.view.Draw(world, camera)
		p.slide.WritePixels(p.view.Columns())
	}
	var exchanged ebiten.DrawImageOptions // x and y, since the frame comes column by column
	for i, element := range [4]float64{0, 1, 1, 0} {
		exchanged.GeoM.SetElement(i/2, i%2, element)
	}
	exchanged.Blend = ebiten.BlendCopy
	dst.DrawImage(p.slide, &exchanged)
}

// gloom is the usual colour of the canvas's corners.
var gloom = gfx.RGB(0x050512)

// drawVignette shades the canvas towards its corners.
func drawVignette(dst *ebiten.Image, shade gfx.Colour) {
	vignette := sprites.Frame("maze/vignette", 0)
	corners := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	// It overhangs by a texel, where the filter would fade it out.
	scale := gfx.Width / float64(vignette.Bounds().Dx()-4)
	corners.GeoM.Translate(-2, -1)
	corners.GeoM.Scale(scale, scale)
	corners.ColorScale.ScaleWithColor(shade)
	dst.DrawImage(vignette, &corners)
}
