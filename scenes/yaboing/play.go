package yaboing

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/scenes/shell"
	"coverdisk/scenes/yaboing/hunt"
)

const (
	endingTicks = 50
	backToRing  = "Point at the ring to go on"
)

var hintBar = ui.HintBar{Rect: gfx.Box(0, 344, gfx.Width, 15), Align: gfx.Middle}

// steered is a desktop whose pointer a person moves, with whatever they hold.
type steered struct {
	*desktop
	grip   grip
	lifted bool // the pointer has moved while the round stood still
}

func newSteered(d *desktop) steered {
	s := steered{desktop: d, grip: newGrip(d.ctx, nil, d.pointer), lifted: true}
	s.grip.steer()
	return s
}

func (s *steered) steer() {
	s.animate()
	// A mouse that takes over is somewhere else, and swept nothing on its way.
	s.lifted = s.grip.steer() || s.lifted
	s.pointer = s.grip.At()
}

// Move makes the pointer a seat.
func (s *steered) Move() hunt.Move {
	move := hunt.Move{To: s.grip.At(), Lifted: s.lifted}
	s.lifted = false
	return move
}

// play is a timed round.
type play struct {
	steered
	*shell.Sitting
	match       *match
	countdown   ui.Countdown
	deactivated bool
	ended       int // ticks since the time ran out
}

func newPlay(sitting *shell.Sitting, m *match) engine.Scene {
	p := &play{steered: newSteered(newDesktop(sitting.Ctx, m.State, true)), Sitting: sitting, match: m}
	m.Sit(0, &p.steered)
	p.veiled = true
	p.countdown.Start()
	return p
}

func (p *play) Manner() engine.Manner {
	manner := engine.Manner{Playing: true, RealTime: !p.deactivated && !p.round.Over(), Secret: !p.round.Over(), Pointer: engine.PointerHidden}
	if manner.RealTime && p.warning() {
		manner.Music.Urgency = 1
	}
	return manner
}

func (p *play) Menu() []engine.Entry { return []engine.Entry{p.RestartEntry()} }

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
	return p.lifted && p.begun() && !p.grip.near(p.round.Pointer)
}

func (p *play) Update() {
	in := p.ctx.In
	p.steer()
	if !p.grip.byMouse && p.lifted && p.begun() {
		p.grip.put(p.round.Pointer)
		p.pointer = p.grip.At()
	}
	toggled := in.Pressed(actionToggle) || in.Pressed(input.Click) && in.Pointer().At.In(calculator) || p.deactivated && in.Pressed(input.Confirm)
	switch {
	case p.round.Over():
		p.ended++
		if p.ended == endingTicks || toggled && p.ended < endingTicks {
			p.ended = endingTicks
			p.finish()
		}
	case toggled:
		p.deactivated, p.lifted = !p.deactivated, true
		p.ctx.Sound.Play(ui.CuePause)
	case p.deactivated:
	default:
		p.countdown.Update(&p.ctx.Env)
		if p.countdown.Waiting() || p.astray() {
			p.lifted = true
			break
		}
		p.follow(p.match.Step())
		p.reward()
	}
	p.veiled = p.lifted && !p.round.Over()
}

func (p *play) reward() {
	for rank, needed := range hunt.MedalScores {
		if p.round.Over() && p.round.Score() >= needed {
			p.Award(engine.Rank(rank))
		}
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
	p.sparks = gfx.Particles{}
	result := shell.Result{
		Title: "Time!", Headline: ui.Number(top.Value), Lines: []string{sum}, Area: gfx.Box(10, 58, 456, 236),
		AskedAgain: func() bool {
			in := p.ctx.In
			return in.Pressed(input.OtherClick) || in.Pressed(input.Click) && in.Pointer().At.In(calculator)
		},
	}
	if top.Value == 0 || !p.Counts() {
		result.Area = gfx.Centred(result.Area, 320, 196)
	}
	p.Finish(result)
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
		shout.Times(2).Label(dst, "Deactivated", playfield)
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
		gfx.Pose{Centred: true}.Draw(gfx.Clip(dst, image.Rect(0, 0, gfx.Width, playfield.Max.Y)), "yaboing/ring", p.tick/10%2, hunt.InField(p.round.Pointer))
		shout.Write(dst, advice, gfx.Centre(playfield).X, playfield.Max.Y-30)
	}
	hintBar.Draw(dst, &p.ctx.Env, ui.Says("Move", ui.Arrows...), ui.Says(toggle, actionToggle), ui.Says("Pause", input.Pause))
	p.grip.drawStray(dst, p.pointer)
	p.drawPointer(dst)
}
