package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
)

// Hint says what an action, or a few together, will do.
type Hint struct {
	Label   string
	Actions []input.Action
}

// Says makes a hint.
func Says(label string, actions ...input.Action) Hint { return Hint{label, actions} }

// Arrows are the four actions that move the focus.
var Arrows = []input.Action{input.Up, input.Down, input.Left, input.Right}

// HintBar is a row of hints for the device last used and the present
// bindings. For a mouse, an action without a button of its own becomes a
// gadget to click, so whatever has a hint can be reached with a mouse alone.
type HintBar struct {
	Rect  image.Rectangle
	Align gfx.Align
	Ink   gfx.Colour // instead of white with an outline
}

type placedHint struct {
	Hint
	caps Caps
	area image.Rectangle
}

const hintGap = 9

func (b HintBar) lay(env *Env, hints []Hint) []placedHint {
	var placed []placedHint
	x, y := 0, gfx.Centred(b.Rect, 0, CapHeight).Min.Y
	for _, hint := range hints {
		caps := CapsFor(env.In.Keymap(), env.In.Device(), hint.Actions...)
		width := caps.Width() + 4 + gfx.Pen{}.Width(hint.Label)
		if len(caps) == 0 {
			if env.In.Device() != input.Mouse || len(hint.Actions) != 1 {
				continue
			}
			width += 8
		}
		placed = append(placed, placedHint{hint, caps, gfx.Box(x, y, width, CapHeight)})
		x += width + hintGap
	}
	left := b.Rect.Min.X + (b.Rect.Dx()-x+hintGap)*int(b.Align)/2
	for i := range placed {
		placed[i].area = placed[i].area.Add(image.Pt(left, 0))
	}
	return placed
}

// Update turns a click on a hint into a press of its action. Call it before
// the scene reads its input.
func (b HintBar) Update(env *Env, hints ...Hint) {
	if !env.In.Pressed(input.Click) {
		return
	}
	for _, hint := range b.lay(env, hints) {
		if len(hint.caps) == 0 && env.In.Pointer().At.In(hint.area.Inset(-2)) {
			env.In.Spend(input.Click)
			env.In.Trigger(hint.Actions[0])
		}
	}
}

// Draw draws the hints.
func (b HintBar) Draw(dst *ebiten.Image, env *Env, hints ...Hint) {
	pen := gfx.Pen{Colour: b.Ink, Align: gfx.Right}
	if b.Ink.A == 0 {
		pen.Colour, pen.Outline = gfx.White, gfx.Ink
	}
	for _, hint := range b.lay(env, hints) {
		if len(hint.caps) == 0 {
			r := hint.area.Inset(-1)
			label := env.Theme.Button(dst, r, Look{Focused: env.In.Pointer().At.In(r)})
			label.Face = pen.Face
			label.Label(dst, hint.Label, r)
			continue
		}
		hint.caps.Draw(dst, hint.area.Min)
		pen.Label(dst, hint.Label, hint.area)
	}
}

// Width is how much of the bar the hints take.
func (b HintBar) Width(env *Env, hints ...Hint) int {
	var covered image.Rectangle
	for _, hint := range b.lay(env, hints) {
		covered = covered.Union(hint.area)
	}
	return covered.Dx()
}
