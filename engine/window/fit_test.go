package window

import (
	"image"
	"testing"
)

func TestASmallLaptopIsMostlyFilled(t *testing.T) {
	for monitor, want := range map[image.Point]image.Point{{1366, 768}: {1229, 692}, {1280, 800}: {1152, 648}} {
		if got := openingSize(monitor, 1, image.Point{}); got != want {
			t.Errorf("on %v the window is %v, want %v", monitor, got, want)
		}
	}
}

func TestTheCanvasFitsTheWindow(t *testing.T) {
	for size, want := range map[image.Point]image.Rectangle{
		{1920, 1080}: image.Rect(0, 0, 1920, 1080),
		{1366, 768}:  image.Rect(43, 24, 1323, 744),
		{960, 900}:   image.Rect(0, 180, 960, 720),
		{320, 180}:   image.Rect(0, 0, 320, 180),
	} {
		if got := fit(size); got != want {
			t.Errorf("in %v the canvas is %v, want %v", size, got, want)
		}
	}
}

func TestTheWindowOpensAtAWholeMultiple(t *testing.T) {
	for _, c := range []struct {
		monitor          image.Point
		density          float64
		remembered, want image.Point
	}{
		{image.Pt(1920, 1080), 1, image.Point{}, image.Pt(1280, 720)},
		{image.Pt(1440, 900), 2, image.Point{}, image.Pt(1280, 720)},
		{image.Pt(1536, 864), 1.25, image.Point{}, image.Pt(1024, 576)},
		{image.Pt(1920, 1080), 1, image.Pt(900, 500), image.Pt(900, 500)},
		{image.Pt(1024, 768), 1, image.Pt(2560, 1440), image.Pt(922, 519)},
	} {
		if got := openingSize(c.monitor, c.density, c.remembered); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
