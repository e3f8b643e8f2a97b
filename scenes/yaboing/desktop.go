package yaboing

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/yaboing/calc"
	"coverdisk/scenes/yaboing/hunt"
)

// desktop is a round as it is shown. Play, practice, the preview and replays
// all put their moves through it.
type desktop struct {
	*hunter
	round  *hunt.Round
	timed  bool
	best   int64
	veiled bool // the round stands still, so its balls are hidden
}

func newDesktop(ctx *engine.Context, round *hunt.Round, timed bool) *desktop {
	d := &desktop{hunter: newHunter(newBench(ctx), calculator, gfx.Centre(hunt.Field)), round: round, timed: timed}
	if round.Left < round.Length {
		d.pointer = round.Pointer
	}
	if scores := ctx.Ledger().Scores(table.ID); len(scores) > 0 {
		d.best = scores[0].Value
	}
	return d
}

func (d *desktop) animate() {
	d.pass()
	d.trail()
}

func (d *desktop) warning() bool { return d.round.Left <= hunt.Warning }

// follow shows a tick of the round, in picture and sound.
func (d *desktop) follow(catches []hunt.Catch) {
	d.pointer, d.flying = d.round.Pointer, true
	if d.round.Lifted {
		d.wake = nil
	}
	for _, catch := range catches {
		d.celebrate(catch)
	}
	if d.round.Over() {
		d.ctx.Sound.Play(cueTime)
	} else {
		d.tickTock(d.round.Left)
	}
}

func (d *desktop) draw(dst *ebiten.Image) {
	drawWorkbench(dst, 0, image.Point{})
	gfx.Sprite(dst, "yaboing/disks", 0, image.Point{})
	d.drawScreenBar(dst)
	d.drawGuru(dst)
	field := gfx.Clip(dst, playfield)
	if !d.veiled {
		d.drawBalls(field, d.round.Balls)
	}
	d.drawCalculator(dst)
	if !d.veiled && !d.round.Over() {
		d.drawPreview(field, d.round.Balls, d.round.Stack, d.verdict)
	}
	d.drawFlights(dst)
	d.sparks.Draw(dst, d.ctx.Fraction())
}

// verdict says whether a catch would raise the score.
func (d *desktop) verdict(after calc.Stack) (string, gfx.Colour) {
	if after.Top().Value <= d.round.Score() {
		return "▼ " + ui.Number(after.Top().Value), benchOrange
	}
	return "▲ " + ui.Number(after.Top().Value), gfx.White
}

func (d *desktop) drawPointer(dst *ebiten.Image) {
	if d.warning() {
		d.drawArrow(dst, "yaboing/pointer", 1)
	} else {
		d.drawArrow(dst, "yaboing/pointer", 0)
	}
}

func (d *desktop) drawScreenBar(dst *ebiten.Image) {
	pen := gfx.Pen{Colour: benchBlue}.Bold()
	if !d.timed {
		pen.Write(dst, "Workbench Screen.  Practice: all the time in the world", 6, 2)
		return
	}
	pen.Write(dst, "Workbench Screen.  Time left", 6, 2)
	drawClock(dst, d.round.Left, d.round.Length)
}

// drawClock shows so many ticks left of so many, in the screen's bar.
func drawClock(dst *ebiten.Image, left, length int) {
	bar, colour := clockBar.Inset(2), benchBlue
	if left <= hunt.Warning {
		colour = gfx.RGB(0xdd2222)
	}
	gfx.Frame(dst, clockBar, benchBlue)
	bar.Max.X = bar.Min.X + bar.Dx()*left/length
	gfx.Fill(dst, bar, colour)
	seconds := (left + engine.TicksPerSecond - 1) / engine.TicksPerSecond
	gfx.Pen{Colour: colour}.Bold().Write(dst, fmt.Sprintf("%d s", seconds), clockBar.Max.X+8, 2)
}
