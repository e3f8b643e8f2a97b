package screen

import (
	"fmt"
	"image"
	"strings"
	"sync"

	"coverdisk/engine/raycast"
	"coverdisk/engine/steer"
	"coverdisk/scenes/maze/scenery"
	"coverdisk/sprites"
)

// textures are made ready as they are first needed, since a floor shows few of them.
type textures struct {
	sheets map[string]func() map[string][]image.Image
	ready  map[string]*raycast.Texture
}

// newTextures starts to decode the sheets in the background.
func newTextures() *textures {
	t := &textures{map[string]func() map[string][]image.Image{}, map[string]*raycast.Texture{}}
	for _, sheet := range []string{"maze", "labyrinth", "minotaur"} {
		t.sheets[sheet] = sync.OnceValue(func() map[string][]image.Image { return sprites.SheetPixels(sheet) })
		go t.sheets[sheet]()
	}
	return t
}

func (t *textures) frames(name string) []image.Image {
	sheet, sprite, _ := strings.Cut(name, "/")
	return t.sheets[sheet]()[sprite]
}

func (t *textures) get(name string) *raycast.Texture {
	if t.ready[name] == nil {
		frames := append(t.frames(name), nil) // the second is its shine
		t.ready[name] = raycast.NewTexture(frames[0], frames[1])
	}
	return t.ready[name]
}

// thread runs from a cell's middle along each heading that has a bit.
func (t *textures) thread(ways uint8) *raycast.Texture {
	name := fmt.Sprint("thread-", ways)
	if t.ready[name] == nil {
		var strands []image.Image
		strand := t.frames("labyrinth/strand")[0]
		for _, h := range steer.Headings {
			if ways>>h&1 == 1 {
				strands = append(strands, strand)
			}
			strand = scenery.Turned(strand)
		}
		t.ready[name] = raycast.NewTexture(scenery.Layered(strand.Bounds().Size(), strands...), t.frames("maze/chalk-arrow")[1])
	}
	return t.ready[name]
}
