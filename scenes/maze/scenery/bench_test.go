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

// BenchmarkFrame draws 640×360 frames on one core, with the lighting of new cells included.
func BenchmarkFrame(b *testing.B) {
	for _, side := range []int{11, 101, 1001} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			const frames = 6000
			view, times := raycast.New(640, 360), make([]float64, 0, frames)
			for seed := uint64(0); len(times) < frames; seed++ {
				world, cameras := stroll(side, seed)
				for _, camera := range cameras[:min(len(cameras), frames/10)] {
					start := time.Now()
					view.Draw(world, camera)
					times = append(times, time.Since(start).Seconds()*1000)
				}
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2], "ms/frame-median")
			b.ReportMetric(times[len(times)*9/10], "ms/frame-p90")
			b.ReportMetric(times[len(times)*99/100], "ms/frame-p99")
		})
	}
}
