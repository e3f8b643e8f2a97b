package pilot

import (
	"math/rand/v2"

	"coverdisk/engine/steer"
	"coverdisk/scenes/cycle/race"
)

// rider is anything that takes a seat for one round.
type rider func(seat int, seed uint64) func(*race.View) steer.Turn

func computer(strength Strength) rider {
	return func(seat int, seed uint64) func(*race.View) steer.Turn {
		p := New(strength, seat, seed)
		return func(v *race.View) steer.Turn {
			p.Look(v)
			return p.Turn()
		}
	}
}

// yardstick takes the free cell of most worth. Of equals it rides straight
// on, or else picks by lot.
func yardstick(worth func(v *race.View, seat int, cell race.Cell) int) rider {
	return func(seat int, seed uint64) func(*race.View) steer.Turn {
		luck := rand.New(rand.NewPCG(seed, uint64(seat)+99))
		return func(v *race.View) steer.Turn {
			me, best, most := v.Riders[seat], steer.Straight, -1
			side := steer.Turn(2*luck.IntN(2) - 1)
			for _, turn := range []steer.Turn{steer.Straight, side, -side} {
				if cell := me.At.Next(me.Heading.Turned(turn)); !v.Grid[cell] {
					if w := worth(v, seat, cell); w > most {
						best, most = turn, w
					}
				}
			}
			return best
		}
	}
}

var (
	greedy = yardstick(func(v *race.View, _ int, cell race.Cell) int {
		size, _ := reach(v.Grid, cell)
		return size
	})
	voronoi = yardstick(func(v *race.View, seat int, cell race.Cell) int {
		var t race.Territory
		grid, heads := v.Grid, v.Heads()
		grid[cell], heads[seat] = true, cell
		t.Divide(&grid, heads)
		return t.Size[seat]
	})
)

// reach counts the free cells that can be reached from a cell, and returns
// the grid with those filled in.
func reach(grid race.Grid, from race.Cell) (int, race.Grid) {
	var queue [race.Cells]race.Cell
	queue[0], grid[from] = from, true
	end := 1
	for i := 0; i < end; i++ {
		for _, step := range &race.Around {
			if next := queue[i] + step; !grid[next] {
				grid[next], queue[end] = true, next
				end++
			}
		}
	}
	return end - 1, grid
}

// ride plays a round in the open arena, and returns the winner or -1. Watch
// sees the round before each move, and may call it off.
func ride(seed uint64, riders [race.Riders]rider, watch func(*race.View) bool) int {
	round := race.NewRound(race.Arenas[0], race.LastRiding, seed)
	var steering [race.Riders]func(*race.View) steer.Turn
	for seat, r := range riders {
		steering[seat] = r(seat, seed)
	}
	for !round.Over() {
		if watch != nil && !watch(&round.View) {
			return -1
		}
		var turns [race.Riders]steer.Turn
		for _, seat := range round.Riding() {
			turns[seat] = steering[seat](&round.View)
		}
		round.Step(turns)
	}
	return append(round.Riding(), -1)[0]
}

// seated puts the hero on the seat that a round's number gives, between two rivals.
func seated(round int, hero, rival rider) (seat int, riders [race.Riders]rider) {
	riders = [race.Riders]rider{rival, rival, rival}
	riders[round%race.Riders] = hero
	return round % race.Riders, riders
}
