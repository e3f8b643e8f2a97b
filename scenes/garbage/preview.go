package garbage

import (
	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
)

// preview is the game playing its early levels to itself. It keeps off the
// later ones, whose solutions are the player's to find.
type preview struct {
	reel
	ctx  *engine.Context
	wait int
}

func newPreview(ctx *engine.Context) engine.Scene {
	p := &preview{ctx: ctx}
	p.next(int(ctx.Seed() % previewLevels))
	return p
}

const previewFirst, previewLevels = 4, 8

func (p *preview) next(n int) {
	p.reel, p.wait = newReel(p.ctx, ownSet(), previewFirst+n%previewLevels), leadIn
	p.FillCanvas()
}

// Update implements engine.Scene.
func (p *preview) Update() {
	if p.Cheer > fanfareTicks {
		p.next(p.Level.Number - previewFirst)
	}
	p.wait--
	if done := len(p.game.Line()); p.wait <= 0 && done < len(p.Par) {
		p.wind(p.Par[:done+1], watchTicks)
		p.wait = watchTicks
	}
	p.Table.Update()
}

// Draw implements engine.Scene.
func (p *preview) Draw(canvas *ebiten.Image) { p.Table.Draw(canvas) }
