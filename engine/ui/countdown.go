package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
)

const countBeat = 36 // ticks

// Countdown is the "3, 2, 1, GO" before a real-time game moves. The zero
// value has finished.
type Countdown struct{ left int }

// Start counts from three.
func (c *Countdown) Start() { c.left = 4*countBeat + 1 }

// Waiting reports whether the game must still hold still.
func (c *Countdown) Waiting() bool { return c.left > countBeat }

// Update counts a tick, and sounds each beat.
func (c *Countdown) Update(env *Env) {
	c.left = max(c.left-1, 0)
	switch {
	case c.left == countBeat:
		env.Sound.Play(CueGo)
	case c.left > 0 && c.left%countBeat == 0:
		env.Sound.Play(CueCount)
	}
}

// Draw draws the present beat about a point.
func (c *Countdown) Draw(dst *ebiten.Image, at image.Point) {
	if c.left == 0 {
		return
	}
	beat, age := min((c.left-1)/countBeat, 3), countBeat-1-(c.left-1)%countBeat
	at.Y -= gfx.Round(12 * (1 - gfx.EaseOut(gfx.Progress(age, 8))))
	gfx.Pose{Centred: true, Tint: gfx.Ghost(gfx.Progress(countBeat-age, 10))}.Draw(dst, "ui/countdown", beat, at)
}
