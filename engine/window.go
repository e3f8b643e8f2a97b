package engine

import (
	_ "embed"
	"image"
	"math"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/sprites"
)

// window is the canvas's place in the real window, and what the system was
// last told about that.
type window struct {
	canvas     *ebiten.Image
	size       image.Point     // in device pixels
	area       image.Rectangle // the canvas within it
	stale      bool
	focused    bool
	fullscreen bool
	settling   int // ticks until the system has followed a change to or from full screen
	cursor     ebiten.CursorModeType
	opened     [2]int
	absent     bool // in a Rehearsal
	shown      bool // on a screen, unlike a play test's guest
}

func (w *window) open(settings Settings) {
	ebiten.SetWindowTitle("Coverdisk")
	ebiten.SetWindowIcon(sprites.Pixels("icon/icon"))
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false)
	if monitor := ebiten.Monitor(); monitor != nil {
		width, height := monitor.Size()
		size := openingSize(image.Pt(width, height), monitor.DeviceScaleFactor(), image.Pt(settings.Window[0], settings.Window[1]))
		ebiten.SetWindowSize(size.X, size.Y)
		ebiten.SetWindowSizeLimits(gfx.Width/2, gfx.Height/2, -1, -1)
		w.opened = [2]int{size.X, size.Y}
	}
	w.setFullscreen(settings.Fullscreen)
}

// openingSize is the remembered size if the monitor has room for it, and
// otherwise the largest whole multiple of the canvas, in device pixels, that
// leaves room for a title bar and a dock.
func openingSize(monitor image.Point, density float64, remembered image.Point) image.Point {
	if remembered.X >= gfx.Width/2 && remembered.Y >= gfx.Height/2 && remembered.X <= monitor.X && remembered.Y <= monitor.Y {
		return remembered
	}
	multiple := max(math.Floor(0.9*density*min(float64(monitor.X)/gfx.Width, float64(monitor.Y)/gfx.Height)), 1)
	return image.Pt(int(math.Ceil(gfx.Width*multiple/density)), int(math.Ceil(gfx.Height*multiple/density)))
}

// fit centres the canvas in a window. A whole multiple is exact, so it is
// worth a thin border; further from one, the canvas fills the window.
func fit(size image.Point) image.Rectangle {
	scale := min(float64(size.X)/gfx.Width, float64(size.Y)/gfx.Height)
	if whole := math.Floor(scale); whole >= 0.85*scale {
		scale = whole
	}
	return gfx.Centred(image.Rectangle{Max: size}, max(gfx.Round(gfx.Width*scale), 1), max(gfx.Round(gfx.Height*scale), 1))
}

// Layout implements ebiten.Game; Ebitengine calls LayoutF instead.
func (a *app) Layout(width, height int) (int, int) { return width, height }

// LayoutF asks for a screen of device pixels, so that nothing is scaled twice.
func (a *app) LayoutF(width, height float64) (float64, float64) {
	density := ebiten.Monitor().DeviceScaleFactor()
	size := image.Pt(max(gfx.Round(width*density), 1), max(gfx.Round(height*density), 1))
	if w := &a.window; size != w.size {
		w.size, w.area, w.stale = size, fit(size), true
		a.in.ForgetPointer()
	}
	return float64(size.X), float64(size.Y)
}

func (w *window) toCanvas(x, y float64) (float64, float64) {
	return (x - float64(w.area.Min.X)) * gfx.Width / float64(w.area.Dx()), (y - float64(w.area.Min.Y)) * gfx.Height / float64(w.area.Dy())
}

func (w *window) blankCanvas() *ebiten.Image {
	if w.canvas == nil {
		w.canvas = ebiten.NewImageWithOptions(gfx.Canvas, &ebiten.NewImageOptions{Unmanaged: true})
	}
	w.canvas.Clear()
	return w.canvas
}

//go:embed monitor.kage
var monitorSource []byte

var monitorShader = sync.OnceValue(func() *ebiten.Shader {
	shader, err := ebiten.NewShader(monitorSource)
	if err != nil {
		panic(err)
	}
	return shader
})

func (w *window) present(screen *ebiten.Image, monitor bool) {
	var place ebiten.GeoM
	scale := float64(w.area.Dx()) / gfx.Width
	place.Scale(scale, float64(w.area.Dy())/gfx.Height)
	place.Translate(float64(w.area.Min.X), float64(w.area.Min.Y))
	if monitor {
		options := &ebiten.DrawRectShaderOptions{GeoM: place, Images: [4]*ebiten.Image{w.canvas}, Uniforms: map[string]any{"Scale": scale}}
		screen.DrawRectShader(w.canvas.Bounds().Dx(), w.canvas.Bounds().Dy(), monitorShader(), options)
		return
	}
	options := &ebiten.DrawImageOptions{GeoM: place}
	if w.area.Dx()%gfx.Width != 0 {
		// This blends only the one device pixel that two canvas pixels share.
		options.Filter = ebiten.FilterPixelated
	}
	screen.DrawImage(w.canvas, options)
}

// doze halves the rate of frames, and of looks at the devices, while the screen
// is still. Those are all that it then costs, and the ticks catch up.
func (w *window) doze() {
	if w.shown {
		time.Sleep(time.Second / 30)
	}
}

func (w *window) lostFocus() bool {
	was := w.focused
	w.focused = !w.absent && ebiten.IsFocused()
	return was && !w.focused
}

func (w *window) setFullscreen(on bool) {
	ebiten.SetFullscreen(on)
	w.fullscreen, w.settling = on, 2*TicksPerSecond
}

// follow keeps the system's window, pointer and clock in step with the
// settings and the top scene.
func (a *app) follow(mode Mode) {
	w := &a.window
	if w.absent {
		return
	}
	if a.settings.Fullscreen != w.fullscreen {
		w.setFullscreen(a.settings.Fullscreen)
	}
	if w.settling = max(w.settling-1, 0); w.settling == 0 && a.tick%TicksPerSecond == 0 {
		a.noteWindow()
	}

	cursor := ebiten.CursorModeVisible
	if mode.Pointer == PointerCaptured {
		cursor = ebiten.CursorModeCaptured
	} else if mode.Pointer == PointerHidden || a.in.Device() != input.Mouse && w.fullscreen {
		cursor = ebiten.CursorModeHidden
	}
	if cursor != w.cursor {
		if cursor == ebiten.CursorModeCaptured || w.cursor == ebiten.CursorModeCaptured {
			a.in.ForgetPointer()
		}
		ebiten.SetCursorMode(cursor)
		w.cursor = cursor
	}

	speed := TicksPerSecond
	if mode.RealTime {
		speed = TicksPerSecond * a.settings.Speed / 100
	}
	if speed != ebiten.TPS() {
		ebiten.SetTPS(speed)
	}
}

// noteWindow remembers what the player did to the window itself.
func (a *app) noteWindow() {
	w := &a.window
	width, height := ebiten.WindowSize()
	size := [2]int{width, height}
	if w.shown = width > 0; !w.shown {
		return
	}
	if w.fullscreen = ebiten.IsFullscreen(); w.fullscreen != a.settings.Fullscreen {
		a.changeSettings(func(s *Settings) { s.Fullscreen = w.fullscreen })
	}
	if size != w.opened && !w.fullscreen && !ebiten.IsWindowMaximized() {
		w.opened = size
		a.changeSettings(func(s *Settings) { s.Window = size })
	}
}
