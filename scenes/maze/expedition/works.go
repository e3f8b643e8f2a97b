package expedition

import (
	"image"

	"coverdisk/scenes/maze/plan"
	"coverdisk/scenes/maze/walk"
)

// Door is a door, a gate or a secret wall.
type Door struct {
	Cell image.Point
	Kind plan.Thing
	Gap  int // from 0, shut, to DoorTicks
	// Opened is for good, which a timed gate is only once the player has been under it.
	Opened bool
}

// DoorTicks is how long a door takes to open.
const DoorTicks = 30

func (d *Door) passable() bool { return d.Gap >= DoorTicks*2/3 }

// DoorAt is a cell's door, or nil.
func (f *Floor) DoorAt(at image.Point) *Door { return f.doorAt[at] }

// Barred reports whether a door is of bars, which lift and can be seen through.
func Barred(t plan.Thing) bool { return t == plan.Gate || t == plan.TimedGate }

func opens(t plan.Thing) bool { return t != 0 && plan.Opener(t-'a'+'A') == t }

// Yields reports whether a cell is open, or would open to the player.
func (f *Floor) Yields(at image.Point) bool {
	t := f.Things.At(at)
	return f.Open(at) || plan.Shuts(t) && (plan.Opener(t) == 0 || f.Held[plan.Opener(t)])
}

// touch works whatever the player faces, once for each time that they turn to it.
func (f *Floor) touch() {
	at := f.Cell().Add(f.Facing().Step())
	if at == f.touched {
		return
	}
	f.touched = at
	switch t, door := f.Things.At(at), f.doorAt[at]; {
	case t == plan.Lever && !f.Held[t]:
		f.Held[t] = true
		f.tell(Pulled, at)
		f.makeNoise(clank)
	case t == plan.Winch:
		f.wind()
		f.tell(Pulled, at)
		f.makeNoise(clink)
	case t == plan.Gong:
		f.Lure = Lure{Cell: f.Cell(), Ticks: gongTicks}
		f.tell(Struck, at)
	case door == nil || door.Opened || door.Gap > 0:
	case !f.Yields(at):
		f.tell(Rattled, at)
	case t == plan.SecretWall:
		door.Opened = true
		f.tell(Discovered, at)
	case t == plan.Door:
		f.open(door)
	case !Barred(t):
		door.Opened = true
		f.tell(Unlocked, at)
	}
}

func (f *Floor) open(d *Door) {
	d.Opened = true
	f.tell(Slid, d.Cell)
}

// wind gives time to reach the farthest timed gate at under half of full pace.
func (f *Floor) wind() {
	f.Held[plan.Winch] = true
	ways, farthest := NewFlood(f.Maze.Size()), 0
	ways.Spread(f.Cell(), everywhere, f.Yields)
	for _, d := range f.Doors {
		if d.Kind == plan.TimedGate && !d.Opened {
			farthest = max(farthest, ways.Steps(d.Cell))
		}
	}
	if farthest > 0 {
		f.Wound = 4*walk.Second + farthest*(2*walk.StepTicks+2)
		f.Clockwork = f.Wound
	}
}

func (f *Floor) runDoors() {
	waiting := false
	for _, d := range f.Doors {
		timed := d.Kind == plan.TimedGate
		if d.Kind == plan.Gate && f.Held[plan.Lever] || timed && d.Cell == f.Cell() {
			d.Opened = true
		}
		waiting = waiting || timed && !d.Opened
		if d.Opened || timed && f.Clockwork > 0 {
			d.Gap = min(d.Gap+1, DoorTicks)
		} else {
			d.Gap = max(d.Gap-2, 0)
		}
	}
	switch {
	case !waiting:
		f.Clockwork = 0
	case f.Clockwork == 1:
		f.Clockwork, f.Held[plan.Winch] = 0, false
		f.tell(Dropped, f.Cell())
	case f.Clockwork > 0:
		f.Clockwork--
		if f.Clockwork%(walk.Second/2) == 0 {
			f.tell(Ticked, f.Cell())
		}
	}
}

// A vent burns for the first FireTicks of every VentTicks.
const VentTicks, FireTicks = 190, 65

// Breath is how far a vent is through its round. Neighbours follow one another.
func (f *Floor) Breath(vent image.Point) int { return (f.Ticks + 9*(vent.X+vent.Y)) % VentTicks }

func (f *Floor) breatheFire() {
	for _, at := range f.earshot.Cells {
		if f.Things.At(at) == plan.Vent && f.Breath(at) == 0 && f.earshot.Steps(at) < 6 {
			f.tell(Flared, at)
		}
	}
	if at := f.Cell(); f.Things.At(at) == plan.Vent && f.Breath(at) < FireTicks && f.Ticks >= f.burnt {
		f.burnt, f.x.Oil = f.Ticks+FireTicks, max(f.x.Oil-Scorch, 0)
		f.tell(Scorched, at)
		f.makeNoise(clink)
	}
}
