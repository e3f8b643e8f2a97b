package battle

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

const inRows = "A1-F1 A2-E2 A3-D3 A4-C4 A5-B5"

func flockOf(t *testing.T, text string) Flock {
	t.Helper()
	f, err := ParseFlock(text)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestSquareNames(t *testing.T) {
	for text, want := range map[string]Square{"A1": {0, 0}, "C7": {2, 6}, " j10 ": {9, 9}} {
		if got, err := ParseSquare(text); err != nil || got != want {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "A", "7", "A0", "A11", "K1", "A+1", "A01", "é1"} {
		if got, err := ParseSquare(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestTheSheepStartInTheTopLeftCorner(t *testing.T) {
	if got := OpeningFlock().String(); got != "A5-F5 A4-E4 A3-D3 A2-C2 A1-B1" {
		t.Errorf("got %s", got)
	}
}

func TestPlacing(t *testing.T) {
	for _, c := range []struct {
		name, from string
		move       func(*Flock) bool
		want       string // "" when it is refused
	}{
		{"a step", inRows, func(f *Flock) bool { return f.Move(0, 1, 0) }, "B1-G1 A2-E2 A3-D3 A4-C4 A5-B5"},
		{"a step off the grid", inRows, func(f *Flock) bool { return f.Move(0, 0, -1) }, ""},
		{"a step onto another", inRows, func(f *Flock) bool { return f.Move(0, 0, 1) }, ""},
		{"a turn", inRows, func(f *Flock) bool { return f.Turn(4) }, "A1-F1 A2-E2 A3-D3 A4-C4 A5-A6"},
		{"a turn across others", inRows, func(f *Flock) bool { return f.Turn(0) }, ""},
		{"a turn at the bottom", "E10-J10 A2-E2 A3-D3 A4-C4 A5-B5", func(f *Flock) bool { return f.Turn(0) }, "E5-E10 A2-E2 A3-D3 A4-C4 A5-B5"},
		{"a turn at the right", "J1-J6 A2-E2 A3-D3 A4-C4 A5-B5", func(f *Flock) bool { return f.Turn(0) }, "E1-J1 A2-E2 A3-D3 A4-C4 A5-B5"},
		{"a turn nudged onto another", "J2-J7 A2-E2 A3-D3 A4-C4 A5-B5", func(f *Flock) bool { return f.Turn(0) }, ""},
		{"a place that touches", inRows, func(f *Flock) bool { return f.Place(4, Square{6, 0}, true) }, "A1-F1 A2-E2 A3-D3 A4-C4 G1-G2"},
		{"a place that sticks out", inRows, func(f *Flock) bool { return f.Place(4, Square{9, 9}, true) }, ""},
	} {
		f := flockOf(t, c.from)
		want, allowed := c.want, c.want != ""
		if !allowed {
			want = c.from
		}
		if moved := c.move(&f); moved != allowed || f.String() != want {
			t.Errorf("%s: got %v, %s", c.name, moved, f)
		}
	}
}

func TestAnyPlacingLeavesALegalFlockThatCanBeStored(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := RandomFlock(rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)))
		for range 20 {
			animal, step := rapid.IntRange(0, Animals-1).Draw(t, "animal"), rapid.IntRange(-3, 3)
			f.Move(animal, step.Draw(t, "dx"), step.Draw(t, "dy"))
			f.Turn(animal)
		}
		covered := 0
		for s := range Squares() {
			if _, ok := f.At(s); ok {
				covered++
			}
		}
		var again Flock
		stored, _ := json.Marshal(f)
		if err := json.Unmarshal(stored, &again); err != nil || again != f || covered != 20 {
			t.Fatalf("%v covers %d squares and came back as %v, %v", f, covered, again, err)
		}
	})
}

// On its own Big Daddy would lie along an edge one time in five. Among all legal
// flocks he does so more often, because that leaves the others more room; a
// sampler that placed him first and kept him there would miss it.
func TestRandomFlocksAreUniformOverWholeFlocks(t *testing.T) {
	const flocks = 20000
	rng, onEdge, down := rand.New(rand.NewPCG(1, 2)), 0, 0
	for range flocks {
		a := RandomFlock(rng)[0]
		if a.Down {
			down++
		}
		if a.Down && a.At.X%9 == 0 || !a.Down && a.At.Y%9 == 0 {
			onEdge++
		}
	}
	if onEdge < flocks*23/100 || down < flocks*49/100 || down > flocks*51/100 {
		t.Errorf("of %d, %d lie along an edge and %d down", flocks, onEdge, down)
	}
}

func TestParseFlockNamesTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"A1-F1":                         "5 sheep, not 1",
		"A1-F1 A2-E2 A3-D3 A4-C4 A5-C5": "Baaa-by must lie on 2 squares",
		"A1-F2 A2-E2 A3-D3 A4-C4 A5-B5": "Big Daddy must lie",
		"A1-F1 A2-E2 A3-D3 A4-C4 A4-A5": "Baaa-by overlaps Lil' Sis",
		"A1-F1 G2-K2 A3-D3 A4-C4 A5-B5": `Mathilda: "K2"`,
		strings.Repeat(inRows+" ", 100): "longer",
	} {
		if _, err := ParseFlock(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q: got %v, want a mention of %q", text, err, cause)
		}
	}
}
