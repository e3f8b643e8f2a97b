// Package expedition has the rules of the descent through the labyrinth: its
// floors, the lamp, the tools and the Minotaur. All of it is in whole numbers.
package expedition

import (
	"errors"
	"image"

	"coverdisk/scenes/maze/plan"
	"coverdisk/scenes/maze/walk"
)

// Tool is something that oil buys between floors.
type Tool int

// A decoy is kept until it is used. The others last for one floor.
const (
	Thread Tool = iota
	Scrap
	Decoy
	Shoes
	Tools
)

// Prices are in seconds of oil.
var Prices = [Tools]int{Thread: 10, Scrap: 30, Decoy: 15, Shoes: 25}

var mostOf = [Tools]int{Thread: 1, Scrap: 1, Decoy: 3, Shoes: 1}

// The deeds of an expedition. The chalk's act sets a decoy down.
const (
	Creep = walk.Deeds + iota
	Hurry
	Descend
	Buy // and the next three, by tool
)

// Notation is that of walking, with a word for each deed.
var Notation = walk.NotationWith("creep", "hurry", "descend", "thread", "scrap", "decoy", "shoes")

// Oil is counted in the ticks for which it burns.
const (
	FullLamp = 480 * walk.Second
	firstOil = 90 * walk.Second
	FlaskOil = 25 * walk.Second
	Spill    = 40 * walk.Second // when he catches you
	Scorch   = 10 * walk.Second
	// WickOil comes with each of the spare Wicks, when the lamp has gone out.
	WickOil, Wicks = 120 * walk.Second, 2
)

// What scores. At the sea, so does each second of oil.
const (
	FloorPoints    = 500
	TreasurePoints = 100
	ParPoints      = 250
	StealthPoints  = 250
	WickPoints     = 500
)

// Phase is where an expedition stands.
type Phase int

const (
	Exploring Phase = iota
	Camping         // on the stairs, with a floor done
	Escaped
	Lost
)

// Expedition is one descent.
type Expedition struct {
	Seed  uint64
	Own   bool // it is one floor, from a player's file
	Phase Phase
	Floor *Floor
	Oil   int
	Wicks int
	Kit   [Tools]int
	Score int
	// Of all the floors so far.
	Ticks, Treasures, Catches int
}

// Start begins at a floor, counted from 0.
func Start(seed uint64, depth int) *Expedition {
	x := &Expedition{Seed: seed, Wicks: Wicks, Oil: firstOil}
	x.enter(depth)
	return x
}

// Visit begins a maze that has things in it.
func Visit(p *plan.Plan, seed uint64) *Expedition {
	x := &Expedition{Seed: seed, Own: true, Kit: [Tools]int{Thread: 1, Decoy: 1}}
	x.Floor = newFloor(x, p, designFor(p), 0)
	x.Floor.Act, x.Oil = int(seed%Acts), x.Floor.Oil*walk.Second
	return x
}

func (x *Expedition) enter(depth int) {
	way := plan.NewDice(x.Seed, uint64(100+depth)).Roll(8)
	x.Floor, x.Phase = newFloor(x, planOf(depth, way), Designs[depth], depth), Exploring
	x.pour(Designs[depth].Oil * walk.Second)
}

// pour never takes from a lamp that began fuller than full.
func (x *Expedition) pour(oil int) { x.Oil = max(min(x.Oil+oil, FullLamp), x.Oil) }

// Over reports whether it has ended, well or badly.
func (x *Expedition) Over() bool { return x.Phase >= Escaped }

// Cleared is how many floors are done.
func (x *Expedition) Cleared() int {
	if x.Phase == Camping || x.Phase == Escaped {
		return x.Floor.Depth + 1
	}
	return x.Floor.Depth
}

// Sight is how many cells the lamp lights.
func (x *Expedition) Sight() int { return min(3+x.Oil/(40*walk.Second), 8) }

// Has reports whether there is no room for another of a tool.
func (x *Expedition) Has(t Tool) bool { return x.Kit[t] == mostOf[t] }

// CanBuy reports whether Daedalus would sell a tool now.
func (x *Expedition) CanBuy(t Tool) bool {
	return x.Phase == Camping && !x.Has(t) && x.Oil >= Prices[t]*walk.Second
}

// Step makes a move. Its events last until the next.
func (x *Expedition) Step(moves []walk.Move) ([]Event, error) {
	switch act := moves[0].Act; {
	case x.Phase == Exploring && act < Descend:
		return x.Floor.tick(moves[0]), nil
	case x.Phase == Camping && act == Descend:
		x.enter(x.Floor.Depth + 1)
		return nil, nil
	case act >= Buy && x.CanBuy(Tool(act-Buy)):
		x.Oil -= Prices[act-Buy] * walk.Second
		x.Kit[act-Buy]++
		return []Event{{What: Bought}}, nil
	}
	return nil, errors.New("that cannot be done here")
}

// leave takes the stairs.
func (x *Expedition) leave() {
	f := x.Floor
	x.Phase, x.Kit, x.Score = Camping, [Tools]int{Decoy: x.Kit[Decoy]}, x.Score+FloorPoints
	if f.BeatPar() {
		x.Score += ParPoints
	}
	if f.Unseen() {
		x.Score += StealthPoints
	}
	if x.Own || f.Depth == Depth-1 {
		x.Phase, x.Score = Escaped, x.Score+x.Oil/walk.Second+x.Wicks*WickPoints
	}
}

// Happening is a kind of event.
type Happening int

const (
	Stepped Happening = iota
	Clattered
	Bumped
	Slid
	Unlocked
	Rattled // a door that will not open
	Discovered
	Pulled
	Ticked // the winch's clockwork
	Dropped
	Struck
	TookKey
	TookTreasure
	TookOil
	Flared
	Scorched
	SetDecoy
	Rang
	Trampled
	MapOpened
	MapShut
	Hoof
	Snored
	Snorted
	Roared
	Crashed
	Caught
	WentOut
	Revived
	Left
	Bought
)

// Event is something that happened, and where.
type Event struct {
	What Happening
	At   image.Point
}
