package garbage

import (
	"image"
	"slices"

	"coverdisk/engine/gfx"
	"coverdisk/scenes/garbage/sokoban"
)

// viewport is where a board is shown.
type viewport struct {
	area  image.Rectangle
	cells bool // on the calculator's display: one size, and scrolling by whole cells
}

// tileSizes are those in which the sprites come. A board takes the largest that
// fits, down to smallestFit. One that is larger still scrolls, at scrollingSize.
var tileSizes = []int{40, 32, 28, 24, 20, 16, 12, 8}

const smallestFit, scrollingSize = 12, 16

// camera places a board in a viewport, and scrolls one that is too large.
type camera struct {
	viewport
	board  image.Point // in cells
	size   int         // of a cell
	zoom   int         // the size that the player chose, or 0
	scroll image.Point // of the view over the board, in pixels
	aim    image.Point // where it is scrolling to
}

func (c *camera) update(view viewport, b *sokoban.Board, collector image.Point) {
	c.board = image.Pt(b.Width, b.Height)
	if size := c.sizeIn(view); view != c.viewport || size != c.size {
		c.viewport, c.size = view, size
		c.aim = c.within(collector.Mul(size).Sub(view.area.Size().Div(2)))
		c.scroll = c.aim
	}
	gap := c.aim.Sub(c.scroll)
	if c.scroll = c.aim.Sub(gap.Mul(3).Div(4)); c.cells {
		c.scroll = c.aim.Div(c.size).Mul(c.size)
	}
}

func (c *camera) sizeIn(view viewport) int {
	switch {
	case view.cells:
		return cellDots * dotSize
	case c.zoom != 0:
		return c.zoom
	}
	for _, size := range tileSizes {
		if size >= smallestFit && c.board.X*size <= view.area.Dx() && c.board.Y*size <= view.area.Dy() {
			return size
		}
	}
	return scrollingSize
}

// zoomOut goes to the next smaller size, and from the smallest to the largest.
func (c *camera) zoomOut() {
	c.zoom = tileSizes[(slices.Index(tileSizes, c.size)+1)%len(tileSizes)]
}

// within keeps a scroll on the board, and centres a board that fits.
func (c *camera) within(scroll image.Point) image.Point {
	spare := c.board.Mul(c.size).Sub(c.area.Size())
	limit := func(v, spare int) int {
		if spare <= 0 {
			return spare / 2
		}
		return min(max(v, 0), spare)
	}
	return image.Pt(limit(scroll.X, spare.X), limit(scroll.Y, spare.Y))
}

// follow scrolls just enough to keep a cell well in view.
func (c *camera) follow(cell image.Point) {
	const margin = 4
	least := cell.Add(image.Pt(margin, margin)).Mul(c.size).Sub(c.area.Size())
	most := cell.Sub(image.Pt(margin-1, margin-1)).Mul(c.size)
	c.aim = c.within(image.Pt(min(max(c.aim.X, least.X), most.X), min(max(c.aim.Y, least.Y), most.Y)))
}

func (c *camera) pan(by image.Point) { c.aim = c.within(c.aim.Add(by)) }

// scrolls reports whether some of the board is out of view.
func (c *camera) scrolls() bool {
	return c.board.X*c.size > c.area.Dx() || c.board.Y*c.size > c.area.Dy()
}

// place is where a cell is on the canvas.
func (c *camera) place(cell image.Point) image.Rectangle {
	corner := c.area.Min.Add(cell.Mul(c.size)).Sub(c.scroll)
	return gfx.Box(corner.X, corner.Y, c.size, c.size)
}

// cellAt is the cell under a point of the canvas, if one is in view there.
func (c *camera) cellAt(at image.Point) (image.Point, bool) {
	on := at.Sub(c.area.Min).Add(c.scroll)
	return on.Div(c.size), at.In(c.area) && on.In(image.Rectangle{Max: c.board.Mul(c.size)})
}

// seen is the cells that are at least partly in view.
func (c *camera) seen() image.Rectangle {
	first := c.scroll.Div(c.size)
	last := c.scroll.Add(c.area.Size()).Add(image.Pt(c.size-1, c.size-1)).Div(c.size)
	return image.Rectangle{Min: first, Max: last}.Intersect(image.Rectangle{Max: c.board})
}

// eachSeen visits those cells, row by row.
func (c *camera) eachSeen(visit func(cell int, r image.Rectangle)) {
	seen := c.seen()
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			visit(y*c.board.X+x, c.place(image.Pt(x, y)))
		}
	}
}
