package raycast

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
)

// View draws frames. Its rays find the cells and walls in sight, and it hands those
// to a shader as polygons.
type View struct {
	cells    cells
	ripmaps  ripmaps
	lights   lights
	uniforms uniforms
	frame    int
	// The cell round which all is lit already, if settled.
	centre  image.Point
	settled bool

	// Of the present frame. Places are in the pixels of the picture drawn on.
	camera   Camera
	area     image.Rectangle
	shown    image.Rectangle // the part of it that is not covered
	sin, cos float64
	focal    float64   // the pixels that one cell covers at a depth of 1
	ahead    float64   // the x of what lies straight ahead
	horizon  float64   // and its y
	depths   []float64 // of the wall in each column
	seen     []*slot   // the cells that rays have entered
	faces    []face
	sprites  []placed
	passes   [passes]pass
}

// New makes a view, and starts to compile its shaders in the background.
func New() *View {
	go surfaceShader()
	go shrinkShader()
	v := &View{}
	v.uniforms.bind()
	return v
}

// Refresh is for a world whose decals or sprites have changed. Its walls and
// lamps must not have, since the light is kept.
func (v *View) Refresh() { v.cells.edition++ }

// Draw fills an area that stands for the canvas, at whatever size it has. The camera must
// not touch a Solid cell.
func (v *View) Draw(dst *ebiten.Image, area image.Rectangle, world World, camera Camera, cast Cast) {
	if area.Empty() {
		return
	}
	v.survey(area, world, camera)
	v.lights.rows = v.lights.rows[:0]
	for i := range v.passes {
		v.passes[i] = v.passes[i][:0]
	}
	mirrors := slices.ContainsFunc(v.seen, func(s *slot) bool { return s.Floor.Texture.shines() })
	for _, in := range v.seen {
		v.addFlats(in, mirrors)
	}
	for _, f := range v.faces {
		v.addWall(f, mirrors)
	}
	v.addSprites(cast.Figures)
	v.kindle(cast.Glows)
	v.lights.send()

	own, air := camera.Lantern.air()
	v.uniforms.own, v.uniforms.air = [3]float32{own.R, own.G, own.B}, air
	dst = gfx.Clip(dst, v.shown)
	dst.Fill(darkness)
	for _, pass := range v.passes {
		for i := range pass {
			v.drawBatch(dst, &pass[i])
		}
	}
	v.ripmaps.trim(v.frame)
	if !v.settled {
		v.settled = !v.cells.lookAhead(v.centre)
	}
}

// Prepare lights at most so many of the cells that the first frame from a camera needs, so that
// several frames can share the work. It reports whether that is done, with time left to draw.
func (v *View) Prepare(world World, camera Camera, most int) bool {
	v.survey(gfx.Canvas, world, camera)
	budget := most
	for _, in := range v.seen {
		if in.unlit() {
			if budget--; budget < 0 {
				return false
			}
			v.cells.lit(in)
		}
	}
	return budget > most/2
}

// survey casts a ray for each column.
func (v *View) survey(area image.Rectangle, world World, camera Camera) {
	here := image.Pt(int(math.Floor(camera.X)), int(math.Floor(camera.Y)))
	v.settled, v.centre = v.settled && world == v.cells.world && here == v.centre, here
	v.cells.use(world)
	v.aim(area, camera)
	v.seen, v.faces, v.depths = v.seen[:0], v.faces[:0], v.depths[:0]
	var r ray
	for x := area.Min.X; x < area.Max.X; x++ {
		dx, dy := v.direction(float64(x) + 0.5)
		r.cast(&v.cells, camera.X, camera.Y, dx, dy)
		v.depths = append(v.depths, r.depth)
		for _, in := range r.passed[:r.count] {
			if in.seen != v.frame {
				in.seen, v.seen = v.frame, append(v.seen, in)
			}
		}
		v.noteFace(x, &r)
	}
}

func (v *View) aim(area image.Rectangle, camera Camera) {
	v.frame++
	v.camera, v.area, v.shown = camera, area, area
	zoom := float64(area.Dx()) / gfx.Width
	v.shown.Max.Y -= int(float64(camera.Covered) * zoom)
	v.sin, v.cos = math.Sincos(camera.Heading)
	v.focal = float64(area.Dx()) / 2 / math.Tan(camera.Field/2)
	v.ahead = float64(area.Min.X+area.Max.X)/2 + float64(camera.Shift.X)*zoom
	most := float64(area.Dy()) / 6
	v.horizon = float64(area.Min.Y+area.Max.Y)/2 + min(max(float64(camera.Shift.Y)*zoom, -most), most)
}

// slope is how far to the right the ray through an x goes, for each unit of depth.
func (v *View) slope(x float64) float64 { return (x - v.ahead) / v.focal }

// direction is the same ray's way in the world.
func (v *View) direction(x float64) (dx, dy float64) {
	slope := v.slope(x)
	return v.sin + v.cos*slope, v.sin*slope - v.cos
}

// turned is a way in the world as the camera sees it.
func (v *View) turned(x, y float64) (aside, depth float64) {
	return x*v.cos + y*v.sin, x*v.sin - y*v.cos
}

// towards is the same for a place. All that goes to the shader is measured from the
// camera, so its floats do as well at the far end of the largest world.
func (v *View) towards(x, y float64) (aside, depth float64) {
	return v.turned(x-v.camera.X, y-v.camera.Y)
}

// Locate is where a point of the world lies on the canvas in the last frame, and how many
// pixels a cell covers there. It is not seen if it is behind the camera or a wall.
func (v *View) Locate(x, y, z float64) (at image.Point, scale float64, seen bool) {
	aside, depth := v.towards(x, y)
	if depth < tooNear {
		return at, 0, false
	}
	scale = v.focal / depth
	across, down := v.ahead+aside*scale-float64(v.area.Min.X), v.horizon+(Height/2-z)*scale-float64(v.area.Min.Y)
	zoom := float64(v.area.Dx()) / gfx.Width
	at = image.Pt(int(math.Floor(across/zoom)), int(math.Floor(down/zoom)))
	return at, scale / zoom, at.In(gfx.Canvas) && depth < v.depths[min(int(across), len(v.depths)-1)]
}
