package scenery

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"coverdisk/engine/raycast"
	"coverdisk/scenes/maze/explorer"
	"coverdisk/scenes/maze/plan"
	"coverdisk/scenes/maze/walk"
)

// stroll is a maze and the explorer's view at each tick of up to a minute in it.
func stroll(side int, seed uint64) (*Scenery, []raycast.Camera) {
	a := walk.Begin(plan.Generate(side, plan.Halls, seed).WithEnds(seed), 60*walk.Second)
	var cameras []raycast.Camera
	for player := explorer.New(a, seed); !a.Over(); a.Tick(player.Stroll()) {
		cameras = append(cameras, raycast.Camera{X: float64(a.At.X) / walk.Cell, Y: float64(a.At.Y) / walk.Cell,
			Heading: 2 * math.Pi * float64(a.Heading) / walk.Circle, Field: math.Pi / 2})
	}
	return New(a.Maze, seed, nil, textures), cameras
}

// BenchmarkFrame draws 640×360 frames on one core, with the lighting of new cells
// included. Each walk is made three times, from cold, and each frame counts at its
// best, which leaves out most of the machine's other work.
func BenchmarkFrame(b *testing.B) {
	const walks, frames, tries = 8, 200, 3
	view, times := raycast.New(640, 360), map[int][]float64{}
	for seed := range uint64(walks) {
		for _, side := range []int{11, 1001} {
			world, cameras := stroll(side, seed)
			best := slices.Repeat([]float64{math.Inf(1)}, min(len(cameras)/2, frames))
			for range tries {
				cold := *world
				for i := range best {
					start := time.Now()
					view.Draw(&cold, cameras[2*i])
					best[i] = min(best[i], time.Since(start).Seconds()*1000)
				}
			}
			times[side] = append(times[side], best...)
		}
	}
	b.ReportMetric(0, "ns/op")
	for side, all := range times {
		slices.Sort(all)
		b.ReportMetric(all[len(all)/2], fmt.Sprint("ms-median-", side))
		b.ReportMetric(all[len(all)*99/100], fmt.Sprint("ms-p99-", side))
	}
}
