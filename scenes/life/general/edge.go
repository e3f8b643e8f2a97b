package general

import (
	"coverdisk/scenes/life/cells"
	"coverdisk/scenes/life/hashlife"
)

// A bounded surface is a rectangle of the plane. While cells are near its edge it
// runs a generation at a time, with the cells that are seen across each edge
// planted just outside it, and cut off again afterwards.

// clearance is the longest step, up to the one wanted, in which no cell can feel an
// edge, or else a single generation at the edge.
func (t *Tree) clearance(wanted int) (step int, atEdge bool) {
	for t.clear = min(t.clear+1, wanted); t.clear >= 0; t.clear-- {
		if t.fits(t.Root, corner(t.Root), t.shrunk(1<<t.clear), map[cut]bool{}) {
			return t.clear, false
		}
	}
	return 0, true
}

// shrunk is the surface without a margin along the edges that it has.
func (t *Tree) shrunk(margin int64) cells.Rect {
	r := t.surface.Area()
	if t.surface.Width > 0 {
		r.X0, r.X1 = r.X0+margin, r.X1-margin
	}
	if t.surface.Height > 0 {
		r.Y0, r.Y1 = r.Y0+margin, r.Y1-margin
	}
	return r
}

func corner(root hashlife.Square) cells.Point {
	return cells.Point{X: -1 << (root.Level - 1), Y: -1 << (root.Level - 1)}
}

func area(s hashlife.Square, at cells.Point) cells.Rect {
	return cells.Rect{X1: 1 << s.Level, Y1: 1 << s.Level}.Moved(at.X, at.Y)
}

// quarter gives one of a node's, and where it lies if the node lies at at.
func (t *Tree) quarter(s hashlife.Square, at cells.Point, i int) (hashlife.Square, cells.Point) {
	level := s.Level - 1
	return hashlife.Square{Ref: t.Quarters(s.Ref)[i], Level: level}, cells.Point{X: at.X + int64(i&1)<<level, Y: at.Y + int64(i>>1)<<level}
}

// A cut is a square and the part of it that is kept, from its own corner.
type cut struct {
	ref  hashlife.Ref
	keep cells.Rect
}

// outside visits the cells of a leaf that do not lie in r, until visit has had enough.
func (l *leaf) outside(at cells.Point, r cells.Rect, visit func(x, y int64) bool) bool {
	for y := range int64(leafSide) {
		for x := range int64(leafSide) {
			if l.state(x, y) != 0 && !r.Has(cells.Point{X: at.X + x, Y: at.Y + y}) && !visit(x, y) {
				return false
			}
		}
	}
	return true
}

// fits reports whether all of a square's cells lie in r.
func (t *Tree) fits(s hashlife.Square, at cells.Point, r cells.Rect, known map[cut]bool) bool {
	whole := area(s, at)
	c := cut{s.Ref, r.Meet(whole).Moved(-at.X, -at.Y)}
	switch {
	case s.Ref == 0 || whole.In(r) || known[c]:
		return true
	case c.keep.Empty():
		return false
	case s.Level == leafLevel:
		return t.Leaf(s.Ref).outside(at, r, func(_, _ int64) bool { return false })
	}
	known[c] = true // or else the whole search ends
	for i := range 4 {
		if q, from := t.quarter(s, at, i); !t.fits(q, from, r, known) {
			return false
		}
	}
	return true
}

// inside is a root without its cells beyond r.
func (t *Tree) inside(root hashlife.Square, r cells.Rect) hashlife.Square {
	return hashlife.Square{Ref: t.clip(root, corner(root), r), Level: root.Level}
}

func (t *Tree) clip(s hashlife.Square, at cells.Point, r cells.Rect) hashlife.Ref {
	switch whole := area(s, at); {
	case s.Ref == 0 || whole.In(r):
		return s.Ref
	case whole.Meet(r).Empty():
		return 0
	case s.Level == leafLevel:
		l := *t.Leaf(s.Ref)
		l.outside(at, r, func(x, y int64) bool {
			l.set(x, y, 0)
			return true
		})
		return t.Intern(&l)
	}
	var kept [4]hashlife.Ref
	for i := range kept {
		q, from := t.quarter(s, at, i)
		kept[i] = t.clip(q, from, r)
	}
	return t.Join(kept)
}

type image struct {
	cells.Point
	state uint8
}

const imageBytes = 24

// withImages adds the cells that are seen across the edges.
func (t *Tree) withImages(root hashlife.Square) (_ hashlife.Square, err error) {
	images, inner, leaves := t.images[:0], t.shrunk(1), int64(0)
	var collect func(s hashlife.Square, at cells.Point)
	collect = func(s hashlife.Square, at cells.Point) {
		switch {
		case s.Ref == 0 || area(s, at).In(inner) || err != nil:
		case leaves*leafSide*imageBytes > t.memory:
			err = cells.ErrMemory
		case s.Level == leafLevel:
			leaves++
			l := t.Leaf(s.Ref)
			l.outside(at, inner, func(x, y int64) bool {
				t.surface.Images(cells.Point{X: at.X + x, Y: at.Y + y}, func(seen cells.Point) { images = append(images, image{seen, l.state(x, y)}) })
				return true
			})
		default:
			for i := range 4 {
				collect(t.quarter(s, at, i))
			}
		}
	}
	collect(root, corner(root))
	t.images = images
	for _, seen := range images {
		for !area(root, corner(root)).Has(seen.Point) && root.Level < cells.MaxLevel {
			root = t.Padded(root, root.Level+1)
		}
	}
	return hashlife.Square{Ref: t.plant(root, corner(root), images), Level: root.Level}, err
}

// plant sets cells that lie in a square. It reorders them.
func (t *Tree) plant(s hashlife.Square, at cells.Point, images []image) hashlife.Ref {
	if len(images) == 0 {
		return s.Ref
	}
	if s.Level == leafLevel {
		l := *t.Leaf(s.Ref)
		for _, seen := range images {
			l.set(seen.X-at.X, seen.Y-at.Y, seen.state)
		}
		return t.Intern(&l)
	}
	var planted [4]hashlife.Ref
	for i := range planted {
		q, from := t.quarter(s, at, i)
		whole, mine := area(q, from), 0
		for j, seen := range images {
			if whole.Has(seen.Point) {
				images[mine], images[j] = seen, images[mine]
				mine++
			}
		}
		planted[i], images = t.plant(q, from, images[:mine]), images[mine:]
	}
	return t.Join(planted)
}
