package yaboing

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/audio"
	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/yaboing/calc"
	"coverdisk/scenes/yaboing/hunt"
)

// hunter is one player as shown: a pointer, and the window that its catches fly to.
type hunter struct {
	*bench
	window  image.Rectangle
	accent  gfx.Colour
	caught  []event       // oldest first
	pointer image.Point   // it may move while the game stands still
	wake    []image.Point // where it has just been, oldest first
}

// event is a catch and its tick.
type event struct {
	hunt.Catch
	tick int
}

func newHunter(b *bench, window image.Rectangle, pointer image.Point) *hunter {
	return &hunter{bench: b, window: window, accent: benchOrange, pointer: pointer}
}

func (h *hunter) trail() { h.wake = append(h.wake[max(len(h.wake)-wakeTicks, 0):], h.pointer) }

var (
	catchBursts = map[string]*gfx.Burst{
		"bouncing": confetti(0xf56e52), "gliding": confetti(0x88c64c), "darting": confetti(0xfad648), "lurking": confetti(0xae7ee6),
		"tool": confetti(0x62a8f0), "cashing": confetti(0x4fd4bc),
	}
	spilledBits = []*gfx.Burst{
		{Count: 16, Speed: 3.4, Lift: 1.5, Gravity: 0.12, Life: 70, Sprite: "yaboing/bit-0", Colours: []gfx.Colour{benchOrange}},
		{Count: 16, Speed: 3.4, Lift: 1.5, Gravity: 0.12, Life: 70, Sprite: "yaboing/bit-1"},
	}
	tokenCues = map[calc.Token]string{
		calc.Mystery: cueMystery, calc.Times: cueTimes, calc.Plus: cuePlus, calc.Minus: cueLess, calc.Divide: cueLess, calc.Pop: cuePop, calc.Swap: cueSwap,
		calc.Dup: cueDup, calc.Square: cueSquare, calc.Join: cueJoin, calc.Split: cueSplit, calc.Equals: cueCash,
	}
	effectCues = map[calc.Effect]string{calc.Nothing: cueNothing, calc.Overflow: cueOverflow, calc.ByZero: cueGuru}
)

func confetti(colour uint32) *gfx.Burst {
	return &gfx.Burst{Count: 26, Speed: 3.2, Gravity: 0.08, Drag: 0.05, Life: 30, Colours: []gfx.Colour{gfx.RGB(colour), gfx.White}}
}

func (h *hunter) celebrate(catch hunt.Catch) {
	h.caught = append(h.caught[max(len(h.caught)-tapeLines, 0):], event{catch, h.tick})
	token, at := catch.Ball.Token, catch.Ball.At()
	h.sparks.Emit(catchBursts[kindOf(token)], at)
	cue, tone := tokenCues[token], audio.Tone{Pan: float64(at.X)/float64(hunt.Field.Max.X) - 0.5}
	switch {
	case effectCues[catch.Effect] != "":
		cue = effectCues[catch.Effect]
	case token < calc.Mystery:
		cue, tone.Pitch = cueDigit, 1.5*float64(token)-5
	case token == calc.Times:
		// The larger the product, the higher the fanfare.
		tone.Pitch = math.Floor(math.Log10(float64(catch.After.Top().Value) + 1))
	}
	h.ctx.Sound.PlayWith(cue, tone)
	switch catch.Effect {
	case calc.Dropped:
		h.ctx.Sound.Play(cueDrop)
	case calc.ByZero:
		h.guruAt = h.tick
	case calc.Overflow:
		for _, bits := range spilledBits {
			h.sparks.Emit(bits, gfx.Centre(h.stackPlace(len(catch.After.Entries())-1)))
		}
	}
}

// drawArrow draws the pointer, and its wake too, since the whole path catches.
func (h *hunter) drawArrow(dst *ebiten.Image, sprite string, frame int) {
	var wake gfx.Batch
	for i, from := range h.wake {
		to := h.pointer
		if i+1 < len(h.wake) {
			to = h.wake[i+1]
		}
		way, fresh := to.Sub(from), gfx.Progress(i+1, len(h.wake))
		for n, dots := 0, int(math.Hypot(float64(way.X), float64(way.Y)))/2; n < dots; n++ {
			at := gfx.Between(from, to, gfx.Progress(n, dots))
			wake.Fill(gfx.Box(at.X-1, at.Y-1, 2, 2), gfx.Fade(gfx.Mix(h.accent, gfx.White, fresh), 0.8*fresh))
		}
	}
	wake.Draw(gfx.Clip(dst, playfield), nil)
	at := h.pointer
	if len(h.wake) > 0 {
		at = gfx.Between(h.wake[len(h.wake)-1], at, h.ctx.Fraction())
	}
	gfx.Sprite(dst, sprite, frame, at.Sub(image.Pt(2, 2)))
}

// drawPreview says what the operator nearest to the pointer would do.
func (h *hunter) drawPreview(dst *ebiten.Image, balls []hunt.Ball, stack calc.Stack, verdict func(after calc.Stack) (string, gfx.Colour)) {
	distance := func(b hunt.Ball) int {
		way := b.At().Sub(h.pointer)
		if b.Token.Pushes() || b.Token == calc.Equals {
			return math.MaxInt32
		}
		return int(math.Hypot(float64(way.X), float64(way.Y)))
	}
	if len(balls) == 0 {
		return
	}
	ball := slices.MinFunc(balls, func(a, b hunt.Ball) int { return distance(a) - distance(b) })
	if distance(ball) > previewNear && (ball.Gait != hunt.Hovering || len(balls) > 1) || distance(ball) == math.MaxInt32 {
		return
	}
	after, effect := stack.Enter(ball.Token, 0)
	text, ground := verdict(after)
	switch effect {
	case calc.Nothing:
		text, ground = "does nothing", gfx.White
	case calc.Overflow:
		text, ground = "wraps to "+ui.Number(after.Top().Value), benchOrange
	case calc.ByZero:
		text = "by zero!"
	}
	drawBubble(dst, text, ground, ball.At(), hunt.Radius)
}

// drawFlights carries each fresh catch's symbol to its place on the stack.
func (h *hunter) drawFlights(dst *ebiten.Image) {
	for _, e := range h.caught {
		age := h.tick - e.tick
		if age >= flightTicks {
			continue
		}
		if age < 10 {
			gfx.Pose{Centred: true}.Draw(dst, "yaboing/ring", age/2, e.Ball.At())
		}
		t := gfx.Progress(age, flightTicks)
		at := gfx.Between(e.Ball.At(), gfx.Centre(h.stackPlace(max(len(e.After.Entries())-1, 0))), t)
		at.Y -= gfx.Round(26 * gfx.Arc(t))
		gfx.Pose{Centred: true}.Draw(dst, "yaboing/plate", int(e.Ball.Token), at)
	}
}
