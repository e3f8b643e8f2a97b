package general

import (
	"errors"
	"testing"

	"pgregory.net/rapid"

	"coverdisk/scenes/life/cells"
	"coverdisk/scenes/life/lifetest"
	"coverdisk/scenes/life/rule"
)

func unwatched(uint64, float64) error { return nil }

func start(t *testing.T, text string, memory int64, p func(rule.Rule) cells.Pattern) *Tree {
	r, err := rule.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	tree := New(r, memory)
	tree.Load(p(r))
	return tree
}

func scatter(reach int64) func(rule.Rule) cells.Pattern {
	return func(r rule.Rule) cells.Pattern { return lifetest.Scatter(r, reach, 1).Pattern() }
}

func TestItAgreesWithAskingEachCell(t *testing.T) {
	rules := []string{"Life", "345/2/4", "234/34678/200", "B2-a/S12", "B013568/S01", "B2/S34H", "12/2/5V", "WireWorld", "LifeHistory"}
	surfaces := []string{"", "", "", ":P9,14", ":P0,7", ":T1,1", ":T64,0", ":T11+3,8", ":T8,11-2", ":K10*+1,9", ":K9,40*", ":C12,7", ":S13"}
	rapid.Check(t, func(t *rapid.T) {
		r, _ := rule.Parse(rapid.SampledFrom(rules).Draw(t, "rule") + rapid.SampledFrom(surfaces).Draw(t, "surface"))
		board, generation := lifetest.Scatter(r, 6, rapid.Uint64().Draw(t, "seed")), rapid.Uint64Range(0, 1).Draw(t, "generation")
		tree := New(r.At(generation), 1<<28)
		tree.Load(board.Pattern())
		for _, n := range rapid.SliceOfN(rapid.IntRange(0, 18), 1, 3).Draw(t, "steps") {
			done, err := tree.Advance(uint64(n), unwatched)
			board, generation = board.After(r.At(generation), n), generation+done
			if err != nil || done != uint64(n) || !board.Is(tree.Pattern()) {
				t.Fatalf("wrong at generation %d: %v", generation, err)
			}
		}
	})
}

func TestLongRuns(t *testing.T) {
	dart := lifetest.Board{{X: 0}: 2, {X: 1}: 1, {X: 0, Y: 1}: 2, {X: 1, Y: 1}: 1}.Pattern()
	for _, c := range []struct {
		rule        string
		generations uint64
		want        cells.Pattern
		err         error
	}{
		{"/2/3", 1<<50 + 3, dart.Moved(1<<50+3, 0), nil},
		{"/2/3:T2000000000,2000000000", 6_000_000_007, dart.Moved(7, 0), nil},
		{"/2/3:T20,10", 1e18 + 2, dart.Moved(2, 0), nil},
		{"/2/3:K20,10*", 20, dart.Moved(0, -2), nil},
		{"/2/3:T20,10+3", 20, dart.Moved(0, 3), nil},
		{"/2/3:P20,10", 1e18, cells.Pattern{}, nil},
		{"/2/3", 1 << 62, dart.Moved(1<<60, 0), cells.ErrRange},
	} {
		tree := start(t, c.rule, 1<<28, func(rule.Rule) cells.Pattern { return dart })
		if _, err := tree.Advance(c.generations, unwatched); err != c.err || !tree.Pattern().Equal(c.want) {
			t.Errorf("%s: got cells in %v, %v", c.rule, tree.Pattern().Bounds(), err)
		}
	}
}

func TestLittleMemoryChangesNoCell(t *testing.T) {
	for _, text := range []string{"345/2/4", "B013568/S01:K60*,60"} {
		roomy := start(t, text, 1<<28, scatter(24))
		tight := start(t, text, 200<<10, scatter(24))
		roomy.Advance(300, unwatched)
		_, err := tight.Advance(300, unwatched)
		if err != nil || !tight.Pattern().Equal(roomy.Pattern()) || roomy.Bytes() < 2*tight.memory {
			t.Errorf("%s: %v, with %d bytes when there is room", text, err, roomy.Bytes())
		}
	}
}

func TestAStoppedRunKeepsWhatItReached(t *testing.T) {
	enough := errors.New("enough")
	for want, memory := range map[error]int64{cells.ErrMemory: 100 << 10, enough: 1 << 28} {
		tree := start(t, "B2/S/3", memory, scatter(16))
		done, err := tree.Advance(1<<20-1, func(uint64, float64) error {
			if want == enough && tree.Effort().Windows > 5000 {
				return enough
			}
			return nil
		})
		again := start(t, "B2/S/3", 1<<28, scatter(16))
		again.Advance(done, unwatched)
		if err != want || !tree.Pattern().Equal(again.Pattern()) {
			t.Errorf("after %d generations: %v, want %v", done, err, want)
		}
		if want == enough {
			tree.Advance(20, unwatched)
			again.Advance(20, unwatched)
			if !tree.Pattern().Equal(again.Pattern()) {
				t.Error("it goes on wrongly")
			}
		}
	}
}
