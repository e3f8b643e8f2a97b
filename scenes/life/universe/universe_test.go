package universe

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"coverdisk/scenes/life/cells"
	"coverdisk/scenes/life/lifetest"
	"coverdisk/scenes/life/rule"
)

var (
	glider     = lifetest.Drawn(".X./..X/XXX")
	rPentomino = lifetest.Drawn(".XX/XX./.X.")
	acorn      = lifetest.Drawn(".X...../...X.../XX..XXX")
)

func advance(t testing.TB, u *Universe, n uint64) cells.Pattern {
	t.Helper()
	if done, err := u.Advance(t.Context(), n); done != n || err != nil {
		t.Fatalf("ran %d of %d generations: %v", done, n, err)
	}
	return u.Pattern()
}

func soup(side int64, seed uint64) cells.Pattern {
	return cells.Soup(cells.Rect{X1: side, Y1: side}, 50, rand.New(rand.NewPCG(seed, 0)))
}

// agreesWithNaive takes steps of mixed sizes, since a change of size is where
// sleeping tiles and remembered futures could go wrong.
func agreesWithNaive(t *rapid.T, r rule.Rule, engines ...Engine) {
	want := lifetest.AnySet(t, r, 60)
	var universes []*Universe
	for _, engine := range engines {
		universes = append(universes, New(want.Pattern(), r, Options{Only: engine}))
	}
	longest := 40
	if r.On(0, 0) != rule.Life {
		longest = 9 // most rules explode, and the naive stepper is slow
	}
	for _, n := range rapid.SliceOfN(rapid.IntRange(1, longest), 1, 3).Draw(t, "steps") {
		want = want.After(r, n)
		for i, u := range universes {
			if _, err := u.Advance(t.Context(), uint64(n)); err != nil {
				t.Fatal(err)
			}
			if u.Population() != cells.CountOf(uint64(len(want))) || !want.Is(u.Pattern()) {
				t.Fatalf("%s, %v: %v cells, want %d, or they lie elsewhere", engines[i], r, u.Population(), len(want))
			}
		}
	}
}

func TestBothEnginesAgreeWithTheNaiveStepper(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { agreesWithNaive(t, lifetest.AnyRule(t), Tiles, HashLife) })
}

func TestTheTorusAgreesWithTheNaiveStepper(t *testing.T) {
	side := rapid.OneOf(rapid.Int64Range(0, 10), rapid.Int64Range(44, 58), rapid.Int64Range(94, 110))
	rapid.Check(t, func(t *rapid.T) {
		agreesWithNaive(t, lifetest.AnyRule(t).On(side.Draw(t, "width"), side.Draw(t, "height")), Tiles, HashLife)
	})
}

func TestMethuselahsReachTheirKnownPopulations(t *testing.T) {
	for _, engine := range []Engine{Tiles, HashLife, ""} {
		for _, c := range []struct {
			start       cells.Pattern
			generations uint64
			want        string
		}{{rPentomino, 1103, "116"}, {acorn, 5206, "633"}} {
			if got := advance(t, New(c.start, rule.Life, Options{Only: engine}), c.generations).Population(); got.String() != c.want {
				t.Errorf("%q: %v cells at generation %d, want %s", engine, got, c.generations, c.want)
			}
		}
	}
}

func TestSleepingTilesWakeWhenTheStepChanges(t *testing.T) {
	tiled, hashed := New(soup(150, 1), rule.Life, Options{Only: Tiles}), New(soup(150, 1), rule.Life, Options{Only: HashLife})
	for _, n := range []uint64{4000, 1, 1, 2, 2, 3, 800, 7, 8, 1} {
		if !advance(t, tiled, n).Equal(advance(t, hashed, n)) {
			t.Fatalf("the engines differ after a step of %d", n)
		}
	}
}

func TestSeveralCoresGiveTheSameCells(t *testing.T) {
	start := soup(1700, 2)
	one := advance(t, New(start, rule.Life, Options{Only: Tiles}), 24)
	if !one.Equal(advance(t, New(start, rule.Life, Options{Only: Tiles, Workers: 2}), 24)) {
		t.Error("two workers give other cells than one")
	}
}

func TestAGliderGoesRoundTheTorus(t *testing.T) {
	// 4 generations a cell, and 150 and 100 both divide 300.
	if !advance(t, New(glider, rule.Life.On(150, 100), Options{}), 1200).Equal(glider) {
		t.Error("the glider did not come back")
	}
}

func TestShipsAndOscillatorsRunForAgesOnAnyTorus(t *testing.T) {
	const ages = 1_000_000_000_000 // a glider flies a quarter as many cells
	block, cross := lifetest.Drawn("XX/XX").Moved(40, 0), lifetest.Drawn("..X....X../XX.XXXX.XX/..X....X..")
	backwards := glider.Turned().Turned().Moved(-50, 50)
	for name, c := range map[string]struct {
		width, height int64
		generations   uint64
		start, want   cells.Pattern
	}{
		"whole trips":     {2e9, 2e9, ages, glider, glider},
		"and a bit":       {2e9, 2e9, ages + 4_000_000_028, glider, glider.Moved(-999_999_993, -999_999_993)},
		"unequal sides":   {2e9 - 1, 2e9 - 3, ages, glider, glider.Moved(125, 375)},
		"on the seam":     {2e9, 2e9, ages + 4*(1e9-1), glider, glider.Moved(1e9-1, 1e9-1).WrappedOnto(cells.Surface(2e9, 2e9))},
		"thin":            {2e9, 21, ages + 40, glider, glider.Moved(10, (ages/4+10+10)%21-10).WrappedOnto(cells.Surface(2e9, 21))},
		"tube":            {0, 20, ages, glider, glider.Moved(ages/4, 0)},
		"three ways":      {1e6, 1e6, ages*ages/1e6 + 40, glider.With(block).With(backwards), glider.Moved(10, 10).With(block).With(backwards.Moved(-10, -10))},
		"no short period": {2e9 - 1, 2e9 - 3, ages / 25, glider.With(block), glider.Moved(5, 15).With(block)},
		"period 15":       {100, 64, 15 * ages, cross, cross},
	} {
		if got := advance(t, New(c.start, rule.Life.On(c.width, c.height), Options{}), c.generations); !got.Equal(c.want) {
			t.Errorf("%s: %v cells in %v, want them in %v", name, got.Population(), got.Bounds(), c.want.Bounds())
		}
	}
}

func TestLapsAndSkippedPeriodsGiveTheCellsOfShortSteps(t *testing.T) {
	for seed, size := range []cells.Point{{X: 33, Y: 20}, {X: 64, Y: 64}, {X: 70, Y: 131}} {
		r, start := rule.Life.On(size.X, size.Y), soup(20, uint64(seed)).Moved(-10, -10)
		stepped := New(start, r, Options{Only: Tiles})
		for range 20 {
			advance(t, stepped, 1001)
		}
		for _, engine := range []Engine{HashLife, ""} {
			if !advance(t, New(start, r, Options{Only: engine}), 20*1001).Equal(stepped.Pattern()) {
				t.Errorf("%q differs on %v", engine, r)
			}
		}
	}
}

func TestHashLifeCollectsGarbageInTheMiddleOfAStep(t *testing.T) {
	for _, memory := range []int64{1 << 19, 1 << 20, 1 << 21} {
		u, tiled := New(soup(128, 3), rule.Life, Options{Only: HashLife, Memory: memory}), New(soup(128, 3), rule.Life, Options{Only: Tiles})
		for _, n := range []uint64{1024, 3, 2048, 77, 1024} {
			if !advance(t, u, n).Equal(advance(t, tiled, n)) {
				t.Fatalf("with %d bytes, collecting changed a step of %d", memory, n)
			}
		}
		if collections := u.tree.Effort().Collections; collections == 0 || u.tree.Bytes() > memory {
			t.Errorf("after %d collections it holds %d bytes, with a budget of %d", collections, u.tree.Bytes(), memory)
		}
	}
}

func TestANearlyFinishedTrialMayOverrun(t *testing.T) {
	u := New(acorn, rule.Life, Options{Only: HashLife})
	advance(t, u, 1024)
	trial := trial{Universe: u, doubt: math.Inf(1)}
	cost, _ := trial.spent()
	for _, c := range []struct {
		overrun, share float64
		lost           bool
	}{{0.9, 0, false}, {1.1, 0, true}, {1.1, 0.5, true}, {2.9, 0.75, false}, {3.1, 0.75, true}, {3.9, 0.99, false}, {4.1, 0.99, true}} {
		trial.allowance = cost / c.overrun
		if lost := trial.verdict(c.share) != nil; lost != c.lost {
			t.Errorf("%+v: lost is %v", c, lost)
		}
	}
}

func TestTheEngineSuitsThePattern(t *testing.T) {
	for name, c := range map[string]struct {
		start       cells.Pattern
		generations uint64
		want        Engine
	}{
		"soup":   {soup(512, 4), 1024, Tiles},
		"glider": {glider, 1 << 30, HashLife},
	} {
		u := New(c.start, rule.Life, Options{})
		if advance(t, u, c.generations); u.Engine() != c.want {
			t.Errorf("%s ran on %s, want %s", name, u.Engine(), c.want)
		}
	}
}

// The window takes short steps. In them HashLife would fill its memory with a soup, and gain nothing.
func TestShortStepsLeaveALargeSoupToTheTilesAndItsAshToHashLife(t *testing.T) {
	fresh := soup(1500, 5)
	ash := advance(t, New(fresh, rule.Life, Options{}), 1<<15)
	for _, step := range []uint64{1, 4, 16} {
		for want, start := range map[Engine]cells.Pattern{Tiles: fresh, HashLife: ash} {
			u := New(start, rule.Life, Options{})
			for range 12 {
				advance(t, u, step)
			}
			if u.Engine() != want {
				t.Errorf("steps of %d ran on %s, want %s", step, u.Engine(), want)
			}
		}
	}
}

func TestAPatternThatOutgrowsItsForecastGoesBackToHashLife(t *testing.T) {
	u := New(glider, rule.Life, Options{})
	u.debt, u.lostAt = 1e12, 1e5
	if advance(t, u, 1<<30); u.Engine() != HashLife {
		t.Errorf("it stayed on %s", u.Engine())
	}
}

func TestALimitStopsTheRunAndKeepsThePattern(t *testing.T) {
	seeds, _ := rule.Parse("B2/S")
	for name, c := range map[string]struct {
		start  cells.Pattern
		rule   rule.Rule
		memory int64
		want   error
	}{
		"memory":         {soup(16, 5), seeds, 1 << 18, cells.ErrMemory},
		"range":          {glider, rule.Life, 0, cells.ErrRange},
		"range, in tube": {glider.Moved(cells.Reach-1000, 0), rule.Life.On(0, 20), 0, cells.ErrRange},
	} {
		u := New(c.start, c.rule, Options{Memory: c.memory})
		done, err := u.Advance(t.Context(), 1<<64-1)
		if !errors.Is(err, c.want) {
			t.Fatalf("%s: got %v, want %v", name, err, c.want)
		}
		if !u.Pattern().Equal(advance(t, New(c.start, c.rule, Options{}), done)) {
			t.Errorf("%s: the pattern is not that of generation %d", name, done)
		}
	}
}

func TestCancellingKeepsThePattern(t *testing.T) {
	for _, engine := range []Engine{Tiles, HashLife} {
		ctx, cancel := context.WithCancel(t.Context())
		calls := 0
		u := New(acorn, rule.Life, Options{Only: engine, Progress: func(uint64, float64) {
			if calls++; calls == 2 {
				cancel()
			}
		}})
		done, err := u.Advance(ctx, 1<<40)
		cancel()
		if !errors.Is(err, context.Canceled) || !u.Pattern().Equal(advance(t, New(acorn, rule.Life, Options{}), done)) {
			t.Errorf("%s: after %d generations and %v, the pattern is wrong", engine, done, err)
		}
	}
}

func TestProgressRisesThroughOneLongStep(t *testing.T) {
	var shares []float64
	advance(t, New(acorn, rule.Life, Options{Only: HashLife, Progress: func(_ uint64, share float64) {
		shares = append(shares, share)
	}}), 1<<12)
	if last := shares[len(shares)-1]; !slices.IsSorted(shares) || shares[0] != 0 || last < 0.9 || last > 1 {
		t.Errorf("the shares are %.3f", shares)
	}
}

func TestFate(t *testing.T) {
	for rows, want := range map[string]Fate{
		"":                        {Kind: Dead},
		"X":                       {},
		"XX/XX":                   {Kind: StillLife, Period: 1},
		"XXX":                     {Kind: Oscillator, Period: 2},
		"XXX/..X/.X.":             {Spaceship, 4, cells.Point{X: 1, Y: -1}},
		".XX/XX./.X.":             {},
		"XXX....XX/..X....XX/.X.": {}, // a glider and a block are neither
	} {
		if got := FateOf(t.Context(), lifetest.Drawn(rows), rule.Life, 2000, 0); got != want {
			t.Errorf("%q: got %+v, want %+v", rows, got, want)
		}
	}
}
