package cycle

import (
	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/ui"
	"coverdisk/scenes/cycle/pilot"
	"coverdisk/scenes/cycle/race"
)

const (
	headStart    = 60  // cells, so that there are trails to see at once
	previewTicks = 900 // after which a round is hurried on
)

// preview is the computer racing itself, on a tour of the arenas.
type preview struct {
	ctx    *engine.Context
	ride   *ride
	rounds int
	ended  int
}

func newPreview(ctx *engine.Context) engine.Scene {
	p := &preview{ctx: ctx}
	p.nextRound()
	for range headStart {
		p.ride.step(false)
	}
	return p
}

func (p *preview) nextRound() {
	strengths := [race.Riders]pilot.Strength{pilot.Racer, pilot.Racer, pilot.Racer}
	p.ride = newRide(p.ctx, arenaOf(len(race.Arenas), p.rounds), race.LastRiding, paces[len(paces)-1], seating{}, strengths)
	p.rounds, p.ended = p.rounds+1, 0
}

func (p *preview) Update() {
	if p.ride.animate(); p.ride.tick > previewTicks {
		p.ride.hurry()
	} else {
		p.ride.glide()
	}
	if p.ride.round.Over() {
		if p.ended++; p.ended > verdict {
			p.nextRound()
		}
	}
}

func (p *preview) Draw(dst *ebiten.Image) {
	p.ride.draw(dst)
	column := ui.Columns(plates, race.Riders, 8)
	for seat, rider := range p.ride.round.Riders {
		plate(dst, column(), seat, !rider.Crashed)
	}
}
