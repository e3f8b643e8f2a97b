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

// textures are an act's. The usual ones are made in the background, and the rest when they are first needed.
type textures struct {
	sheets map[string]func() map[string][]image.Image
	lock   sync.Mutex
	ready  map[string]func() *raycast.Texture
}

func newTextures(a *act) *textures {
	t := &textures{sheets: map[string]func() map[string][]image.Image{}, ready: map[string]func() *raycast.Texture{}}
	for sheet, usual := range map[string]string{"maze": "halo", "labyrinth": a.id, "minotaur": "walk"} {
		t.sheets[sheet] = sync.OnceValue(func() map[string][]image.Image { return sprites.SheetPixels(sheet) })
		go func() {
			for name := range t.sheets[sheet]() {
				if strings.HasPrefix(name, usual) {
					t.get(sheet + "/" + name)
				}
			}
		}()
	}
	return t
}

func (t *textures) once(name string, build func() *raycast.Texture) *raycast.Texture {
	t.lock.Lock()
	if t.ready[name] == nil {
		t.ready[name] = sync.OnceValue(build)
	}
	texture := t.ready[name]
	t.lock.Unlock()
	return texture()
}

func (t *textures) get(name string) *raycast.Texture {
	return t.once(name, func() *raycast.Texture {
		frames := t.frames(name)
		if len(frames) == 1 {
			return raycast.NewTexture(frames[0], nil)
		}
		return raycast.NewTexture(frames[0], frames[1]) // its shine
	})
}

func (t *textures) frames(name string) []image.Image {
	sheet, sprite, _ := strings.Cut(name, "/")
	return t.sheets[sheet]()[sprite]
}

// thread runs from a cell's middle along each heading that has a bit.
func (t *textures) thread(ways uint8) *raycast.Texture {
	return t.once(fmt.Sprint("thread-", ways), func() *raycast.Texture {
		var strands []image.Image
		strand := t.frames("labyrinth/strand")[0]
		for _, h := range steer.Headings {
			if ways>>h&1 == 1 {
				strands = append(strands, strand)
			}
			strand = scenery.Turned(strand)
		}
		return raycast.NewTexture(scenery.Layered(strand.Bounds().Size(), strands...), t.frames("maze/chalk-arrow")[1])
	})
}
