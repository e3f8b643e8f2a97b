package twiglet

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/scenes/twiglet/grove"
	"coverdisk/sprites"
)

// painter draws a grove.
type painter struct {
	seed  int
	land  *ebiten.Image // all above the lake, which mirrors it
	far   [grove.Glade]cutout
	batch gfx.Batch
}

// A cutout is a far tree as it was lately painted. They sway so little that they can take turns.
type cutout struct {
	picture *ebiten.Image
	tree    *grove.Tree
	turn    int
}

const turnTicks = 4

// grasses are the meadow's colours through the year.
var grasses = []uint32{0x90b058, 0x84cc50, 0x68b444, 0x88b040, 0xb8a848, 0xa08c50, 0x98946c, 0x90b058}

func (p *painter) draw(dst *ebiten.Image, g *grove.Grove) {
	if p.land == nil {
		p.land = gfx.Surface(gfx.Width, grove.Shore+4)
	}
	l := lightOf(g)
	season := g.Year() * float64(len(grasses)-1)
	grass := gfx.Mix(gfx.RGB(grasses[int(season)]), gfx.RGB(grasses[int(season)+1]), season-float64(int(season)))
	grass = gfx.Mix(grass, gfx.RGB(0xf4f8ff), g.Snow())
	meadow := func(dst *ebiten.Image) {
		gfx.Pose{Tint: l.on(grass, 0)}.Draw(dst, "twiglet/meadow", 0, image.Pt(0, grove.Shore-49))
	}

	p.drawSky(p.land, g, l)
	gfx.Pose{Tint: l.on(gfx.RGB(0x9ca4e0), 0.42), Mirror: p.seed%2 == 0}.Draw(p.land, "twiglet/mountains", 0, image.Pt(0, 164))
	gfx.Pose{Tint: l.on(gfx.Mix(grass, gfx.RGB(0x387878), 0.35), 0.25), Mirror: p.seed%4 < 2}.Draw(p.land, "twiglet/hills", 0, image.Pt(0, 218))
	meadow(p.land)
	p.drawFlowers(p.land, g, l)
	for plot, tree := range g.Trees {
		switch {
		case tree == nil:
		case tree.Far:
			p.drawFarTree(p.land, plot, g, l)
		default:
			p.drawTree(p.land, tree, g, l)
		}
	}
	p.drawDrifters(p.land, g, l)

	dst.DrawImage(p.land, nil)
	p.drawLake(dst, g, l)
	// The lake's near edge is the meadow's, which is ragged.
	meadow(gfx.Clip(dst, image.Rect(0, grove.Shore-8, gfx.Width, gfx.Height)))
	p.drawWeather(dst, g, l)
}

func (p *painter) drawFarTree(dst *ebiten.Image, plot int, g *grove.Grove, l light) {
	c, tree := &p.far[plot], g.Trees[plot]
	if c.tree != tree {
		room := grove.FarRoom.Add(image.Pt(int(tree.X), int(tree.Y)))
		*c = cutout{ebiten.NewImageWithOptions(room, &ebiten.NewImageOptions{Unmanaged: true}), tree, -1}
	}
	if turn := (g.Tick + plot) / turnTicks; c.turn != turn {
		c.turn = turn
		c.picture.Clear()
		p.drawTree(c.picture, tree, g, l)
	}
	p.batch.Put(c.picture, c.picture.Bounds().Min, gfx.White)
	p.batch.Draw(dst, c.picture)
}

var foliageSprites = [...]string{grove.Leaves: "twiglet/leaves", grove.Needles: "twiglet/needles", grove.Strands: "twiglet/strands"}

func (p *painter) drawTree(dst *ebiten.Image, tree *grove.Tree, g *grove.Grove, l light) {
	haze, largest := 0.0, 3.0
	if tree.Far {
		haze, largest = 0.22, 2
	}
	bark := l.on(gfx.RGB(tree.Bark), haze)
	shaded, snow := gfx.Mix(bark, gfx.Ink, 0.35), gfx.Fade(l.on(gfx.White, haze), g.Snow())
	reach := gfx.Round(tree.Growth * 20 * largest)
	p.batch.Oval(gfx.Box(int(tree.X)-reach, int(tree.Y)-3, 2*reach, 7), gfx.Fade(gfx.Ink, 0.16))
	for i := range tree.Twigs {
		twig := &tree.Twigs[i]
		if twig.Grown == 0 {
			continue
		}
		if snow.A > 0 {
			p.batch.Stroke(twig.X0, twig.Y0-1.2, twig.Width0, twig.X1, twig.Y1-1.2, twig.Width1, snow)
		}
		// Each twig starts a little inside its parent, which hides the joint.
		x0, y0 := gfx.Lerp(twig.X0, twig.X1, -0.06), gfx.Lerp(twig.Y0, twig.Y1, -0.06)
		p.batch.Stroke(x0, y0, twig.Width0, twig.X1, twig.Y1, twig.Width1, shaded)
		if twig.Width1 > 1.6 {
			p.batch.Stroke(x0-twig.Width0/6, y0, twig.Width0*0.55, twig.X1-twig.Width1/6, twig.Y1, twig.Width1*0.55, bark)
		}
	}
	p.batch.Draw(dst, nil)

	frames, year, lying := sprites.Frames(foliageSprites[tree.Foliage]), g.Year(), g.Snow()
	summer, blossom, autumn := l.on(gfx.RGB(tree.Summer), haze), l.on(gfx.RGB(tree.Blossom), haze), l.on(gfx.RGB(tree.Autumn), haze)
	depths, frost := l.on(gfx.RGB(0x183048), haze), l.on(gfx.White, haze)
	middle := frames[0].Bounds().Size().Div(2)
	// The darker leaves go on first, and so seem to lie deeper in the crown.
	for _, deep := range []bool{true, false} {
		for i := range tree.Twigs {
			if deep != (i%5 < 2) {
				continue
			}
			twig := &tree.Twigs[i]
			leaf := tree.LeafOn(twig, year)
			if leaf.Size == 0 {
				continue
			}
			colour := gfx.Mix(gfx.Mix(summer, autumn, leaf.Turning), blossom, leaf.Blossom)
			if deep {
				colour = gfx.Mix(colour, depths, 0.38)
			} else if twig.Whim > 0.45 {
				colour = gfx.Mix(colour, frost, 0.85*lying)
			}
			p.batch.Put(frames[int(leaf.Size*(largest-0.01))*3+i%3], image.Pt(gfx.Round(twig.X1), gfx.Round(twig.Y1)).Sub(middle), colour)
		}
	}
	p.batch.Draw(dst, frames[0])
}

func (p *painter) drawDrifters(dst *ebiten.Image, g *grove.Grove, l light) {
	frames := sprites.Frames("twiglet/leaf")
	for _, d := range g.Drifters {
		frame := len(frames) - 1
		if d.Resting == 0 {
			frame = (g.Tick/8 + int(40*d.Whim)) % len(frames)
		}
		colour := gfx.Fade(l.on(gfx.RGB(d.Colour), 0), gfx.Progress(grove.RestTicks-d.Resting, 120))
		p.batch.Add(frames[frame].Bounds(), gfx.Box(int(d.X), int(d.Y), 3, 2), colour)
	}
	p.batch.Draw(dst, frames[0])
}
