// Package sprites finds pictures by name in the packed atlases.
//
// A name is "sheet/sprite". Each sheet's sources lie in art/<sheet>: .px files
// for what is drawn and Go for what is computed.
package sprites

//go:generate go run ./pack

import (
	"embed"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"maps"
	"strings"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
)

//go:embed atlas
var atlases embed.FS

// A sheet is loaded when it is first wanted, so that start-up pays for no game's
// art. Only the game loop uses these.
var (
	loaded    = map[string][]*ebiten.Image{}
	preparing = map[string]func() atlas{} // nil once the sheet is loaded
)

// Prepare starts to decode a sheet in the background, so that its first use
// drops no frame.
func Prepare(sheet string) {
	if _, begun := preparing[sheet]; !begun {
		preparing[sheet] = sync.OnceValue(func() atlas { return decode(sheet) })
		go preparing[sheet]()
	}
}

// Release lets a sheet's memory go, once nothing holds its frames. It is loaded
// again if it is wanted.
func Release(sheet string) {
	delete(preparing, sheet)
	maps.DeleteFunc(loaded, func(name string, _ []*ebiten.Image) bool { return strings.HasPrefix(name, sheet+"/") })
}

// Frame returns frame n of a sprite, counting round and round. An unknown
// name is a mistake in the program, and panics.
func Frame(name string, n int) *ebiten.Image {
	frames := Frames(name)
	return frames[(n%len(frames)+len(frames))%len(frames)]
}

// Frames returns all the frames of a sprite.
func Frames(name string) []*ebiten.Image {
	if loaded[name] == nil {
		sheet, _, _ := strings.Cut(name, "/")
		load(sheet)
	}
	if loaded[name] == nil {
		panic("there is no sprite " + name)
	}
	return loaded[name]
}

func load(sheet string) {
	if Prepare(sheet); preparing[sheet] == nil {
		return
	}
	decoded := preparing[sheet]()
	preparing[sheet] = nil
	// Left to itself, Ebitengine would gather the sheets on one texture of 64 MB.
	texture := ebiten.NewImageFromImageWithOptions(decoded.picture, &ebiten.NewImageFromImageOptions{Unmanaged: true})
	for sprite, places := range decoded.index {
		name := sheet + "/" + sprite
		for _, place := range places {
			loaded[name] = append(loaded[name], texture.SubImage(place.rectangle()).(*ebiten.Image))
		}
	}
}

// Size is the size of a sprite's first frame.
func Size(name string) image.Point { return Frame(name, 0).Bounds().Size() }

// Pixels returns a sprite's frames in ordinary memory, as the window's icon
// needs them. It decodes the sheet each time, so keep the result.
func Pixels(name string) []image.Image {
	sheet, sprite, _ := strings.Cut(name, "/")
	frames := SheetPixels(sheet)[sprite]
	if frames == nil {
		panic("there is no sprite " + name)
	}
	return frames
}

// SheetPixels is Pixels for a whole sheet, by the sprites' own names. It may be
// called off the game loop.
func SheetPixels(sheet string) map[string][]image.Image {
	decoded, all := decode(sheet), map[string][]image.Image{}
	for sprite, places := range decoded.index {
		for _, place := range places {
			all[sprite] = append(all[sprite], decoded.picture.SubImage(place.rectangle()))
		}
	}
	return all
}

// place is x, y, width and height in an atlas.
type place [4]int

func (p place) rectangle() image.Rectangle { return image.Rect(p[0], p[1], p[0]+p[2], p[1]+p[3]) }

// picture is a decoded PNG, whose type depends on whether it is opaque.
type picture interface {
	image.Image
	SubImage(image.Rectangle) image.Image
}

type atlas struct {
	picture picture
	index   map[string][]place
}

func decode(sheet string) (a atlas) {
	must := func(err error) {
		if err != nil {
			panic(fmt.Errorf("sheet %s: %w", sheet, err))
		}
	}
	text, err := atlases.ReadFile("atlas/" + sheet + ".json")
	must(err)
	must(json.Unmarshal(text, &a.index))
	file, err := atlases.Open("atlas/" + sheet + ".png")
	must(err)
	defer file.Close()
	decoded, err := png.Decode(file)
	must(err)
	a.picture = decoded.(picture)
	return a
}
