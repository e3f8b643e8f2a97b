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

func TestAChartOfAnySizeFits(t *testing.T) {
	room := image.Pt(332, 330)
	for _, size := range []image.Point{{2, 1}, {11, 11}, {331, 331}, {1001, 1001}, {4096, 3}, {4096, 4096}} {
		c := ChartOf(image.Rectangle{Max: size}, room, 30)
		if got := c.Size(); got.X > room.X || got.Y > room.Y || !c.Place(size.Sub(image.Pt(1, 1))).In(image.Rectangle{Max: got}) {
			t.Errorf("%v: %+v", size, c)
		}
	}
}

func TestAGapInTheOuterWallIsSealedOnTheChartAsItIsInside(t *testing.T) {
	s, chart := furnished(t, "XX XXXX\nXS    E\nXXXXXXX"), ChartOf(image.Rect(0, 0, 7, 3), image.Pt(70, 30), 10)
	picture := s.Paint(chart, func(image.Point) bool { return true })
	roofed := func(x, y int) bool {
		return picture.RGBAAt(x, y).G == uint8(float32(districts[s.districtAt(image.Pt(x/10, y/10))].roof.G)*1.04)
	}
	if !s.Cell(image.Pt(2, -1)).Solid || !roofed(25, 2) || picture.RGBAAt(25, 8).A == 0 || roofed(25, 8) || picture.RGBAAt(25, 15).A == 0 {
		t.Error("the gap is no alcove")
	}
	if roofed(68, 15) {
		t.Error("the exit is sealed")
	}
}

func TestChalkUnderfootShowsAboveThePanel(t *testing.T) {
	s := furnished(t, "XXXXX\nXS EX\nXXXXX")
	view, camera := raycast.New(64, 36), raycast.Camera{X: 1.5, Y: 1.45, Field: 1.57, Covered: 6}
	view.Draw(s, camera)
	bare := slices.Clone(view.Columns())
	s.chalk[image.Pt(1, 1)] = steer.Up
	view.Refresh()
	view.Draw(s, camera)
	if slices.Equal(bare, view.Columns()) {
		t.Error("an arrow drawn while facing a wall cannot be seen")
	}
}
