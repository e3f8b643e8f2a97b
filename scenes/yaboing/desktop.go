package yaboing

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/yaboing/calc"
	"coverdisk/scenes/yaboing/hunt"
)

var (
	benchBlue, benchBlack, benchOrange = ui.Workbench13.Paper, ui.Workbench13.OnAccent, ui.Workbench13.Accent

	playfield = gfx.Box(0, 16, hunt.Field.Max.X, 326)
	clockBar  = gfx.Box(196, 3, 372, 10)
	guruAlert = gfx.Box(0, 16, hunt.Field.Max.X, 44)
)

const (
	flightTicks = 16
	guruTicks   = 80
	wakeTicks   = 7
	previewNear = 76 // pixels from the pointer
)

// desktop is a round as it is shown. Play, practice, the preview and replays
// all put their moves through it.
type desktop struct {
	ctx     *engine.Context
	round   *hunt.Round
	timed   bool
	best    int64
	tick    int
	caught  []event // oldest first
	sparks  gfx.Particles
	guruAt  int
	flying  bool          // the balls moved in the last tick
	pointer image.Point   // it may move while the round stands still
	wake    []image.Point // where it has just been, oldest first
}

// event is a catch and its tick.
type event struct {
	hunt.Catch
	tick int
}

func newDesktop(ctx *engine.Context, round *hunt.Round, timed bool) *desktop {
	d := &desktop{ctx: ctx, round: round, timed: timed, guruAt: -guruTicks, pointer: gfx.Centre(hunt.Field)}
	if round.Left < round.Length {
		d.pointer = round.Pointer
	}
	if scores := ctx.Ledger().Scores(table.ID); len(scores) > 0 {
		d.best = scores[0].Value
	}
	return d
}

func (d *desktop) animate() {
	d.tick, d.flying = d.tick+1, false
	d.sparks.Update()
	d.wake = append(d.wake[max(len(d.wake)-wakeTicks, 0):], d.pointer)
}

func (d *desktop) warning() bool { return d.round.Left <= hunt.Warning }

// follow shows a tick of the round, in picture and sound.
func (d *desktop) follow(catches []hunt.Catch) {
	d.pointer, d.flying = d.round.Pointer, true
	if d.round.Lifted {
		d.wake = nil
	}
	for _, catch := range catches {
		d.caught = append(d.caught[max(len(d.caught)-tapeLines, 0):], event{catch, d.tick})
		d.celebrate(catch)
	}
	if d.round.Over() {
		d.ctx.Sound.Play(cueTime)
	} else if left := d.round.Left; d.warning() && left%(engine.TicksPerSecond/2) == 0 {
		d.ctx.Sound.PlayWith(cueTick, audio.Tone{Pitch: float64(hunt.Warning-left) / 50})
	}
}

var (
	catchBursts = [...]*gfx.Burst{
		hunt.Bouncing: confetti(0xf56e52), hunt.Gliding: confetti(0x88c64c), hunt.Darting: confetti(0xfad648), hunt.Lurking: confetti(0xae7ee6),
	}
	spilledBits = []*gfx.Burst{
		{Count: 16, Speed: 3.4, Lift: 1.5, Gravity: 0.12, Life: 70, Sprite: "yaboing/bit-0", Colours: []gfx.Colour{benchOrange}},
		{Count: 16, Speed: 3.4, Lift: 1.5, Gravity: 0.12, Life: 70, Sprite: "yaboing/bit-1"},
	}
	tokenCues = map[calc.Token]string{
		calc.Mystery: cueMystery, calc.Times: cueTimes, calc.Plus: cuePlus, calc.Minus: cueLess, calc.Divide: cueLess, calc.Pop: cuePop, calc.Swap: cueSwap,
	}
	effectCues = map[calc.Effect]string{calc.Nothing: cueNothing, calc.Overflow: cueOverflow, calc.ByZero: cueGuru}
)

func confetti(colour uint32) *gfx.Burst {
	return &gfx.Burst{Count: 26, Speed: 3.2, Gravity: 0.08, Drag: 0.05, Life: 30, Colours: []gfx.Colour{gfx.RGB(colour), gfx.White}}
}

func (d *desktop) celebrate(catch hunt.Catch) {
	token, at := catch.Ball.Token, catch.Ball.At()
	d.sparks.Emit(catchBursts[hunt.GaitOf(token)], at)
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
	d.ctx.Sound.PlayWith(cue, tone)
	switch catch.Effect {
	case calc.Dropped:
		d.ctx.Sound.Play(cueDrop)
	case calc.ByZero:
		d.guruAt = d.tick
	case calc.Overflow:
		for _, bits := range spilledBits {
			d.sparks.Emit(bits, gfx.Centre(stackPlace(len(catch.After.Entries())-1)))
		}
	}
}

func (d *desktop) draw(dst *ebiten.Image) {
	gfx.Sprite(dst, "yaboing/desktop", 0, image.Point{})
	d.drawScreenBar(dst)
	d.drawGuru(dst)
	field := gfx.Clip(dst, playfield)
	d.drawBalls(field)
	d.drawCalculator(dst)
	d.drawPreview(field)
	d.drawFlights(dst)
	d.sparks.Draw(dst, d.ctx.Fraction())
}

// drawPointer draws its wake too, since the whole path catches.
func (d *desktop) drawPointer(dst *ebiten.Image) {
	var wake gfx.Batch
	for i, from := range d.wake {
		to := d.pointer
		if i+1 < len(d.wake) {
			to = d.wake[i+1]
		}
		way, fresh := to.Sub(from), gfx.Progress(i+1, len(d.wake))
		for n, dots := 0, int(math.Hypot(float64(way.X), float64(way.Y)))/2; n < dots; n++ {
			at := gfx.Between(from, to, gfx.Progress(n, dots))
			wake.Fill(gfx.Box(at.X-1, at.Y-1, 2, 2), gfx.Fade(gfx.Mix(benchOrange, gfx.White, fresh), 0.8*fresh))
		}
	}
	wake.Draw(gfx.Clip(dst, playfield), nil)
	frame := 0
	if d.warning() {
		frame = 1
	}
	at := d.pointer
	if len(d.wake) > 0 {
		at = gfx.Between(d.wake[len(d.wake)-1], at, d.ctx.Fraction())
	}
	gfx.Sprite(dst, "yaboing/pointer", frame, at.Sub(image.Pt(2, 2)))
}

func (d *desktop) drawScreenBar(dst *ebiten.Image) {
	pen := gfx.Pen{Colour: benchBlue}.Bold()
	if !d.timed {
		pen.Write(dst, "Workbench Screen.  Practice: all the time in the world", 6, 2)
		return
	}
	pen.Write(dst, "Workbench Screen.  Time left", 6, 2)
	bar, colour := clockBar.Inset(2), benchBlue
	if d.warning() {
		colour = gfx.RGB(0xdd2222)
	}
	gfx.Frame(dst, clockBar, benchBlue)
	bar.Max.X = bar.Min.X + bar.Dx()*d.round.Left/d.round.Length
	gfx.Fill(dst, bar, colour)
	seconds := (d.round.Left + engine.TicksPerSecond - 1) / engine.TicksPerSecond
	pen.In(colour).Write(dst, fmt.Sprintf("%d s", seconds), clockBar.Max.X+8, 2)
}

// drawGuru is the Amiga's famous alert. It lies beneath the balls, so that play goes on.
func (d *desktop) drawGuru(dst *ebiten.Image) {
	age := d.tick - d.guruAt
	if age >= guruTicks {
		return
	}
	red := gfx.Pen{Colour: gfx.RGB(0xff2200), Align: gfx.Middle}.Bold()
	gfx.Fill(dst, guruAlert, gfx.Black)
	if age/20%2 == 0 || !d.ctx.Settings().Flashing {
		for inset := 1; inset < 4; inset++ {
			gfx.Frame(dst, guruAlert.Inset(inset), red.Colour)
		}
	}
	red.Paragraph(dst, "Software Failure.  You divided by zero.\nGuru Meditation #00000005.EMPTY STACK", guruAlert.Inset(10))
}

// drawPreview says what the operator nearest to the pointer would do.
func (d *desktop) drawPreview(dst *ebiten.Image) {
	distance := func(b hunt.Ball) int {
		way := b.At().Sub(d.pointer)
		if b.Token.Pushes() {
			return math.MaxInt32
		}
		return int(math.Hypot(float64(way.X), float64(way.Y)))
	}
	if len(d.round.Balls) == 0 || d.round.Over() {
		return
	}
	ball := slices.MinFunc(d.round.Balls, func(a, b hunt.Ball) int { return distance(a) - distance(b) })
	if distance(ball) > previewNear && ball.Gait != hunt.Hovering || ball.Token.Pushes() {
		return
	}
	after, effect := d.round.Stack.Enter(ball.Token, 0)
	text, ground := "▲ "+ui.Number(after.Top().Value), gfx.White
	if after.Top().Value <= d.round.Score() {
		text, ground = "▼ "+ui.Number(after.Top().Value), benchOrange
	}
	switch effect {
	case calc.Nothing:
		text, ground = "does nothing", gfx.White
	case calc.Overflow:
		text, ground = "wraps to "+ui.Number(after.Top().Value), benchOrange
	case calc.ByZero:
		text = "by zero!"
	}
	pen := gfx.Pen{Colour: benchBlack, Align: gfx.Middle}.Bold()
	width := pen.Width(text) + 8
	bubble := gfx.Box(min(max(ball.At().X-width/2, 1), playfield.Max.X-width-1), ball.At().Y-hunt.Radius-17, width, 13)
	if bubble.Min.Y < playfield.Min.Y {
		bubble = bubble.Add(image.Pt(0, 2*hunt.Radius+21))
	}
	gfx.Rounded(dst, bubble.Inset(-1), benchBlack)
	gfx.Rounded(dst, bubble, ground)
	pen.Label(dst, text, bubble)
}

// drawFlights carries each fresh catch's symbol to its place on the stack.
func (d *desktop) drawFlights(dst *ebiten.Image) {
	for _, e := range d.caught {
		age := d.tick - e.tick
		if age >= flightTicks {
			continue
		}
		if age < 10 {
			gfx.Pose{Centred: true}.Draw(dst, "yaboing/ring", age/2, e.Ball.At())
		}
		t := gfx.Progress(age, flightTicks)
		at := gfx.Between(e.Ball.At(), gfx.Centre(stackPlace(max(len(e.After.Entries())-1, 0))), t)
		at.Y -= gfx.Round(26 * gfx.Arc(t))
		gfx.Pose{Centred: true}.Draw(dst, "yaboing/plate", int(e.Ball.Token), at)
	}
}
