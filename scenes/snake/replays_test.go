package snake

import (
	"testing"

	"coverdisk/engine"
	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
)

func TestAFinishedGameIsWatchedToTheSameScore(t *testing.T) {
	c := begin(t, input.Mouse)
	c.dieOut()
	c.Expect("Your name?")
	c.Choose("Done")
	c.Expect("30 points")
	c.Choose("Watch")
	c.Expect("00000")
	c.Wait(1000)
	c.Expect("Game over")
	c.Expect("00030")
}

func TestTheViewerSeeksToTheEnd(t *testing.T) {
	p := playtest.Start(t, input.Keyboard, "testdata/shuffled-stampede.replay")
	p.Expect("Stampede")
	p.Hold(input.Common.Controls(input.Right)[0], true)
	p.Wait(240)
	p.Expect("02000")
}

func TestMedals(t *testing.T) {
	for _, c := range []struct {
		cleared, speed int
		rank           engine.Rank
		won            bool
	}{{1, 0, engine.Bronze, true}, {5, 2, engine.Bronze, false}, {6, 0, engine.Silver, true}, {10, 0, engine.Gold, false}, {10, 1, engine.Gold, true}} {
		if rank, won := medalFor(c.cleared, c.speed); won != c.won || won && rank != c.rank {
			t.Errorf("%+v: got rank %d, won %v", c, rank, won)
		}
	}
}
