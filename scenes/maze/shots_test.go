package maze

import (
	"fmt"
	"os"
	"testing"

	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
)

func TestScreenshots(t *testing.T) {
	if os.Getenv("COVERDISK_SHOTS") == "" {
		t.Skip("it only takes the pictures for the docs")
	}
	p := playtest.Start(t, input.Keyboard, "maze")
	for i := range 3 {
		p.Wait(110)
		p.Shot(fmt.Sprint("maze-title", i))
	}
	p.Choose("One maze")
	p.Shot("maze-one")
	p.Do(input.Back)
	p.Choose("Designed mazes")
	p.Shot("maze-designed")

	w := begin(t, input.Keyboard, true, 1)
	w.Shot("maze-start")
	w.explore(func() bool { return w.run.Attempt.Maze.Distance(w.run.Attempt.Cell()) == 1 })
	w.escape()
	w.Wait(traceTicks)
	w.Shot("maze-first")
	w.goOn()
	w.escape()
	w.goOn()
	steps := 0
	w.explore(func() bool { steps++; return steps > 60 })
	w.press(chalk)
	w.Shot("maze-chalk")
	w.press(showMap)
	w.Shot("maze-map")
	w.press(showMap)
	w.Wait(w.run.Attempt.Left)
	w.Expect("Again")
	w.Shot("maze-lost")
}
