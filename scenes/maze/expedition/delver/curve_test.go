package delver

import (
	"fmt"
	"testing"

	"coverdisk/scenes/maze/expedition"
	"coverdisk/scenes/maze/walk"
)

// playFloor plays until a floor is done or the lamp is out for good, and gives the moves.
func playFloor(t testing.TB, x *expedition.Expedition, d *Delver) (moves []walk.Move) {
	for moves == nil || x.Phase == expedition.Exploring || moves[len(moves)-1].Act >= expedition.Buy {
		moves = append(moves, d.Move())
		if _, err := x.Step(moves[len(moves)-1:]); err != nil {
			t.Fatal(err)
		}
	}
	return moves
}

func play(t testing.TB, skill Skill, seed uint64, afterFloor func(*expedition.Expedition)) *expedition.Expedition {
	x := expedition.Start(seed, 0)
	for d := New(x, skill, seed); !x.Over(); {
		playFloor(t, x, d)
		afterFloor(x)
	}
	return x
}

func TestACarefulDelverReachesTheSeaAndAClumsyOneDoesNot(t *testing.T) {
	if x := play(t, Careful, 1, func(*expedition.Expedition) {}); x.Phase != expedition.Escaped {
		t.Errorf("the careful one cleared %d floors", x.Cleared())
	}
	if x := play(t, Clumsy, 1, func(*expedition.Expedition) {}); x.Phase != expedition.Lost {
		t.Error("the clumsy one got out")
	}
}

// BenchmarkCurve gives the table in docs/dev/modes.md.
func BenchmarkCurve(b *testing.B) {
	const games = 40
	for i, skill := range []Skill{Careful, Middling, Clumsy} {
		var began, cleared, seconds, seen, caught, oil [expedition.Depth]int
		finishes, ticks := 0, 0
		for seed := range uint64(games) {
			before := 0
			x := play(b, skill, seed, func(x *expedition.Expedition) {
				n := x.Floor.Depth
				began[n]++
				cleared[n] += x.Cleared() - n
				seconds[n] += x.Floor.Ticks / walk.Second
				seen[n] += x.Floor.Sightings - (x.Catches - before)
				caught[n] += x.Catches - before
				oil[n] += x.Oil / walk.Second
				before = x.Catches
			})
			if x.Phase == expedition.Escaped {
				finishes, ticks = finishes+1, ticks+x.Ticks
			}
		}
		fmt.Printf("%s: %d of %d finish, in a mean of %d minutes\n", []string{"careful", "middling", "clumsy"}[i], finishes, games, ticks/max(finishes, 1)/3600)
		for n, count := range began {
			if count > 0 {
				fmt.Printf("floor %2d: %3d%% clear it; means: %3d s, seen %.1f, caught %.1f, %3d s of oil left\n",
					n+1, 100*cleared[n]/games, seconds[n]/count, float64(seen[n])/float64(count), float64(caught[n])/float64(count), oil[n]/count)
			}
		}
	}
}
