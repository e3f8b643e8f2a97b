package view

import (
	"image"
	"slices"

	"coverdisk/engine/gfx"
	"coverdisk/scenes/garbage/sokoban"
)

// viewport is where a board is shown.
type viewport struct {
	Area  image.Rectangle
	cells bool // on the calculator's display: one size, and scrolling by whole cells
}

// tileSizes are those in which the sprites come. A board takes the largest that
// fits, and one that is too large for them all is drawn as a plan.
var tileSizes = []int{40, 32, 28, 24, 20, 16, 12, smallestTile}

const smallestTile, closeSize = 8, 16

// Camera places a board in a viewport, and scrolls one that is too large.
type Camera struct {
	viewport
	board  image.Point // in cells
	size   int         // of a cell
	zoom   int         // the size that the player chose, or 0
	scroll image.Point // of the view over the board, in pixels
	before image.Point // the scroll a tick ago
	aim    image.Point // where it is scrolling to
}

func (c *Camera) update(view viewport, b *sokoban.Board, collector image.Point) {
	c.board = image.Pt(b.Width, b.Height)
	if size := c.sizeIn(view); view != c.viewport || size != c.size {
		c.viewport, c.size = view, size
		c.aim = c.within(collector.Mul(size).Sub(view.Area.Size().Div(2)))
		c.scroll = c.aim
	}
	c.before, c.scroll = c.scroll, c.aim.Sub(c.aim.Sub(c.scroll).Mul(3).Div(4))
	if c.cells {
		c.scroll = c.aim.Div(c.size).Mul(c.size)
		c.before = c.scroll
	}
}

func (c *Camera) sizeIn(view viewport) int {
	switch {
	case view.cells:
		return cellDots * dotSize
	case c.zoom != 0:
		return c.zoom
	}
	return c.fit(view.Area)
}

// fit is the largest size of cell at which the whole board is in an area.
func (c *Camera) fit(area image.Rectangle) int {
	most := max(min(area.Dx()/c.board.X, area.Dy()/c.board.Y), 1)
	if i := slices.IndexFunc(tileSizes, func(size int) bool { return size <= most }); i >= 0 {
		return tileSizes[i]
	}
	return most
}

// closer goes to the next larger size of cell, and from the largest to the whole board.
func (c *Camera) closer() {
	switch i := slices.Index(tileSizes, c.size); {
	case c.size < closeSize:
		c.zoom = closeSize
	case i > 0:
		c.zoom = tileSizes[i-1]
	case c.fit(c.Area) > closeSize:
		c.zoom = closeSize
	default:
		c.zoom = 0
	}
}

// Distant reports whether the board is drawn as a plan.
func (c *Camera) Distant() bool { return c.size < smallestTile }

// within keeps a scroll on the board, and centres a board that fits.
func (c *Camera) within(scroll image.Point) image.Point {
	spare := c.board.Mul(c.size).Sub(c.Area.Size())
	limit := func(v, spare int) int {
		if spare <= 0 {
			return spare / 2
		}
		return min(max(v, 0), spare)
	}
	return image.Pt(limit(scroll.X, spare.X), limit(scroll.Y, spare.Y))
}

// Follow scrolls just enough to keep a cell well in view.
func (c *Camera) Follow(cell image.Point) {
	const margin = 4
	least := cell.Add(image.Pt(margin, margin)).Mul(c.size).Sub(c.Area.Size())
	most := cell.Sub(image.Pt(margin-1, margin-1)).Mul(c.size)
	c.aim = c.within(image.Pt(min(max(c.aim.X, least.X), most.X), min(max(c.aim.Y, least.Y), most.Y)))
}

// Pan scrolls by pixels.
func (c *Camera) Pan(by image.Point) { c.aim = c.within(c.aim.Add(by)) }

// Scrolls reports whether some of the board is out of view.
func (c *Camera) Scrolls() bool {
	return c.board.X*c.size > c.Area.Dx() || c.board.Y*c.size > c.Area.Dy()
}

// place is where a cell is on the canvas.
func (c *Camera) place(cell image.Point) image.Rectangle {
	corner := c.Area.Min.Add(cell.Mul(c.size)).Sub(c.scroll)
	return gfx.Box(corner.X, corner.Y, c.size, c.size)
}

// CellAt is the cell under a point of the canvas, if one is in view there.
func (c *Camera) CellAt(at image.Point) (image.Point, bool) {
	on := at.Sub(c.Area.Min).Add(c.scroll)
	return on.Div(c.size), at.In(c.Area) && on.In(image.Rectangle{Max: c.board.Mul(c.size)})
}

// seen is the cells that are at least partly in view.
func (c *Camera) seen() image.Rectangle {
	first := c.scroll.Div(c.size)
	last := c.scroll.Add(c.Area.Size()).Add(image.Pt(c.size-1, c.size-1)).Div(c.size)
	return image.Rectangle{Min: first, Max: last}.Intersect(image.Rectangle{Max: c.board})
}

// eachSeen visits those cells, row by row.
func (c *Camera) eachSeen(visit func(cell int, r image.Rectangle)) {
	seen := c.seen()
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			visit(y*c.board.X+x, c.place(image.Pt(x, y)))
		}
	}
}
