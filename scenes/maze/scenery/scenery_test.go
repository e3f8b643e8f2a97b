package scenery

import (
	"image"
	"slices"
	"sync"
	"testing"

	"coverdisk/engine/raycast"
	"coverdisk/engine/steer"
	"coverdisk/scenes/maze/plan"
	"coverdisk/sprites"
)

var textures = sync.OnceValue(func() *Textures { return NewTextures(sprites.SheetPixels("maze")) })

func furnished(t *testing.T, text string) *Scenery {
	p, _, err := plan.Read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return New(p.WithEnds(1), 1, map[image.Point]steer.Heading{}, textures)
}

func TestWalkingAllocatesNothing(t *testing.T) {
	world, cameras := stroll(51, 1)
	view, tick := raycast.New(64, 36), 0
	if n := testing.AllocsPerRun(1, func() {
		for range 20 {
			view.Draw(world, cameras[tick])
			tick += len(cameras) / 41
		}
	}); n > 0 {
		t.Errorf("twenty frames allocate %v times", n)
	}
}

func TestEveryLandmarkHasItsPicture(t *testing.T) {
	for _, d := range districts {
		for _, l := range slices.Concat(d.murals, d.props) {
			if textures().named[l.sprite] == nil {
				t.Errorf("%s has no %s", d.name, l.sprite)
			}
		}
	}
}

func TestEvenTheSmallestMazeHasDistrictsLampsAndLandmarks(t *testing.T) {
	for seed := range uint64(30) {
		s := New(plan.Generate(11, plan.Character(seed%3), seed).WithEnds(seed), seed, nil, textures)
		names, lamps, landmarks := map[string]bool{}, 0, 0
		for i := range 11 * 11 {
			at := image.Pt(i%11, i/11)
			if cell := s.Cell(at); !cell.Solid && !cell.Outdoors {
				names[s.Name(at)] = true
				if cell.Lamp.Light != (raycast.Light{}) {
					lamps++
				}
				marked := cell.Sprites[0].Texture != nil && cell.Sprites[0].Z == 0
				for _, wall := range cell.Walls {
					marked = marked || wall.Decal != nil && wall.Decal != textures().named["doorway"]
				}
				if marked {
					landmarks++
				}
			}
		}
		if len(names) < 3 || lamps < 8 || landmarks < 2 {
			t.Errorf("seed %d: %d districts, %d lamps, %d landmarks", seed, len(names), lamps, landmarks)
		}
	}
}

func TestAnExitInAWallIsADoorAndOneInTheOpenALadder(t *testing.T) {
	s := furnished(t, "XXEXX\nX   X\nX E X\nXS  X\nXXXXX")
	if !s.Cell(image.Pt(2, 0)).Outdoors || s.Cell(image.Pt(2, 1)).Walls[steer.Up].Decal != textures().named["doorway"] {
		t.Error("there is no door")
	}
	if open := s.Cell(image.Pt(2, 2)); open.Outdoors || open.Sprites[0].Texture != textures().named["ladder"] {
		t.Error("there is no ladder")
	}
}

func TestAMapGivesAwayNothingUnseen(t *testing.T) {
	s, chart := furnished(t, "XXXXX\nXS EX\nXXXXX"), ChartOf(image.Rect(0, 0, 5, 3), image.Pt(52, 90), 24)
	picture := s.Paint(chart, func(at image.Point) bool { return at.X < 2 }, true)
	if picture.Rect.Size() != image.Pt(50, 30) {
		t.Fatalf("the chart is %v", picture.Rect)
	}
	for i := range 50 * 30 {
		if x, y := i%50, i/50; (picture.RGBAAt(x, y).A > 0) != (x < 20) {
			t.Fatalf("pixel %d, %d is %v", x, y, picture.RGBAAt(x, y))
		}
	}
}

func TestAChartOfAnySizeFits(t *testing.T) {
	room := image.Pt(332, 330)
	for _, size := range []image.Point{{2, 1}, {11, 11}, {331, 331}, {1001, 1001}, {4096, 3}, {4096, 4096}} {
		c := ChartOf(image.Rectangle{Max: size}, room, 30)
		if got := c.Size(); got.X > room.X || got.Y > room.Y || !c.Place(size.Sub(image.Pt(1, 1))).In(image.Rectangle{Max: got}) {
			t.Errorf("%v: %+v", size, c)
		}
	}
}
