package raycast

import (
	"image"
	"math"
	"unsafe"
)

// View draws frames of one size, without allocating.
type View struct {
	size    image.Point
	pixels  []uint32
	runEnds []int
	cells   cells
	frame   int
	// The cell round which all is lit already, if settled.
	centre  image.Point
	settled bool
	airs    [Reach*airSteps + 1]air // for the camera's lantern
	glowing []loan

	// Of the present frame.
	camera      Camera
	sin, cos    float64
	focal       float64   // the pixels that one cell covers at a depth of 1
	ahead       float64   // the x of what lies straight ahead
	horizon     int       // the first row below it
	rowDepth    []float64 // of the floor or ceiling, by rows from the horizon
	depths      []float64 // of the wall in each column
	sprites     []placed
	ray         ray
	wall, decal strip
}

// New makes a view.
func New(width, height int) *View {
	return &View{size: image.Pt(width, height), pixels: make([]uint32, width*height), runEnds: runEnds(height),
		rowDepth: make([]float64, height+1), depths: make([]float64, width), sprites: make([]placed, 0, mostSprites)}
}

// Columns is the last frame as RGBA bytes, column after column: a picture
// with x and y exchanged, since that is the order in which it is made.
func (v *View) Columns() []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(v.pixels))), 4*len(v.pixels))
}

// Refresh is for a world whose decals or sprites have changed. Its walls and
// lamps must not have, since the light is kept.
func (v *View) Refresh() {
	for i := range v.cells.slots {
		if s := &v.cells.slots[i]; s.era == v.cells.era && !s.Solid && v.cells.world != nil {
			s.Cell = v.cells.world.Cell(s.at)
		}
	}
}

// Draw makes a frame. The camera must not stand in a Solid cell.
func (v *View) Draw(world World, camera Camera) { v.DrawWith(world, camera, Cast{}) }

// DrawWith makes a frame in which things move.
func (v *View) DrawWith(world World, camera Camera, cast Cast) {
	here := image.Pt(int(math.Floor(camera.X)), int(math.Floor(camera.Y)))
	v.settled = v.settled && world == v.cells.world && here == v.centre
	v.cells.use(world)
	v.aim(camera)
	v.kindle(cast.Glows)
	for x := range v.size.X {
		aside := (float64(x) + 0.5 - v.ahead) / v.focal
		r, column := &v.ray, v.column(x)
		r.cast(&v.cells, camera.X, camera.Y, v.sin+v.cos*aside, v.sin*aside-v.cos)
		v.depths[x] = r.depth
		for _, p := range r.passed[:r.count] {
			if p.listed != v.frame {
				v.cells.lit(p.slot)
				v.listSprites(p.slot)
			}
		}
		v.drawWall(column, r)
		v.drawFlats(column, r)
	}
	v.listFigures(cast.Figures)
	v.drawSprites()
	v.douse()
	if !v.settled {
		v.centre, v.settled = here, !v.cells.lookAhead(here)
	}
}

func (v *View) aim(camera Camera) {
	if v.frame == 0 || camera.Lantern != v.camera.Lantern {
		v.light(camera.Lantern)
	}
	v.frame++
	v.wall.first, v.decal.first = nil, nil
	v.camera, v.sprites = camera, v.sprites[:0]
	v.sin, v.cos = math.Sincos(camera.Heading)
	v.focal = float64(v.size.X) / 2 / math.Tan(camera.Field/2)
	v.ahead = float64(v.size.X)/2 + float64(camera.Shift.X)
	v.horizon = min(max(v.size.Y/2+camera.Shift.Y, v.size.Y/3), v.size.Y*2/3)
	for row := range v.rowDepth {
		v.rowDepth[row] = v.focal * Height / 2 / (float64(row) + 0.5)
	}
}

func (v *View) column(x int) []uint32 { return v.pixels[x*v.size.Y:][:v.size.Y-v.camera.Covered] }

// wallRows is how many rows a wall at a depth covers on each side of the horizon.
func (v *View) wallRows(depth float64) int {
	if rows := v.focal*Height/2/depth + 0.5; rows < float64(v.size.Y) && depth > 0 {
		return int(rows)
	}
	return v.size.Y
}
