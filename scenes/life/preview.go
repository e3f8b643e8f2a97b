package life

import (
	"math/rand/v2"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/scenes/life/cells"
	"coverdisk/scenes/life/rule"
	"coverdisk/scenes/life/screen/console"
	"coverdisk/scenes/life/screen/lens"
	"coverdisk/scenes/life/stamp"
)

// A show is one turn of the preview, on a torus a little larger than the screen.
type show struct {
	zoom          lens.Zoom
	width, height int64
	generations   int
	sow           func(*rand.Rand) cells.Pattern
}

func at(name string, x, y int64) cells.Pattern { return stamp.Named(name).Moved(x, y) }

var shows = []show{
	{5, 84, 48, 330, func(random *rand.Rand) cells.Pattern { return cells.Soup(cells.Surface(84, 48), 30, random) }},
	{5, 84, 48, 240, func(*rand.Rand) cells.Pattern {
		return at("Gosper gun", 8, -16).With(at("Pulsar", 0, 8)).With(at("Galaxy", -22, 8)).With(at("Pentadecathlon", -27, -14)).With(at("Figure eight", 16, 13))
	}},
	{6, 56, 32, 200, func(*rand.Rand) cells.Pattern { return at("Arrowhead", 9, 0) }},
	{4, 112, 64, 420, func(*rand.Rand) cells.Pattern { return at("Puffer train", -30, 0) }},
}

type preview struct {
	random *rand.Rand
	dish   console.Dish
	show   int
	age    int
}

func newPreview(ctx *engine.Context) engine.Scene {
	p := &preview{random: rand.New(rand.NewPCG(ctx.Seed(), 0))}
	p.begin()
	// It opens in full swing, not on raw noise.
	for range 12 {
		p.dish.Step()
	}
	p.age = fadeTicks
	return p
}

const fadeTicks = 20

func (p *preview) begin() {
	s := shows[p.show]
	p.dish.Sow(gfx.Canvas, s.sow(p.random), rule.Life.On(s.width, s.height), s.zoom)
	p.dish.Camera, p.age = lens.NewCamera(gfx.Canvas, cells.Point{}, s.zoom), 0
}

const ticksEach = 4

func (p *preview) Update() {
	if p.age++; p.age%ticksEach == 0 {
		p.dish.Step()
	}
	if p.age == shows[p.show].generations*ticksEach {
		p.show = (p.show + 1) % len(shows)
		p.begin()
	}
}

func (p *preview) Draw(canvas *ebiten.Image) {
	p.dish.Draw(canvas)
	if edge := min(p.age, shows[p.show].generations*ticksEach-p.age); edge < fadeTicks {
		gfx.Fill(canvas, gfx.Canvas, gfx.Fade(lens.Aged.Ground, 1-gfx.Progress(edge, fadeTicks)))
	}
}
