package sprites

import (
	"image"
	"image/color"
	"image/draw"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// A sheet is loaded when it is first wanted, so that start-up pays for no game's
// art. Only the game loop uses these.
var (
	loaded = map[string][]*ebiten.Image{}
	sheets = map[string]*loading{}
)

// A texture is filled in strips, so that no frame pays for all of it, and so that
// Ebitengine, which keeps its last buffers, keeps only small ones.
const (
	stripHeight  = 16
	stripsInTick = 10
)

// loading is a sheet on its way to the graphics card.
type loading struct {
	name    string
	decoded chan struct{} // closed once the next three are there
	whole   image.Rectangle
	pixels  rows // nil again when it has arrived
	index   map[string][]place
	texture *ebiten.Image
	filled  int // rows
}

// Prepare starts to decode a sheet in the background, so that its first use drops no frame.
func Prepare(sheet string) {
	if sheets[sheet] != nil {
		return
	}
	l := &loading{name: sheet, decoded: make(chan struct{})}
	sheets[sheet] = l
	go func() {
		defer close(l.decoded)
		if _, err := fs.Stat(atlases, "atlas/"+sheet+".png"); err != nil {
			return // whoever asks for one of its sprites is told
		}
		l.index = indexOf(sheet)
		picture := pictureOf(sheet)
		l.whole, l.pixels = picture.Bounds(), rowsOf(picture)
	}()
}

// rows gives a strip of a picture as Ebitengine wants it, until it is next called.
type rows func(top, bottom int) []byte

// rowsOf makes no second copy of a whole sheet, which would be megabytes of garbage.
func rowsOf(picture image.Image) rows {
	paletted, ok := picture.(*image.Paletted)
	if !ok {
		pixels := (*image.RGBA)(picture.(*image.NRGBA)) // it is premultiplied where it lies
		draw.Draw(pixels, pixels.Rect, picture, image.Point{}, draw.Src)
		return func(top, bottom int) []byte { return pixels.Pix[top*pixels.Stride : bottom*pixels.Stride] }
	}
	var colours [256][4]byte
	for i, c := range paletted.Palette {
		c := color.RGBAModel.Convert(c).(color.RGBA)
		colours[i] = [4]byte{c.R, c.G, c.B, c.A}
	}
	strip := make([]byte, 4*stripHeight*paletted.Stride)
	return func(top, bottom int) []byte {
		indices := paletted.Pix[top*paletted.Stride : bottom*paletted.Stride]
		for i, index := range indices {
			*(*[4]byte)(strip[4*i:]) = colours[index]
		}
		return strip[:4*len(indices)]
	}
}

// Trickle does a tick's share of loading what has been prepared.
func Trickle() {
	for _, l := range sheets {
		select {
		case <-l.decoded:
			if l.pixels != nil {
				l.fill(stripsInTick)
				return
			}
		default:
		}
	}
}

func (l *loading) finish() {
	for <-l.decoded; l.pixels != nil; {
		l.fill(stripsInTick)
	}
}

func (l *loading) fill(strips int) {
	whole := l.whole
	if l.texture == nil {
		// Left to itself, Ebitengine would gather the sheets on one texture of 64 MB.
		l.texture = ebiten.NewImageWithOptions(whole, &ebiten.NewImageOptions{Unmanaged: true})
	}
	for ; strips > 0 && l.filled < whole.Dy(); strips-- {
		strip := image.Rect(0, l.filled, whole.Dx(), l.filled+stripHeight).Intersect(whole)
		l.texture.SubImage(strip).(*ebiten.Image).WritePixels(l.pixels(strip.Min.Y, strip.Max.Y))
		l.filled = strip.Max.Y
	}
	if l.filled < whole.Dy() {
		return
	}
	l.pixels = nil
	for sprite, places := range l.index {
		name := l.name + "/" + sprite
		for _, place := range places {
			loaded[name] = append(loaded[name], l.texture.SubImage(place.rectangle()).(*ebiten.Image))
		}
	}
}

// ReleaseAllBut lets the other sheets' memory go, once nothing holds their frames. They are
// loaded again if they are wanted.
func ReleaseAllBut(kept ...string) {
	gone := func(name string) bool {
		sheet, _, _ := strings.Cut(name, "/")
		return !slices.Contains(kept, sheet)
	}
	maps.DeleteFunc(sheets, func(sheet string, _ *loading) bool { return gone(sheet) })
	maps.DeleteFunc(loaded, func(name string, _ []*ebiten.Image) bool { return gone(name) })
}
