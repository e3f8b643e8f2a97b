// Package instinct is Snake's computer player. It takes the shortest way to
// the nearest person whom it can eat and still get back to its own tail.
package instinct

import (
	"image"
	"math/rand/v2"
	"slices"

	"coverdisk/engine/steer"
	"coverdisk/scenes/snake/level"
	"coverdisk/scenes/snake/rules"
)

// Player chooses moves.
type Player struct{ luck *rand.Rand }

// New returns a player. The seed only decides how it passes the time when
// nobody is safe to eat.
func New(seed uint64) *Player { return &Player{rand.New(rand.NewPCG(seed, 0))} }

// snake is the snake as it would be after some moves.
type snake struct {
	body    []image.Point
	growing int
}

// field is what the snake moves among.
type field struct {
	tiles  *level.Map[level.Tile]
	people level.Map[bool]
}

// Turn is the next move.
func (p *Player) Turn(g *rules.Game) steer.Turn {
	f, now := field{tiles: &g.Screen.Tiles}, snake{g.Body, g.Growing}
	for _, person := range g.People {
		f.people.Set(person.At, true)
	}
	vacated := now.vacated()
	var turns []steer.Turn
	for _, turn := range steer.Turns {
		if next := g.Body[0].Add(g.Heading.Turned(turn).Step()); f.tiles.At(next).Open() && vacated.At(next) <= 1 {
			turns = append(turns, turn)
		}
	}
	best, shortest := steer.Straight, 0
	for _, turn := range turns {
		if n := f.toMeal(now, g.Heading.Turned(turn), len(g.People) == 1); n > 0 && (shortest == 0 || n < shortest) {
			best, shortest = turn, n
		}
	}
	if shortest > 0 || len(turns) == 0 {
		return best
	}
	// Wandering at random changes the snake's shape, until a meal is safe again.
	p.luck.Shuffle(len(turns), func(i, j int) { turns[i], turns[j] = turns[j], turns[i] })
	for _, turn := range turns {
		if f.survives(f.after(now, []image.Point{g.Body[0].Add(g.Heading.Turned(turn).Step())})) {
			return turn
		}
	}
	return turns[0]
}

// vacated says at which coming step each cell of the body can be entered.
func (s snake) vacated() *level.Map[int16] {
	var when level.Map[int16]
	for i, cell := range s.body {
		when.Set(cell, int16(len(s.body)-i+s.growing))
	}
	return &when
}

// after is the snake at the end of a way, given last cell first, on which only
// that last cell may hold a meal.
func (f *field) after(s snake, way []image.Point) snake {
	grown := min(s.growing, len(way))
	s = snake{slices.Concat(way, s.body)[:len(s.body)+grown], s.growing - grown}
	if f.people.At(way[0]) {
		s.growing += rules.Growth
	}
	return s
}

// toMeal is the length of the shortest way, beginning with a given step, to a
// meal that the snake would survive; or 0. The last meal needs no way out.
func (f *field) toMeal(s snake, first steer.Heading, last bool) int {
	type step struct {
		cell       image.Point
		from, time int
		heading    steer.Heading
	}
	var seen level.Map[bool]
	vacated := s.vacated()
	queue := append(make([]step, 0, 256), step{s.body[0].Add(first.Step()), -1, 1, first})
	seen.Set(queue[0].cell, true)
	for i := 0; i < len(queue); i++ {
		at := queue[i]
		if f.people.At(at.cell) {
			var way []image.Point
			for j := i; j >= 0; j = queue[j].from {
				way = append(way, queue[j].cell)
			}
			if last || f.survives(f.after(s, way)) {
				return at.time
			}
			continue
		}
		for _, turn := range steer.Turns {
			heading := at.heading.Turned(turn)
			if next := at.cell.Add(heading.Step()); f.tiles.At(next).Open() && !seen.At(next) && int(vacated.At(next)) <= at.time+1 {
				seen.Set(next, true)
				queue = append(queue, step{next, i, at.time + 1, heading})
			}
		}
	}
	return 0
}

// survives reports whether the head can get to a cell of the body after the
// tail has left it, from where it could follow itself for ever. A depth-first
// walk takes long ways round, which gives the tail time.
func (f *field) survives(s snake) bool {
	var seen level.Map[bool]
	vacated := s.vacated()
	var walk func(from image.Point, time int16) bool
	walk = func(from image.Point, time int16) bool {
		for _, h := range steer.Headings {
			if when := vacated.At(from.Add(h.Step())); when > 0 && when <= time {
				return true
			}
		}
		for _, h := range steer.Headings {
			next := from.Add(h.Step())
			if !f.tiles.At(next).Open() || seen.At(next) || vacated.At(next) > 0 {
				continue
			}
			seen.Set(next, true)
			later := time + 1
			if f.people.At(next) {
				later -= rules.Growth // a meal holds the tail back
			}
			if walk(next, later) {
				return true
			}
		}
		return false
	}
	return walk(s.body[0], 1)
}
