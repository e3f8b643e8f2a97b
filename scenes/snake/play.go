package snake

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/steer"
	"coverdisk/engine/store"
	"coverdisk/engine/ui"
	"coverdisk/scenes/shell"
	"coverdisk/scenes/snake/hunt"
	"coverdisk/scenes/snake/level"
)

// outing is what the player chose to play.
type outing struct {
	kind    outingKind
	screens []*level.Screen
	first   int
}

type outingKind int

const (
	forScore outingKind = iota
	forPractice
	ownScreen
)

func fullGame() outing { return outing{kind: forScore, screens: level.Ten()} }

// settle is for how many ticks after a death presses are ignored, so that a
// turn that came too late does not start the next life.
const settle = 30

// play is the scene in which a person steers.
type play struct {
	ctx      *engine.Context
	outing   outing
	stage    *stage
	mode     int
	moves    hunt.Moves
	waiting  bool // for a press after a pause
	recorded bool
}

func newPlay(ctx *engine.Context, o outing) *play {
	p := &play{ctx: ctx, outing: o, mode: ctx.Chosen(modeOption)}
	charm := charmOf(ctx)
	if charm.lives > 0 && (ctx.Challenged() || o.kind != forScore) {
		charm = charmNamed("")
	} else if charm.lives > 0 {
		keepCharm(ctx, "")
	}
	p.stage = newStage(ctx, hunt.Rules{
		Screens: o.screens, First: o.first, Lives: max(hunt.Lives, charm.lives),
		Stampede: p.mode == stampede, Shuffled: ctx.Challenged(), Seed: ctx.Seed(),
	}, ctx.Chosen(speedOption), charm)
	return p
}

// counts reports whether this game can earn a score and medals.
func (p *play) counts() bool { return p.outing.kind == forScore && p.stage.charm.lives == 0 }

func (p *play) Manner() engine.Manner { return engine.Manner{Playing: true, RealTime: p.stage.moving} }

// Return has the snake wait again after a pause, as it does at a start.
func (p *play) Return() {
	if s := p.stage; s.moving && !s.game.Halted() {
		s.moving, s.queue, p.waiting = false, steer.Queue{}, true
	}
}

// Leave keeps the score of a game that is given up.
func (p *play) Leave() {
	if result := p.result(); !p.recorded && result.Table != nil {
		p.ctx.Record(*result.Table, result.Score, result.Replay)
	}
}

func (p *play) Menu() []engine.Entry {
	return []engine.Entry{{Label: "End this game", Tip: "Stop here, with the score that you have", Do: p.finish}}
}

func (p *play) Update() {
	s := p.stage
	if !s.game.Halted() {
		turned, onward := p.steer()
		if !s.moving && (turned || onward) {
			s.setOff()
			p.waiting = false
		} else if turned {
			p.ctx.Sound.Play(cueTurn)
		}
	}
	s.update(p.nextTurn)
	if s.halted == 1 && !s.dead() {
		p.reward()
	}
	if s.halted >= interlude || s.halted > settle && (p.ctx.In.Pressed(input.Confirm) || p.ctx.In.Pressed(input.Click)) {
		p.goOn()
	}
}

func (p *play) nextTurn() steer.Turn {
	p.follow()
	turn := p.stage.queue.Next()
	p.moves = append(p.moves, p.stage.game.Heading.Turned(turn))
	return turn
}

// reward opens the next screen to practice, and gives any medal.
func (p *play) reward() {
	g := p.stage.game
	if p.outing.kind != ownScreen {
		careerFile.Change(p.ctx.Saves(), func(c *career) { c.Reached = max(c.Reached, min(g.Stage+1, len(g.Rules.Screens)-1)) })
	}
	if rank, ok := medalFor(g.Stage+1, p.stage.speed); ok && p.counts() {
		p.ctx.Award(rank)
	}
}

// medalFor is the medal that comes with clearing so many screens, if any does.
func medalFor(cleared, speed int) (engine.Rank, bool) {
	rank, ok := map[int]engine.Rank{1: engine.Bronze, 6: engine.Silver, 10: engine.Gold}[cleared]
	return rank, ok && (rank != engine.Gold || speed >= speedOption.Default)
}

func (p *play) goOn() {
	s := p.stage
	switch lapped := !s.dead() && s.game.Number() == len(p.outing.screens); {
	case s.game.Over():
		p.ctx.Sound.Play(cueOver)
		p.finish()
	case lapped && p.outing.kind != forScore:
		p.finish()
	case lapped:
		s.resume()
		p.ctx.Push(newEnding(p.ctx, s.charm, s.game.Score))
	default:
		s.resume()
	}
}

func (p *play) finish() {
	p.recorded = true
	shell.Finish(p.ctx, p.result())
}

func (p *play) result() shell.Result {
	g, again := p.stage.game, p.outing
	where := fmt.Sprintf("screen %d", g.Stage+1)
	result := shell.Result{
		Title: "Game over", Headline: ui.Count(g.Score, "point", "points"),
		Lines: []string{ui.Count(g.Score/hunt.MealScore, "person", "people") + " eaten, as far as " + g.Screen.Name + "."},
		Again: func() engine.Scene { return newPlay(p.ctx, again) },
	}
	switch {
	case p.outing.kind != forScore && len(g.People) == 0:
		result.Title, result.Headline = g.Screen.Name, "All gone!"
		result.Lines = []string{fmt.Sprintf("%s, with %s left.", ui.Count(g.Score, "point", "points"), ui.Count(g.Lives, "life", "lives"))}
	case p.outing.kind == forPractice:
		again.first = g.Number() - 1
		result.Lines = append(result.Lines, "Practice stays off the table.")
	case p.stage.charm.lives > 0:
		result.Lines = append(result.Lines, "Nine lives stay off the table.")
	case p.counts() && g.Score > 0:
		table := tableOf(p.mode, p.stage.speed)
		result.Table, result.Score = &table, store.Score{Value: int64(g.Score), Tie: -int64(g.Steps), Detail: where}
		result.Replay = recordingOf(g.Rules, p.stage.speed, p.moves)
		result.AskName, result.Named = true, func(name string) { recognise(p.ctx, name) }
	}
	return result
}

func (p *play) Draw(dst *ebiten.Image) {
	s := p.stage
	s.draw(dst)
	hints := []ui.Hint{ui.Says("Pause", input.Pause)}
	if !s.moving {
		p.drawWays(dst)
		hints = append(p.steeringHints(), hints...)
	}
	if !p.waiting && !p.recorded {
		s.drawNews(dst)
	}
	ui.HintBar{Rect: footing, Align: gfx.Right}.Draw(dst, &p.ctx.Env, hints...)
}

func (p *play) steeringHints() []ui.Hint {
	switch {
	case p.ctx.In.Device() != input.Mouse:
		return []ui.Hint{ui.Says("Steer to set off", ui.Arrows...)}
	case p.points():
		return []ui.Hint{ui.Says("Click or hold where you want to go", input.Click)}
	}
	return []ui.Hint{ui.Says("Turn to set off", turnLeft, turnRight)}
}

// drawWays points out where a waiting snake can go.
func (p *play) drawWays(dst *ebiten.Image) {
	s := p.stage
	for _, turn := range steer.Turns {
		heading := s.game.Heading.Turned(turn)
		if next := s.game.Body[0].Add(heading.Step()); s.game.Screen.Tiles.At(next).Open() {
			nudge := heading.Step().Mul(3 + gfx.Round(2*gfx.Wave(s.tick, 40)))
			gfx.Pose{Centred: true, Turns: int(heading)}.Draw(dst, "snake/arrow", 0, s.middle(next).Add(nudge))
		}
	}
}
