package engine

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/input"
	"coverdisk/engine/window"
)

// Layout implements ebiten.Game; Ebitengine calls LayoutF instead.
func (a *app) Layout(width, height int) (int, int) { return width, height }

// LayoutF implements ebiten.LayoutFer.
func (a *app) LayoutF(width, height float64) (float64, float64) {
	size, changed := a.window.Layout(width, height)
	if changed {
		a.pacer.Stir()
		a.in.ForgetPointer()
	}
	return float64(size.X), float64(size.Y)
}

func (s Settings) shape() window.Shape {
	return window.Shape{Size: image.Pt(s.Window[0], s.Window[1]), Fullscreen: s.Fullscreen}
}

// follow keeps the system's window, pointer and clock in step with the
// settings and the top scene.
func (a *app) follow(manner Manner) {
	shape := a.window.Follow(a.settings.shape())
	if shape != a.settings.shape() {
		a.changeSettings(func(s *Settings) { s.Window, s.Fullscreen = [2]int{shape.Size.X, shape.Size.Y}, shape.Fullscreen })
	}

	cursor := ebiten.CursorModeVisible
	if manner.Pointer == PointerCaptured {
		cursor = ebiten.CursorModeCaptured
	} else if manner.Pointer == PointerHidden || a.in.Device() != input.Mouse && shape.Fullscreen {
		cursor = ebiten.CursorModeHidden
	}
	if a.window.SetCursor(cursor) {
		a.in.ForgetPointer()
	}

	a.pace = TicksPerSecond
	if manner.RealTime {
		a.pace = TicksPerSecond * a.settings.Speed / 100
	}
}

// openDropped opens the files dropped on the window, the first one on top.
func (a *app) openDropped() {
	paths, top := window.Dropped(), a.stack.top()
	if manner := MannerOf(top.scene); len(paths) > 0 && manner.Playing && manner.RealTime {
		a.pause()
	}
	for _, path := range slices.Backward(paths) {
		top.ctx.Push(a.collection.Open(top.ctx, path))
	}
}
