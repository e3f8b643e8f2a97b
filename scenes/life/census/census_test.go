package census

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"coverdisk/scenes/life/cells"
	"coverdisk/scenes/life/lifetest"
	"coverdisk/scenes/life/patfile"
	"coverdisk/scenes/life/rule"
	"coverdisk/scenes/life/stamp"
	"coverdisk/scenes/life/universe"
)

var drawn, named = lifetest.Drawn, stamp.Named

func told(objects []Object) string {
	var lines []string
	for _, entry := range Tally(objects) {
		lines = append(lines, fmt.Sprint(entry.Count, " ", entry.Name()))
	}
	return strings.Join(lines, ", ")
}

func coded(code string) cells.Pattern {
	o, _ := Coded(code)
	return o.Cells().Pattern()
}

func TestShapesRunAsPlainCountingDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := lifetest.AnyRule(t)
		set := lifetest.AnySet(t, r, 20)
		if !set.After(r, 2).Is(ShapeOf(set.Pattern()).After(r, 2).Pattern()) {
			t.Fatal("the cells differ")
		}
	})
}

func TestEveryNamedObjectIsWholeAndHasItsCodeInAnyPhaseAndPosition(t *testing.T) {
	for _, species := range Named() {
		o, _ := Coded(species.Code)
		if o.Code != species.Code {
			t.Errorf("%s is written %s, and should be %q", species.Name, species.Code, o.Code)
			continue
		}
		for phase := range int64(min(o.Period, 15)) {
			p := o.At(2*phase+phase/8).Pattern().Mirrored().Moved(1<<40, -77)
			for range phase % 4 {
				p = p.Turned()
			}
			got := Study(t.Context(), ShapeOf(p), rule.Life, Brief)
			if told(got.Objects) != "1 "+species.Name || !got.Objects[0].Cells().Pattern().Equal(p) {
				t.Errorf("%s in phase %d is %q and %d other cells", species.Name, phase, told(got.Objects), len(got.Rest))
			}
		}
	}
}

func TestAGunIsLookedForOnlyWithinTheAreaOfAStudy(t *testing.T) {
	gun := ShapeOf(named("Gosper gun"))
	for margin, want := range map[int64]bool{2: true, -8: false} {
		survey := StudyWithin(t.Context(), gun, rule.Life, Brief, Around(gun.Bounds(), margin))
		if got := slices.ContainsFunc(survey.Objects, Object.Grows); got != want {
			t.Errorf("with a margin of %d, finding the gun is %v", margin, got)
		}
	}
}

func TestKnownCensuses(t *testing.T) {
	for name, c := range map[string]struct {
		pattern    cells.Pattern
		generation uint64
		want       string
	}{
		"nothing":        {cells.Pattern{}, 0, ""},
		"diehard":        {named("Diehard"), 130, ""},
		"R-pentomino":    {named("R-pentomino"), 1103, "8 block, 6 glider, 4 blinker, 4 beehive, 1 boat, 1 ship, 1 loaf"},
		"acorn":          {named("Acorn"), 5206, "41 blinker, 34 block, 30 beehive, 13 glider, 8 boat, 5 loaf, 3 ship, 2 barge, 2 pond, 1 mango"},
		"B-heptomino":    {drawn("X.XX/XXX./.X.."), 148, "3 block, 2 glider, 1 ship"},
		"pi-heptomino":   {drawn("XXX/X.X/X.X"), 173, "6 block, 5 blinker, 2 pond"},
		"traffic light":  {drawn("XXX/.X."), 9, "4 blinker"},
		"honey farm":     {drawn("XXXXXXX"), 14, "4 beehive"},
		"row of ten":     {drawn("XXXXXXXXXX"), 2, "1 pentadecathlon"},
		"bi-block":       {drawn("XX.XX/XX.XX"), 0, "2 block"},
		"bakery":         {coded("xs28_g88m952g8gz1218kid221"), 0, "2 half-bakery"},
		"fleet":          {coded("xs24_g8o653wggz11wokc321"), 0, "2 ship-tie"},
		"block on table": {drawn("XX/XX//XXXX/X..X"), 0, "1 block on table"},
		"two ships":      {named("Lightweight ship").With(named("Middleweight ship").Moved(0, 8)), 0, "1 lightweight spaceship, 1 middleweight spaceship"},
	} {
		t.Run(name, func(t *testing.T) {
			ash, err := Settle(t.Context(), c.pattern, rule.Life, universe.Options{})
			if got := told(ash.Objects); err != nil || got != c.want || ash.Generation != c.generation {
				t.Errorf("%s at generation %d, %v; want %s at %d", got, ash.Generation, err, c.want, c.generation)
			}
		})
	}
}

func TestAGliderIsFollowedToWhatItWillHit(t *testing.T) {
	const far = 1_000_000_000
	glider, eater := drawn(".X./..X/XXX"), drawn("XX/X.X/..X/..XX")
	ash, err := Settle(t.Context(), glider.With(eater.Moved(far, far)), rule.Life, universe.Options{})
	if got := told(ash.Objects); got != "1 eater 1" || ash.Generation/100 != 4*far/100-1 {
		t.Errorf("%s at generation %d, %v", got, ash.Generation, err)
	}
}

func TestSpeedsAndHeadings(t *testing.T) {
	for want, p := range map[string]cells.Pattern{
		"c/4 diagonal, period 4 north-east": drawn("XXX/..X/.X."),
		"c/2 orthogonal, period 4 west":     drawn(".X..X/X/X...X/XXXX"),
		"oscillator, period 2 ":             drawn("XXX"),
	} {
		if o, _ := Alone(ShapeOf(p), rule.Life, Gaze); o.Habit()+" "+o.Heading() != want {
			t.Errorf("%s %s, want %s", o.Habit(), o.Heading(), want)
		}
	}
	for want, shift := range map[string]cells.Point{"2c/3 orthogonal": {Y: 4}, "(2,1)c/6 oblique": {X: -1, Y: 2}, "c diagonal": {X: 6, Y: 6}} {
		if got := (Object{Period: 6, Shift: shift}).Speed(); got != want {
			t.Errorf("%s, want %s", got, want)
		}
	}
}

func TestWhatNeverSettlesSaysWhy(t *testing.T) {
	spreading, _ := rule.Parse("B1/S012345678")
	for want, c := range map[string]struct {
		pattern cells.Pattern
		rule    rule.Rule
	}{
		"a gun of period 30 (output: glider)":                           {named("Gosper gun"), rule.Life},
		"a gun of period 120 (output: glider)":                          {named("Simkin gun"), rule.Life},
		"a puffer of period 288, going at c/12 diagonal (output: block": {named("Switch engine"), rule.Life},
		"keeps growing": {drawn("X"), spreading},
		"plane":         {drawn("XXX"), rule.Life.On(20, 20)},
	} {
		if _, err := Settle(t.Context(), c.pattern, c.rule, universe.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want %s", err, want)
		}
	}
}

func TestAGunThatWillBeShotIsNotEndless(t *testing.T) {
	// It comes from the side that the gun does not fire to, after the gun has been studied.
	gun := named("Gosper gun")
	if _, err := Settle(t.Context(), gun.With(drawn(".X..X/X/X...X/XXXX").Moved(4000, -2)), rule.Life, universe.Options{}); err != nil {
		t.Error(err)
	}
}

func TestOtherRulesHaveCodesButNotLifesNames(t *testing.T) {
	highLife, _ := rule.Parse("B36/S23")
	ash, _ := Settle(t.Context(), drawn("XX/XX"), highLife, universe.Options{})
	if got := told(ash.Objects); got != "1 still life of 4 cells" || ash.Objects[0].Code != "xs4_33" {
		t.Error(got)
	}
}

func TestTheObjectsOfASoupAddUpToIt(t *testing.T) {
	soups := uint64(25)
	if os.Getenv("COVERDISK_SOAK") != "" {
		soups = 3000
	}
	for seed := range soups {
		soup := cells.Soup(cells.Surface(16, 16), 50, rand.New(rand.NewPCG(seed, 1)))
		ash, err := Settle(t.Context(), soup, rule.Life, universe.Options{})
		if _, endless := errors.AsType[Endless](err); endless {
			continue
		} else if err != nil {
			t.Fatal(seed, err)
		}
		u := universe.New(soup, rule.Life, universe.Options{})
		_, _ = u.Advance(t.Context(), ash.Generation)
		var all Shape
		for _, o := range ash.Objects {
			all = append(all, o.Cells()...)
		}
		if !all.Pattern().Equal(u.Pattern()) || cells.CountOf(uint64(len(all))) != u.Population() {
			t.Fatalf("soup %d has %v cells, and its objects %d", seed, u.Population(), len(all))
		}
	}
}

// BenchmarkGollysMachines logs what is made of each gun, puffer and rake in Golly's collection.
func BenchmarkGollysMachines(b *testing.B) {
	lifetest.NeedGolly(b)
	paths, _ := filepath.Glob(lifetest.GollyPatterns + "/Life/[GPR][ua][nfk]*/*.rle*")
	known := 0
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		file, _ := patfile.Read(b.Context(), data, patfile.Options{})
		_, err := Settle(b.Context(), file.Pattern, file.Rule, universe.Options{})
		if _, endless := errors.AsType[Endless](err); endless {
			known++
		}
		fmt.Printf("%s: %v\n", filepath.Base(path), err)
	}
	b.ReportMetric(float64(known), "recognised")
	b.ReportMetric(float64(len(paths)), "files")
}
