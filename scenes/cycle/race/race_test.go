package race

import (
	"image"
	"slices"
	"testing"

	"coverdisk/engine/steer"
)

func at(x, y int, h steer.Heading) Rider { return Rider{At: CellAt(image.Pt(x, y)), Heading: h} }

func TestCrashes(t *testing.T) {
	clear := at(40, 30, steer.Right)
	for name, c := range map[string]struct {
		riders [Riders]Rider
		turn   steer.Turn // the first rider's, at every step
		step   int
		want   []int
	}{
		"the top edge":             {[Riders]Rider{at(5, 1, steer.Up), at(9, 9, steer.Down), clear}, steer.Straight, 2, []int{0}},
		"the right edge":           {[Riders]Rider{at(77, 1, steer.Right), at(9, 9, steer.Down), clear}, steer.Straight, 3, []int{0}},
		"its own trail":            {[Riders]Rider{at(5, 5, steer.Up), at(9, 9, steer.Down), clear}, steer.ToLeft, 4, []int{0}},
		"another's trail":          {[Riders]Rider{at(5, 9, steer.Right), at(9, 9, steer.Down), clear}, steer.Straight, 4, []int{0}},
		"two that enter one cell":  {[Riders]Rider{at(5, 5, steer.Right), at(9, 5, steer.Left), clear}, steer.Straight, 2, []int{0, 1}},
		"two that would swap":      {[Riders]Rider{at(5, 5, steer.Right), at(8, 5, steer.Left), clear}, steer.Straight, 2, []int{0, 1}},
		"three that enter a cell ": {[Riders]Rider{at(5, 5, steer.Right), at(7, 5, steer.Left), at(6, 6, steer.Up)}, steer.Straight, 1, []int{0, 1, 2}},
	} {
		round := roundFrom(Arenas[0].Grid(), c.riders, LastRiding)
		step, crashed := 0, []int(nil)
		for ; crashed == nil; step++ {
			crashed = round.Step([Riders]steer.Turn{c.turn})
		}
		if step != c.step || !slices.Equal(crashed, c.want) {
			t.Errorf("%s: %v crashed at step %d, want %v at %d", name, crashed, step, c.want, c.step)
		}
	}
}

func TestEndings(t *testing.T) {
	for ending, want := range map[Ending][Riders]int{LastRiding: {0, 0, 1}, FirstCrash: {0, 1, 1}} {
		round := roundFrom(Arenas[0].Grid(), [Riders]Rider{at(5, 1, steer.Up), at(9, 4, steer.Up), at(20, 30, steer.Up)}, ending)
		match := Match{Terms: Terms{Goal: 1}, Round: round}
		for !round.Over() {
			match.Step(make([]steer.Turn, Riders))
		}
		if _, decided := match.Champion(); match.Wins != want || decided != (ending == LastRiding) {
			t.Errorf("ending %d: wins %v, decided %v", ending, match.Wins, decided)
		}
	}
}

func TestStartsAreEvenAndSafe(t *testing.T) {
	for _, arena := range Arenas {
		grid, free := arena.Grid(), 0
		for _, taken := range grid {
			if !taken {
				free++
			}
		}
		var territory Territory
		for seed := range uint64(20) {
			round := NewRound(arena, LastRiding, seed)
			if reached := territory.Divide(&round.Grid, [Riders]Cell{round.Riders[0].At}); reached != free-2 {
				t.Fatalf("%s: %d of %d cells can be reached", arena.Name, reached, free-2)
			}
			territory.Divide(&round.Grid, round.Heads())
			if spread := slices.Max(territory.Size[:]) - slices.Min(territory.Size[:]); spread > free/10 {
				t.Errorf("%s, seed %d: territories of %v", arena.Name, seed, territory.Size)
			}
			for range 10 {
				if crashed := round.Step([Riders]steer.Turn{}); crashed != nil {
					t.Errorf("%s, seed %d: %v crashed within ten cells", arena.Name, seed, crashed)
				}
			}
		}
	}
}

func TestTerritoryFavoursNoSeat(t *testing.T) {
	for seed := range uint64(20) {
		round := NewRound(Arenas[seed%uint64(len(Arenas))], LastRiding, seed)
		var a, b Territory
		heads := round.Heads()
		a.Divide(&round.Grid, heads)
		b.Divide(&round.Grid, [Riders]Cell{heads[2], heads[1], heads[0]})
		if a.Size != [Riders]int{b.Size[2], b.Size[1], b.Size[0]} {
			t.Errorf("seed %d: %v, but with seats swapped %v", seed, a.Size, b.Size)
		}
	}
}

func TestARoundIsDecidedOnceAWallLeavesOneRiderFarMoreRoom(t *testing.T) {
	for _, c := range []struct {
		wall, length, leader int
		decided              bool
	}{{20, Height, 1, true}, {60, Height, 0, true}, {20, Height - 1, 0, false}, {41, Height, 0, false}} {
		v := View{Grid: Arena{}.Grid(), Riders: [Riders]Rider{{At: CellAt(image.Pt(2, 2))}, {At: CellAt(image.Pt(77, 2))}, {Crashed: true}}}
		for y := range c.length {
			v.Grid[CellAt(image.Pt(c.wall, y))] = true
		}
		if leader, decided := v.Decided(); leader != c.leader || decided != c.decided {
			t.Errorf("%+v: got %d, %v", c, leader, decided)
		}
	}
}
