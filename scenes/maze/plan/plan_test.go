package plan

import (
	"image"
	"testing"

	"coverdisk/engine/steer"
)

// checkEnds follows the shortest route, to see that it is one.
func checkEnds(t *testing.T, m *Maze) {
	t.Helper()
	if m.Distance(m.Start) < 1 {
		t.Fatalf("the start at %v is %d steps from an exit", m.Start, m.Distance(m.Start))
	}
	route := m.Shortest()
	for i, at := range route[1:] {
		if !m.Open(at) || steer.Distance(at, route[i]) != 1 {
			t.Fatalf("the route goes from %v to %v", route[i], at)
		}
	}
	if end := route[len(route)-1]; end != m.NearestExit(end) {
		t.Fatalf("the route ends at %v", end)
	}
}

func TestChosenEndsDifferAndLieFarApartInsideTheMaze(t *testing.T) {
	// One passage of some twenty cells, with a gap that leads out to a long margin.
	const coil = "............./..XXXXXXXXX../..X.......X../..XXXXXXX.X../..X.......X../..X.XXXXXXX../..X....X...../..XXXX.X...../............."
	p, _, err := Read(lines(coil))
	if err != nil {
		t.Fatal(err)
	}
	pairs := map[[2]image.Point]bool{}
	for seed := range uint64(100) {
		m := p.WithEnds(seed)
		checkEnds(t, m)
		for _, end := range []image.Point{m.Start, m.Exits[0]} {
			if !end.In(image.Rect(3, 2, 10, 5)) && !end.In(image.Rect(3, 5, 7, 7)) {
				t.Errorf("seed %d puts an end in the margin, at %v", seed, end)
			}
		}
		if m.Distance(m.Start) < 8 {
			t.Errorf("seed %d: the ends are only %d steps apart", seed, m.Distance(m.Start))
		}
		pairs[[2]image.Point{m.Start, m.Exits[0]}] = true
	}
	if len(pairs) < 30 {
		t.Errorf("a hundred games have only %d pairs of ends", len(pairs))
	}
}

func TestAGivenEndStays(t *testing.T) {
	for file, want := range map[string][2]image.Point{"XXXXX/XS  X/XXXXX": {{1, 1}, {3, 1}}, "XXXXX/XE  X/XXXXX": {{3, 1}, {1, 1}}} {
		p, _, _ := Read(lines(file))
		for seed := range uint64(9) {
			m := p.WithEnds(seed)
			if p.Start != nil && m.Start != want[0] || p.Exits != nil && m.Exits[0] != want[1] {
				t.Errorf("%s: from %v to %v", file, m.Start, m.Exits)
			}
			checkEnds(t, m)
		}
	}
}

func TestTheCharactersDiffer(t *testing.T) {
	const side, rooms = 61, 30 * 30
	var deadEnds, loops [3]int
	for character := range Character(3) {
		p := Generate(side, character, 7)
		m, joins, open := p.WithEnds(7), 0, 0
		checkEnds(t, m)
		for i := range side * side {
			at, ways := image.Pt(i%side, i/side), 0
			if !p.Open(at) {
				continue
			}
			if open++; m.Distance(at) < 0 {
				t.Fatalf("%v is cut off", at)
			}
			for _, h := range steer.Headings {
				if p.Open(at.Add(h.Step())) {
					ways++
				}
			}
			if joins += ways; ways == 1 {
				deadEnds[character]++
			}
		}
		if loops[character] = joins/2 - open + 1; open != p.Passages {
			t.Errorf("it counts %d passages of %d", p.Passages, open)
		}
	}
	if loops[Winding] != 0 || loops[Branching] != 0 || loops[Halls] < 100 || deadEnds[Winding] > rooms/8 || deadEnds[Branching] < rooms/5 {
		t.Errorf("dead ends %v, loops %v", deadEnds, loops)
	}
}

func TestTheDesignedMazesAreWholeAndMostHaveNoEnds(t *testing.T) {
	open := 0
	for _, p := range Designed() {
		if checkEnds(t, p.WithEnds(1)); p.Start == nil && p.Exits == nil {
			open++
		}
		sites := 0
		for _, cell := range p.cells.cells {
			if cell == site {
				sites++
			}
		}
		if p.Title == "" || p.Passages > sites+1 || sites < 150 {
			t.Errorf("%q has %d passages, %d of them inside", p.Title, p.Passages, sites)
		}
	}
	if len(Designed()) < 5 || 2*open <= len(Designed()) {
		t.Errorf("%d of %d have no ends", open, len(Designed()))
	}
}
