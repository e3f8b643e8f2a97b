package maze

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/scenes/maze/course"
	"coverdisk/scenes/maze/explorer"
	"coverdisk/scenes/maze/plan"
)

// preview is the explorer strolling through one maze after another.
type preview struct {
	stage  *stage
	player *explorer.Player
}

func newPreview(ctx *engine.Context) engine.Scene {
	p := &preview{}
	p.begin(ctx)
	return p
}

func (p *preview) begin(ctx *engine.Context) {
	const side = 25
	seed := ctx.Seed()
	a := course.Enter(plan.Generate(side, plan.Halls, seed), seed)
	p.stage, p.player = newStage(ctx, a, seed, billing{}), explorer.New(a, seed)
}

func (p *preview) Update() {
	switch s := p.stage; {
	case !s.attempt.Over():
		s.play(p.player.Stroll())
	case s.ended < farewellTicks-1:
		s.idle()
	default:
		p.begin(s.ctx)
	}
}

// Draw looks a little to the right, since the title page covers the left.
func (p *preview) Draw(dst *ebiten.Image) {
	p.stage.drawView(dst, image.Rect(160, -16, gfx.Width, gfx.Height))
}
