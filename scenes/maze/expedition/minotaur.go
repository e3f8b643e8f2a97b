package expedition

import (
	"image"
	"slices"

	"coverdisk/engine/steer"
	"coverdisk/scenes/maze/plan"
	"coverdisk/scenes/maze/walk"
)

// Mood is what a Minotaur is about.
type Mood int

const (
	Asleep    Mood = iota
	Dazed          // by a wall that he charged
	Lured          // to a decoy or a gong
	Prowling       // round the loops
	Searching      // looking about, where the trail ended
	Tracking       // to where he heard something
	Roaring        // at the sight of the player, who gets a start
	Chasing        // to where he last saw or heard them
	Charging
)

// Times are in ticks, and paces in ticks to a cell. The player's is walk.StepTicks.
const (
	prowlPace, trackPace, chargePace = 52, 40, 14

	roarTicks, dazeTicks, lookTicks, turnTicks = 70, 200, 34, 9

	eyesight = 6 * walk.Cell
	grasp    = walk.Cell * 7 / 10
)

// Minotaur hunts by what he sees and hears, and by nothing else.
type Minotaur struct {
	At     image.Point // in the units of a walker's place
	Facing steer.Heading
	Mood   Mood
	Walked int

	floor      *Floor
	lair       image.Point
	next, goal image.Point // the cell that he is stepping to, and the one that he wants
	pause      int
	looks      int // left to take while he searches
	ways       *Flood
}

func newMinotaur(f *Floor, lair image.Point, asleep bool) *Minotaur {
	m := &Minotaur{floor: f, lair: lair, ways: NewFlood(f.Maze.Size()), Facing: steer.Down}
	if !asleep {
		m.Mood = Prowling
	}
	m.goHome()
	return m
}

func (m *Minotaur) goHome() {
	m.At, m.next, m.goal, m.pause = walk.Middle(m.lair), m.lair, m.lair, 3*walk.Second
	if m.Mood != Asleep {
		m.Mood = Prowling
	}
}

// Cell is the one that he stands in.
func (m *Minotaur) Cell() image.Point { return m.At.Div(walk.Cell) }

// fits reports whether he can go through a cell. He opens plain doors, and no others.
func (m *Minotaur) fits(at image.Point) bool {
	t := m.floor.Things.At(at)
	return t == plan.Door || t != plan.Crawlway && m.floor.Open(at) && m.floor.Maze.Distance(at) != 0
}

// within is the way to the player, and whether that is short and nothing hides them.
func (m *Minotaur) within(reach int) (way image.Point, clear bool) {
	f := m.floor
	way = f.At.Sub(m.At)
	if max(way.X, -way.X, way.Y, -way.Y) > reach || way.X*way.X+way.Y*way.Y > reach*reach || f.Things.At(f.Cell()) == plan.Crawlway {
		return way, false
	}
	const samples = 32
	for i := 1; i < samples; i++ {
		if at := m.At.Add(way.Mul(i).Div(samples)).Div(walk.Cell); !f.clear(at) || f.Things.At(at) == plan.Crawlway || f.Things.At(at) == plan.Statue {
			return way, false
		}
	}
	return way, true
}

// sees takes in the quarter of the compass that he faces.
func (m *Minotaur) sees() bool {
	way, clear := m.within(eyesight)
	return clear && headingOf(way) == m.Facing
}

// hear is a noise that reached him. Asleep, he misses what is faint.
func (m *Minotaur) hear(at image.Point, loudness int) {
	switch m.Mood {
	case Asleep:
		if loudness < footfall {
			return
		}
		m.pause = 2 * roarTicks
		fallthrough
	case Prowling, Searching:
		m.Mood, m.pause = Tracking, max(m.pause, lookTicks)
		m.floor.tell(Snorted, m.Cell())
	}
	if m.Mood >= Tracking {
		m.goal = at
	}
}

func (m *Minotaur) tick() {
	f := m.floor
	if _, near := m.within(grasp); near && m.Mood != Dazed && f.Fallen == 0 {
		f.catch(m)
		return
	}
	m.heed()
	switch {
	case m.Mood == Asleep:
		if f.Ticks%150 == 0 {
			f.tell(Snored, m.Cell())
		}
	case m.pause > 0:
		m.pause--
	default:
		if m.At == walk.Middle(m.next) {
			m.decide()
		}
		m.advance()
	}
}

// heed lets a lure or the sight of the player change his mind.
func (m *Minotaur) heed() {
	f := m.floor
	switch {
	case m.Mood == Dazed || m.Mood == Charging:
	case f.Lure.Ticks > 0 && (m.Mood != Lured || m.goal != f.Lure.Cell) && f.Ticks%8 == 0 && m.reaches(f.Lure.Cell):
		m.Mood, m.goal = Lured, f.Lure.Cell
	case m.Mood == Lured && f.Lure.Ticks == 0:
		m.search()
	case m.Mood <= Lured || !m.sees():
	case m.Mood < Roaring:
		m.Mood, m.pause, m.goal = Roaring, roarTicks, f.Cell()
		f.Sightings++
		f.tell(Roared, m.Cell())
	default:
		m.goal = f.Cell()
	}
	if m.Mood == Roaring && m.pause == 0 {
		way := m.goal.Sub(m.next)
		m.Mood = Chasing
		if f.Charges && way.X*way.Y == 0 && way != (image.Point{}) && headingOf(way) == m.Facing {
			m.Mood = Charging
		}
	}
}

func (m *Minotaur) reaches(cell image.Point) bool {
	m.ways.Spread(m.next, everywhere, m.fits)
	return m.ways.Steps(cell) >= 0
}

func (m *Minotaur) search() { m.Mood, m.looks = Searching, 4 }

// decide is what he does in the middle of a cell.
func (m *Minotaur) decide() {
	f := m.floor
	switch ahead := m.next.Add(m.Facing.Step()); {
	case m.Mood == Charging && m.fits(ahead) && f.Open(ahead):
		m.next = ahead
	case m.Mood == Charging:
		m.Mood, m.pause = Dazed, dazeTicks
		f.tell(Crashed, m.next)
	case m.Mood == Dazed:
		m.search()
	case m.Mood == Searching && m.looks > 0:
		m.Facing, m.looks, m.pause = m.Facing.Turned(steer.ToRight), m.looks-1, lookTicks
	case m.Mood == Searching || m.Mood == Prowling && !m.underWay():
		m.Mood, m.goal, m.pause = Prowling, m.haunt(), lookTicks
	case m.Mood == Prowling || m.underWay():
		m.stepTo(m.ways.Towards(m.goal, 1))
	case m.Mood == Lured:
		m.pause = lookTicks
	default:
		m.search()
	}
}

func (m *Minotaur) underWay() bool { return m.goal != m.next && m.reaches(m.goal) }

// haunt picks a junction to prowl to. That keeps him out of dead ends, where he
// would corner someone who had made no mistake.
func (m *Minotaur) haunt() image.Point {
	m.reaches(m.next)
	junctions := slices.DeleteFunc(slices.Clone(m.ways.Cells), func(at image.Point) bool {
		ways := 0
		for _, h := range steer.Headings {
			if m.fits(at.Add(h.Step())) {
				ways++
			}
		}
		return ways < 3 || steer.Distance(at, m.floor.Maze.Start) < 4
	})
	if len(junctions) < 2 {
		junctions = m.ways.Cells
	}
	return junctions[m.floor.dice.Roll(len(junctions))]
}

func (m *Minotaur) stepTo(cell image.Point) {
	switch way, door := headingOf(cell.Sub(m.next)), m.floor.doorAt[cell]; {
	case way == m.Facing.Turned(steer.ToLeft):
		m.Facing, m.pause = way, turnTicks
	case way != m.Facing:
		m.Facing, m.pause = m.Facing.Turned(steer.ToRight), turnTicks
	case door != nil && door.Kind == plan.Door && !door.Opened:
		m.floor.open(door)
		m.pause = 2 * DoorTicks
	default:
		m.next = cell
	}
}

func (m *Minotaur) advance() {
	pace := prowlPace
	switch m.Mood {
	case Tracking, Lured:
		pace = trackPace
	case Chasing:
		pace = m.floor.Chase
	case Charging:
		pace = chargePace
	}
	way := walk.Middle(m.next).Sub(m.At)
	left := max(way.X, -way.X, way.Y, -way.Y)
	if left == 0 {
		return
	}
	length := min(left, walk.Cell/pace)
	m.At, m.Walked = m.At.Add(way.Mul(length).Div(left)), m.Walked+length
	if m.Walked%Stride < length {
		m.floor.tell(Hoof, m.Cell())
	}
}

// Stride is the way from one hoof to the next.
const Stride = walk.Cell * 2 / 3
