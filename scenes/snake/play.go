package snake

import (
	"fmt"
	"image"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/referee"
	"coverdisk/engine/steer"
	"coverdisk/engine/ui"
	"coverdisk/scenes/shell"
	"coverdisk/scenes/snake/rules"
	"coverdisk/scenes/snake/tour"
)

// settle is for how many ticks after a death presses are ignored, so that a
// turn that came too late does not start the next life.
const settle = 30

// play is the scene in which a person steers.
type play struct {
	*shell.Sitting
	ctx     *engine.Context
	stage   *stage
	reins   reins
	waiting bool // for a press after a pause
}

// start begins the original game, which uses up a charm of more lives.
func start(ctx *engine.Context) engine.Scene {
	setup := referee.Setup{Level: tenScreens}
	if lives := charmOf(ctx).lives; ctx.Challenge != nil {
		setup.Level = tenShuffled
	} else if lives > 0 {
		keepCharm(ctx, "")
		setup.Options = map[string]string{livesOption: strconv.Itoa(lives)}
	}
	return shell.Begin(ctx, setup)
}

func newPlay(sitting *shell.Sitting, m *match) engine.Scene {
	charm := charmOf(sitting.Ctx)
	if m.State.Terms.Lives > rules.Lives {
		charm = nineLives
		sitting.Helped()
	} else if charm.lives > 0 {
		charm = charmNamed("")
	}
	p := &play{Sitting: sitting, ctx: sitting.Ctx, stage: newStage(sitting.Ctx, m, charm)}
	p.reins = reins{ctx: p.ctx, queue: &p.stage.queue, head: func() (steer.Heading, image.Point) {
		return m.State.Heading, p.stage.unzoomed(p.ctx.In.Pointer().At).Sub(p.stage.middle(m.State.Body[0]))
	}}
	m.Sit(0, referee.Mover[steer.Heading](func() steer.Heading { return m.State.Heading.Turned(p.reins.next()) }))
	return p
}

func (p *play) Manner() engine.Manner { return engine.Manner{Playing: true, RealTime: p.stage.moving} }

// Return has the snake wait again after a pause, as it does at a start.
func (p *play) Return() {
	if s := p.stage; s.moving && !s.game.Halted() {
		s.moving, s.queue, p.waiting = false, steer.Queue{}, true
	}
}

func (p *play) Menu() []engine.Entry { return []engine.Entry{p.EndEntry(p.finish)} }

func (p *play) Update() {
	s := p.stage
	if !s.game.Halted() {
		turned, onward := p.reins.steer()
		if !s.moving && (turned || onward) {
			s.setOff()
			p.waiting = false
		} else if turned {
			p.ctx.Sound.Play(cueTurn)
		}
	}
	s.update()
	if s.halted == 1 && !s.dead() {
		p.reward()
	}
	if s.match.Over() && !s.game.Halted() || s.halted >= interlude || s.halted > settle && (p.ctx.In.Pressed(input.Confirm) || p.ctx.In.Pressed(input.Click)) {
		p.goOn()
	}
}

// reward opens the next screen to practice, and gives any medal.
func (p *play) reward() {
	g := p.stage.game
	if p.stage.match.Setup.Level != ownScreen {
		reached := min(g.Stage+1, len(g.Terms.Screens)-1)
		careerFile.Merge(p.ctx.Saves(), func(c *career) { c.Reached = max(c.Reached, reached) })
	}
	if rank, ok := medalFor(g.Stage+1, g.speed); ok && !g.Terms.OneLap {
		p.Award(rank)
	}
}

// medalFor is the medal that comes with clearing so many screens, if any does.
func medalFor(cleared, speed int) (engine.Rank, bool) {
	rank, ok := map[int]engine.Rank{1: engine.Bronze, 6: engine.Silver, 10: engine.Gold}[cleared]
	return rank, ok && (rank != engine.Gold || speed >= speedOption.Default)
}

func (p *play) goOn() {
	s := p.stage
	switch {
	case s.match.Over():
		if s.dead() {
			p.ctx.Sound.Play(cueOver)
		}
		p.finish()
	case !s.dead() && s.game.Number() == len(s.game.Terms.Screens):
		s.resume()
		p.ctx.Push(newEnding(p.ctx, s.charm, s.game.Score))
	default:
		s.resume()
	}
}

func (p *play) finish() {
	g := p.stage.game
	where := g.Screen.Name
	if g.Lap() > 0 {
		where += fmt.Sprintf(" in helping %d", g.Lap()+1)
	}
	result := shell.Result{
		Title: "Game over", Headline: ui.Count(g.Score, "point", "points"),
		Lines: []string{ui.Count(g.Score/rules.MealScore, "person", "people") + " eaten, as far as " + where + "."},
	}
	switch {
	case !g.Terms.OneLap:
		result.Again = func() engine.Scene { return start(p.ctx) }
		result.Lines = append(result.Lines, "The table knows the name of "+charms[g.Steps%len(charms)].riddle+".")
		result.AskName, result.Named = true, func(name string) { recognise(p.ctx, name) }
	case len(g.People) == 0:
		result.Title, result.Headline = g.Screen.Name, "All gone!"
		result.Lines = []string{fmt.Sprintf("%s, with %s left.", ui.Count(g.Score, "point", "points"), ui.Count(g.Lives, "life", "lives"))}
	case p.stage.match.Setup.Level != ownScreen:
		result.Again = func() engine.Scene { return shell.Begin(p.ctx, referee.Setup{Level: strconv.Itoa(g.Number())}) }
		result.Lines = append(result.Lines, "Practice stays off the table.")
	}
	if g.Terms.OneLap && len(g.People) > 0 {
		result.Jingle = engine.TuneLose
	}
	p.Finish(result)
}

func (p *play) Draw(dst *ebiten.Image) {
	s := p.stage
	s.draw(dst)
	hints := []ui.Hint{ui.Says("Pause", input.Pause)}
	if !s.moving {
		s.zoomed(dst, func(dst *ebiten.Image) {
			s.land().drawWays(dst, tour.Link{At: s.game.Body[0], Heading: s.game.Heading}, s.tick)
		})
		hints = append(p.reins.hints(), hints...)
	}
	if !p.waiting && !p.Finished {
		s.drawNews(dst)
	}
	ui.HintBar{Rect: footing, Align: gfx.Right}.Draw(dst, &p.ctx.Env, hints...)
}
