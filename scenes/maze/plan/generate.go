package plan

import (
	"image"

	"coverdisk/engine/steer"
)

// Character is a way of laying out a maze.
type Character int

const (
	Winding   Character = iota // long passages and few forks
	Branching                  // many short branches
	Halls                      // pillared halls, and loops
)

// Generate makes a square maze of an odd side, with its exit in the outer wall.
func Generate(side int, character Character, seed uint64) *Plan {
	d := digger{&Plan{cells: NewGrid[uint8](image.Pt(side, side))}, NewDice(seed, 2), side / 2}
	d.grow([...]int{Winding: 97, Branching: 45, Halls: 80}[character])
	if character == Halls {
		d.clearHalls()
		d.breakThrough()
	}
	along := 2*d.dice.Roll(d.rooms) + 1
	exit := [...]image.Point{{along, 0}, {side - 1, along}, {along, side - 1}, {0, along}}[d.dice.Roll(4)]
	d.dig(exit)
	d.Exits = []image.Point{exit}
	return d.Plan
}

// A digger works on rooms, the cells whose x and y are both odd, and on the
// walls between them.
type digger struct {
	*Plan
	dice  *Dice
	rooms int // along a side
}

func (d digger) dig(at image.Point) {
	if !d.Open(at) {
		d.cells.Set(at, site)
		d.Passages++
	}
}

func (d digger) within(at image.Point) bool {
	return at.In(image.Rect(1, 1, 2*d.rooms, 2*d.rooms))
}

// roomAmong picks a room from the first so many rows and columns.
func (d digger) roomAmong(columns, rows int) image.Point {
	return image.Pt(2*d.dice.Roll(columns)+1, 2*d.dice.Roll(rows)+1)
}

// grow joins every room to a growing tree. So many times in a hundred it goes
// on from the newest room, and otherwise it branches from any.
func (d digger) grow(persistence int) {
	tips := []image.Point{d.roomAmong(d.rooms, d.rooms)}
	d.dig(tips[0])
	for len(tips) > 0 {
		last := len(tips) - 1
		if d.dice.Roll(100) >= persistence {
			other := d.dice.Roll(len(tips))
			tips[other], tips[last] = tips[last], tips[other]
		}
		ways := make([]image.Point, 0, len(steer.Headings))
		for _, h := range steer.Headings {
			if beyond := tips[last].Add(h.Step().Mul(2)); d.within(beyond) && !d.Open(beyond) {
				ways = append(ways, h.Step())
			}
		}
		if len(ways) == 0 {
			tips = tips[:last]
			continue
		}
		way := ways[d.dice.Roll(len(ways))]
		d.dig(tips[last].Add(way))
		tips = append(tips, tips[last].Add(way.Mul(2)))
		d.dig(tips[last+1])
	}
}

// clearHalls opens rectangles of rooms, and leaves pillars in the larger ones.
func (d digger) clearHalls() {
	for range max(d.rooms*d.rooms/28, 1) {
		across, down := min(2+d.dice.Roll(3), d.rooms), min(2+d.dice.Roll(2), d.rooms)
		corner, pillared := d.roomAmong(d.rooms-across+1, d.rooms-down+1), across+down > 5
		for y := range 2*down - 1 {
			for x := range 2*across - 1 {
				if !pillared || x&y&1 == 0 {
					d.dig(corner.Add(image.Pt(x, y)))
				}
			}
		}
	}
}

// breakThrough opens some of the walls between rooms, which makes loops.
func (d digger) breakThrough() {
	for range d.rooms * d.rooms / 6 {
		if wall := d.roomAmong(d.rooms, d.rooms).Add(steer.Headings[d.dice.Roll(4)].Step()); d.within(wall) {
			d.dig(wall)
		}
	}
}
