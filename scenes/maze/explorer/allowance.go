package explorer

import (
	"slices"

	"coverdisk/engine/steer"
	"coverdisk/scenes/maze/plan"
	"coverdisk/scenes/maze/walk"
)

const (
	trials = 19
	// mostTried is the most passages in which trials are quick enough.
	mostTried = 6000
	// bearings is the time to look about, at the start and at forks.
	bearings = 25 * walk.Second
	shortest = 60 * walk.Second
)

// Allowance is the ticks allowed for a maze. The explorer tries it nineteen
// times, with other whims each time, and the second slowest try sets the clock:
// a twentieth would beat that nine times in ten. A person gets a third more,
// for thinking.
//
// There is always time to walk two thirds of the passages, so that the clock
// grows with the maze and does not tell how near the exit is. A maze too large
// for trials gets what they give a winding one: seven quarters of them.
//
// Replays rest on it, so nothing that it uses may change.
func Allowance(m *plan.Maze) int {
	once := m.Passages * walk.StepTicks
	ticks := once * 7 / 4
	if m.Passages <= mostTried {
		var tries [trials]int
		for i := range tries {
			tries[i] = try(m, uint64(i))
		}
		slices.Sort(tries[:])
		ticks = max(tries[trials-2]*4/3, once*2/3)
	}
	const round = 5 * walk.Second
	return max((bearings+ticks+round-1)/round*round, shortest)
}

// try is how long the explorer takes to get out, a step and a quarter turn at a time.
func try(m *plan.Maze, seed uint64) (ticks int) {
	sight := walk.NewSight(m.Plan)
	mind := newMind(eyes{m, sight}, m.Size(), seed)
	for at, facing := m.Start, m.Facing; m.Distance(at) > 0; {
		sight.Look(at, facing)
		switch mind.stride(at, facing) {
		case walk.StepAhead:
			at, ticks = at.Add(facing.Step()), ticks+walk.StepTicks
		case walk.FaceLeft:
			facing, ticks = facing.Turned(steer.ToLeft), ticks+walk.TurnTicks
		default:
			facing, ticks = facing.Turned(steer.ToRight), ticks+walk.TurnTicks
		}
	}
	return ticks
}
