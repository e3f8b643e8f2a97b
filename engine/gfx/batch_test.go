package gfx_test

import (
	"image"
	"math"
	"testing"

	"coverdisk/engine/gfx"
	"coverdisk/engine/playtest"
)

func TestMain(m *testing.M) { playtest.Main(m) }

func TestALineHasTheNearestPixelAtEachStep(t *testing.T) {
	playtest.NeedDisplay(t)
	const side = 32
	from, picture, pixels := image.Pt(15, 16), gfx.Surface(side, side), make([]byte, 4*side*side)
	for _, d := range []image.Point{{}, {9, 0}, {0, -9}, {-11, 11}, {13, 5}, {-13, 4}, {3, -11}, {-6, -7}, {1, 1}} {
		var batch gfx.Batch
		batch.Line(from, from.Add(d), gfx.White)
		picture.Clear()
		batch.Draw(picture, nil)
		picture.ReadPixels(pixels)
		steps, want := max(d.X, -d.X, d.Y, -d.Y, 1), map[image.Point]bool{}
		for i := range steps + 1 {
			part := func(whole int) int { return int(math.Round(float64(whole*i) / float64(steps))) }
			want[from.Add(image.Pt(part(d.X), part(d.Y)))] = true
		}
		for i := range side * side {
			if at := image.Pt(i%side, i/side); pixels[4*i] == 255 != want[at] {
				t.Errorf("a line of %v is wrong at %v", d, at.Sub(from))
			}
		}
	}
}

func TestLongBatchesKeepTheirOrderAndAreEmptyOnceDrawn(t *testing.T) {
	playtest.NeedDisplay(t)
	const length = 1000
	picture, pixels := gfx.Surface(length, 2), make([]byte, 4*length*2)
	var rows [2]gfx.Batch
	for range 2 {
		// Each rectangle covers all of the last one but its first pixel.
		for x := range length {
			for y := range rows {
				rows[y].Fill(image.Rect(x, y, length, y+1), gfx.Colour{R: uint8(x), A: 255})
			}
		}
		rows[0].Draw(picture, nil)
		picture.Clear()
		rows[1].Draw(picture, nil)
		rows[0].Draw(picture, nil)
		picture.ReadPixels(pixels)
		for x := range length {
			if upper, lower := pixels[4*x+3], pixels[4*(length+x)]; upper != 0 || lower != uint8(x) {
				t.Fatalf("column %d has an alpha of %d over a red of %d", x, upper, lower)
			}
		}
	}
}
