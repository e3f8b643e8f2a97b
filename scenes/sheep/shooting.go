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
	cheerTicks  = 90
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
		p.panel.Focus(p.forest)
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

// sights is the grid that a person shoots at, as a gadget.
type sights struct {
	*stage
	on   grid
	fire func()
}

func (s *sights) Area() image.Rectangle { return s.on.area() }

func (s *sights) Spot() image.Rectangle { return s.on.square(s.aim) }

func (s *sights) Draw(*ebiten.Image, *ui.Env, ui.Look) {}

func (s *sights) Use(env *ui.Env, e ui.Event) bool {
	step := env.In.Direction()
	aim := inGrid(s.aim.X+step.X, s.aim.Y+step.Y)
	if aim != s.aim {
		env.Sound.Play(ui.CueMove)
	}
	s.aim = aim
	if e.Point {
		s.aim = s.on.nearest(e.At)
	}
	if e.Confirm || e.Click {
		s.fire()
	}
	return true
}

// ending gives the screen to the winners, and reports whether it is time for the result.
func (s *stage) ending() bool {
	const unhurried = 30 // a press before this was meant as another shot
	in, age := s.ctx.In, s.tick-s.lastAt
	done := age >= endingDelay+cheerTicks || age > unhurried && (in.Pressed(input.Confirm) || in.Pressed(input.Click))
	if !s.staged && (done || age >= endingDelay) {
		winner, _ := s.game.Winner()
		s.staged, s.bits, s.shake = true, gfx.Particles{}, 0
		s.ctx.Sound.Play([]string{cueWin, cueLose}[winner])
	}
	return done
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
	} else {
		result.Lines = append(result.Lines, "Still prowling: "+survivors(p.game.View(battle.Player), battle.WolfNames))
	}
	if p.against == alpha && p.saved.Habits.EdgeLiking() > 0 {
		result.Lines = append(result.Lines, "Alpha has noticed that you like the edges.")
	}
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
