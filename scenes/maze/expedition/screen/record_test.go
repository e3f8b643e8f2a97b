//go:build record

package screen

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"testing"

	"coverdisk/scenes/maze/expedition"
)

// TestRecordAWholeGame stores the game that pins the rules.
func TestRecordAWholeGame(t *testing.T) {
	m := start(t, 1, "")
	for !m.Over() {
		m.Step()
	}
	if err := os.WriteFile("testdata/whole.replay", m.Snapshot()().Encode(), 0o644); err != nil {
		t.Fatal(err)
	}
	fmt.Println("whole", m.State.Score, m.State.Ticks, m.State.Catches)
}

// TestRecordSolutions stores, for each floor, the careful delver's fourth fastest of
// sixteen tries in which it was not caught. It is for a floor that is not yet released.
func TestRecordSolutions(t *testing.T) {
	for depth := range expedition.Depth {
		var tries []*match
		for seed := uint64(1); len(tries) < 16; seed++ {
			m := start(t, seed, fmt.Sprint(depth+1))
			for m.State.Phase == expedition.Exploring {
				m.Step()
			}
			if x := m.State; x.Catches == 0 && x.Wicks == expedition.Wicks {
				tries = append(tries, m)
			}
		}
		slices.SortStableFunc(tries, func(a, b *match) int { return cmp.Compare(a.State.Ticks, b.State.Ticks) })
		if err := os.WriteFile(solutionPath(depth), tries[3].Snapshot()().Encode(), 0o644); err != nil {
			t.Fatal(err)
		}
		fmt.Println("par", depth+1, parOf(tries[3].State.Ticks))
	}
}
