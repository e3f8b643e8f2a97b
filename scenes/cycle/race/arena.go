package race

import "image"

// Arena is a floor and its obstacles.
type Arena struct {
	Name string
	// quarter holds the obstacles of the top left, which the rest mirrors.
	quarter []image.Rectangle
}

func block(x, y, w, h int) image.Rectangle { return image.Rect(x, y, x+w, y+h) }

// Arenas lists them all, the original's empty one first.
var Arenas = []Arena{
	{Name: "Open"},
	{"Pillars", []image.Rectangle{block(10, 8, 4, 4), block(24, 8, 4, 4), block(38, 8, 2, 4), block(17, 19, 4, 2), block(31, 19, 4, 2)}},
	{"Reactor", []image.Rectangle{block(35, 17, 5, 4), block(24, 9, 11, 2), block(24, 11, 2, 6), block(0, 0, 8, 3), block(0, 3, 3, 4)}},
	{"Gates", []image.Rectangle{block(25, 0, 2, 6), block(25, 13, 2, 8), block(0, 20, 10, 1), block(36, 10, 4, 2)}},
	{"Circuit", []image.Rectangle{block(8, 7, 22, 2), block(8, 9, 2, 7), block(20, 15, 14, 2), block(39, 0, 1, 10), block(39, 19, 1, 2)}},
}

// Obstacles lists the arena's blocks. They may touch, but never overlap.
func (a Arena) Obstacles() []image.Rectangle {
	var all []image.Rectangle
	for _, r := range a.quarter {
		left, right, top, bottom := Width-r.Min.X, Width-r.Max.X, Height-r.Min.Y, Height-r.Max.Y
		all = append(all, r, image.Rect(left, r.Min.Y, right, r.Max.Y), image.Rect(r.Min.X, top, r.Max.X, bottom), image.Rect(left, top, right, bottom))
	}
	return all
}

// Grid is the arena before anyone has ridden in it.
func (a Arena) Grid() Grid {
	var g Grid
	obstacles := a.Obstacles()
	for c := range Cell(Cells) {
		g[c] = !c.Point().In(block(0, 0, Width, Height))
		for _, r := range obstacles {
			g[c] = g[c] || c.Point().In(r)
		}
	}
	return g
}

// ArenaFor is where a round is ridden. The choice after the last arena is a tour of them all.
func ArenaFor(chosen, round int) Arena {
	if chosen == len(Arenas) {
		chosen = round % len(Arenas)
	}
	return Arenas[chosen]
}
