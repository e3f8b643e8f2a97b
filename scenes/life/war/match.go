package war

import (
	"errors"
	"image"
	"slices"
)

// Terms are what everyone knows before a match.
type Terms struct {
	Cultures    int // 2 to 4
	Budget      int // cells for each
	Generations int
}

// Territory is where a culture may plant. All are the same size and, on the
// torus, have the same neighbours. A strip between them keeps first cells apart.
func (t Terms) Territory(colour Colour) image.Rectangle {
	columns, rows := t.Cultures, 1
	if t.Cultures == 4 {
		columns, rows = 2, 2
	}
	w, h := Width/columns, Height/rows
	return image.Rect(0, 0, w, h).Add(image.Pt(int(colour)%columns*w, int(colour)/columns*h)).Inset(1)
}

// The reasons for which a cell cannot be planted.
var (
	ErrForeignSoil = errors.New("that is outside your territory")
	ErrSpent       = errors.New("there are not enough cells left in your budget")
)

// Match is a war in two parts: everyone plants in secret, then it runs.
type Match struct {
	Terms
	plans [Colours][]Cell
	arena Arena
	tally []Census // of each generation so far; empty while planting
}

// NewMatch starts with nothing planted.
func NewMatch(t Terms) *Match { return &Match{Terms: t} }

// Plan is what a culture has planted.
func (m *Match) Plan(colour Colour) []Cell { return m.plans[colour] }

// Left is what remains of a culture's budget.
func (m *Match) Left(colour Colour) int { return m.Budget - len(m.plans[colour]) }

// Plant adds all the cells to a culture's plan, or none of them.
func (m *Match) Plant(colour Colour, planted ...Cell) error {
	plan := slices.Clone(m.plans[colour])
	for _, c := range planted {
		if !image.Point(c).In(m.Territory(colour)) {
			return ErrForeignSoil
		}
		if !slices.Contains(plan, c) {
			plan = append(plan, c)
		}
	}
	if len(plan) > m.Budget {
		return ErrSpent
	}
	m.plans[colour] = plan
	return nil
}

// Uproot returns cells to a culture's budget.
func (m *Match) Uproot(colour Colour, uprooted ...Cell) {
	m.plans[colour] = slices.DeleteFunc(slices.Clone(m.plans[colour]), func(c Cell) bool { return slices.Contains(uprooted, c) })
}

// Begin reveals the plans, or goes back to that moment.
func (m *Match) Begin() {
	m.arena = Arena{}
	for colour, plan := range m.plans {
		for _, c := range plan {
			m.arena.Set(c, Colour(colour))
		}
	}
	m.tally = []Census{m.arena.Census()}
}

// Step runs a generation, unless the match is over.
func (m *Match) Step() {
	if !m.Over() {
		m.arena.Step()
		m.tally = append(m.tally, m.arena.Census())
	}
}

// Arena is the present generation.
func (m *Match) Arena() *Arena { return &m.arena }

// Tally is the census of every generation since Begin.
func (m *Match) Tally() []Census { return m.tally }

// Over reports whether the set generation has come.
func (m *Match) Over() bool { return len(m.tally) > m.Generations }

// Leader is the playing culture with the most cells, or Nobody in a tie. The
// fourth colour can be born in a war of three, but it cannot win.
func (t Terms) Leader(census Census) Colour {
	playing := census[:t.Cultures]
	most := slices.Max(playing)
	leader := slices.Index(playing, most)
	if slices.Contains(playing[leader+1:], most) {
		return Nobody
	}
	return Colour(leader)
}
