package expedition

import (
	"image"

	"coverdisk/engine/steer"
	"coverdisk/scenes/maze/plan"
	"coverdisk/scenes/maze/walk"
)

// Floor is one level of the labyrinth, with the player in it.
type Floor struct {
	Design
	Depth, Act int
	Maze       *plan.Maze
	walk.Body
	*walk.Sight
	Things    plan.Grid[plan.Thing] // as they are now
	Doors     []*Door
	Held      map[plan.Thing]bool // keys taken and levers pulled
	Minotaurs []*Minotaur
	Lure      Lure
	// Clockwork is the ticks until the timed gates drop, of so many Wound.
	Clockwork, Wound int
	// Trodden has a bit for each heading by which a cell has been entered or left.
	Trodden plan.Grid[uint8]
	MapOpen bool
	// Fallen counts the ticks until the player gets up, caught by Captor or else in the dark.
	Fallen int
	Captor *Minotaur

	Ticks, Found, Hoard, Sightings int

	x       *Expedition
	doorAt  map[image.Point]*Door
	earshot *Flood // from the player
	touched image.Point
	burnt   int // the tick until which fire does no more harm
	dice    *plan.Dice
	events  []Event
}

// FallTicks is how long a player lies when caught, or in the dark.
const FallTicks = 130

func newFloor(x *Expedition, p *plan.Plan, design Design, depth int) *Floor {
	f := &Floor{Design: design, Depth: depth, Act: depth * Acts / Depth, Maze: p.WithEnds(x.Seed), Sight: walk.NewSight(p),
		Things: plan.NewGrid[plan.Thing](p.Size()), Trodden: plan.NewGrid[uint8](p.Size()), Held: map[plan.Thing]bool{},
		x: x, doorAt: map[image.Point]*Door{}, earshot: NewFlood(p.Size()), dice: plan.NewDice(x.Seed, uint64(200+depth))}
	f.Clear = openness(f.clear)
	for at := range p.Passable() {
		switch t := p.Thing(at); {
		case t == plan.Minotaur || t == plan.Sleeper:
			f.Minotaurs = append(f.Minotaurs, newMinotaur(f, at, t == plan.Sleeper))
			continue
		case plan.Shuts(t):
			f.doorAt[at] = &Door{Cell: at, Kind: t}
			f.Doors = append(f.Doors, f.doorAt[at])
		case t == plan.Treasure:
			f.Hoard++
		}
		f.Things.Set(at, p.Thing(at))
		if x.Kit[Scrap] > 0 && (opens(p.Thing(at)) || f.Maze.Distance(at) == 0) {
			f.reveal(at)
		}
	}
	f.stand()
	return f
}

// reveal puts what lies round a cell on the map.
func (f *Floor) reveal(middle image.Point) {
	area := image.Rectangle{Min: middle, Max: middle.Add(image.Pt(1, 1))}.Inset(-3).Intersect(image.Rectangle{Max: f.Maze.Size()})
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			f.Seen.Set(image.Pt(x, y), true)
		}
	}
	f.Bounds = f.Bounds.Union(area)
}

func (f *Floor) stand() {
	creeping := f.Creeping
	f.Body, f.MapOpen = walk.Stand(f, f.Maze.Start, f.Maze.Facing), false
	f.Creeping = creeping
	f.listen()
	f.Look(f.Cell(), f.Facing())
}

type openness func(image.Point) bool

func (open openness) Open(at image.Point) bool { return open(at) }

// Open reports whether the player can step into a cell.
func (f *Floor) Open(at image.Point) bool {
	t := f.Things.At(at)
	return f.Maze.Open(at) && !plan.Solid(t) && (!plan.Shuts(t) || f.doorAt[at].passable())
}

// clear reports whether anyone can see through a cell.
func (f *Floor) clear(at image.Point) bool {
	t := f.Things.At(at)
	return f.Maze.Open(at) && (!plan.Shuts(t) || Barred(t) || f.doorAt[at].passable())
}

// BeatPar reports whether the floor has taken no longer than its par.
func (f *Floor) BeatPar() bool { return f.Ticks <= f.Par*walk.Second }

// Unseen reports whether there is a Minotaur, and he has never found the player.
func (f *Floor) Unseen() bool { return len(f.Minotaurs) > 0 && f.Sightings == 0 }

func (f *Floor) tell(what Happening, at image.Point) { f.events = append(f.events, Event{what, at}) }

func (f *Floor) tick(m walk.Move) []Event {
	f.events = f.events[:0]
	f.Ticks++
	f.x.Ticks++
	if m.Act == Creep || m.Act == Hurry {
		f.Creeping = m.Act == Creep
	}
	if f.Fallen > 0 {
		f.lie()
		return f.events
	}
	f.handle(m)
	f.move(m)
	f.touch()
	f.runDoors()
	f.breatheFire()
	f.ring()
	f.x.Oil = max(f.x.Oil-1, 0)
	if f.Maze.Distance(f.Cell()) == 0 {
		f.tell(Left, f.Cell())
		f.x.leave()
		return f.events
	}
	for _, m := range f.Minotaurs {
		m.tick()
	}
	if f.x.Oil == 0 && f.Fallen == 0 {
		f.Fallen = FallTicks
		f.tell(WentOut, f.Cell())
	}
	return f.events
}

// handle works the map and the decoys.
func (f *Floor) handle(m walk.Move) {
	switch {
	case f.MapOpen && (m.Act != walk.Nothing && m.Act < walk.Deeds || m.Ahead != 0 || m.Aside != 0):
		f.MapOpen = false
		f.tell(MapShut, f.Cell())
	case m.Act == walk.Map:
		f.MapOpen = true
		f.tell(MapOpened, f.Cell())
	}
	if m.Act == walk.Chalk && f.x.Kit[Decoy] > 0 {
		f.x.Kit[Decoy]--
		f.Lure = Lure{Cell: f.Cell(), Ticks: decoyTicks, Decoy: true}
		if ahead := f.Cell().Add(f.Facing().Step()); f.Open(ahead) {
			f.Lure.Cell = ahead
		}
		f.tell(SetDecoy, f.Lure.Cell)
	}
}

func (f *Floor) move(m walk.Move) {
	from := f.Cell()
	e := f.Go(m)
	at := f.Cell()
	if at != from {
		f.tread(from, at)
		f.listen()
		f.take(at)
	}
	if f.Ticks%4 == 0 || at != from {
		f.Range = f.x.Sight()
		f.Look(at, f.Facing())
	}
	if e.Bumped {
		f.tell(Bumped, at)
	}
	if e.Footfall {
		what := Stepped
		if f.Things.At(at) == plan.LoudFloor {
			what = Clattered
		}
		f.tell(what, at)
		f.makeNoise(f.Loudness())
	}
}

func (f *Floor) tread(from, to image.Point) {
	if from.X != to.X && from.Y != to.Y {
		corner := image.Pt(from.X, to.Y)
		f.tread(from, corner)
		from = corner
	}
	way := headingOf(to.Sub(from))
	f.Trodden.Set(from, f.Trodden.At(from)|1<<way)
	f.Trodden.Set(to, f.Trodden.At(to)|1<<way.Turned(2))
}

// headingOf is the nearest to a way.
func headingOf(way image.Point) steer.Heading {
	switch across := max(way.X, -way.X) > max(way.Y, -way.Y); {
	case across && way.X > 0:
		return steer.Right
	case across:
		return steer.Left
	case way.Y > 0:
		return steer.Down
	}
	return steer.Up
}

func (f *Floor) take(at image.Point) {
	switch t := f.Things.At(at); t {
	case plan.Treasure:
		f.Found++
		f.x.Treasures++
		f.x.Score += TreasurePoints
		f.tell(TookTreasure, at)
		f.makeNoise(clink)
	case plan.Flask:
		f.x.pour(FlaskOil)
		f.tell(TookOil, at)
	case plan.RedKey, plan.GreenKey, plan.BlueKey:
		f.Held[t] = true
		f.tell(TookKey, at)
	default:
		return
	}
	f.Things.Set(at, 0)
}

func (f *Floor) catch(by *Minotaur) {
	f.Fallen, f.Captor, f.MapOpen = FallTicks, by, false
	f.x.Oil = max(f.x.Oil-Spill, 0)
	f.x.Catches++
	f.Sightings++
	f.tell(Caught, by.Cell())
}

// lie waits, and then starts from the top of the floor with all that was found.
func (f *Floor) lie() {
	f.Fallen--
	switch x := f.x; {
	case f.Fallen > 0:
		return
	case x.Oil > 0:
	case x.Wicks == 0:
		x.Phase = Lost
		return
	default:
		x.Wicks, x.Oil = x.Wicks-1, WickOil
	}
	f.Captor, f.Lure = nil, Lure{}
	for _, m := range f.Minotaurs {
		m.goHome()
	}
	f.stand()
	f.tell(Revived, f.Cell())
}
