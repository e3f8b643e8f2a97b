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
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

//go:embed atlas
var atlases embed.FS

// loaded fills a sheet at a time, so that start-up pays for no game's art.
// Only the game loop uses it.
var loaded = map[string][]*ebiten.Image{}

// Frame returns frame n of a sprite, counting round and round. An unknown
// name is a mistake in the program, and panics.
func Frame(name string, n int) *ebiten.Image {
	frames := Frames(name)
	return frames[(n%len(frames)+len(frames))%len(frames)]
}

// Frames returns all the frames of a sprite.
func Frames(name string) []*ebiten.Image {
	if loaded[name] == nil {
		sheet, picture, index := open(name)
		atlas := ebiten.NewImageFromImage(picture)
		for sprite, places := range index {
			var frames []*ebiten.Image
			for _, place := range places {
				frames = append(frames, atlas.SubImage(place.rectangle()).(*ebiten.Image))
			}
			loaded[sheet+"/"+sprite] = frames
		}
	}
	return loaded[name]
}

// Size is the size of a sprite's first frame.
func Size(name string) image.Point { return Frame(name, 0).Bounds().Size() }

// Pixels returns a sprite's frames in ordinary memory, for the window's icon
// and for textures. It decodes the sheet each time, so keep the result.
func Pixels(name string) []image.Image {
	sheet, picture, index := open(name)
	var frames []image.Image
	for _, place := range index[strings.TrimPrefix(name, sheet+"/")] {
		frames = append(frames, picture.SubImage(place.rectangle()))
	}
	return frames
}

// place is x, y, width and height in an atlas.
type place [4]int

func (p place) rectangle() image.Rectangle { return image.Rect(p[0], p[1], p[0]+p[2], p[1]+p[3]) }

func open(name string) (sheet string, picture *image.NRGBA, index map[string][]place) {
	must := func(err error) {
		if err != nil {
			panic(fmt.Errorf("sprite %s: %w", name, err))
		}
	}
	sheet, sprite, _ := strings.Cut(name, "/")
	text, err := atlases.ReadFile("atlas/" + sheet + ".json")
	must(err)
	must(json.Unmarshal(text, &index))
	if index[sprite] == nil {
		must(fmt.Errorf("not in the atlas"))
	}
	file, err := atlases.Open("atlas/" + sheet + ".png")
	must(err)
	defer file.Close()
	decoded, err := png.Decode(file)
	must(err)
	return sheet, decoded.(*image.NRGBA), index
}
