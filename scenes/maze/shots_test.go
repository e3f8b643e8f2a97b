package maze

import (
	"os"
	"testing"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
	"coverdisk/scenes/maze/view"
	"coverdisk/scenes/maze/walk"
)

func TestScreenshots(t *testing.T) {
	if os.Getenv("COVERDISK_SHOTS") == "" {
		t.Skip("it only takes the pictures for the docs")
	}
	p := playtest.Start(t, input.Keyboard, "maze")
	p.Wait(480)
	p.Shot("maze-title")
	p.Choose("One maze")
	p.Choose("Got it")
	p.Shot("maze-one")
	p.Do(input.Back)
	p.Choose("Designed mazes")
	p.Shot("maze-designed")

	w := begin(t, playtest.AnyDevice, true, 2089)
	a := w.run.Attempt
	for _, next := range a.Maze.Shortest()[1 : a.Maze.Distance(a.Cell())-2] {
		for a.Cell().Add(a.Facing().Step()) != next {
			w.stride(walk.FaceRight)
		}
		if a.Maze.Distance(next) > 3 {
			w.stride(walk.StepAhead)
		}
	}
	w.press(view.Chalk)
	w.Do(input.Pause)
	w.pointer = gfx.Centre(w.Expect("Cell by cell"))
	w.Click(w.pointer)
	w.Do(input.Pause)
	w.Wait(countTicks + 40)
	w.sweep(66)
	w.Tap(w.Control(view.Actions, view.Sidle))
	w.Shot("maze")

	w = begin(t, input.Keyboard, true, 4)
	for range 3 {
		w.escape()
		w.goOn()
	}
	w.explore(func() bool { return w.run.Attempt.Maze.Distance(w.run.Attempt.Cell()) < 12 })
	w.press(view.ShowMap)
	w.Wait(80)
	w.Shot("maze-map")
	w.escape()
	w.Wait(traceTicks)
	w.Shot("maze-review")

	p = playtest.Start(t, input.Keyboard, writeMaze(t, "XX XXXX\nX  X  X\nXS    E\nXXXXXXX"))
	p.Wait(countTicks)
	p.Hold(p.Control(view.Actions, input.Up), true)
	p.Wait(12)
	p.Tap(p.Control(view.Actions, view.Chalk))
	p.Snap("maze-chalk")
	p.Wait(300)
	p.Shot("maze-gap")
}
