package snake

import (
	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/steer"
	"coverdisk/scenes/snake/hunt"
	"coverdisk/scenes/snake/instinct"
	"coverdisk/scenes/snake/level"
)

// previewScreens is how many it shows; the rest are for the player to find.
const previewScreens = 4

// preview is the computer playing the first few screens for ever.
type preview struct {
	stage  *stage
	player *instinct.Player
}

func newPreview(ctx *engine.Context) engine.Scene {
	p := &preview{}
	p.begin(ctx)
	return p
}

func (p *preview) begin(ctx *engine.Context) {
	rules := hunt.Rules{Screens: level.Ten(), Lives: hunt.Lives, Stampede: true, Seed: ctx.Seed()}
	p.stage, p.player = newStage(ctx, rules, speedOption.Default, charm{}), instinct.New(rules.Seed)
}

func (p *preview) Update() {
	s := p.stage
	s.moving = true
	s.update(func() steer.Turn { return p.player.Turn(s.game) })
	switch {
	case s.halted < interlude:
	case s.game.Over() || s.game.Number() == previewScreens:
		p.begin(s.ctx)
	default:
		s.resume()
	}
}

func (p *preview) Draw(dst *ebiten.Image) { p.stage.draw(dst) }
