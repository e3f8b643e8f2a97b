// Package window is the system's window: its size, the canvas's place in it, the
// pace of its frames and the files dropped on it.
package window

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/sprites"
)

// Window is the canvas's place in the real window, and what the system was last
// told about that. One that was never opened tells the system nothing.
type Window struct {
	Area image.Rectangle // the canvas within it, in device pixels

	canvas   *ebiten.Image
	size     image.Point
	open     bool
	focused  bool
	shape    Shape
	settling int // ticks until the system has followed a change to or from full screen
	cursor   ebiten.CursorModeType
}

// Shape is what a player can do to the window itself.
type Shape struct {
	Size       image.Point // zero until it is resized
	Fullscreen bool
}

// Open sets the window up, before the game runs.
func (w *Window) Open(shape Shape) {
	ebiten.SetWindowTitle("Coverdisk")
	ebiten.SetWindowIcon(sprites.Pixels("icon/icon"))
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false)
	if monitor := ebiten.Monitor(); monitor != nil {
		w.shape.Size = openingSize(image.Pt(monitor.Size()), monitor.DeviceScaleFactor(), shape.Size)
		ebiten.SetWindowSize(w.shape.Size.X, w.shape.Size.Y)
		ebiten.SetWindowSizeLimits(gfx.Width/2, gfx.Height/2, -1, -1)
	}
	w.open = true
	w.setFullscreen(shape.Fullscreen)
}

// OnScreen reports whether a person could see the window. A play test's has no
// size, and its frames do not follow the clock.
func (w *Window) OnScreen() bool { return w.open && image.Pt(ebiten.WindowSize()).X > 0 }

// Layout gives a screen of device pixels, so that nothing is scaled twice.
func (w *Window) Layout(width, height float64) (size image.Point, changed bool) {
	density := ebiten.Monitor().DeviceScaleFactor()
	size = image.Pt(max(gfx.Round(width*density), 1), max(gfx.Round(height*density), 1))
	changed = size != w.size
	w.size, w.Area = size, fit(size)
	return size, changed
}

// ToCanvas turns a place in the window into one on the canvas.
func (w *Window) ToCanvas(x, y float64) (float64, float64) {
	return (x - float64(w.Area.Min.X)) * gfx.Width / float64(w.Area.Dx()), (y - float64(w.Area.Min.Y)) * gfx.Height / float64(w.Area.Dy())
}

// LostFocus reports whether the focus has gone since it was last asked.
func (w *Window) LostFocus() bool {
	was := w.focused
	w.focused = w.open && ebiten.IsFocused()
	return was && !w.focused
}

func (w *Window) setFullscreen(on bool) {
	const settleTicks = 120
	ebiten.SetFullscreen(on)
	w.shape.Fullscreen, w.settling = on, settleTicks
}

// Follow gives the window the shape that is wanted, once a tick. It returns that
// shape with whatever the player has since done to the window itself.
func (w *Window) Follow(wanted Shape) Shape {
	const ticksApart = 60
	if !w.open {
		return wanted
	}
	if wanted.Fullscreen != w.shape.Fullscreen {
		w.setFullscreen(wanted.Fullscreen)
	}
	w.settling--
	if w.settling > 0 || !w.OnScreen() {
		return wanted
	}
	w.settling, w.shape.Fullscreen = ticksApart, ebiten.IsFullscreen()
	wanted.Fullscreen = w.shape.Fullscreen
	if size := image.Pt(ebiten.WindowSize()); size != w.shape.Size && !wanted.Fullscreen && !ebiten.IsWindowMaximized() {
		w.shape.Size, wanted.Size = size, size
	}
	return wanted
}

// SetCursor shows, hides or captures the pointer, and reports whether it will jump.
func (w *Window) SetCursor(cursor ebiten.CursorModeType) (jumps bool) {
	if !w.open || cursor == w.cursor {
		return false
	}
	jumps = cursor == ebiten.CursorModeCaptured || w.cursor == ebiten.CursorModeCaptured
	ebiten.SetCursorMode(cursor)
	w.cursor = cursor
	return jumps
}
