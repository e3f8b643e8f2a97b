package whole

import (
	"math/rand/v2"
	"slices"
	"testing"

	"coverdisk/engine"
	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
)

// BenchmarkDeskFrames shows each disk's preview in turn.
func BenchmarkDeskFrames(b *testing.B) {
	const stay = 150
	p := playtest.Start(b, input.Keyboard)
	ways := []input.Action{input.Right, input.Right, input.Down, input.Left, input.Left, input.Down, input.Right, input.Right, input.Right}
	p.MeasureFrames(b, stay*len(ways), func(frame int) {
		p.Hold(p.Control(input.Common, ways[frame/stay]), frame%stay == stay-2)
	})
}

// BenchmarkTitleFrames shows each mode's preview in turn.
func BenchmarkTitleFrames(b *testing.B) {
	const stay = 50
	for _, game := range games {
		if !slices.ContainsFunc(game.Modes, func(mode *engine.Mode) bool { return mode.Referee != nil }) {
			continue // it has no title page
		}
		b.Run(game.ID, func(b *testing.B) {
			p := playtest.Start(b, input.Keyboard, game.ID)
			p.MeasureFrames(b, stay*len(game.Modes), func(frame int) {
				p.Hold(p.Control(input.Common, input.Down), frame%stay == 10)
			})
		})
	}
}

// BenchmarkModeFrames plays every mode with the arrows and Confirm, for long enough to be saved twice.
func BenchmarkModeFrames(b *testing.B) {
	actions := []input.Action{input.Up, input.Down, input.Left, input.Right, input.Confirm}
	for _, game := range games {
		for _, mode := range game.Modes {
			if game.Saver && mode == game.Modes[0] {
				continue // any key ends it
			}
			b.Run(game.ID+"-"+mode.ID, func(b *testing.B) {
				p, random := playtest.Start(b, input.Keyboard, game.ID, "--mode", mode.ID), rand.New(rand.NewPCG(1, 1))
				for range 4 {
					p.Do(input.Confirm)
					p.Wait(30)
					p.Frame()
				}
				var held input.Control
				p.MeasureFrames(b, 300, func(frame int) {
					if frame%12 == 0 {
						held = p.Control(input.Common, actions[random.IntN(len(actions))])
					}
					p.Hold(held, frame%12 < 8)
				})
			})
		}
	}
}
