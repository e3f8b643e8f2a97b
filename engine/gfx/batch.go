package gfx

import (
	"image"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
)

// Batch gathers many rectangles from one atlas and draws them in one call,
// several times faster than one by one. The zero value is ready, and leaves no garbage.
type Batch struct{ first, last *page }

// A page is a part of a batch, lent to it until it is drawn. Being small, it stays in the
// processor's cache while Ebitengine copies it, and so do the copies that each image keeps.
type page struct {
	next     *page
	used     int
	vertices [4 * pageQuads]ebiten.Vertex
}

const pageQuads = 128

var (
	pages       = sync.Pool{New: func() any { return new(page) }}
	pageIndices = func() (indices []uint32) {
		for n := uint32(0); n < 4*pageQuads; n += 4 {
			indices = append(indices, n, n+1, n+2, n+1, n+3, n+2)
		}
		return indices
	}()
)

// corners makes room for a quad.
func (b *Batch) corners() []ebiten.Vertex {
	if b.last == nil {
		b.first = pages.Get().(*page)
		b.last = b.first
	} else if b.last.used == len(b.last.vertices) {
		b.last.next = pages.Get().(*page)
		b.last = b.last.next
	}
	b.last.used += 4
	return b.last.vertices[b.last.used-4 : b.last.used]
}

// Add puts the part from of the source at to, multiplied by c. A sprite
// frame's Bounds are its place in its atlas.
func (b *Batch) Add(from, to image.Rectangle, c Colour) {
	left, top, right, bottom := float32(to.Min.X), float32(to.Min.Y), float32(to.Max.X), float32(to.Max.Y)
	b.quad(from, &[4][2]float32{{left, top}, {right, top}, {left, bottom}, {right, bottom}}, c)
}

// Put adds a sprite's frame at its own size, with its top left at a point.
func (b *Batch) Put(frame *ebiten.Image, at image.Point, c Colour) {
	from := frame.Bounds()
	b.Add(from, from.Add(at.Sub(from.Min)), c)
}

// quad takes its corners row by row. It fills vertices where they lie, which is quicker than copying them there.
func (b *Batch) quad(from image.Rectangle, to *[4][2]float32, c Colour) {
	corners := b.corners()
	red, green, blue, alpha := float32(c.R)/255, float32(c.G)/255, float32(c.B)/255, float32(c.A)/255
	xs, ys := [2]float32{float32(from.Min.X), float32(from.Max.X)}, [2]float32{float32(from.Min.Y), float32(from.Max.Y)}
	for i := range to {
		v := &corners[i]
		v.DstX, v.DstY, v.SrcX, v.SrcY = to[i][0], to[i][1], xs[i&1], ys[i>>1]
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = red, green, blue, alpha
	}
}

// Fill adds a plain rectangle, for a batch that is drawn with a nil source.
func (b *Batch) Fill(r image.Rectangle, c Colour) { b.Add(pixel().Bounds(), r, c) }

// Bevel adds the outermost pixels of a rectangle, in one colour for the top and left and another for the rest.
func (b *Batch) Bevel(r image.Rectangle, light, dark Colour) {
	b.Fill(Box(r.Min.X, r.Min.Y, r.Dx()-1, 1), light)
	b.Fill(Box(r.Min.X, r.Min.Y+1, 1, r.Dy()-1), light)
	b.Fill(Box(r.Min.X+1, r.Max.Y-1, r.Dx()-1, 1), dark)
	b.Fill(Box(r.Max.X-1, r.Min.Y, 1, r.Dy()-1), dark)
}

// Line adds a line one pixel thick, both ends included. It is a single leaning
// quad, which covers the middle of one pixel at each step along it.
func (b *Batch) Line(from, to image.Point, c Colour) {
	d := to.Sub(from)
	steps := max(d.X, -d.X, d.Y, -d.Y)
	if steps == 0 {
		b.Fill(Box(from.X, from.Y, 1, 1), c)
		return
	}
	// Half a step along the line, and half a pixel across it.
	alongX, alongY := float32(d.X)/float32(2*steps), float32(d.Y)/float32(2*steps)
	var acrossX, acrossY float32 = 0, 0.5
	if steps != max(d.X, -d.X) {
		acrossX, acrossY = 0.5, 0
	}
	var corners [4][2]float32
	for i := range corners {
		end, beyond, side := [2]image.Point{from, to}[i/2], float32(i/2*2-1), float32(i%2*2-1)
		corners[i] = [2]float32{float32(end.X) + 0.5 + beyond*alongX + side*acrossX, float32(end.Y) + 0.5 + beyond*alongY + side*acrossY}
	}
	b.quad(pixel().Bounds(), &corners, c)
}

// Stroke adds a straight stroke whose width goes from one end's to the other's.
func (b *Batch) Stroke(x0, y0, width0, x1, y1, width1 float64, c Colour) {
	half := 0.5 / math.Sqrt((x1-x0)*(x1-x0)+(y1-y0)*(y1-y0)+1e-12)
	nx, ny := (y0-y1)*half, (x1-x0)*half
	b.quad(pixel().Bounds(), &[4][2]float32{
		{float32(x0 + nx*width0), float32(y0 + ny*width0)}, {float32(x0 - nx*width0), float32(y0 - ny*width0)},
		{float32(x1 + nx*width1), float32(y1 + ny*width1)}, {float32(x1 - nx*width1), float32(y1 - ny*width1)},
	}, c)
}

// Oval adds the filled ellipse that fits r.
func (b *Batch) Oval(r image.Rectangle, c Colour) {
	for y := range r.Dy() {
		v := (float64(y)+0.5)/float64(r.Dy())*2 - 1
		inset := Round(float64(r.Dx()) / 2 * (1 - math.Sqrt(1-v*v)))
		b.Fill(Box(r.Min.X+inset, r.Min.Y+y, r.Dx()-2*inset, 1), c)
	}
}

// Draw draws what was added and empties the batch. The source is any frame of
// the atlas that Add named places in, or nil for plain shapes.
func (b *Batch) Draw(dst, source *ebiten.Image) {
	if source == nil {
		source = pixel()
	}
	for b.first != nil {
		p := b.first
		dst.DrawTriangles32(p.vertices[:p.used], pageIndices[:p.used/4*6], source, &ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha})
		b.first, p.next, p.used = p.next, nil, 0
		pages.Put(p)
	}
	b.last = nil
}

// unreserved counts the queues of vertices, which Ebitengine uses in turn, that are still small.
var unreserved = 2

// Reserve, called in every frame, grows them in the first ones. Otherwise they grow
// step by step in the first busy frame, and all that fresh memory makes it late.
func Reserve() {
	const busyQuads = 4096
	if unreserved > 0 {
		unreserved--
		Surface(1, 1).DrawTriangles32(make([]ebiten.Vertex, 4*busyQuads), pageIndices[:3], pixel(), nil)
	}
}

// scratch serves this package's own one-off batches.
var scratch Batch

// Oval draws the filled ellipse that fits r.
func Oval(dst *ebiten.Image, r image.Rectangle, c Colour) {
	scratch.Oval(r, c)
	scratch.Draw(dst, nil)
}
