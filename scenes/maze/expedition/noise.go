package expedition

import (
	"image"

	"coverdisk/scenes/maze/plan"
	"coverdisk/scenes/maze/walk"
)

// How many steps a sound carries along the passages. The player hears a
// Minotaur from further off than he hears any footfall.
const (
	footfall = 5
	clink    = 6
	clatter  = 8
	clank    = 14
	// Earshot is how far off the player hears him.
	Earshot = 14
)

// Lure is a decoy or a gong. While it sounds, a Minotaur who can get to it heeds nothing else.
type Lure struct {
	Cell  image.Point
	Ticks int
	Decoy bool
}

const decoyTicks, gongTicks = 14 * walk.Second, 25 * walk.Second

func (f *Floor) ring() {
	if f.Lure.Ticks == 0 {
		return
	}
	f.Lure.Ticks--
	switch {
	case !f.Lure.Decoy:
	case f.Lure.Ticks == 0:
		f.tell(Trampled, f.Lure.Cell)
	case f.Lure.Ticks%40 == 0:
		f.tell(Rang, f.Lure.Cell)
	}
}

// listen follows sound, which goes through doors but not through walls.
func (f *Floor) listen() { f.earshot.Spread(f.Cell(), Earshot, f.Maze.Open) }

// Loudness is how far a footfall would carry now.
func (f *Floor) Loudness() int {
	steps := footfall
	if f.Things.At(f.Cell()) == plan.LoudFloor {
		steps = clatter
	}
	if f.Creeping {
		steps /= 6
	}
	if f.x.Kit[Shoes] > 0 {
		steps /= 3
	}
	return steps
}

func (f *Floor) makeNoise(steps int) {
	for _, m := range f.Minotaurs {
		if away := f.earshot.Steps(m.Cell()); away >= 0 && away <= steps {
			m.hear(f.Cell(), steps)
		}
	}
}

// Sound is all that the ear tells of something, and all that the marker shows.
type Sound struct {
	From  image.Point // a cell close by, on the way by which it comes
	Steps int
}

// Hear reports how a sound made in a cell arrives, if it does.
func (f *Floor) Hear(at image.Point) (Sound, bool) {
	steps := f.earshot.Steps(at)
	return Sound{f.earshot.Towards(at, 2), steps}, steps >= 0
}
