package draft

import (
	"image"
	"slices"
	"testing"
)

func TestGridsAreReshapedAndPainted(t *testing.T) {
	g, wall := Of([]string{"#>.", "P"}, '.'), func(byte) byte { return '#' }
	open := Grid{}.Resized(image.Pt(4, 3), '.')
	for name, c := range map[string][2]Grid{
		"short rows": {g, {"#>.", "P.."}},
		"turned":     {g.Turned(), {"P#", ".v", ".."}},
		"flipped":    {g.Flipped(), {".<#", "..P"}},
		"resized":    {g.Resized(image.Pt(2, 3), '~'), {"#>", "P.", "~~"}},
		"stamped":    {open.Stamped(g.Part(Span(image.Pt(1, 1), image.Pt(0, 0))), image.Pt(3, 1)), {"....", "...#", "...P"}},
		"flooded":    {g.Painted(g.Flood(image.Pt(2, 0)), wall), {"#>#", "P##"}},
		"boxed":      {open.Painted(Cells(open.Bounds(), true), wall), {"####", "#..#", "####"}},
		"mirrored":   {open.Painted((Across|Down).Repeat([]image.Point{{}}, open.Size()), wall), {"#..#", "....", "#..#"}},
	} {
		if !slices.Equal(c[0], c[1]) {
			t.Errorf("%s: got %q, want %q", name, c[0], c[1])
		}
	}
}

func TestALevelShiftsNoFurtherThanTheEnds(t *testing.T) {
	set := Set{Levels: []Level{{ID: "a"}, {ID: "b"}, {ID: "c"}}}
	set.Shift("a", -1)
	set.Shift("c", 1)
	if set.Shift("a", 1); set.Index("b") != 0 || set.Index("a") != 1 || set.Index("c") != 2 {
		t.Errorf("got %v", set.Levels)
	}
}
