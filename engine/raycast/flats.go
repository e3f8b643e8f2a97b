package raycast

import "math"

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

// drawFlats goes from the wall towards the eye, so that whatever a wet floor
// mirrors is there before it.
func (v *View) drawFlats(column []uint32, r *ray) {
	wall, last := v.wallRows(r.depth), max(v.horizon, v.size.Y-v.horizon)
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
		through = airAt(depth * r.length)
		return through.dim(in.light.floor.at(u, w)), through.dim(in.light.ceiling.at(u, w)), through
	}
	var n run
	floor, ceiling, _ := lightAt(row)
	for ; row < end; row += n.rows {
		n.first, n.rows = row, min(row/5+2, longestRun, end-row)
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
	texels, glow, now := surface.Texture.sizes[n.across][n.down].texels, n.air.glow, light.now
	for i, at := range n.texels[:len(pixels)] {
		t := texels[at]
		pixels[len(pixels)-1-i] = t.lit(now, uint32(t.shine)*glow>>8)
		now += light.step
	}
	if surface.Decal != nil {
		n.drawDecal(pixels, len(pixels)-1, -1, surface.Decal, light)
	}
}

func (n *run) drawFloor(column []uint32, from, horizon, wall int, surface Surface, light ramp) {
	pixels := column[from:min(from+n.rows, len(column))]
	texels, now := surface.Texture.sizes[n.across][n.down].texels, light.now
	for i, at := range n.texels[:len(pixels)] {
		t := texels[at]
		pixel := t.lit(now, 0)
		if t.shine > 0 {
			// Next to the wall's foot the floor mirrors the wall, and further out
			// the ceiling three times as far away.
			row := n.first + i
			pixel = blend(pixel, column[max(horizon-1+max(2*wall-row, -row/3), 0)], uint32(t.shine))
		}
		pixels[i] = pixel
		now += light.step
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
