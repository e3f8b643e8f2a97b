package yaboing

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/replay"
	"coverdisk/engine/store"
	"coverdisk/engine/ui"
	"coverdisk/scenes/shell"
	"coverdisk/scenes/yaboing/hand"
	"coverdisk/scenes/yaboing/hunt"
)

const (
	endingTicks = 50
	ringRadius  = 10
	backToRing  = "Point at the ring to go on"
)

var hintBar = ui.HintBar{Rect: gfx.Box(0, 344, gfx.Width, 15), Align: gfx.Middle}

// steered is a desktop whose pointer a person moves, with whatever they hold.
type steered struct {
	*desktop
	stick   hand.Stick
	byMouse bool
	lifted  bool // the pointer has moved while the round stood still
}

func newSteered(d *desktop) steered {
	s := steered{desktop: d, stick: hand.Stick{X: float64(d.pointer.X), Y: float64(d.pointer.Y)}, lifted: true}
	if pointer := d.ctx.In.Pointer(); d.ctx.In.Device() == input.Mouse {
		s.stick.X, s.stick.Y = pointer.X, pointer.Y
	}
	return s
}

func (s *steered) steer() {
	s.animate()
	in := s.ctx.In
	if pointer := in.Pointer(); in.Device() == input.Mouse {
		// A mouse that takes over is somewhere else, and swept nothing on its way.
		s.lifted = s.lifted || !s.byMouse
		s.stick.X, s.stick.Y = pointer.X, pointer.Y
	} else {
		s.stick.Push(in.Axis(input.Left, input.Right), in.Axis(input.Up, input.Down), hunt.Field)
	}
	s.pointer, s.byMouse = s.stick.At(), in.Device() == input.Mouse
}

func (s *steered) hunt() []hunt.Catch {
	move := hunt.Move{To: s.stick.At(), Lifted: s.lifted}
	s.lifted = false
	return s.step(move)
}

// play is a timed round.
type play struct {
	steered
	seed        uint64
	countdown   ui.Countdown
	deactivated bool
	ended       int // ticks since the time ran out
}

func newPlay(ctx *engine.Context) engine.Scene {
	p := &play{seed: ctx.Seed()}
	p.steered = newSteered(newDesktop(ctx, hunt.New(p.seed), true))
	p.countdown.Start()
	return p
}

func (p *play) Manner() engine.Manner {
	return engine.Manner{Playing: true, RealTime: !p.deactivated && !p.round.Over(), Pointer: engine.PointerHidden}
}

func (p *play) again() engine.Scene { return newPlay(p.ctx) }

func (p *play) Menu() []engine.Entry {
	return []engine.Entry{{Label: "Start again", Tip: "Give up this round for a new one", Do: func() { p.ctx.Replace(p.again) }}}
}

// Return gives the hand time to find its place after a menu.
func (p *play) Return() {
	if !p.round.Over() && !p.deactivated {
		p.countdown.Start()
	}
}

func (p *play) begun() bool { return p.round.Left < p.round.Length }

// astray reports whether the pointer has wandered while the round stood still.
// It must come back first, or a pause would be a way to pounce on any ball.
func (p *play) astray() bool {
	was := p.round.Pointer
	near := p.pointer.In(gfx.Box(was.X, was.Y, 1, 1).Inset(-ringRadius))
	return p.lifted && p.begun() && !near && (was.In(hunt.Field) || p.pointer.In(hunt.Field))
}

func (p *play) Update() {
	in := p.ctx.In
	if p.steer(); !p.byMouse && p.lifted && p.begun() {
		p.pointer = p.round.Pointer
		p.stick = hand.Stick{X: float64(p.pointer.X), Y: float64(p.pointer.Y)}
	}
	toggled := in.Pressed(actionToggle) || in.Pressed(input.Click) && p.pointer.In(calculator) || p.deactivated && in.Pressed(input.Confirm)
	switch {
	case p.round.Over():
		if p.ended++; p.ended == endingTicks || toggled && p.ended < endingTicks {
			p.ended = endingTicks
			p.finish()
		}
	case toggled:
		p.deactivated, p.lifted = !p.deactivated, true
		p.ctx.Sound.Play(ui.CuePause)
	case p.deactivated:
	default:
		if p.countdown.Update(&p.ctx.Env); p.countdown.Waiting() || p.astray() {
			p.lifted = true
			return
		}
		p.hunt()
	}
}

func (p *play) finish() {
	top := p.round.Stack.Top()
	sum := "= " + top.Sum
	switch top.Sum {
	case "":
		sum = "The stack was empty."
	case fmt.Sprint(top.Value):
		sum = "Catch two numbers, then a ×."
	}
	for rank, needed := range hunt.MedalScores {
		if top.Value >= needed {
			p.ctx.Award(engine.Rank(rank))
		}
	}
	p.sparks = gfx.Particles{}
	result := shell.Result{
		Title: "Time!", Headline: ui.Number(top.Value), Lines: []string{sum}, Area: gfx.Box(10, 58, 456, 236),
		Score:  store.Score{Value: int64(top.Value), Detail: fmt.Sprintf("%d seconds", p.round.Length/engine.TicksPerSecond)},
		Replay: &replay.Replay{Game: "yaboing", Seed: p.seed, Moves: p.round.Moves()},
		Again:  p.again,
		AskedAgain: func() bool {
			in := p.ctx.In
			return in.Pressed(input.OtherClick) || in.Pressed(input.Click) && in.Pointer().At.In(calculator)
		},
	}
	if top.Value > 0 {
		result.Table = &table
	} else {
		result.Area = gfx.Centred(result.Area, 300, 184)
	}
	shell.Finish(p.ctx, result)
}

func (p *play) Draw(dst *ebiten.Image) {
	p.draw(dst)
	if p.ended == endingTicks {
		return
	}
	toggle := "Deactivate"
	if p.deactivated {
		toggle = "Go on"
		gfx.Fill(dst, playfield, gfx.Fade(benchBlack, 0.5))
		gfx.Pen{Colour: gfx.White, Outline: benchBlack, Align: gfx.Middle}.Bold().Times(2).Label(dst, "Deactivated", playfield)
	} else if p.round.Over() {
		gfx.Pen{Colour: benchOrange, Outline: benchBlack, Align: gfx.Middle}.Bold().Times(4).Label(dst, "Time!", playfield)
	} else {
		p.countdown.Draw(dst, gfx.Centre(playfield))
	}
	if p.astray() && !p.round.Over() {
		advice := backToRing
		if p.deactivated {
			advice = "The round will go on from the ring"
		}
		gfx.Pose{Centred: true}.Draw(gfx.Clip(dst, image.Rect(0, 0, gfx.Width, playfield.Max.Y)), "yaboing/ring", p.tick/10%2, p.round.Pointer)
		gfx.Pen{Colour: gfx.White, Outline: benchBlack, Align: gfx.Middle}.Bold().Write(dst, advice, gfx.Centre(playfield).X, playfield.Max.Y-30)
	}
	hintBar.Draw(dst, &p.ctx.Env, ui.Says("Move", ui.Arrows...), ui.Says(toggle, actionToggle), ui.Says("Pause", input.Pause))
	p.drawPointer(dst)
}
