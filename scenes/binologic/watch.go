package binologic

import (
	"coverdisk/engine"
	"coverdisk/engine/replay"
	"coverdisk/scenes/binologic/logic"
)

func watchedContest(c *contest, ctx *engine.Context, seed uint64, bits int) {
	c.build(ctx, bits, nil, nil)
	c.start(seed)
}

// playback shows a recorded game.
type playback struct {
	contest
	moves []logic.Move
}

func watch(ctx *engine.Context, r *replay.Replay) engine.Playback {
	p := &playback{}
	p.moves, _ = logic.ParseMoves(r.Moves) // score has accepted them
	watchedContest(&p.contest, ctx, r.Seed, bitsOf(r))
	return p
}

func (p *playback) Update() {
	for len(p.moves) > 0 && p.game.Due(p.moves[0]) {
		if p.moves[0].Stop {
			p.stop()
		} else {
			p.move(p.moves[0].Op)
		}
		p.moves = p.moves[1:]
	}
	p.advance()
}

func (p *playback) Over() bool { return p.finished() }

// demo is the preview: it points at each move of par, then makes it.
type demo struct{ contest }

func newDemo(ctx *engine.Context) engine.Scene {
	d := &demo{}
	watchedContest(&d.contest, ctx, ctx.Seed(), 8)
	return d
}

func (d *demo) Update() {
	const beat, dealsShown = 64, 12
	d.preview = nil
	if game := d.game; game.Running {
		op := game.Deal.Solution[game.Made]
		if phase := (game.Allowed - game.Left) % beat; phase == beat-1 {
			d.move(op)
		} else if phase > beat/3 {
			d.preview = &op
		}
	} else if game.Solved == dealsShown {
		d.start(d.ctx.Seed())
	}
	d.advance()
	d.advice = " " // a title page's hints would cut its words in half
}
