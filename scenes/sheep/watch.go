package sheep

import (
	"math/rand/v2"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/replay"
	"coverdisk/scenes/sheep/battle"
	"coverdisk/scenes/sheep/fuzzy"
)

// playback shows a recorded game, shot by shot.
type playback struct {
	*stage
	moves []string
}

func watch(ctx *engine.Context, r *replay.Replay) engine.Playback {
	finished, against, _ := restore(r) // score has accepted it
	game, _ := battle.NewGame(r.Seed, finished.Sheep())
	p := &playback{newStage(ctx, against, game.Sheep()), r.Moves}
	p.begin(game)
	p.say("A replay against " + against.String() + ".")
	return p
}

func (p *playback) Update() {
	if p.update(); len(p.moves) > 0 && p.tick-p.lastAt >= p.pause() {
		square, _ := battle.ParseSquare(p.moves[0])
		p.moves = p.moves[1:]
		p.shoot(square)
	}
}

func (p *playback) Over() bool { return len(p.moves) == 0 && p.tick-p.lastAt > endingDelay }

func (p *playback) Draw(dst *ebiten.Image) { p.view().draw(dst, p.stage) }

// demo is the preview: the computer against itself, game after game.
type demo struct{ *stage }

func newDemo(ctx *engine.Context) *demo {
	seed := ctx.Seed()
	flock := battle.RandomFlock(rand.New(rand.NewPCG(seed, seed)))
	game, _ := battle.NewGame(seed, flock) // a random flock is legal
	d := &demo{newStage(ctx, fuzzyWolf, flock)}
	d.showcase = true
	// It opens in the thick of things.
	for range 30 {
		game.Shoot(think(fuzzy.Fuzzy{}, game, game.Turn()).Shot)
	}
	d.begin(game)
	d.say("Who will be found first?")
	return d
}

func (d *demo) Update() {
	d.update()
	switch age := d.tick - d.lastAt; {
	case d.game.Over() && age > 2*endingDelay:
		*d = *newDemo(d.ctx)
	case !d.game.Over() && age >= d.pause():
		d.shoot(think(fuzzy.Fuzzy{}, d.game, d.game.Turn()).Shot)
	}
}

func (d *demo) Draw(dst *ebiten.Image) { d.view().draw(dst, d.stage) }
