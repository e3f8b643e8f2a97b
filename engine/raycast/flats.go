package raycast

import (
	"math"
	"slices"
)

// longestRun is the most rows over which light is taken to change evenly.
const longestRun = 24

// run is a few rows of one cell's floor, and the same rows of its ceiling.
// With the eye half way up, both show the same places.
type run struct {
	first, rows  int // counted from the horizon
	across, down int // halvings of the textures
	texels       [longestRun]uint16
	air          *air
}

// runEnds gives each row the one at which its run must end. They are the same in
// every column, or a pool of light would show bands.
func runEnds(rows int) (ends []int) {
	for len(ends) < rows {
		length := min(len(ends)/4+2, longestRun)
		ends = append(ends, slices.Repeat([]int{len(ends) + length}, length)...)
	}
	return ends
}

// drawFlats goes from the wall towards the eye, so that whatever a wet floor
// mirrors is there before it.
func (v *View) drawFlats(column []uint32, r *ray) {
	wall, last := v.wallRows(r.depth), max(v.horizon, len(column)-v.horizon)
	row := wall
	for i := r.count - 1; i >= 0 && row < last; i-- {
		end := last
		if i > 0 {
			end = min(v.wallRows(r.passed[i-1].leaves), last)
		}
		if row < end {
			v.drawPassage(column, r, r.passed[i].slot, row, end, wall)
			row = end
		}
	}
}

func (v *View) drawPassage(column []uint32, r *ray, in *slot, row, end, wall int) {
	const unit = 1 << 16
	x, y, dx, dy := (v.camera.X-float64(in.at.X))*unit, (v.camera.Y-float64(in.at.Y))*unit, r.dx*unit, r.dy*unit
	lightAt := func(row int) (floor, ceiling shade, through *air) {
		depth := v.rowDepth[row]
		u, w := min(max(int32(x+dx*depth), 0), unit-1), min(max(int32(y+dy*depth), 0), unit-1)
		through = v.airAt(depth * r.length)
		return through.dim(in.light.floor.at(u, w)), through.dim(in.light.ceiling.at(u, w)), through
	}
	var n run
	floor, ceiling, _ := lightAt(row)
	for ; row < end; row += n.rows {
		n.first, n.rows = row, min(v.runEnds[row], end)-row
		// A pixel's patch of floor is long along the ray, and narrow across the screen.
		depth := v.rowDepth[row+n.rows/2]
		long, narrow := depth*depth*FlatSize/(v.focal*Height/2), depth*FlatSize/v.focal
		n.across = max(halvings(long*math.Abs(r.dx)*0.8), halvings(narrow*math.Abs(v.cos)))
		n.down = max(halvings(long*math.Abs(r.dy)*0.8), halvings(narrow*math.Abs(v.sin)))
		n.find(v.rowDepth[row:row+n.rows], x, y, dx, dy)

		var nextFloor, nextCeiling shade
		nextFloor, nextCeiling, n.air = lightAt(row + n.rows)
		if above := v.horizon - row; above > 0 {
			n.drawCeiling(column[max(above-n.rows, 0):above], in.Ceiling, rampOver(ceiling, nextCeiling, n.rows))
		}
		if below := v.horizon + row; below < len(column) {
			n.drawFloor(column, below, v.horizon, wall, in.Floor, rampOver(floor, nextFloor, n.rows))
		}
		floor, ceiling = nextFloor, nextCeiling
	}
}

// find works out which texel each row shows.
func (n *run) find(depths []float64, x, y, dx, dy float64) {
	const flatBits = 7
	dropX, dropY, tall := uint(16-flatBits+n.across)&31, uint(16-flatBits+n.down)&31, uint(flatBits-n.down)&31
	texels := n.texels[:len(depths)]
	for i, depth := range depths {
		texels[i] = uint16(uint32(uint16(int32(x+dx*depth)))>>dropX<<tall | uint32(uint16(int32(y+dy*depth)))>>dropY)
	}
}

// drawCeiling fills pixels from the last, which is the farthest.
func (n *run) drawCeiling(pixels []uint32, surface Surface, light ramp) {
	lightRun(pixels, len(pixels)-1, -1, n.texels[:len(pixels)], surface.Texture.sizes[n.across][n.down].texels, light)
	if surface.Decal != nil {
		n.drawDecal(pixels, len(pixels)-1, -1, surface.Decal, light)
	}
}

func (n *run) drawFloor(column []uint32, from, horizon, wall int, surface Surface, light ramp) {
	pixels := column[from:min(from+n.rows, len(column))]
	texels, places := surface.Texture.sizes[n.across][n.down].texels, n.texels[:len(pixels)]
	lightRun(pixels, 0, 1, places, texels, light)
	// Next to the wall's foot the floor mirrors the wall, and further out the
	// ceiling three times as far away.
	foot := min(max(3*wall-n.first, 0), len(pixels))
	if foot > 0 {
		mirrorRun(pixels, places[:foot], texels, column, (horizon-1+2*wall-n.first)<<8, 256)
	}
	if foot < len(pixels) {
		mirrorRun(pixels[foot:], places[foot:], texels, column, (horizon-1)<<8-(n.first+foot)<<8/3, 256/3)
	}
	if surface.Decal != nil {
		n.drawDecal(pixels, 0, 1, surface.Decal, light)
	}
}

func (n *run) drawDecal(pixels []uint32, i, way int, decal *Texture, light ramp) {
	l := &decal.sizes[n.across][n.down]
	for _, at := range n.texels[:len(pixels)] {
		if t, cover := l.texels[at], uint32(l.cover[at]); cover > 0 {
			pixels[i] = blend(pixels[i], t.lit(light.now, uint32(t.shine)*n.air.glow>>8), cover+1)
		}
		i, light.now = i+way, light.now+light.step
	}
}

// The two loops below are most of a frame's time. They stand alone so that all
// they need stays in registers.

//go:noinline
func lightRun(pixels []uint32, i, way int, places []uint16, texels []texel, light ramp) {
	for _, at := range places {
		pixels[i] = texels[at].lit(light.now, 0)
		i, light.now = i+way, light.now+light.step
	}
}

// mirrorRun goes up a column from a row, by a step, both in 256ths.
//
//go:noinline
func mirrorRun(pixels []uint32, places []uint16, texels []texel, column []uint32, row, step int) {
	pixels = pixels[:len(places)]
	for i, at := range places {
		if y := uint(row >> 8); y < uint(len(column)) {
			pixels[i] = blend(pixels[i], column[y], uint32(texels[at].shine))
		}
		row -= step
	}
}
