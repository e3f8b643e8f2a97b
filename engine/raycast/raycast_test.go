package raycast

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"coverdisk/engine/steer"
)

func painted(w, h int, colour func(x, y int) color.NRGBA) *Texture {
	picture := image.NewNRGBA(image.Rect(0, 0, w, h))
	for i := range w * h {
		picture.SetNRGBA(i%w, i/w, colour(i%w, i/w))
	}
	return NewTexture(picture, nil)
}

func plain(r, g, b uint8) *Texture {
	return painted(FlatSize, FlatSize, func(int, int) color.NRGBA { return color.NRGBA{r, g, b, 255} })
}

var red, green, blue, grey = plain(160, 0, 0), plain(0, 160, 0), plain(0, 0, 160), plain(160, 160, 160)

// model is a world drawn with X for a block, L for a lamp, P for a blue pole
// and O for outdoors.
type model struct {
	rows                 []string
	wall, floor, ceiling *Texture
	ambient              float32
}

func modelOf(rows string) *model { return &model{strings.Split(rows, "/"), red, green, green, 1} }

func (m *model) Sky() *Texture { return blue }

func (m *model) Cell(at image.Point) Cell {
	if at.Y < 0 || at.Y >= len(m.rows) || at.X < 0 || at.X >= len(m.rows[at.Y]) || m.rows[at.Y][at.X] == 'X' {
		return Cell{Solid: true}
	}
	wall := Surface{Texture: m.wall}
	c := Cell{Walls: [4]Surface{wall, wall, wall, wall}, Floor: Surface{Texture: m.floor}, Ceiling: Surface{Texture: m.ceiling}, Ambient: Light{1, 1, 1}.Times(m.ambient)}
	switch m.rows[at.Y][at.X] {
	case 'L':
		c.Lamp = Lamp{Spot: Spot{Z: 0.6}, Light: Light{1, 1, 1}}
	case 'P':
		c.Sprites[0] = Sprite{Texture: blue, Width: 0.5, Height: 0.5}
	case 'O':
		c.Outdoors = true
	}
	return c
}

const east = math.Pi / 2

// A right angle of view over 640 columns makes a cell 320 pixels at a depth of 1.
func look(m *model, x, y, heading float64) *View {
	v := New(640, 360)
	v.Draw(m, Camera{X: x, Y: y, Heading: heading, Field: math.Pi / 2})
	return v
}

func (v *View) rgb(x, y int) (r, g, b int) {
	pixel := v.column(x)[y]
	return int(pixel & 255), int(pixel >> 8 & 255), int(pixel >> 16 & 255)
}

// where is the box round the pixels in which one channel is much the strongest.
func (v *View) where(channel int, within image.Rectangle) (box image.Rectangle) {
	for x := within.Min.X; x < within.Max.X; x++ {
		for y := within.Min.Y; y < within.Max.Y; y++ {
			if r, g, b := v.rgb(x, y); 2*[3]int{r, g, b}[channel] > r+g+b+10 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

var wholeFrame = image.Rect(0, 0, 640, 360)

func TestRays(t *testing.T) {
	const room = "...../...../...../...../....."
	for name, c := range map[string]struct {
		rows         string
		x, y, dx, dy float64
		depth        float64
		side         steer.Heading
		along        float64
	}{
		"north along an axis":        {room, 1.25, 3.5, 0, -1, 3.5, steer.Up, 0.25},
		"east along an axis":         {room, 1.25, 3.5, 1, 0, 3.75, steer.Right, 0.5},
		"south along an axis":        {room, 1.25, 3.5, 0, 1, 1.5, steer.Down, 0.75},
		"west along an axis":         {room, 1.25, 3.25, -1, 0, 1.25, steer.Left, 0.75},
		"along a grid line":          {room, 2, 3.5, 0, -1, 3.5, steer.Up, 0},
		"from a grid line":           {room, 2, 3.5, -1, 0, 2, steer.Left, 0.5},
		"aslant":                     {room, 0.5, 0.5, 1, 0.5, 4.5, steer.Right, 0.75},
		"through open corners":       {room, 0.5, 0.5, 1, 1, 4.5, steer.Down, 0},
		"between blocks that touch":  {".X./X../...", 0.5, 0.5, 1, 1, 0.5, steer.Down, 0},
		"between them the other way": {".X./X../...", 1.5, 1.5, -1, -1, 0.5, steer.Up, 0},
		"at a block's very corner":   {".../.X./...", 0.5, 0.5, 1, 1, 0.5, steer.Right, 0},
		"just past a block's corner": {".X./.../...", 0.5, 0.5, 1, 1.25, 2, steer.Down, 0.5},
	} {
		v := New(1, 1)
		v.cells.use(modelOf(c.rows))
		r := &v.ray
		r.cast(&v.cells, c.x, c.y, c.dx, c.dy)
		if r.hit == nil || math.Abs(r.depth-c.depth) > 1e-9 || r.side != c.side || math.Abs(r.along-c.along) > 1e-4 {
			t.Errorf("%s: depth %v, side %v, %v along it", name, r.depth, r.side, r.along)
		}
	}
}

func TestAFlatWallHasNoFisheye(t *testing.T) {
	// At a depth of 2, a height of 0.75 is 120 rows about the horizon.
	v := look(modelOf("........./........./........."), 4.5, 2, 0)
	for x := range 640 {
		if got := v.where(0, image.Rect(x, 0, x+1, 360)); got.Min.Y != 120 || got.Max.Y != 240 {
			t.Fatalf("column %d has its wall in %v", x, got)
		}
	}
}

func TestAFloorLiesWhereItsWallStands(t *testing.T) {
	// The eye is 0.375 up, so depths from 1.5 to 1 are rows 80 to 120 below the horizon.
	m := modelOf(".../.../...")
	m.floor = painted(FlatSize, FlatSize, func(_, y int) color.NRGBA { return color.NRGBA{0, uint8(160 * (y / 64)), uint8(160 - 160*(y/64)), 255} })
	if got := look(m, 1.5, 2.5, 0).where(2, image.Rect(320, 250, 321, 360)); got.Min.Y != 260 || got.Max.Y != 300 {
		t.Errorf("the northern half of the cell ahead lies in %v", got)
	}
}

func TestSpritesStandOnTheFloorAndWallsHideThem(t *testing.T) {
	for name, c := range map[string]struct {
		rows    string
		x, y    float64
		visible image.Rectangle
	}{
		"in the open":       {".P./.../...", 1.5, 2.5, image.Rect(280, 160, 360, 240)},
		"behind a block":    {".P./.X./...", 1.5, 2.5, image.Rectangle{}},
		"behind the camera": {".../.../.P.", 1.5, 1.5, image.Rectangle{}},
		// At a depth of 4 it would cover columns 380 to 420, but the block's near right corner, 0.5 to
		// the right at a depth of 2.5, hides all up to column 384.
		"partly hidden": {".P./X../.../.../...", 0.5, 4.5, image.Rect(384, 170, 420, 210)},
	} {
		if got := look(modelOf(c.rows), c.x, c.y, 0).where(2, wholeFrame); !got.Eq(c.visible) {
			t.Errorf("%s: it covers %v, want %v", name, got, c.visible)
		}
	}
}

func TestOutdoorsShowsTheSky(t *testing.T) {
	// The opening is 1 by 0.75 at a depth of 2.
	if got := look(modelOf("XOX/.../..."), 1.5, 2.9999, 0).where(2, wholeFrame); got != image.Rect(240, 120, 400, 240) {
		t.Errorf("the sky covers %v", got)
	}
}

func TestLightPoolsUnderLampsAndStopsAtWalls(t *testing.T) {
	// floor is the brightness a cell ahead of someone who looks east.
	floor := func(rows string, x, y float64) int {
		m := modelOf(rows)
		m.ambient = 0
		_, g, _ := look(m, x-1, y, east).rgb(320, 300)
		return g
	}
	under, near, far, dark := floor("..L.....", 2.5, 0.5), floor("..L.....", 3.5, 0.5), floor("..L.....", 4.5, 0.5), floor("........", 2.5, 0.5)
	if under <= near || near <= far || far <= dark || under < 4*dark {
		t.Errorf("the floor is %d under the lamp, then %d and %d, and %d with none", under, near, far, dark)
	}
	if walled := floor("..L../XXXXX/.....", 2.5, 2.5); walled != dark {
		t.Errorf("behind a wall it is %d, and %d with no lamp", walled, dark)
	}
}

func TestTheDistanceFadesToDarkness(t *testing.T) {
	last := 256
	for _, length := range []int{2, 4, 8, 11} {
		r, _, _ := look(modelOf(strings.Repeat(".", length)), 0.5, 0.5, east).rgb(320, 180)
		if r >= last {
			t.Errorf("a wall %d cells away is %d, and a nearer one %d", length, r, last)
		}
		last = r
	}
	if r, g, b := look(modelOf(strings.Repeat(".", 40)), 0.5, 0.5, east).rgb(320, 180); max(r, g, b) > 16 {
		t.Errorf("the far end is %d, %d, %d", r, g, b)
	}
}

func TestCellsMeetWithoutSeams(t *testing.T) {
	m := modelOf(strings.Repeat("............/", 4) + "....L..L....")
	m.wall, m.floor, m.ceiling, m.ambient = grey, grey, grey, 0.1
	m.rows = append(m.rows, m.rows[0], m.rows[0])
	v := look(m, 5.8, 6.3, 0.1)
	for x := 1; x < 640; x++ {
		for y := 240; y < 360; y++ {
			here, _, _ := v.rgb(x, y)
			left, _, _ := v.rgb(x-1, y)
			above, _, _ := v.rgb(x, y-1)
			// Rows are far apart on the floor, so the edge of a pool of light is steep down the screen.
			if across, down := max(here-left, left-here), max(here-above, above-here); across > 3 || down > 10 {
				t.Fatalf("at %d, %d the floor jumps by %d across and %d down", x, y, across, down)
			}
		}
	}
}

func TestTheDistanceDoesNotShimmer(t *testing.T) {
	// Single texels of black and white are the worst case. Unfiltered, a pixel would jump by over 100.
	m := modelOf(strings.Repeat(".", 20))
	m.wall = painted(FlatSize, FlatSize, func(x, y int) color.NRGBA { c := uint8((x + y) % 2 * 255); return color.NRGBA{c, c, c, 255} })
	m.floor, m.ceiling = m.wall, m.wall
	before, after := look(m, 0.5, 0.5, east), look(m, 0.513, 0.502, east)
	for x := 250; x < 390; x++ {
		for y := 130; y < 230; y++ {
			was, _, _ := before.rgb(x, y)
			if is, _, _ := after.rgb(x, y); max(is-was, was-is) > 25 {
				t.Fatalf("pixel %d, %d goes from %d to %d", x, y, was, is)
			}
		}
	}
}

func TestAFrameDoesNotDependOnThoseBefore(t *testing.T) {
	m := modelOf(strings.Repeat("..L..P.", 30) + "/" + strings.Repeat(".X.....", 30))
	v := look(modelOf("L.."), 0.5, 0.5, east)
	for x := 0.5; x < 200; x += 15.5 {
		v.Draw(m, Camera{X: x, Y: 0.5, Heading: east, Field: math.Pi / 2})
	}
	v.Draw(m, Camera{X: 6.5, Y: 0.5, Heading: east, Field: math.Pi / 2})
	if !bytes.Equal(v.Columns(), look(m, 6.5, 0.5, east).Columns()) {
		t.Error("something was left over")
	}
}

func TestRefreshShowsAChange(t *testing.T) {
	m := modelOf(".../.../...")
	v := look(m, 1.5, 2.5, 0)
	m.rows[0] = ".P."
	v.Refresh()
	if v.Draw(m, v.camera); v.where(2, wholeFrame).Empty() {
		t.Error("the new sprite is not there")
	}
}

func TestAnyPlaceAndHeadingFillsTheFrame(t *testing.T) {
	m, v := modelOf("XOX/P.L/.X."), New(64, 36)
	for i := range 4000 {
		clear(v.pixels)
		// Eighths of a cell and of a turn meet every edge and corner exactly.
		v.Draw(m, Camera{X: float64(i%24) / 8, Y: 1 + float64(i/24%8)/8, Heading: float64(i/192) * math.Pi / 8, Field: 1.9, Shift: image.Pt(i%9-4, i%31-15)})
		for _, pixel := range v.pixels {
			if pixel&opaque != opaque {
				t.Fatalf("%+v leaves a hole", v.camera)
			}
		}
	}
}

func TestLocateAgreesWithTheFrame(t *testing.T) {
	v := look(modelOf(".../..X/..."), 1.5, 2.5, 0)
	if at, scale, seen := v.Locate(1, 0.5, 0); !seen || at != image.Pt(240, 240) || scale != 160 {
		t.Errorf("a point on the floor is at %v, scale %v, seen: %v", at, scale, seen)
	}
	if _, _, seen := v.Locate(2.9, 0.5, 0.3); seen {
		t.Error("a point behind a block is seen")
	}
}
