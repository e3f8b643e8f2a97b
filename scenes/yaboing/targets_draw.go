package yaboing

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/yaboing/calc"
	"coverdisk/scenes/yaboing/hunt"
	"coverdisk/scenes/yaboing/targets"
)

const announceTicks = 60

var (
	targetWindow = gfx.Box(481, 21, 155, 100)
	rangeStack   = gfx.Box(481, 126, 155, 113)
	rangeTape    = gfx.Box(481, 244, 155, 94)

	mint, heartRed = gfx.RGB(0x6fe8c8), gfx.RGB(0xff6a5a)

	jackpot = &gfx.Burst{Count: 60, Speed: 5, Lift: 1.5, Gravity: 0.1, Drag: 0.03, Life: 70, Colours: []gfx.Colour{mint, gfx.White, gfx.RGB(0xfad648)}}
)

// guruWords are what he says on each disk: on meeting, after a sum, and beaten.
var guruWords = [][3]string{
	{"Who disturbs my meditation?", "Beginner's luck.", "There are five more disks!"},
	{"You again. Mind the glass.", "Stop copying things!", "A mere warm reset."},
	{"Stand still and contemplate.", "Hip to be square, are we?", "My chakras!"},
	{"When one door shuts, I bite.", "Put that magnet down!", "Not near the floppies!"},
	{"Say hello, my pets.", "Split hairs, then.", "I shall wait in the ROM."},
	{"Nothing can crash a Guru.", "Nothing, I said!", "Nothing! How did you know?"},
}

// shootingRange is a try as it is shown. By itself it is the replay and the preview.
type shootingRange struct {
	*hunter
	match   *tryMatch
	try     *targets.Try
	guru    actor
	waiting bool // for the player to move
	ended   int
	// The ticks of the last bite and the last cashing in.
	bittenAt, cashedAt int
}

func newRange(ctx *engine.Context, m *tryMatch) *shootingRange {
	r := &shootingRange{hunter: newHunter(newBench(ctx), rangeStack, m.State.Pointer), match: m, try: m.State, guru: actor{face: "guru"}, bittenAt: -guruTicks, cashedAt: -guruTicks}
	r.guru.feel(engine.TicksPerSecond, calm, r.words()[0])
	return r
}

func (r *shootingRange) words() [3]string { return guruWords[r.try.Number/targets.PerDisk] }

func (r *shootingRange) animate() {
	r.pass()
	r.trail()
	if r.match.Over() {
		r.ended++
	}
}

func (r *shootingRange) Update() {
	r.animate()
	if !r.match.Over() && !r.announcing() {
		r.follow(r.match.Step())
	}
}

// lingers is how long a cleared stage stays in view. The Guru needs time for his last words.
func (r *shootingRange) lingers() int {
	if r.try.Guarded() {
		return 140
	}
	return 70
}

// announcing reports whether the next sum is being called out.
func (r *shootingRange) announcing() bool { return r.tick-r.cashedAt < announceTicks && !r.try.Over() }

func (r *shootingRange) Over() bool { return r.ended > r.lingers() }

func (r *shootingRange) follow(events targets.Events) {
	t, sound := r.try, r.ctx.Sound
	r.pointer, r.flying = t.Pointer, true
	for _, catch := range events.Catches {
		r.celebrate(catch)
	}
	if events.Door {
		sound.Play(cueDoor)
	}
	if events.Woke {
		sound.Play(cueWake)
	}
	if events.Undone {
		r.caught = r.caught[:max(len(r.caught)-1, 0)]
		sound.Play(cueUndo)
	}
	if events.Bitten {
		r.bittenAt = r.tick
		r.guru.feel(r.tick, gleeful, "Om nom nom.")
		r.sparks.Emit(catchBursts["bouncing"], t.Pointer)
		sound.Play(cueBite)
	}
	if t.Fate == targets.Crashed {
		sound.Play(cueGuru)
	}
	if events.Cashed {
		r.cashedAt = r.tick
		r.sparks.Emit(jackpot, t.Pointer)
		r.guru.feel(r.tick+engine.TicksPerSecond, hurt, r.words()[2])
		if !t.Over() {
			r.caught, r.guru.words = nil, r.words()[1]
		}
	}
}

func (r *shootingRange) Draw(dst *ebiten.Image) {
	r.draw(dst)
	r.drawPointer(dst)
}

func (r *shootingRange) drawPointer(dst *ebiten.Image) {
	r.drawArrow(dst, "yaboing/pointer", 0)
	if r.try.Calm > 0 && !r.try.Over() {
		gfx.Pose{Centred: true, Tint: gfx.Ghost(gfx.Progress(r.try.Calm, 30))}.Draw(gfx.Clip(dst, playfield), "yaboing/ring", 2, r.pointer)
	}
}

func (r *shootingRange) draw(dst *ebiten.Image) {
	t, field := r.try, gfx.Clip(dst, playfield)
	var jolt image.Point
	if age := r.tick - r.bittenAt; age < 16 && r.ctx.Settings().Shaking {
		jolt = gfx.Shake(16 - age)
	}
	drawWorkbench(dst, t.Number/targets.PerDisk, jolt)
	r.drawGuru(dst)
	balls := r.drawBallsAndIcons(field)
	for i, window := range t.Windows {
		r.drawWindow(field, window, t.Shut[i])
	}
	if t.Dark && !t.Fresh() && !t.Over() {
		drawDark(field, r.pointer)
		balls = slices.DeleteFunc(balls, func(b hunt.Ball) bool { return hunt.Distance(b.At(), r.pointer) > targets.Torch })
	}
	guru := r.drawHazards(field)
	if t.Fresh() {
		r.drawBalls(field, balls) // again, so that no hazard hides one from whoever is planning
	}
	if words := r.guru.saying(r.tick); words != "" && guru.In(playfield) {
		drawBubble(field, words, gfx.RGB(0xffc8b8), guru, 24)
	}
	if !t.Over() {
		r.drawPreview(field, balls, t.Stack, r.verdict)
	}
	if r.announcing() {
		shout.In(mint).Times(3).Write(field, "Now: "+wanted(t.Sum()), gfx.Centre(playfield).X, 150-gfx.Round(20*gfx.EaseOut(gfx.Progress(r.tick-r.cashedAt, 20))))
	}
	if t.Fate == targets.Crashed {
		r.drawCrash(field)
	}
	r.drawBar(dst)
	r.drawTarget(dst)
	r.drawStack(dst, "Stack", t.Stack)
	r.drawTape(dst, rangeTape)
	r.drawFlights(dst)
	r.sparks.Draw(dst, r.ctx.Fraction())
}

func (r *shootingRange) verdict(after calc.Stack) (string, gfx.Colour) {
	entries := after.Entries()
	text := "empty"
	if len(entries) > 0 {
		text = fmt.Sprint(after.Top().Value)
	}
	if len(entries) > len(r.try.Stack.Entries()) && len(entries) > 1 {
		text = fmt.Sprint(entries[len(entries)-2].Value, ", ", text)
	}
	if r.try.Sum().Met(after) {
		return "✓ " + text, mint
	}
	return "→ " + text, gfx.White
}

// drawCrash is the Guru's victory.
func (r *shootingRange) drawCrash(dst *ebiten.Image) {
	t, middle := gfx.EaseOut(gfx.Progress(r.ended, 24)), gfx.Centre(playfield)
	gfx.Fill(dst, playfield, gfx.Fade(gfx.Black, 0.85*t))
	r.drawAlert(dst, "Software Failure.  You ran out of hearts.\nGuru Meditation #00000004.BITTEN", r.ended)
	gloating := actor{face: "guru", mood: gleeful, until: math.MaxInt}
	gloating.draw(dst, middle.Add(image.Pt(0, 16+gfx.Round(220*(1-t)))), r.tick, 3)
}

func (r *shootingRange) drawBar(dst *ebiten.Image) {
	t, pen := r.try, gfx.Pen{Colour: benchBlue}.Bold()
	pen.Write(dst, fmt.Sprint(t.Number+1, ". ", t.Name), 6, 2)
	length := t.Seconds * engine.TicksPerSecond
	if t.Ticks > length {
		pen.Write(dst, "No star for speed now, so take your time.", clockBar.Min.X, 2)
		return
	}
	pen.In(benchOrange).Write(dst, "★", clockBar.Min.X-12, 2)
	drawClock(dst, length-t.Ticks, length)
}

func (r *shootingRange) drawTarget(dst *ebiten.Image) {
	t, theme := r.try, ui.Workbench13
	title, verb, ground, ink := "Target", "Make exactly", benchBlack, gfx.RGB(0xfad648)
	if len(t.Sums) > 1 {
		title = fmt.Sprintf("Sum %d of %d", min(t.Done+1, len(t.Sums)), len(t.Sums))
	}
	if t.Sum().Whole {
		verb = "Leave exactly"
	}
	if t.Ready() {
		verb, ground, ink = "✓ Now catch the =", mint, benchBlack
	}
	if t.Fate == targets.Cleared {
		verb = "✓ Cashed in"
	}
	theme.Window(dst, targetWindow, title)
	display := gfx.Box(targetWindow.Min.X+2, targetWindow.Min.Y+ui.TitleHeight-2, targetWindow.Dx()-4, 52)
	gfx.Fill(dst, display, ground)
	pen, want := gfx.Pen{Colour: ink, Align: gfx.Middle}.Bold(), wanted(t.Sum())
	pen.Write(dst, verb, gfx.Centre(display).X, display.Min.Y+3)
	pen.Scale = min(3, (display.Dx()-4)/pen.Width(want))
	pen.Label(dst, want, image.Rect(display.Min.X, display.Min.Y+16, display.Max.X, display.Max.Y))

	row := ui.Rows(image.Rect(display.Min.X+5, display.Max.Y+3, display.Max.X-5, targetWindow.Max.Y), 13, 0)
	line, tally := row(), fmt.Sprintf("%d, par %d", t.Catches, t.Par())
	if t.Catches <= t.Par() {
		tally = "★ " + tally
	}
	theme.Pen().Label(dst, "Catches", line)
	theme.Pen().Bold().Aligned(gfx.Right).Label(dst, tally, line)
	line = row()
	theme.Pen().Label(dst, "Hearts", line)
	hearts := strings.Repeat(" ♥", t.Hearts) + strings.Repeat(" ·", targets.Hearts-t.Hearts)
	gfx.Pen{Colour: heartRed, Outline: benchBlack, Align: gfx.Right}.Bold().Label(dst, hearts, line)
}
