package plan

import "image"

// markSites marks the passages that are no margin: those with a block
// somewhere in each of the four directions, which suits an outline of any
// shape. A maze with too few of them has no outer wall, and so no margin but
// what lies beyond its outermost blocks.
func (p *Plan) markSites() {
	size := p.Size()
	rowOf := func(y int) []uint8 { return p.cells.cells[p.cells.index(image.Pt(0, y)):][:size.X] }
	rows, columns, box := make([]extent, size.Y), make([]extent, size.X), image.Rectangle{}
	for y := range rows {
		for x, cell := range rowOf(y) {
			if cell == concrete {
				rows[y].reach(x)
				columns[x].reach(y)
			}
		}
		box = box.Union(image.Rect(rows[y].from, y, rows[y].to, y+1))
	}
	// An end that stands in a gap of the outer wall closes it.
	for _, at := range p.ends() {
		if !p.Open(at.Add(image.Pt(1, 0))) && !p.Open(at.Sub(image.Pt(1, 0))) && at.In(box) {
			columns[at.X].reach(at.Y)
		}
		if !p.Open(at.Add(image.Pt(0, 1))) && !p.Open(at.Sub(image.Pt(0, 1))) && at.In(box) {
			rows[at.Y].reach(at.X)
		}
	}
	mark := func(area image.Rectangle, walledOnly bool) (marked, passages int) {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x, row := area.Min.X, rowOf(y); x < area.Max.X; x++ {
				if row[x] == concrete {
					continue
				}
				if passages++; !walledOnly || rows[y].holds(x) && columns[x].holds(y) {
					row[x], marked = site, marked+1
				}
			}
		}
		return marked, passages
	}
	if walled, boxed := mark(box, true); boxed < 2 {
		mark(image.Rectangle{Max: size}, false)
	} else if walled < max(boxed/8, 2) {
		mark(box, false)
	}
}

// extent is the stretch of a row or column from its first block to its last.
type extent struct{ from, to int }

func (e *extent) reach(i int) {
	if e.to == 0 || i < e.from {
		e.from = i
	}
	e.to = max(e.to, i+1)
}

func (e extent) holds(i int) bool { return e.from <= i && i < e.to }

func (p *Plan) ends() []image.Point {
	if p.Start == nil {
		return p.Exits
	}
	return append([]image.Point{*p.Start}, p.Exits...)
}
