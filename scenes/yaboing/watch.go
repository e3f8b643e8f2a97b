package yaboing

import (
	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/replay"
	"coverdisk/scenes/yaboing/hand"
	"coverdisk/scenes/yaboing/hunt"
)

// watched is a round whose moves come from a recording or the computer player.
type watched struct {
	*desktop
	next  func() hunt.Move
	ended int
}

func (w *watched) Update() {
	if w.animate(); w.round.Over() {
		w.ended++
		return
	}
	w.step(w.next())
}

func (w *watched) Over() bool { return w.ended > 2*endingTicks }

func (w *watched) Draw(dst *ebiten.Image) {
	w.draw(dst)
	w.drawPointer(dst)
}

func watch(ctx *engine.Context, r *replay.Replay) engine.Playback {
	moves, _ := hunt.ParseMoves(r.Moves) // score has accepted them
	round := hunt.New(r.Seed)
	return &watched{desktop: newDesktop(ctx, round, true), next: func() hunt.Move { return moves[round.Length-round.Left] }}
}

type demo struct{ watched }

func newDemo(ctx *engine.Context) engine.Scene {
	d := &demo{}
	d.deal(ctx)
	return d
}

func (d *demo) deal(ctx *engine.Context) {
	seed := ctx.Seed()
	round, player := hunt.New(seed), hand.New(seed, hand.Mouse)
	d.watched = watched{desktop: newDesktop(ctx, round, true), next: func() hunt.Move { return player.Move(round) }}
	// It opens with the balls already flying.
	for range 4 * engine.TicksPerSecond {
		d.watched.Update()
	}
}

func (d *demo) Update() {
	if d.watched.Update(); d.Over() {
		d.deal(d.ctx)
	}
}
