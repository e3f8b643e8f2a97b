package grove

import (
	"image"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"
)

func after(seed uint64, ticks int) *Grove {
	g := New(seed)
	for range ticks {
		g.Step()
	}
	return g
}

func TestTheSeedDecidesEverything(t *testing.T) {
	if first := after(1, 600); !reflect.DeepEqual(first, after(1, 600)) || reflect.DeepEqual(first.Trees, after(2, 600).Trees) {
		t.Error("groves do not follow their seeds")
	}
}

func TestEverySpeciesFitsTheScreenAndGrowsFromItsParents(t *testing.T) {
	for _, species := range Kinds {
		for seed := range uint64(20) {
			tree := newTree(rand.New(rand.NewPCG(seed, 0)), species, 1.25*1.1)
			tree.Y, tree.Growth = 286, 1
			tree.pose(1, 0)
			for _, twig := range tree.Twigs {
				if twig.Y1 < 0 || twig.Y1 > 286 || twig.parent >= 0 && twig.sprouts < tree.Twigs[twig.parent].done {
					t.Fatalf("%s %d has the twig %+v", species.Name, seed, twig)
				}
			}
			if n := len(tree.Twigs); n < 60 || n > 900 {
				t.Errorf("%s %d has %d twigs", species.Name, seed, n)
			}
		}
	}
}

func TestAFarTreeKeepsToItsRoomInAGale(t *testing.T) {
	longestLeaves := image.Pt(8, 35) // from their middle
	for seed := range uint64(200) {
		g := New(seed)
		for i, plot := range plots {
			if !plot.far {
				continue
			}
			g.plant(i)
			tree := g.Trees[i]
			tree.Growth = 1
			tree.pose(1, float64(seed))
			for _, twig := range tree.Twigs {
				end := image.Pt(int(twig.X1-tree.X), int(twig.Y1-tree.Y))
				if !(image.Rectangle{end.Sub(longestLeaves), end.Add(longestLeaves)}).In(FarRoom) {
					t.Fatalf("%s %d reaches %v", tree.Name, seed, end)
				}
			}
		}
	}
}

func TestACherrysYear(t *testing.T) {
	cherry, twig := &Tree{Species: Kinds[1]}, &Twig{Leafy: true, Grown: 1}
	for year, want := range map[float64]Leaf{0.1: {Size: 1, Blossom: 1}, 0.35: {Size: 1}, 0.6: {Size: 1, Turning: 1}, 0.85: {}} {
		if got := cherry.LeafOn(twig, year); got != want {
			t.Errorf("at %v: got %+v, want %+v", year, got, want)
		}
	}
}

func TestTenMinutesStayAliveAndBounded(t *testing.T) {
	g, kinds, trees := after(3, 300), map[*Species]bool{}, map[*Tree]bool{}
	for g.Tick < 10*60*60 {
		g.Skip(3)
		g.Step()
		for _, tree := range g.Trees {
			if tree != nil && g.Tick%600 == 0 {
				kinds[tree.Species], trees[tree] = true, true
			}
		}
		if len(g.Drifters) > mostDrifters {
			t.Fatalf("%d leaves are falling", len(g.Drifters))
		}
	}
	if len(kinds) < 6 || len(trees) < 2*len(plots) {
		t.Errorf("only %d trees of %d kinds grew", len(trees), len(kinds))
	}
}

func TestAGaleLeavesEveryTwigItsLengthAndAngle(t *testing.T) {
	for _, species := range Kinds {
		tree := newTree(rand.New(rand.NewPCG(1, 0)), species, 1.25*1.1)
		tree.Growth = 1
		tree.pose(1, 1)
		for _, twig := range tree.Twigs {
			sin, cos := math.Sincos(twig.angle + twig.bend)
			if off := math.Hypot(twig.X0+sin*twig.length-twig.X1, twig.Y0-cos*twig.length-twig.Y1); off > 0.1 {
				t.Fatalf("%s: a twig that is bent by %.2f ends %.2f pixels off", species.Name, twig.bend, off)
			}
		}
	}
}
