// Package delver is the computer on an expedition. It knows the cells that the
// lamp has shown, and of a Minotaur only what the marker shows, a moment late.
package delver

import (
	"image"

	"coverdisk/engine/steer"
	"coverdisk/scenes/maze/expedition"
	"coverdisk/scenes/maze/plan"
	"coverdisk/scenes/maze/walk"
)

// Skill is how well a delver plays. Times are in ticks.
type Skill struct {
	Reaction int  // before it knows what it has heard
	Dither   int  // at each fork
	Strays   int  // forks in a hundred at which it takes a turning at random
	Wary     bool // it creeps, times the fire, and buys tools
}

var (
	Careful  = Skill{Reaction: 20, Dither: 30, Strays: 6, Wary: true}
	Middling = Skill{Reaction: 35, Dither: 45, Strays: 14, Wary: true}
	Clumsy   = Skill{Reaction: 60, Dither: 60, Strays: 25}
)

// alarm is the marker at one moment.
type alarm struct {
	expedition.Sound
	mood  expedition.Mood
	heard bool
}

// Delver makes an expedition's moves, a cell and a quarter turn at a time.
type Delver struct {
	Skill
	x    *expedition.Expedition
	dice *plan.Dice

	floor      *expedition.Floor
	ways       *expedition.Flood
	alarms     []alarm // the last few ticks', oldest first
	shunned    map[image.Point]int
	here, step image.Point // where it last chose a step, and which
	waiting    int
}

// New puts a delver in the player's place. The seed gives it its whims.
func New(x *expedition.Expedition, skill Skill, seed uint64) *Delver {
	return &Delver{Skill: skill, x: x, dice: plan.NewDice(seed, 4)}
}

// Move implements referee.Seat.
func (d *Delver) Move() walk.Move {
	if d.x.Phase == expedition.Camping {
		return walk.Move{Act: d.shop()}
	}
	f := d.x.Floor
	if f != d.floor {
		d.floor, d.ways, d.shunned, d.alarms = f, expedition.NewFlood(f.Maze.Size()), map[image.Point]int{}, make([]alarm, d.Reaction)
	}
	d.alarms = append(d.alarms[1:], d.listen())
	a := d.alarms[0]
	hunted := a.heard && a.mood >= expedition.Tracking
	d.waiting--
	switch creep := d.Wary && a.heard && !hunted && f.Clockwork == 0 && a.mood != expedition.Dazed && a.Steps <= d.caution(); {
	case f.Striding() || f.Fallen > 0 || d.waiting > 0 && !hunted:
		return walk.Move{}
	case creep && !f.Creeping:
		return walk.Move{Act: expedition.Creep}
	case !creep && f.Creeping:
		return walk.Move{Act: expedition.Hurry}
	case a.mood == expedition.Chasing && a.Steps <= 3 && d.x.Kit[expedition.Decoy] > 0 && f.Lure.Ticks == 0 && f.Cell().Add(f.Facing().Step()) != d.step:
		return walk.Move{Act: walk.Chalk}
	}
	return walk.Move{Act: d.stride(d.choose(a))}
}

// caution is how near he must be for it to creep.
func (d *Delver) caution() int {
	f := d.floor
	if f.Things.At(f.Cell()) == plan.LoudFloor || f.Things.At(f.Cell().Add(f.Facing().Step())) == plan.LoudFloor {
		return 10
	}
	return 7
}

func (d *Delver) shop() walk.Act {
	for _, t := range []expedition.Tool{expedition.Decoy, expedition.Shoes} {
		if d.Wary && d.x.Floor.Depth >= 2 && d.x.Kit[t] == 0 && d.x.Oil > 120*walk.Second && d.x.CanBuy(t) {
			return expedition.Buy + walk.Act(t)
		}
	}
	return expedition.Descend
}

func (d *Delver) listen() (nearest alarm) {
	for _, m := range d.floor.Minotaurs {
		if sound, heard := d.floor.Hear(m.Cell()); heard && (!nearest.heard || sound.Steps < nearest.Steps) {
			nearest = alarm{sound, m.Mood, true}
		}
	}
	return nearest
}

// stride turns to a neighbouring cell, and steps there when it can.
func (d *Delver) stride(to image.Point) walk.Act {
	f := d.floor
	switch to.Sub(f.Cell()) {
	case image.Point{}:
		d.waiting = 6
		return walk.Nothing
	case f.Facing().Turned(steer.ToLeft).Step():
		return walk.FaceLeft
	case f.Facing().Step():
	default:
		return walk.FaceRight
	}
	switch {
	case f.Things.At(to) == plan.Winch && f.Clockwork == 0:
		return walk.FaceRight // to turn to it afresh
	case !f.Open(to):
		d.here, d.waiting = image.Point{}, 6
		return walk.Nothing
	case d.Wary && f.Things.At(to) == plan.Vent && f.Things.At(f.Cell()) != plan.Vent && (f.Breath(to) < expedition.FireTicks || f.Breath(to) > expedition.FireTicks+50):
		return walk.Nothing
	}
	return walk.StepAhead
}

// choose is the cell to go to next, which may be the present one.
func (d *Delver) choose(a alarm) image.Point {
	f, at := d.floor, d.floor.Cell()
	hunted := a.heard && a.mood >= expedition.Tracking && a.Steps <= 9
	if hunted || a.heard && a.mood >= expedition.Prowling && a.Steps <= 4 || a.heard && a.Steps <= 2 && a.mood != expedition.Asleep {
		d.shunned[a.From], d.here = f.Ticks+4*walk.Second, image.Point{}
		d.step = d.flee(a)
		return d.step
	}
	if at == d.here && d.step != at {
		return d.step
	}
	if a.heard && a.mood == expedition.Asleep && a.Steps <= 2 {
		d.shunned[a.From] = f.Ticks + 60*walk.Second
	}
	var turnings []image.Point
	for _, h := range steer.Headings {
		if near := at.Add(h.Step()); f.Open(near) && f.Maze.Distance(near) != 0 {
			turnings = append(turnings, near)
		}
	}
	fork := at != d.here && len(turnings) > 2 && f.Clockwork == 0 && (at.X&at.Y&1 == 1)
	d.here, d.step = at, d.explore()
	if fork {
		d.waiting = d.Dither
	}
	if fork && !a.heard && d.dice.Roll(100) < d.Strays {
		d.step = turnings[d.dice.Roll(len(turnings))]
	}
	return d.step
}

func (d *Delver) known(at image.Point) bool { return d.floor.Seen.At(at) && d.floor.Yields(at) }

// flee makes for a low arch, or else for the farthest place that is not past him.
func (d *Delver) flee(a alarm) image.Point {
	f, at := d.floor, d.floor.Cell()
	d.ways.Spread(at, 4, f.Maze.Open)
	towards := at
	if d.ways.Steps(a.From) > 0 {
		towards = d.ways.Towards(a.From, 1)
	}
	d.ways.Spread(at, 12, func(near image.Point) bool { return near != towards && near != a.From && d.known(near) })
	for _, cell := range d.ways.Cells {
		if f.Things.At(cell) == plan.Crawlway || f.Maze.Distance(cell) == 0 {
			return d.ways.Towards(cell, 1)
		}
	}
	return d.ways.Towards(d.ways.Cells[len(d.ways.Cells)-1], 1)
}

// explore goes for whatever is most worth its walk.
func (d *Delver) explore() image.Point {
	f := d.floor
	d.ways.Spread(f.Cell(), 1<<20, func(at image.Point) bool { return d.known(at) && d.shunned[at] < f.Ticks })
	best, least := f.Cell(), 1<<30
	for _, cell := range d.ways.Cells {
		for _, h := range steer.Headings {
			near := cell.Add(h.Step())
			if worth, wanted := d.worth(near); wanted && d.ways.Steps(cell)-worth < least {
				best, least = near, d.ways.Steps(cell)-worth
				if cell != f.Cell() {
					best = cell
				}
			}
		}
	}
	return d.ways.Towards(best, 1)
}

// worth is how many steps out of its way it would go for a cell.
func (d *Delver) worth(at image.Point) (steps int, wanted bool) {
	f := d.floor
	if !f.Seen.At(at) {
		return 0, at.In(image.Rectangle{Max: f.Maze.Size()})
	}
	if d.shunned[at] >= f.Ticks {
		return 0, false
	}
	switch t := f.Things.At(at); t {
	case plan.Treasure:
		// Its clink would bring him.
		a := d.alarms[0]
		if d.Wary && a.heard && a.Steps < 9 && steer.Distance(at, f.Cell()) < 3 {
			d.shunned[at] = f.Ticks + 20*walk.Second
		}
		return 24, true
	case plan.Flask:
		return 24, true
	case plan.RedKey, plan.GreenKey, plan.BlueKey, plan.Lever:
		return 40, !f.Held[t]
	case plan.Winch:
		return 20, f.Clockwork == 0 && d.gateWaits()
	case plan.TimedGate:
		return 400, f.Clockwork > 0 && !f.DoorAt(at).Opened
	case plan.RedDoor, plan.GreenDoor, plan.BlueDoor, plan.Gate:
		return 30, f.Yields(at) && f.Trodden.At(at) == 0
	}
	return 16, f.Maze.Distance(at) == 0
}

func (d *Delver) gateWaits() bool {
	for _, door := range d.floor.Doors {
		if door.Kind == plan.TimedGate && !door.Opened && d.floor.Seen.At(door.Cell) {
			return true
		}
	}
	return false
}
