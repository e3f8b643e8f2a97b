package rules

import (
	"image"
	"slices"

	"coverdisk/engine/steer"
)

const (
	// Alarm is how near the snake's head comes, in steps, before people panic.
	Alarm = 5
	// Stride is how many of the snake's steps one of theirs takes.
	Stride = 2
	// Puff is how many steps they can run before they must get their breath back.
	Puff      = 7
	breathing = 8 // snake's steps
	mingling  = 6 // steps that each takes on a shuffled screen
)

// Person is someone not yet eaten.
type Person struct {
	ID   int // which of the screen's people
	At   image.Point
	Run  int // steps since the last rest
	Wait int // snake's steps until the next one
}

// Winded reports whether the person has stopped for breath.
func (p Person) Winded() bool { return p.Run == Puff }

func (g *Game) personAt(cell image.Point) int {
	return slices.IndexFunc(g.People, func(p Person) bool { return p.At == cell })
}

// vacant reports whether someone could go to a cell. Nobody enters a dead
// end, so a screen can always be finished.
func (g *Game) vacant(cell image.Point) bool {
	return g.through.At(cell) && g.personAt(cell) < 0 && !slices.Contains(g.Body, cell)
}

// stampede moves those near the snake's head further from it.
func (g *Game) stampede() {
	for i := range g.People {
		p := &g.People[i]
		if p.Wait > 0 {
			p.Wait--
			continue
		}
		if p.Winded() {
			p.Run = 0
		}
		gap := steer.Distance(p.At, g.Body[0])
		if gap <= Alarm && g.walk(p, func(to image.Point) bool { return steer.Distance(to, g.Body[0]) > gap }) {
			if p.Run, p.Wait = p.Run+1, Stride-1; p.Winded() {
				p.Wait = breathing
			}
		}
	}
}

// walk takes a person to any vacant neighbour that suits, if there is one.
func (g *Game) walk(p *Person, suits func(image.Point) bool) bool {
	ways := make([]image.Point, 0, len(steer.Headings))
	for _, h := range steer.Headings {
		if to := p.At.Add(h.Step()); suits(to) && g.vacant(to) {
			ways = append(ways, to)
		}
	}
	if len(ways) > 0 {
		p.At = ways[g.draw(len(ways))]
	}
	return len(ways) > 0
}

func (g *Game) mingle() {
	for i := range mingling * len(g.People) {
		g.walk(&g.People[i%len(g.People)], func(image.Point) bool { return true })
	}
}

// makeRoom sends anyone who has run onto the start to a vacant place where
// somebody first stood. There is always one, since none of those is on the start.
func (g *Game) makeRoom() {
	for i, p := range g.People {
		if slices.Contains(g.Body, p.At) {
			g.People[i].At = g.Screen.People[slices.IndexFunc(g.Screen.People, g.vacant)]
		}
	}
}
