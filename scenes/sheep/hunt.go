package sheep

import (
	"fmt"
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/store"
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
		p.shoot(p.think().Shot)
		p.mind = nil
		p.save()
	}
}

func (p *play) fire() {
	if p.letWolvesShoot(); !p.game.Over() {
		p.shoot(p.aim)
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
		Title: "Against " + p.against.String(), Headline: "You lose", Replay: record(p.game, p.against), Again: p.again, Area: p.laidOut.result,
		Lines: []string{
			fmt.Sprintf("You: %s, %d%% accuracy", ui.Count(mine.Shots, "shot", "shots"), mine.Accuracy()),
			fmt.Sprintf("%s: %s, %d%% accuracy", p.against, ui.Count(theirs.Shots, "shot", "shots"), theirs.Accuracy()),
		},
	}
	if winner, _ := p.game.Winner(); winner == battle.Player {
		table, sheep := p.against.table(), p.game.View(battle.Computer)
		result.Headline, result.Table = "You win!", &table
		result.Score = store.Score{Value: int64(mine.Shots), Tie: int64(sheep.Survivors()), Detail: fmt.Sprintf("%d sheep left", sheep.Survivors())}
		result.Lines = append(result.Lines, "Still grazing: "+survivors(sheep, battle.SheepNames))
		p.ctx.Sound.Play(cueWin)
		awardWin(p.ctx, p.against, mine.Shots)
	} else {
		result.Lines = append(result.Lines, "Still prowling: "+survivors(p.game.View(battle.Player), battle.WolfNames))
		p.ctx.Sound.Play(cueLose)
	}
	p.finished = true
	p.saved.Habits.Learn(p.flock)
	if p.against == alpha && p.saved.Habits.EdgeLiking() > 0 {
		result.Lines = append(result.Lines, "Alpha has noticed that you like the edges.")
	}
	p.save()
	p.bits, p.shake = gfx.Particles{}, 0
	shell.Finish(p.ctx, result)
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
