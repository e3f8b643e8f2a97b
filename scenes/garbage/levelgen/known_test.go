package levelgen

import (
	"image"
	"slices"
	"testing"

	"coverdisk/levels"
	"coverdisk/scenes/garbage/collection"
	"coverdisk/scenes/garbage/collection/collectiontest"
	"coverdisk/scenes/garbage/sokoban"
)

// shape is the same for all boards that differ only by a turn, a mirror, their
// decoration or where the collector starts.
func shape(b *sokoban.Board) string {
	symbols := map[[2]bool]byte{{false, false}: ' ', {false, true}: '.', {true, false}: '$', {true, true}: '*'}
	start, views := b.Start(), make([]string, 8)
	for view := range views {
		cells := map[image.Point]byte{}
		var bounds image.Rectangle
		for cell := range b.Cells() {
			if !b.Floor(cell) {
				continue
			}
			p := b.Point(cell)
			if view >= 4 {
				p.X = -p.X
			}
			for range view % 4 {
				p = image.Pt(-p.Y, p.X)
			}
			cells[p] = symbols[[2]bool{start.Box(cell), b.Goal(cell)}]
			bounds = bounds.Union(image.Rectangle{p, p.Add(image.Pt(1, 1))})
		}
		var text []byte
		for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
			for x := bounds.Min.X; x < bounds.Max.X; x++ {
				text = append(text, cells[image.Pt(x, y)])
			}
			text = append(text, '\n')
		}
		views[view] = string(text)
	}
	return slices.Min(views)
}

func TestAShapeSurvivesTurnsAndMirrorsOnly(t *testing.T) {
	of := func(rows ...string) string {
		b, err := sokoban.Parse(rows...)
		if err != nil {
			t.Fatal(err)
		}
		return shape(b)
	}
	original := of("######", "#@$ .#", "#  ###", "####")
	if of("######", "#. $ #", "###@ #", "  ####") != original || of("####", "# @#", "# $#", "## #", " #.#", " ###") != original {
		t.Error("a mirrored or turned level has another shape")
	}
	if of("######", "#@ $.#", "#  ###", "####") == original {
		t.Error("a level with a box elsewhere has the same shape")
	}
}

func TestNoLevelIsAKnownOne(t *testing.T) {
	c, err := collection.Read(levels.Garbage)
	if err != nil {
		t.Fatal(err)
	}
	ours := map[string]string{}
	for _, level := range c.Levels {
		if twin, ok := ours[shape(level.Board)]; ok {
			t.Errorf("%q is %q again", level.Title, twin)
		}
		ours[shape(level.Board)] = level.Title
	}
	for _, known := range collectiontest.Installed(t, "*.sok") {
		if title, ok := ours[shape(known.Board)]; ok {
			t.Errorf("%q is %s", title, known.Title)
		}
	}
}
