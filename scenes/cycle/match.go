package cycle

import (
	"fmt"
	"slices"
	"strings"

	"coverdisk/engine"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/scenes/cycle/pilot"
	"coverdisk/scenes/cycle/race"
	"coverdisk/scenes/shell"
)

// Ticks after a crash.
const (
	settle   = 30  // until presses count again, so that a late turn skips nothing
	verdict  = 75  // until the result is shown
	autoNext = 240 // until the computers go on by themselves
)

// match is the scene of play: one round, or rounds until someone has the wins.
type match struct {
	ctx       *engine.Context
	seats     seating
	strengths [race.Riders]pilot.Strength
	ending    race.Ending
	score     race.Match
	rounds    int // begun
	ride      *ride
	countdown ui.Countdown
	hurried   bool
	closed    bool // the result is up
	unmanned  int  // ticks since the last person crashed
	ended     int  // ticks since the round did
}

func newMatch(ctx *engine.Context, seats seating) *match {
	m := &match{ctx: ctx, seats: seats, ending: race.Ending(ctx.Chosen(endingOption)), score: race.Match{Goal: goals[ctx.Chosen(goalOption)]}}
	for seat, option := range strengthOptions {
		m.strengths[seat] = pilot.Strength(ctx.Chosen(option))
	}
	m.nextRound()
	return m
}

func (m *match) nextRound() {
	m.ride = newRide(m.ctx, arenaOf(m.ctx.Chosen(arenaOption), m.rounds), m.ending, paces[m.ctx.Chosen(speedOption)], m.seats, m.strengths)
	m.rounds, m.hurried, m.unmanned, m.ended = m.rounds+1, false, 0, 0
	m.countdown.Start()
}

func (m *match) Manner() engine.Manner { return engine.Manner{Playing: true, RealTime: m.ended == 0} }

func (m *match) Leave() { m.ride.silence() }

// Return counts down again after a pause, so that everyone finds their cycle.
func (m *match) Return() {
	if m.ended == 0 && len(m.peopleRiding()) > 0 {
		m.countdown.Start()
	}
}

func (m *match) peopleRiding() []int {
	return slices.DeleteFunc(m.ride.round.Riding(), func(seat int) bool { return m.seats[seat] == nil })
}

// unplugged is a seat whose rider's pad is missing, or -1.
func (m *match) unplugged() int {
	for _, seat := range m.peopleRiding() {
		if m.ended == 0 && !m.ctx.In.Connected(m.seats[seat].source) {
			return seat
		}
	}
	return -1
}

func (m *match) Menu() []engine.Entry {
	seat := m.unplugged()
	if seat < 0 {
		return nil
	}
	return []engine.Entry{{Label: "Computer rides " + riders[seat].name, Tip: "Go on without the missing gamepad", Do: func() {
		m.seats[seat], m.ride.pilots[seat] = nil, pilot.New(m.strengths[seat], seat, 0)
		m.ride.pilots[seat].Look(&m.ride.round.View)
	}}}
}

func (m *match) confirmed() bool {
	return m.ctx.In.Pressed(input.Confirm) || m.ctx.In.Pressed(input.Click)
}

func (m *match) Update() {
	m.ride.animate()
	if m.unplugged() >= 0 {
		m.countdown.Start()
		return
	}
	m.countdown.Update(&m.ctx.Env)
	switch {
	case m.ride.round.Over():
		m.ride.glide()
		m.conclude()
	case m.countdown.Waiting():
	case len(m.peopleRiding()) > 0:
		m.steer()
		m.ride.glide()
	default:
		if m.unmanned++; m.unmanned > settle && m.confirmed() {
			m.hurried = !m.hurried
			m.ctx.Sound.Play(ui.CueToggle)
		}
		if m.hurried {
			m.ride.hurry()
		} else {
			m.ride.glide()
		}
	}
}

func (m *match) steer() {
	for _, seat := range m.peopleRiding() {
		heading := m.ride.round.Riders[seat].Heading
		if m.seats[seat].steer(m.ctx, seat, &m.ride.queues[seat], heading, m.ride.position(seat)) {
			m.ride.soundTurn(seat, 0)
		}
	}
}

// conclude counts a finished round, and goes on to the next or to the result.
func (m *match) conclude() {
	if m.ended++; m.ended == 1 {
		m.score.Count(m.ride.round)
		m.reward()
	}
	switch pressed := m.ended > settle && m.confirmed(); {
	case m.ended == settle:
		m.ctx.Sound.Play(m.fanfare())
	case m.finished() && (pressed || m.ended >= verdict):
		m.closed = true
		shell.Finish(m.ctx, m.result())
	case pressed || m.ended >= autoNext && m.seats.people() == 0:
		m.nextRound()
	}
}

func (m *match) finished() bool {
	_, decided := m.score.Champion()
	return decided || m.score.Goal == singleRound
}

func (m *match) fanfare() string {
	switch {
	case len(m.ride.round.Riding()) == 0:
		return cueDraw
	case m.finished() && m.score.Goal != singleRound:
		return cueMatch
	}
	return cueRound
}

// outcome says how the round ended.
func (m *match) outcome() string {
	switch riding := m.ride.round.Riding(); len(riding) {
	case 0:
		return "Nobody wins"
	case 1:
		return riders[riding[0]].name + " wins!"
	default:
		return riders[riding[0]].name + " and " + riders[riding[1]].name + " win!"
	}
}

// who names the person or computer on a seat.
func (m *match) who(seat int) string {
	if p := m.seats[seat]; p != nil {
		return p.String()
	}
	return strengthNames[m.strengths[seat]]
}

func (m *match) result() shell.Result {
	result := shell.Result{Title: "The round is over", Headline: m.outcome(), Again: func() engine.Scene { return newMatch(m.ctx, m.seats) }}
	if champion, alone := m.score.Champion(); alone {
		result.Headline, result.Area = riders[champion].name+" wins!", resultArea
	}
	if m.score.Goal != singleRound {
		result.Title = "The match is over"
	}
	for seat, rider := range riders {
		record := fmt.Sprintf("rode %d cells", len(m.ride.round.Trails[seat])-1)
		if m.score.Goal != singleRound {
			record = "won " + ui.Count(m.score.Wins[seat], "round", "rounds")
		} else if m.ride.round.Riders[seat].Crashed {
			record += " and crashed"
		}
		result.Lines = append(result.Lines, fmt.Sprintf("%s (%s) %s", rider.name, strings.ToLower(m.who(seat)), record))
	}
	return result
}
