package explorer

import (
	"image"
	"testing"

	"coverdisk/scenes/maze/plan"
	"coverdisk/scenes/maze/walk"
)

func TestItGetsOutInTimeNineTimesInTen(t *testing.T) {
	const games = 20
	for _, side := range []int{11, 31} {
		for character, name := range characters {
			escaped := 0
			for seed := range uint64(games) {
				if play(plan.Generate(side, character, seed).WithEnds(seed), seed).Escaped() {
					escaped++
				}
			}
			if escaped < games*9/10 {
				t.Errorf("%d, %s: %d of %d", side, name, escaped, games)
			}
		}
	}
}

func TestStrollingGetsOutOfEveryDesignedMaze(t *testing.T) {
	for _, p := range plan.Designed() {
		a := walk.Begin(p.WithEnds(3), 3600*walk.Second)
		for player := New(a, 3); !a.Over(); {
			a.Tick(player.Stroll())
		}
		if !a.Escaped() {
			t.Errorf("%s: it is stuck at %v", p.Title, a.Cell())
		}
	}
}

func TestWhatItHasNotSeenMakesNoDifference(t *testing.T) {
	// The two differ only round the corners, where one way or the other is shut.
	first := func(bottom string, seed uint64) image.Point {
		p, _, err := plan.Read([]byte("XXXXXXXXX\nX   S   X\nX XXXXX X\nX XXXXX X\n" + bottom + "\nXXXXXXXXX"))
		if err != nil {
			t.Fatal(err)
		}
		a := walk.Begin(p.WithEnds(0), 60*walk.Second)
		for player := New(a, seed); a.Cell().X > 1 && a.Cell().X < 7; {
			a.Tick(player.Step())
		}
		return a.Cell()
	}
	for seed := range uint64(20) {
		if left, right := first("X   EXX X", seed), first("X XXE   X", seed); left != right {
			t.Errorf("seed %d: it goes to %v in one and %v in the other", seed, left, right)
		}
	}
}

func TestTheAllowanceGrowsFromOneMinute(t *testing.T) {
	last := 0
	for _, side := range []int{11, 31, 61, 121, 301} {
		allowed := Allowance(plan.Generate(side, plan.Winding, 1).WithEnds(1))
		if allowed <= last || side == 11 && allowed != 60*walk.Second {
			t.Errorf("%d cells across allow %d s", side, allowed/walk.Second)
		}
		last = allowed
	}
}
