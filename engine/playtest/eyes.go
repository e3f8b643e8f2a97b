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
