package lens

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/job"
	"coverdisk/scenes/life/cells"
)

// Screen is what a picture is drawn on: the canvas, or the window beneath it.
type Screen struct {
	Image   *ebiten.Image
	origin  image.Point // of the canvas
	density float64     // pixels to one of the canvas
}

// Canvas draws in the canvas's pixels.
func Canvas(canvas *ebiten.Image) Screen { return Screen{Image: canvas, density: 1} }

// Window draws in a window's own pixels, where the canvas covers area.
func Window(window *ebiten.Image, area image.Rectangle) Screen {
	return Screen{window, area.Min, float64(area.Dx()) / gfx.Width}
}

func (s Screen) point(x, y float64) (float64, float64) {
	return float64(s.origin.X) + x*s.density, float64(s.origin.Y) + y*s.density
}

func (s Screen) clip(r image.Rectangle) *ebiten.Image {
	x0, y0 := s.point(float64(r.Min.X), float64(r.Min.Y))
	x1, y1 := s.point(float64(r.Max.X), float64(r.Max.Y))
	return gfx.Clip(s.Image, image.Rect(int(x0), int(y0), int(math.Ceil(x1)), int(math.Ceil(y1))))
}

// placing is that of a plate which starts at a cell, with 2^level cells to the side of a sample.
func (s Screen) placing(camera *Camera, corner cells.Point, level int) Placing {
	x, y := s.point(camera.Place(corner))
	return Placing{X: x, Y: y, Size: math.Ldexp(camera.scale*s.density, level), Density: s.density, Slant: camera.slant()}
}

// Subject is what a picture shows.
type Subject struct {
	Pattern cells.Pattern
	// Trail is the steps before, newest first, from which ages are read.
	Trail []cells.Pattern
	// Offset is added to every cell's place.
	Offset cells.Point
	// Faded is the stage that the dead have reached, below FadeStages.
	Faded int
}

// Picture draws patterns. It takes its samples again only when the subject or the part in view has
// changed. If that is much work it is done in the background, and the last samples are shown meanwhile.
type Picture struct {
	plate   Plate
	shown   exposure
	pending *job.Job[exposure]
	spare   []uint8
}

const (
	// mostSamples bounds the work of an exposure, however large the window.
	mostSamples = 700_000
	// margin is the canvas pixels that are sampled around the view, for it to pan into.
	margin = 24
	// quick is the effort that fits a frame, and urgent what a frame takes on rather than leave a gap.
	quick, urgent = 80, 1200
)

// Draw draws a subject as a camera sees it.
func (p *Picture) Draw(screen Screen, camera *Camera, style *Style, subject Subject) {
	size := camera.scale * screen.density
	viewed := float64(camera.View.Dx()*camera.View.Dy()) / (camera.scale * camera.scale)
	level := int(math.Ceil(max(-math.Log2(size), math.Log2(viewed/mostSamples)/2, 0)))
	wanted := exposureOf(subject, level, style.stated)
	sees := func(inset int) cells.Rect {
		return camera.Sees(inset).Moved(-subject.Offset.X, -subject.Offset.Y).Meet(wanted.extent)
	}
	if sees(0).Empty() {
		p.shown, p.pending = exposure{}, nil
		return
	}
	wanted.area = cells.SurveyArea(sees(-margin), level)
	if p.pending != nil && p.pending.Done() {
		done, _ := p.pending.Result()
		p.show(done)
	}
	if !p.shown.alike(wanted) || !sees(-margin/2).In(p.shown.area) {
		p.expose(wanted, !sees(0).In(p.shown.area))
	}
	if e := &p.shown; !e.area.Empty() && e.stated == style.stated {
		// Only the pixels that cells can reach are shaded.
		lit := camera.Frame(e.extent.Moved(subject.Offset.X, subject.Offset.Y)).Inset(-1 - int(min(math.Ldexp(camera.scale, e.level), gfx.Width)))
		corner := cells.Point{X: e.area.X0 + subject.Offset.X, Y: e.area.Y0 + subject.Offset.Y}
		p.plate.Draw(screen.clip(lit.Intersect(camera.View)), e.palette(style, subject.Faded), screen.placing(camera, corner, e.level))
	}
}

func (p *Picture) expose(wanted exposure, gap bool) {
	buffer := p.spare
	switch effort := wanted.effort(); {
	case effort <= quick || gap && effort <= urgent:
		p.show(wanted.taken(buffer))
	case p.pending == nil:
		p.spare, p.pending = nil, job.Go(func(job.Work) (exposure, error) { return wanted.taken(buffer), nil })
	}
}

func (p *Picture) show(e exposure) {
	p.shown, p.spare, p.pending = e, e.samples, nil
	p.plate.Load(e.samples, int(e.area.Width()>>e.level))
}
