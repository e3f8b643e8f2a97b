package playtest

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"time"

	"coverdisk/engine/font"
	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
)

// Frame is the screen now.
func (p *Player) Frame() *image.RGBA {
	if p.t.Helper(); p.frame == nil {
		p.render()
		p.frame = image.NewRGBA(p.screen.Bounds())
		p.screen.ReadPixels(p.frame.Pix)
	}
	return p.frame
}

func (p *Player) render() {
	p.t.Helper()
	if p.guest.AdvanceFrame(); !p.guest.WaitFrame() || !p.guest.CompositeFrame() {
		p.t.Fatalf("the program has ended: %v", p.guest.Err())
	}
}

// Find reads the screen for text in the pixel font, in one colour and at up to
// three times its size. Of several places it gives the one most like a gadget's
// label: standing alone, not dimmed beneath a page, and not in the hints at
// the foot of the screen.
func (p *Player) Find(text string) (place image.Rectangle, found bool) {
	p.t.Helper()
	frame, best := p.Frame(), 0
	for _, face := range []font.Face{font.Regular, font.Bold} {
		lit := face.Pixels(text)
		unlit := surroundings(lit)
		for scale := 1; scale <= 3; scale++ {
			size := image.Pt(face.Width(text), font.Height).Mul(scale)
			on, off := offsets(lit, scale, frame.Stride), offsets(unlit, scale, frame.Stride)
			for y := scale; y < frame.Rect.Dy()-size.Y; y++ {
				for x := scale; x < frame.Rect.Dx()-size.X; x++ {
					at := y*frame.Stride + 4*x
					if ink := colourAt(frame, at+on[0]); ink == colourAt(frame, at+off[0]) || ink != colourAt(frame, at+on[len(on)-1]) {
						continue
					}
					if c := contrast(frame, at, on, off); c > 0 {
						r := gfx.Box(x, y, size.X, size.Y)
						if rank := labelRank(frame, r, colourAt(frame, at+on[0]), c); rank > best {
							place, best = r, rank
						}
					}
				}
			}
		}
	}
	return place, best > 0
}

func labelRank(frame *image.RGBA, r image.Rectangle, ink [4]byte, contrast int) int {
	const space, dimmed, foot = 6, 100, 341
	alone := true
	for y := r.Min.Y + 3; y < r.Max.Y-3; y++ {
		for gap := 1; gap <= space; gap++ {
			for _, x := range []int{r.Min.X - gap, r.Max.X + gap - 1} {
				alone = alone && (x < 0 || x >= frame.Rect.Dx() || colourAt(frame, frame.PixOffset(x, y)) != ink)
			}
		}
	}
	rank := 0
	for _, merit := range []bool{contrast > dimmed, r.Min.Y < foot, alone} {
		if rank *= 2; merit {
			rank++
		}
	}
	return rank<<8 + contrast
}

func surroundings(lit []image.Point) []image.Point {
	seen := map[image.Point]bool{}
	for _, p := range lit {
		seen[p] = true
	}
	var unlit []image.Point
	for _, p := range lit {
		for _, next := range []image.Point{{p.X + 1, p.Y}, {p.X - 1, p.Y}, {p.X, p.Y + 1}, {p.X, p.Y - 1}} {
			if !seen[next] {
				seen[next], unlit = true, append(unlit, next)
			}
		}
	}
	return unlit
}

func offsets(pixels []image.Point, scale, stride int) []int {
	list := make([]int, len(pixels))
	for i, p := range pixels {
		list[i] = scale * (p.Y*stride + 4*p.X)
	}
	return list
}

func colourAt(frame *image.RGBA, offset int) [4]byte { return [4]byte(frame.Pix[offset:]) }

// contrast is 0 unless all lit pixels share a colour that no unlit one has.
func contrast(frame *image.RGBA, at int, lit, unlit []int) int {
	ink, ground := colourAt(frame, at+lit[0]), colourAt(frame, at+unlit[0])
	for _, offset := range lit {
		if colourAt(frame, at+offset) != ink {
			return 0
		}
	}
	for _, offset := range unlit {
		if colourAt(frame, at+offset) == ink {
			return 0
		}
	}
	most := 0
	for i := range ink {
		most = max(most, int(max(ink[i], ground[i])-min(ink[i], ground[i])))
	}
	return most
}

// Sees reports whether text is on the screen now.
func (p *Player) Sees(text string) bool {
	p.t.Helper()
	_, found := p.Find(text)
	return found
}

// Expect waits for text to appear, for about half a minute of the game's time
// and some real time for background work, and returns its place.
func (p *Player) Expect(text string) image.Rectangle {
	p.t.Helper()
	for try := range 60 {
		if place, found := p.Find(text); found {
			return place
		}
		p.Wait(6 + try)
		time.Sleep(time.Duration(try*try/10) * time.Millisecond)
	}
	p.fail(fmt.Sprintf("%q never appeared", text))
	return image.Rectangle{}
}

// Focus is where the focus marker stands; it is empty if there is none.
func (p *Player) Focus() image.Rectangle {
	p.t.Helper()
	var marked image.Rectangle
	frame := p.Frame()
	for i := 0; i < len(frame.Pix); i += 4 {
		if c := ui.MarkerColour; frame.Pix[i] == c.R && frame.Pix[i+1] == c.G && frame.Pix[i+2] == c.B {
			marked = marked.Union(gfx.Box(i%frame.Stride/4, i/frame.Stride, 1, 1))
		}
	}
	return marked
}

// Shot saves the screen as name.png in the folder $COVERDISK_SHOTS, if that is
// set. It first lets any transition finish, whether or not it saves.
func (p *Player) Shot(name string) {
	p.t.Helper()
	p.Wait(14)
	p.Snap(name)
}

// Snap is Shot of this very tick.
func (p *Player) Snap(name string) {
	p.t.Helper()
	if folder := os.Getenv("COVERDISK_SHOTS"); folder != "" {
		p.save(filepath.Join(folder, name+".png"))
	}
}

func (p *Player) save(path string) {
	var encoded bytes.Buffer
	err := png.Encode(&encoded, p.Frame())
	if err == nil {
		err = os.WriteFile(path, encoded.Bytes(), 0o644)
	}
	if err != nil {
		p.t.Error(err)
	}
}

// fail ends the test, and keeps the screen as evidence.
func (p *Player) fail(what string) {
	p.t.Helper()
	path := filepath.Join(os.TempDir(), "coverdisk-"+strings.ReplaceAll(p.t.Name(), "/", "-")+".png")
	p.save(path)
	p.t.Fatalf("%s; the screen is in %s", what, path)
}
