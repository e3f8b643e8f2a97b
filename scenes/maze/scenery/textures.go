// Package scenery furnishes a maze for the raycaster: districts with walls and
// lamps of their own, landmarks, and daylight at the exit. None of it touches
// the rules.
package scenery

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"golang.org/x/image/draw"

	"coverdisk/engine/raycast"
)

// Textures are the sprite sheet's pictures, made ready for the raycaster.
type Textures struct {
	named     map[string]*raycast.Texture
	chalk     [4]*raycast.Texture // by heading
	wallChalk [4]*raycast.Texture // by quarter turns from pointing up
	districts [len(districts)]surfaces
}

type surfaces struct {
	walls                        [3]*raycast.Texture
	floor, puddle, ceiling, lamp *raycast.Texture
}

// NewTextures takes some tens of milliseconds. A sprite's second frame is its shine.
func NewTextures(sheet map[string][]image.Image) *Textures {
	shineOf := func(name string) image.Image {
		if frames := sheet[name]; len(frames) > 1 {
			return frames[1]
		}
		return nil
	}
	wall := sheet["doorway"][0].Bounds().Size()
	var plain func(name string) *raycast.Texture
	plain = func(name string) *raycast.Texture {
		if sheet[name] == nil {
			return nil
		}
		picture, shine := sheet[name][0], shineOf(name)
		if strings.HasPrefix(name, "mural-") { // the sheet has them without their clear margins
			picture, shine = Layered(wall, picture), Layered(wall.Div(2), shine)
		}
		texture := raycast.NewTexture(picture, shine)
		texture.Flicker = plain(name + "-flicker")
		return texture
	}

	t := &Textures{named: map[string]*raycast.Texture{}}
	for _, name := range []string{"sky", "skylight", "doorway", "ladder", "vines", "halo", "beam"} {
		t.named[name] = plain(name)
	}
	for i, d := range districts {
		for _, l := range slices.Concat(d.murals, d.props) {
			if t.named[l.sprite] == nil {
				t.named[l.sprite] = plain(l.sprite)
			}
		}
		s, floor := &t.districts[i], d.sprite+"-floor"
		for variant := range s.walls {
			s.walls[variant] = plain(fmt.Sprint(d.sprite, "-wall-", variant))
		}
		s.floor, s.ceiling, s.lamp = plain(floor), plain(d.sprite+"-ceiling"), plain(d.sprite+"-lamp")
		flat := image.Pt(raycast.FlatSize, raycast.FlatSize)
		s.puddle = raycast.NewTexture(Layered(flat, sheet[floor][0], sheet["puddle"][0]), Layered(flat.Div(2), shineOf(floor), shineOf("puddle")))
	}
	arrow := sheet["chalk-arrow"][0]
	for heading := range t.chalk {
		small := image.NewNRGBA(image.Rect(0, 0, 48, 48))
		draw.BiLinear.Scale(small, small.Rect, arrow, arrow.Bounds(), draw.Src, nil)
		t.wallChalk[heading] = raycast.NewTexture(Layered(wall, small), shineOf("chalk-arrow"))
		t.chalk[heading], arrow = raycast.NewTexture(arrow, shineOf("chalk-arrow")), Turned(arrow)
	}
	return t
}

// Layered lays pictures over one another, each in the middle.
func Layered(size image.Point, pictures ...image.Image) image.Image {
	all := image.NewRGBA(image.Rectangle{Max: size})
	for _, picture := range pictures {
		if picture != nil {
			from := picture.Bounds()
			draw.Draw(all, all.Rect, picture, from.Min.Sub(size.Sub(from.Size()).Div(2)), draw.Over)
		}
	}
	return all
}

// Turned is a square picture, a quarter turn clockwise.
func Turned(picture image.Image) image.Image {
	from := picture.Bounds()
	to := image.NewNRGBA(image.Rectangle{Max: from.Size()})
	for y := range from.Dy() {
		for x := range from.Dx() {
			to.Set(x, y, picture.At(from.Min.X+y, from.Max.Y-1-x))
		}
	}
	return to
}
