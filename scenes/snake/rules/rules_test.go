package rules

import (
	"image"
	"slices"
	"strings"
	"testing"

	"coverdisk/engine/steer"
	"coverdisk/scenes/snake/level"
)

const yard = `
..>P.P.~
........
.......P`

func rulesOn(t testing.TB, text string) Terms {
	s, err := level.Read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return Terms{Screens: []*level.Screen{s}, Lives: Lives}
}

func play(terms Terms, words string) (*Game, error) {
	runs, err := Notation.Parse(strings.Fields(words), MaxSteps)
	g := New(terms)
	for _, run := range runs {
		for n := 0; n < run.Count && err == nil && !g.Over(); n++ {
			_, err = g.Head(run.Move)
		}
	}
	return g, err
}

func TestRules(t *testing.T) {
	type outcome struct{ score, lives, length, people, lap int }
	for name, c := range map[string]struct {
		moves string
		want  outcome
	}{
		"a meal is ten points and two cells":   {"R1 D1 L2", outcome{10, 3, 5, 2, 0}},
		"the edge is fatal":                    {"U1", outcome{0, 2, 3, 3, 0}},
		"so is water":                          {"R5", outcome{20, 2, 6, 1, 0}},
		"so is its own body":                   {"R2 D1 L1 U1", outcome{10, 2, 5, 2, 0}},
		"the eaten stay eaten, and it regrows": {"R1 U1 D1 R3", outcome{10, 2, 5, 2, 0}},
		"three deaths end it":                  {"U3", outcome{0, 0, 3, 3, 0}},
		"the last meal leads to a new lap":     {"R3 D2 R2 D1", outcome{30, 3, 3, 3, 1}},
	} {
		g, err := play(rulesOn(t, yard), c.moves)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got := (outcome{g.Score, g.Lives, len(g.Body), len(g.People), g.Lap()}); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestTheTailsCellIsFreeOnlyIfTheTailMoves(t *testing.T) {
	for growing, want := range []Event{Moved, BitSelf} {
		g := New(rulesOn(t, yard))
		g.Body, g.Heading, g.Growing = []image.Point{{0, 1}, {1, 1}, {1, 0}, {0, 0}}, steer.Left, growing
		if got := g.Step(steer.ToRight); got != want {
			t.Errorf("growing by %d: got event %d, want %d", growing, got, want)
		}
	}
}

func TestAStampedeRunsAtHalfSpeedAndTires(t *testing.T) {
	rules := rulesOn(t, "..>....P......................\n.############################.\n..............................")
	rules.Stampede = true
	g := New(rules)
	var places []int
	for g.Step(steer.Straight) == Moved {
		places = append(places, g.People[0].At.X)
	}
	if want := []int{8, 8, 9, 9, 10, 10, 11, 11}; !slices.Equal(places, want) || g.Score != MealScore {
		t.Errorf("ran through %v, want %v", places, want)
	}

	g = New(rules)
	g.People[0].Run = Puff - 1
	for g.Step(steer.Straight) == Moved {
		if p := g.People[0]; !p.Winded() || p.At.X != 8 {
			t.Fatalf("out of breath, yet %+v", p)
		}
	}
}

// FuzzMoves also holds the rules to their promises on every screen.
func FuzzMoves(f *testing.F) {
	f.Add("R9 U3 L4 D6 R20 U1 R5", uint64(0))
	f.Add("R3 D1 L3 U4", uint64(16))
	f.Fuzz(func(t *testing.T, words string, seed uint64) {
		g, err := play(Terms{Screens: level.Ten(), First: int(seed % 10), Lives: Lives, Stampede: true, Shuffled: true, Seed: seed}, words)
		if err != nil {
			return
		}
		g.Resume()
		for i, p := range g.People {
			if !g.through.At(p.At) || slices.Contains(g.Body, p.At) || g.personAt(p.At) != i {
				t.Errorf("someone stands at %v", p.At)
			}
		}
	})
}
