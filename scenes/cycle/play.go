package cycle

import (
	"slices"

	"coverdisk/engine"
	"coverdisk/engine/input"
	"coverdisk/engine/referee"
	"coverdisk/engine/steer"
	"coverdisk/engine/ui"
	"coverdisk/scenes/shell"
)

// play is the scene in which people ride, or watch the computers.
type play struct {
	*stage
	*shell.Sitting
	countdown ui.Countdown
	hurried   bool
	unmanned  int // ticks since the last person crashed
}

func newPlay(sitting *shell.Sitting, m *match) engine.Scene {
	p := &play{stage: newStage(sitting.Ctx, m), Sitting: sitting}
	for seat, person := range m.Setup.Seats {
		if person != nil {
			m.Sit(seat, referee.Mover[steer.Turn](func() steer.Turn { return p.ride.queues[seat].Next() }))
		}
	}
	p.countdown.Start()
	return p
}

func (p *play) seats() []*referee.Person { return p.match.Setup.Seats }

func (p *play) Manner() engine.Manner {
	return engine.Manner{Playing: true, RealTime: p.ended == 0, Company: shell.People(p.seats()) > 0 && p.match.Moves() > 0}
}

// Return counts down again after a pause, so that everyone finds their cycle.
func (p *play) Return() {
	if p.ended == 0 && len(p.peopleRiding()) > 0 {
		p.countdown.Start()
	}
}

func (p *play) peopleRiding() []int {
	return slices.DeleteFunc(p.ride.round.Riding(), func(seat int) bool { return p.seats()[seat] == nil })
}

// unplugged is a seat whose rider's pad is missing, or -1.
func (p *play) unplugged() int {
	for _, seat := range p.peopleRiding() {
		if p.ended == 0 && !p.ctx.In.Connected(input.Source(p.seats()[seat].Device)) {
			return seat
		}
	}
	return -1
}

func (p *play) Menu() []engine.Entry {
	entries := []engine.Entry{p.RestartEntry()}
	if seat := p.unplugged(); seat >= 0 && p.ctx.Challenge == nil {
		entries = slices.Insert(entries, 0, engine.Entry{Label: "Computer rides " + riders[seat].name, Tip: "Go on without the missing gamepad", Do: func() {
			p.match.Setup.Seats = slices.Clone(p.seats()) // a save in the background may be reading them
			p.match.Setup.Seats[seat] = nil
			p.match.Sit(seat, nil)
		}})
	}
	return entries
}

func (p *play) confirmed() bool {
	return p.ctx.In.Pressed(input.Confirm) || p.ctx.In.Pressed(input.Click)
}

func (p *play) Update() {
	p.ride.animate()
	if p.unplugged() >= 0 {
		p.countdown.Start()
		return
	}
	p.countdown.Update(&p.ctx.Env)
	switch {
	case p.ride.stopped():
		p.conclude()
	case p.countdown.Waiting():
	case len(p.peopleRiding()) > 0:
		p.steer()
		p.ride.glide()
	default:
		p.unmanned++
		if p.unmanned > settle && p.confirmed() {
			p.hurried = !p.hurried
			p.ctx.Sound.Play(ui.CueToggle)
		}
		if p.hurried {
			p.ride.hurry()
		} else {
			p.ride.glide()
		}
	}
}

func (p *play) steer() {
	for _, seat := range p.peopleRiding() {
		if steerFor(p.ctx, seat, *p.seats()[seat], &p.ride.queues[seat], p.ride.round.Riders[seat].Heading, p.ride.position(seat)) {
			p.ride.soundTurn(seat, 0)
		}
	}
}

// conclude goes on from a finished round, to the next or to the result.
func (p *play) conclude() {
	p.linger()
	if p.ended == 1 {
		p.reward()
	}
	switch pressed := p.ended > settle && p.confirmed(); {
	case p.match.Over() && (pressed || p.ended >= verdict):
		p.Finish(p.result())
	case pressed || p.ended >= autoNext && shell.People(p.seats()) == 0:
		p.nextRound()
		p.hurried, p.unmanned = false, 0
		p.countdown.Start()
	}
}
