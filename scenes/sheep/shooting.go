package sheep

import (
	"fmt"
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/scenes/sheep/battle"
	"coverdisk/scenes/sheep/fuzzy"
	"coverdisk/scenes/shell"
)

// How long the eye is given, in ticks. A press cuts each short, and none of
// them waits for a sound.
const (
	replyDelay  = 34
	killDelay   = 70
	endingDelay = 110
)

// pause is how long the last shot should be left to sink in.
func (s *stage) pause() int {
	if shots := s.game.Shots(); len(shots) > 0 && shots[len(shots)-1].Outcome == battle.Kill {
		return killDelay
	}
	return replyDelay
}

func (p *play) think() fuzzy.Thought {
	return think(p.against.brain(p.saved.Habits), p.game, battle.Computer)
}

func (p *play) updateHunt() {
	if p.ctx.In.Device() != input.Mouse {
		p.panel.Focus(forest{p})
	}
	if p.tick-p.lastAt >= p.pause() {
		p.letWolvesShoot()
	}
	p.panel.Update()
}

func (p *play) letWolvesShoot() {
	if p.game.Turn() == battle.Computer && !p.game.Over() {
		p.mind = nil
		p.strike(p.match.Step())
	}
}

func (p *play) fire() {
	p.letWolvesShoot()
	if p.game.Over() {
		return
	}
	shot, err := p.match.Play(p.aim)
	if err != nil {
		p.ctx.Sound.Play(cueBlocked)
		p.say(fmt.Sprintf("You have tried %s already. Shoot again.", p.aim))
		return
	}
	p.strike(shot)
}

// strike lands a shot. The last one is rewarded and learnt from at once, in case the player does not stay.
func (p *play) strike(shot battle.Shot) {
	p.land(shot)
	if !shot.Won {
		return
	}
	if shot.Side == battle.Player {
		p.awardWin()
	}
	if p.ctx.Challenge == nil {
		flock := p.flock
		p.saved.Habits = saveFile.Change(p.ctx.Saves(), func(s *save) { s.Habits.Learn(flock) }).Habits
	}
}

// forest is the computer's grid as a gadget.
type forest struct{ *play }

func (f forest) Area() image.Rectangle { return f.laidOut.wolves.area() }

func (f forest) Spot() image.Rectangle { return f.laidOut.wolves.square(f.aim) }

func (f forest) Draw(*ebiten.Image, *ui.Env, ui.Look) {}

func (f forest) Use(env *ui.Env, e ui.Event) bool {
	step := env.In.Direction()
	aim := inGrid(f.aim.X+step.X, f.aim.Y+step.Y)
	if aim != f.aim {
		env.Sound.Play(ui.CueMove)
	}
	if f.aim = aim; e.Point {
		f.aim = f.laidOut.wolves.nearest(e.At)
	}
	if e.Confirm || e.Click {
		f.fire()
	}
	return true
}

func (p *play) updateEnding() {
	const unhurried = 30 // a press before this was meant as another shot
	in, age := p.ctx.In, p.tick-p.lastAt
	if age >= endingDelay || age > unhurried && (in.Pressed(input.Confirm) || in.Pressed(input.Click)) {
		p.finish()
	}
}

func (p *play) finish() {
	mine, theirs := p.game.Tally(battle.Player), p.game.Tally(battle.Computer)
	result := shell.Result{
		Title: "Against " + p.against.String(), Headline: "You lose", Jingle: engine.TuneLose, Again: p.again, Area: p.laidOut.result,
		Lines: []string{
			fmt.Sprintf("You: %s, %d%% accuracy", ui.Count(mine.Shots, "shot", "shots"), mine.Accuracy()),
			fmt.Sprintf("%s: %s, %d%% accuracy", p.against, ui.Count(theirs.Shots, "shot", "shots"), theirs.Accuracy()),
		},
	}
	if winner, _ := p.game.Winner(); winner == battle.Player {
		result.Headline, result.Jingle = "You win!", engine.TuneWin
		result.Lines = append(result.Lines, "Still grazing: "+survivors(p.game.View(battle.Computer), battle.SheepNames))
		p.ctx.Sound.Play(cueWin)
	} else {
		result.Lines = append(result.Lines, "Still prowling: "+survivors(p.game.View(battle.Player), battle.WolfNames))
		p.ctx.Sound.Play(cueLose)
	}
	if p.against == alpha && p.saved.Habits.EdgeLiking() > 0 {
		result.Lines = append(result.Lines, "Alpha has noticed that you like the edges.")
	}
	p.bits, p.shake = gfx.Particles{}, 0
	p.Finish(result)
}

func survivors(seen battle.View, names [battle.Animals]string) string {
	var alive []string
	for i, name := range names {
		if seen.Alive(i) {
			alive = append(alive, name)
		}
	}
	return strings.Join(alive, ", ")
}
