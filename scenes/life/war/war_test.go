package war

import (
	"errors"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// plainStep is the rule as it is worded, one square at a time.
func plainStep(a *Arena) (next Arena) {
	for i := range Width * Height {
		c := Cell{i % Width, i / Width}
		var parents []Colour
		for n := range 9 {
			if colour := a.At(Cell{c.X + n%3 - 1, c.Y + n/3 - 1}); n != 4 && colour != Nobody {
				parents = append(parents, colour)
			}
		}
		slices.Sort(parents)
		switch own := a.At(c); {
		case own != Nobody && (len(parents) == 2 || len(parents) == 3):
			next.Set(c, own)
		case len(parents) != 3:
		case parents[0] == parents[1] || parents[1] == parents[2]:
			next.Set(c, parents[1])
		default:
			next.Set(c, 0+1+2+3-parents[0]-parents[1]-parents[2])
		}
	}
	return next
}

func TestStepFollowsQuadLifeAcrossBothSeams(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var a Arena
	for range Width * Height / 2 {
		a.Set(Cell{random.IntN(Width), random.IntN(Height)}, Colour(random.IntN(Colours)))
	}
	for generation := range 60 {
		want := plainStep(&a)
		if a.Step(); a != want {
			t.Fatalf("generation %d differs", generation+1)
		}
	}
}

func TestPlantingKeepsToTerritoryAndBudget(t *testing.T) {
	m := NewMatch(Terms{Cultures: 2, Budget: 2, Generations: 1})
	for _, c := range []struct {
		cells []Cell
		want  error
		left  int
	}{
		{[]Cell{{5, 5}, {50, 5}}, ErrForeignSoil, 2},
		{[]Cell{{5, 5}}, nil, 1},
		{[]Cell{{6, 5}, {7, 5}}, ErrSpent, 1},
		{[]Cell{{5, 5}, {6, 5}}, nil, 0},
	} {
		if err := m.Plant(0, c.cells...); !errors.Is(err, c.want) || m.Left(0) != c.left {
			t.Errorf("%v: %v with %d left, want %v with %d", c.cells, err, m.Left(0), c.want, c.left)
		}
	}
	if m.Uproot(0, Cell{5, 5}); m.Left(0) != 1 {
		t.Errorf("%d left after uprooting, want 1", m.Left(0))
	}
}

func TestTerritoriesAreEqualAndApart(t *testing.T) {
	for cultures := 2; cultures <= Colours; cultures++ {
		terms := Terms{Cultures: cultures}
		for a := range Colour(cultures) {
			for b := range a {
				if one, other := terms.Territory(a), terms.Territory(b); one.Size() != other.Size() || one.Inset(-1).Overlaps(other.Inset(-1)) {
					t.Errorf("%d cultures: %v and %v", cultures, one, other)
				}
			}
		}
	}
}

func TestOnlyAPlayingCultureLeads(t *testing.T) {
	for census, want := range map[Census]Colour{{1, 5, 2, 9}: 1, {5, 2, 5, 0}: Nobody, {}: Nobody} {
		if got := (Terms{Cultures: 3}).Leader(census); got != want {
			t.Errorf("%v: got %d, want %d", census, got, want)
		}
	}
}

// scatter spends the budget on random squares of an area.
func scatter(m *Match, colour Colour, area image.Rectangle, random *rand.Rand) {
	for m.Left(colour) > 0 {
		_ = m.Plant(colour, Cell{area.Min.X + random.IntN(area.Dx()), area.Min.Y + random.IntN(area.Dy())})
	}
}

// wins plays the computer, in each seat by turns, against random cells: all
// over the territory, or in a patch as dense as a soup, which is far stronger.
func wins(t testing.TB, matches int, inPatch bool) (won int) {
	for seed := range matches {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		m := NewMatch(Terms{Cultures: 2, Budget: 40, Generations: 300})
		computer := Colour(seed % 2)
		if err := m.Plant(computer, Think(m.Terms, computer, random)...); err != nil {
			t.Fatal(err)
		}
		area := m.Territory(1 - computer)
		if inPatch {
			side := int(math.Sqrt(float64(m.Budget) / 0.375))
			area = image.Rect(0, 0, side, side).Add(area.Min).Add(image.Pt(random.IntN(area.Dx()-side), random.IntN(area.Dy()-side)))
		}
		scatter(m, 1-computer, area, random)
		for m.Begin(); !m.Over(); {
			m.Step()
		}
		if m.Leader(m.Arena().Census()) == computer {
			won++
		}
	}
	return won
}

func TestTheComputerBeatsRandomPlacement(t *testing.T) {
	if won := wins(t, 20, false); won < 16 {
		t.Errorf("won %d of 20", won)
	}
}

func TestTheComputerPlantsLegallyOnAnyTerms(t *testing.T) {
	for cultures := 2; cultures <= Colours; cultures++ {
		m := NewMatch(Terms{Cultures: cultures, Budget: 20 * cultures, Generations: 32})
		last := Colour(cultures - 1)
		if err := m.Plant(last, Think(m.Terms, last, rand.New(rand.NewPCG(1, 2)))...); err != nil || m.Left(last) > m.Budget/2 {
			t.Errorf("%d cultures: %v, with %d of %d unspent", cultures, err, m.Left(last), m.Budget)
		}
	}
}

func BenchmarkComputerAgainstRandom(b *testing.B) {
	for unit, inPatch := range map[string]bool{"%won-against-scatter": false, "%won-against-patch": true} {
		won := wins(b, 200, inPatch)
		if b.ReportMetric(float64(won)/2, unit); won < 160 {
			b.Errorf("%s: %d of 200", unit, won)
		}
	}
}
