package snake

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
)

// pose is the first of two frames in a crowd's sprite.
type pose int

const (
	standing pose = 2 * iota
	waving
	panicking
	winded
	poses
)

// figure draws one of a crowd, standing in the cell about a point.
func figure(dst *ebiten.Image, crowd string, member int, p pose, frame int, at image.Point) {
	gfx.Pose{Centred: true}.Draw(dst, "snake/"+crowd, member*int(poses)+int(p)+frame%2, at)
}

type mood int

const (
	idling mood = iota
	fleeing
	puffing
	cheering // over a snake that has crashed
)

// bystander is someone as they are seen.
type bystander struct {
	crowd   string
	id      int
	mood    mood
	scared  int // for how many ticks, if fleeing
	lantern bool
}

func (b bystander) draw(dst *ebiten.Image, at image.Point, tick int) {
	beat := tick + gfx.Scatter(b.id, 0)
	if b.lantern {
		gfx.Pose{Centred: true, Glow: true}.Draw(dst, "snake/lantern", 0, at.Add(image.Pt(0, 2)))
	}
	switch {
	case b.mood == cheering:
		figure(dst, b.crowd, b.id, waving, beat/6, at.Sub(image.Pt(0, gfx.Round(4*gfx.Arc(float64(beat%20)/20)))))
	case b.mood == puffing:
		figure(dst, b.crowd, b.id, winded, beat/9, at)
	case b.mood == fleeing:
		figure(dst, b.crowd, b.id, panicking, beat/5, at.Sub(image.Pt(0, gfx.Round(5*gfx.Arc(gfx.Progress(b.scared, 14))))))
		if b.scared < 30 {
			gfx.Sprite(dst, "snake/alarm", 0, at.Add(image.Pt(5, -18)))
		}
	case beat%200 < 110:
		figure(dst, b.crowd, b.id, waving, beat/10, at)
	default:
		figure(dst, b.crowd, b.id, standing, beat/30, at)
	}
}
