package screen

import (
	"fmt"
	"os"
	"testing"

	"coverdisk/engine/referee"
	"coverdisk/scenes/maze/expedition"
	"coverdisk/scenes/maze/walk"
)

func solutionPath(depth int) string { return fmt.Sprintf("testdata/floor-%02d.replay", depth+1) }

func parOf(ticks int) int { return (ticks + 5*walk.Second - 1) / (5 * walk.Second) * 5 }

func replayed(t *testing.T, path string) *expedition.Expedition {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	replay, err := referee.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	m, err := Rules.Resume(replay)
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return m.State
}

func TestEachFloorsParIsTheTimeOfItsSolution(t *testing.T) {
	for depth, design := range expedition.Designs {
		x := replayed(t, solutionPath(depth))
		if x.Floor.Depth != depth || x.Cleared() != depth+1 || x.Catches > 0 || parOf(x.Ticks) != design.Par {
			t.Errorf("floor %d: cleared %d in %d ticks, caught %d times, for a par of %d", depth+1, x.Cleared(), x.Ticks, x.Catches, design.Par)
		}
	}
}

func TestTheRecordedExpeditionKeepsItsScore(t *testing.T) {
	if x := replayed(t, "testdata/whole.replay"); x.Phase != expedition.Escaped || x.Score != 13563 || x.Ticks != 149725 {
		t.Errorf("phase %d, with %d points after %d ticks", x.Phase, x.Score, x.Ticks)
	}
}

func TestASetupThatMakesNoSenseIsRefused(t *testing.T) {
	for _, setup := range []referee.Setup{{Level: "0"}, {Level: "13"}, {Level: "deep"}, {Brought: []byte("XXXX\nXSEX\nXXXX")}, {Brought: []byte("words")}} {
		if _, err := Rules.Begin(setup); err == nil {
			t.Errorf("%+v began", setup)
		}
	}
}
