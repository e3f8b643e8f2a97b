package pilot

import (
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"coverdisk/engine/steer"
	"coverdisk/scenes/cycle/race"
)

const rounds = 402 // each seat as often

// each plays the numbered rounds on all processors.
func each[T any](count int, play func(round int) T) []T {
	results := make([]T, count)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for round := int(next.Add(1)) - 1; round < count; round = int(next.Add(1)) - 1 {
				results[round] = play(round)
			}
		})
	}
	workers.Wait()
	return results
}

func mean(values []float64) float64 {
	sum := 0.0
	for _, v := range values {
		sum += v
	}
	return sum / float64(len(values))
}

// winRate is in per cent of all rounds, so a draw counts as a loss.
func winRate(count int, hero, rival rider) float64 {
	return mean(each(count, func(round int) float64 {
		if seat, riders := seated(round, hero, rival); ride(uint64(round), riders, nil) == seat {
			return 100
		}
		return 0
	}))
}

func BenchmarkWins(b *testing.B) {
	for _, c := range []struct {
		name        string
		rounds      int
		hero, rival rider
		least, most float64
	}{
		{"ace-v-greedy", rounds, computer(Ace), greedy, 80, 100},
		{"ace-v-voronoi", rounds, computer(Ace), voronoi, 45, 100},
		{"ace-v-racers", 99, computer(Ace), computer(Racer), 40, 100},
		{"racer-v-rookies", 99, computer(Racer), computer(Rookie), 40, 100},
		{"racer-v-aces", 48, computer(Racer), computer(Ace), 0, 33},
		{"rookie-v-greedy", rounds, computer(Rookie), greedy, 0, 20},
	} {
		b.Run(c.name, func(b *testing.B) {
			rate := winRate(c.rounds, c.hero, c.rival)
			if b.ReportMetric(rate, "%won"); rate < c.least || rate > c.most {
				b.Errorf("won %.1f%%, not %v to %v", rate, c.least, c.most)
			}
		})
	}
}

func BenchmarkSeats(b *testing.B) {
	// With 400 rounds, chance alone puts some seat out of bounds about 6% of the time.
	const rounds = 900
	racer := computer(Racer)
	wins := map[int]float64{}
	for _, winner := range each(rounds, func(round int) int { return ride(uint64(round), [race.Riders]rider{racer, racer, racer}, nil) }) {
		wins[winner]++
	}
	for seat := range race.Riders {
		share := 100 * wins[seat] / (rounds - wins[-1])
		if b.ReportMetric(share, fmt.Sprintf("%%seat%d", seat+1)); share < 28 || share > 39 {
			b.Errorf("seat %d won %.1f%%", seat+1, share)
		}
	}
}

// sealedOff is the size of a rider's region, or 0 while another can enter it.
func sealedOff(v *race.View, seat int) int {
	size, filled := reach(v.Grid, v.Riders[seat].At)
	for _, other := range v.Riding() {
		if at := v.Riders[other].At; other != seat && filled.Exits(at) != v.Grid.Exits(at) {
			return 0
		}
	}
	return size
}

// solo is how many moves an Ace makes with the others gone.
func solo(v race.View, seat int) (moves int) {
	for other := range v.Riders {
		v.Riders[other].Crashed = other != seat
	}
	steering := computer(Ace)(seat, 0)
	for me := &v.Riders[seat]; ; moves++ {
		me.Heading = me.Heading.Turned(steering(&v))
		if me.At = me.At.Next(me.Heading); v.Grid[me.At] {
			return moves
		}
		v.Grid[me.At] = true
	}
}

// fills takes the region in which an Ace first finds itself alone in each round.
func fills(count int) []float64 {
	return slices.Concat(each(count, func(round int) (share []float64) {
		seat, riders := seated(round, computer(Ace), []rider{greedy, voronoi}[round%2])
		ride(uint64(round), riders, func(v *race.View) bool {
			if v.Riders[seat].Crashed {
				return false
			}
			size := sealedOff(v, seat)
			if size > 100 {
				share = []float64{100 * float64(solo(*v, seat)) / float64(size)}
			}
			return size == 0
		})
		return share
	})...)
}

func BenchmarkFill(b *testing.B) {
	shares := fills(rounds)
	b.ReportMetric(float64(len(shares)), "regions")
	if b.ReportMetric(mean(shares), "%filled"); mean(shares) < 97 {
		b.Errorf("filled %.1f%%", mean(shares))
	}
}

// BenchmarkDecision times whole decisions among three Aces, and each Slice of them.
func BenchmarkDecision(b *testing.B) {
	var whole, sliced []time.Duration
	timed := func(seat int, seed uint64) func(*race.View) steer.Turn {
		p := New(Ace, seat, seed)
		return func(v *race.View) steer.Turn {
			start := time.Now()
			for p.Look(v); !p.Decided(); {
				tick := time.Now()
				p.Think(Slice)
				sliced = append(sliced, time.Since(tick))
			}
			whole = append(whole, time.Since(start))
			return p.Turn()
		}
	}
	for seed := range uint64(15) {
		ride(seed, [race.Riders]rider{timed, timed, timed}, nil)
	}
	for unit, times := range map[string][]time.Duration{"p99-ms/decision": whole, "p99-ms/tick": sliced} {
		slices.Sort(times)
		b.ReportMetric(times[len(times)*99/100].Seconds()*1000, unit)
	}
}
