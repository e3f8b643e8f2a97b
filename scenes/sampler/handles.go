package sampler

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
)

const (
	start = iota
	end
)

// settleTicks is how long a handle rests before the result is played.
const settleTicks = 15

var handleColours = [2]gfx.Colour{start: gfx.RGB(0x88c64c), end: gfx.RGB(0xf56e52)}

// handles is the gadget that trims: a flag at the top for the start, and one at the bottom for the end.
type handles struct {
	*editor
	held  int
	steps int // for which an arrow has been held, which speeds it up
}

func (h *handles) Area() image.Rectangle { return h.wave.area }

func (h *handles) Spot() image.Rectangle { return h.flag(h.held) }

func (h *handles) frame(which int) *int { return [2]*int{&h.edit.From, &h.edit.To}[which] }

// flag hangs inwards from its handle, as far as the screen allows.
func (h *handles) flag(which int) image.Rectangle {
	const width, height = 70, 13
	trace, x := h.wave.trace(), h.wave.x(h.wave.kept[which])
	if which == start {
		return gfx.Box(min(x, trace.Max.X-width), trace.Min.Y, width, height)
	}
	return gfx.Box(max(x-width, trace.Min.X), trace.Max.Y-height, width, height)
}

func (h *handles) Use(env *ui.Env, e ui.Event) bool {
	trace, frames := h.wave.trace(), h.sample.Frames()
	if e.Point && (e.Click || !e.Drag) {
		h.held = h.nearest(e.At)
	}
	switch {
	case e.Drag:
		h.moveTo((e.At.X - trace.Min.X) * frames / trace.Dx())
	case e.Step.X != 0:
		h.steps++
		if env.In.Pressed(input.Left) || env.In.Pressed(input.Right) {
			h.steps = 0
		}
		// A first step is a pixel or 5 ms, whichever is finer.
		pixel := max(frames/trace.Dx(), 1)
		h.moveTo(*h.frame(h.held) + e.Step.X*(max(min(pixel, h.sample.Rate/200), 1)+min(h.steps/2, 10)*pixel))
	case e.Step.Y > 0 && h.held == start, e.Step.Y < 0 && h.held == end:
		h.held = start + end - h.held
		env.Sound.Play(ui.CueMove)
	case e.Confirm:
		h.play()
	default:
		return false
	}
	return true
}

func (h *handles) nearest(at image.Point) int {
	switch {
	case at.In(h.flag(start)):
		return start
	case at.In(h.flag(end)), at.X > h.wave.x((h.wave.kept[start]+h.wave.kept[end])/2):
		return end
	}
	return start
}

func (h *handles) moveTo(frame int) {
	least := max(min(h.sample.Rate/100, h.edit.To-h.edit.From), 1)
	if h.held == start {
		h.edit.From = min(max(frame, 0), h.edit.To-least)
	} else {
		h.edit.To = min(max(frame, h.edit.From+least), h.sample.Frames())
	}
	h.changed(settleTicks)
}

func (h *handles) Draw(dst *ebiten.Image, _ *ui.Env, _ ui.Look) {
	trace := h.wave.trace()
	for which, word := range [2]string{"Start", "End"} {
		flag := h.flag(which)
		gfx.Fill(dst, gfx.Box(h.wave.x(h.wave.kept[which])-which, trace.Min.Y, 1, trace.Dy()), handleColours[which])
		gfx.Fill(dst, flag, handleColours[which])
		label := fmt.Sprintf("%s %.2f", word, float64(*h.frame(which))/float64(h.sample.Rate))
		gfx.Pen{Colour: gfx.Ink, Align: gfx.Middle}.Label(dst, label, flag)
	}
}
