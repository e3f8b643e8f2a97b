package yaboing

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
)

// mood is a frame of a face.
type mood int

const (
	calm mood = iota
	blinking
	gleeful
	hurt
)

const speechTicks = 130

// actor is a face, and what it last felt and said.
type actor struct {
	face  string
	mood  mood
	words string
	until int // the tick at which both pass
}

func (a *actor) feel(tick int, m mood, words string) {
	a.mood, a.words, a.until = m, words, tick+speechTicks
}

// saying is its words, while they last.
func (a *actor) saying(tick int) string {
	if tick < a.until {
		return a.words
	}
	return ""
}

func (a *actor) draw(dst *ebiten.Image, at image.Point, tick, scale int) {
	m := calm
	switch {
	case tick < a.until:
		m = a.mood
	case tick%170 > 160:
		m = blinking
	}
	if m == gleeful {
		at.Y -= gfx.Round(3 * float64(scale) * gfx.Arc(gfx.Progress(tick%16, 16)))
	}
	gfx.Pose{Centred: true, Scale: scale}.Draw(dst, "yaboing/face-"+a.face, int(m), at)
}
