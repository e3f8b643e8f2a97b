// Package rules holds the rules of Snake. Stored replays are played through
// them, so what a move does must never change.
package rules

import (
	"image"
	"math/rand/v2"
	"slices"

	"coverdisk/engine/steer"
	"coverdisk/scenes/snake/level"
)

const (
	Lives     = 3
	MealScore = 10
	// Growth is how many cells a meal adds.
	Growth = 2
)

// Terms is what a game is played with.
type Terms struct {
	Screens  []*level.Screen
	First    int // the screen to begin on, from 0
	Lives    int
	OneLap   bool
	Stampede bool // the people run away
	Shuffled bool // the seed mirrors each screen and moves its people about
	Seed     uint64
}

// Event is what came of a step.
type Event int

const (
	Moved   Event = iota
	Ate           // and there are more
	Cleared       // the screen's last person was eaten
	HitWall
	BitSelf
)

// Game is a run, from the first screen to the last life.
type Game struct {
	Terms   Terms
	Screen  *level.Screen
	Stage   int // screens behind the snake, over all laps
	Lives   int
	Score   int
	Steps   int
	Body    []image.Point // head first
	Heading steer.Heading
	Growing int // cells still to be added
	People  []Person

	through *level.Map[bool]
	luck    rand.PCG
	halted  bool
}

// New starts a game.
func New(terms Terms) *Game {
	g := &Game{Terms: terms, Stage: terms.First, Lives: terms.Lives}
	g.enter()
	return g
}

// Number is the present screen's, from 1.
func (g *Game) Number() int { return g.Stage%len(g.Terms.Screens) + 1 }

// Lap is how often all the screens have been finished.
func (g *Game) Lap() int { return g.Stage / len(g.Terms.Screens) }

// Over reports whether the last life is lost, or the last screen cleared in a game of one lap.
func (g *Game) Over() bool {
	return g.Lives == 0 || g.Terms.OneLap && len(g.People) == 0 && g.Number() == len(g.Terms.Screens)
}

// Halted reports whether a death or a cleared screen is waiting for Resume.
func (g *Game) Halted() bool { return g.halted }

// Resume starts the next life, or the next screen.
func (g *Game) Resume() {
	switch {
	case !g.halted || g.Over():
	case len(g.People) == 0:
		g.Stage++
		g.enter()
	default:
		g.hatch()
	}
}

func (g *Game) enter() {
	g.luck.Seed(g.Terms.Seed, uint64(g.Stage))
	g.Screen = g.Terms.Screens[g.Number()-1]
	if g.Terms.Shuffled {
		g.Screen = g.Screen.Mirrored(g.draw(2) == 1, g.draw(2) == 1)
	}
	g.through, g.People = g.Screen.Thoroughfare(), nil
	for id, at := range g.Screen.People {
		g.People = append(g.People, Person{ID: id, At: at})
	}
	g.hatch()
	if g.Terms.Shuffled {
		g.mingle()
	}
}

// hatch puts a short snake at the start. It grows back to the length that its
// meals have earned, so that dying never makes a screen easier.
func (g *Game) hatch() {
	g.Body, g.Heading, g.halted = g.Screen.Snake(), g.Screen.Heading, false
	g.Growing = Growth * (len(g.Screen.People) - len(g.People))
	g.makeRoom()
}

// draw is a number below n. It uses only PCG itself, whose output is fixed for good.
func (g *Game) draw(n int) int { return int(g.luck.Uint64() >> 33 % uint64(n)) }

// Step moves the snake one cell. It does nothing while the game is halted.
func (g *Game) Step(turn steer.Turn) Event {
	if g.halted {
		return Moved
	}
	g.Steps++
	g.Heading = g.Heading.Turned(turn)
	head, staying := g.Body[0].Add(g.Heading.Step()), g.Body
	if g.Growing == 0 {
		staying = staying[:len(staying)-1]
	}
	switch {
	case !g.Screen.Tiles.At(head).Open():
		return g.die(HitWall)
	case slices.Contains(staying, head):
		return g.die(BitSelf)
	}
	g.Body, g.Growing = slices.Insert(staying, 0, head), max(g.Growing-1, 0)

	event := Moved
	if i := g.personAt(head); i >= 0 {
		g.People = slices.Delete(g.People, i, i+1)
		g.Score, g.Growing, event = g.Score+MealScore, g.Growing+Growth, Ate
	}
	if len(g.People) == 0 {
		g.halted = true
		return Cleared
	}
	if g.Terms.Stampede {
		g.stampede()
	}
	return event
}

func (g *Game) die(cause Event) Event {
	g.Lives--
	g.halted = true
	return cause
}
