package fuzzy

import (
	"math/rand/v2"
	"testing"

	"coverdisk/scenes/sheep/battle"
)

// hider places a flock as some kind of player would.
type hider func(*rand.Rand) battle.Flock

// hiding returns a hider whose every sheep stands as wanted.
func hiding(wanted func(battle.Animal) bool) hider {
	return func(rng *rand.Rand) battle.Flock {
		for {
			var flock battle.Flock
			for i, length := range battle.Lengths {
				for flock[i].Length == 0 || !flock[i].Inside() || !wanted(flock[i]) {
					at := battle.Square{X: rng.IntN(battle.Size), Y: rng.IntN(battle.Size)}
					flock[i] = battle.Animal{At: at, Length: length, Down: rng.IntN(2) == 0}
				}
			}
			if flock.Validate() == nil {
				return flock
			}
		}
	}
}

func onBorder(s battle.Square) bool { return s.X%9 == 0 || s.Y%9 == 0 }

var (
	alongEdges    = hiding(func(a battle.Animal) bool { return onBorder(a.At) && onBorder(a.End()) })
	touchingEdges = hiding(func(a battle.Animal) bool { return onBorder(a.At) || onBorder(a.End()) })
)

func plain(o Opponent) func(*rand.Rand) Opponent { return func(*rand.Rand) Opponent { return o } }

// taught returns an Alpha that has seen some games of a hider, other ones for each hunt.
func taught(games int, hide hider) func(*rand.Rand) Opponent {
	return func(rng *rand.Rand) Opponent {
		var a Alpha
		for range games {
			a.Habits.Learn(hide(rng))
		}
		return a
	}
}

// hunts lists what is measured, with the bounds on its mean number of shots.
var hunts = []struct {
	name        string
	opponent    func(*rand.Rand) Opponent
	hide        hider
	least, most float64
}{
	{"Pup", plain(Pup{}), battle.RandomFlock, 58, 66},
	{"Fuzzy", plain(Fuzzy{}), battle.RandomFlock, 20, 47},
	{"Alpha", plain(Alpha{}), battle.RandomFlock, 20, 45.5},
	{"Alpha_after_10_uniform_games", taught(10, battle.RandomFlock), battle.RandomFlock, 20, 45.5},
	{"Alpha_along_edges_untaught", plain(Alpha{}), alongEdges, 40, 100},
	{"Alpha_along_edges_after_3_games", taught(3, alongEdges), alongEdges, 20, 40},
	{"Alpha_along_edges_after_10_games", taught(10, alongEdges), alongEdges, 20, 40},
	{"Alpha_touching_edges_untaught", plain(Alpha{}), touchingEdges, 40, 100},
	{"Alpha_touching_edges_after_10_games", taught(10, touchingEdges), touchingEdges, 20, 40},
}

// meanShots hunts the flocks of seeds 0 to games-1, and also returns the number of decisions.
func meanShots(tb testing.TB, games int, opponent func(*rand.Rand) Opponent, hide hider) (mean float64, shots int) {
	for seed := range uint64(games) {
		rng := rand.New(rand.NewPCG(seed, 1))
		field := battle.NewField(hide(rng))
		o := opponent(rng)
		for view, n := field.View(), 1; view.Survivors() > 0; view, n = field.View(), n+2 {
			shot := o.Think(view, Rand(seed, n)).Shot
			if outcome, _ := field.Shoot(shot); !outcome.Counts() {
				tb.Fatalf("seed %d: wasted a shot on %v", seed, shot)
			}
			shots++
		}
	}
	return float64(shots) / float64(games), shots
}

func TestOpponentsKeepTheirStrength(t *testing.T) {
	// The margin is two standard errors of a mean of so few games.
	const games, margin = 150, 1.5
	for _, h := range hunts {
		if mean, _ := meanShots(t, games, h.opponent, h.hide); mean < h.least-margin || mean > h.most+margin {
			t.Errorf("%s needs %.1f shots, want %v to %v", h.name, mean, h.least, h.most)
		}
	}
}

func BenchmarkMeanShots(b *testing.B) {
	for _, h := range hunts {
		b.Run(h.name, func(b *testing.B) {
			var mean float64
			var shots int
			for b.Loop() {
				mean, shots = meanShots(b, 5000, h.opponent, h.hide)
			}
			b.ReportMetric(mean, "shots/game")
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*shots), "µs/decision")
			if mean < h.least || mean > h.most {
				b.Errorf("%.2f shots, want %v to %v", mean, h.least, h.most)
			}
		})
	}
}
