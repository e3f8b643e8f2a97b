// Package grove is Twiglet's world: trees, seasons, hours and weather, all
// from a seed. Nothing in it grows without limit.
package grove

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
)

// Lengths of time, in ticks.
const (
	DayLength   = 67 * 60
	YearLength  = 150 * 60
	growTicks   = 22 * 60
	witherTicks = 14 * 60
)

// Shore is the y at which the lake begins.
const Shore = 300

// plot is a place where one tree after another grows.
type plot struct {
	x, y, scale float64
	far         bool
	firstAt     int
}

var plots = [...]plot{
	{60, 263, 0.55, true, 500}, {235, 262, 0.5, true, 1100}, {430, 262, 0.55, true, 320}, {600, 264, 0.5, true, 1400},
	{135, 280, 0.95, false, 240}, {520, 283, 1, false, 700}, {330, 286, 1.25, false, 0},
}

// FarRoom holds any far tree with its leaves, measured from its foot.
var FarRoom = image.Rect(-96, -160, 96, 48)

// Drifter is a leaf or petal on its way down.
type Drifter struct {
	X, Y, Whim float64
	Colour     uint32
	Resting    int // ticks on the ground
	ground     float64
}

const (
	mostDrifters = 260
	// RestTicks is how long a fallen leaf lies.
	RestTicks = 500
)

// Grove is the whole scene.
type Grove struct {
	Trees    [len(plots)]*Tree // back to front; nil where none stands
	Drifters []Drifter
	Tick     int
	Drift    float64 // how far the wind has carried the clouds
	// Sprouted is where a thick twig began in this tick, for the ear.
	Sprouted []float64

	luck    *rand.Rand
	phases  [4]float64
	plantAt [len(plots)]int
	lasting bool // its trees were chosen, and never wither
}

// New makes bare ground on a spring morning.
func New(seed uint64) *Grove {
	g := &Grove{luck: rand.New(rand.NewPCG(seed, 0))}
	for i := range g.phases {
		g.phases[i] = 100 * g.luck.Float64()
	}
	for i, p := range plots {
		g.plantAt[i] = p.firstAt
	}
	return g
}

// Year is the time of year from 0 to 1: spring, summer, autumn and winter.
func (g *Grove) Year() float64 { return float64(g.Tick%YearLength) / YearLength }

// Hour is the time of day from 0 to 1, from sunrise; the sun sets at 0.7.
func (g *Grove) Hour() float64 { return math.Mod(float64(g.Tick)/DayLength+0.03, 1) }

// Daylight is 1 by day and 0 by night.
func (g *Grove) Daylight() float64 {
	return max(ramp(g.Hour(), 0.94, 1.04), min(ramp(g.Hour(), -0.06, 0.04), 1-ramp(g.Hour(), 0.66, 0.76)))
}

// Snow is how white the ground is.
func (g *Grove) Snow() float64 { return min(ramp(g.Year(), 0.77, 0.83), 1-ramp(g.Year(), 0.95, 1)) }

// mood wanders between -1 and 1, never quite repeating.
func (g *Grove) mood(which int, seconds float64) float64 {
	t := float64(g.Tick)/60/seconds + g.phases[which]
	return 0.6*math.Sin(t) + 0.4*math.Sin(2.618*t+g.phases[3])
}

// Wind runs from calm at 0 to a gale at 1. Autumn has the most.
func (g *Grove) Wind() float64 {
	return (0.4 + 0.3*g.mood(0, 7) + 0.1*g.mood(1, 1.3)) * (0.85 + 0.4*ramp(0.15-math.Abs(g.Year()-0.67), 0, 0.1))
}

// Shower is how hard it is raining, or in winter snowing, from 0 to 1.
func (g *Grove) Shower() float64 {
	settled := ramp(float64(g.Tick), 2400, 3000) // the first trees get fine weather
	return max(ramp(g.mood(2, 19), 0.55, 0.8)*settled, min(ramp(g.Year(), 0.75, 0.78), 1-ramp(g.Year(), 0.88, 0.93)))
}

// Snowing reports whether a shower falls as snow.
func (g *Grove) Snowing() bool { return g.Year() > 0.74 }

// Step moves everything on by a tick.
func (g *Grove) Step() {
	yearBefore := g.Year()
	g.Tick++
	wind := g.Wind()
	g.Drift += 0.04 + 0.2*wind
	g.Sprouted = g.Sprouted[:0]
	for i, tree := range g.Trees {
		if tree == nil {
			if !g.lasting && g.Tick >= g.plantAt[i] {
				g.plant(i)
			}
			continue
		}
		before := tree.Growth
		tree.age++
		tree.Growth = min(float64(tree.age)/growTicks, float64(tree.span-tree.age)/witherTicks, 1)
		tree.pose(wind, float64(g.Tick)/60)
		g.notice(tree, before, yearBefore)
		if tree.age >= tree.span {
			g.Trees[i], g.plantAt[i] = nil, g.Tick+120+g.luck.IntN(900)
		}
	}
	g.driftLeaves(wind)
}

func (g *Grove) plant(i int) {
	p := plots[i]
	species := Kinds[g.luck.IntN(len(Kinds))]
	standing := func(t *Tree) bool { return t != nil && t.Species == species && t.Far == p.far }
	// The very first tree is one that blossoms, to reward the first half minute.
	for slices.ContainsFunc(g.Trees[:], standing) || g.Tick == 1 && species.Blossom == 0 {
		species = Kinds[g.luck.IntN(len(Kinds))]
	}
	tree := newTree(g.luck, species, p.scale*(0.9+0.2*g.luck.Float64()))
	tree.X, tree.Y, tree.Far = p.x+50*(g.luck.Float64()-0.5), p.y, p.far
	// It withers late in its first, second or third winter, when it is bare.
	tree.span = (1+g.luck.IntN(3))*YearLength - g.Tick%YearLength - g.luck.IntN(400)
	if tree.span < 3*growTicks {
		tree.span += YearLength
	}
	g.Trees[i] = tree
}

// notice finds the twigs that sprouted, or let go of leaves or petals, in this tick.
func (g *Grove) notice(tree *Tree, growthBefore, yearBefore float64) {
	if tree.Far {
		return
	}
	year := g.Year()
	passed := func(moment float64) bool { return yearBefore < moment && moment <= year }
	for i := range tree.Twigs {
		twig, colour := &tree.Twigs[i], uint32(0)
		switch {
		case growthBefore <= twig.sprouts && twig.sprouts < tree.Growth && twig.girth > 1.5:
			g.Sprouted = append(g.Sprouted, twig.X0)
		case !twig.Leafy || twig.Grown < 1:
		case passed(twig.shedsAt()):
			colour = tree.Autumn
		case passed(0.17 + 0.17*twig.Whim):
			colour = tree.Blossom
		}
		if colour != 0 && len(g.Drifters) < mostDrifters && g.luck.IntN(3) == 0 {
			g.Drifters = append(g.Drifters, Drifter{X: twig.X1, Y: twig.Y1, Whim: g.luck.Float64(), Colour: colour, ground: 270 + 24*g.luck.Float64()})
		}
	}
}

func (g *Grove) driftLeaves(wind float64) {
	for i := range g.Drifters {
		d := &g.Drifters[i]
		if d.Y >= d.ground {
			d.Resting++
			continue
		}
		flutter := math.Sin(float64(g.Tick)/(14+10*d.Whim) + 9*d.Whim)
		d.X, d.Y = d.X+wind*0.9+0.4*flutter, d.Y+0.3+0.25*d.Whim-0.15*flutter*flutter
	}
	g.Drifters = slices.DeleteFunc(g.Drifters, func(d Drifter) bool { return d.Resting > RestTicks || d.X > 650 })
}

// Skip lets time pass without the work of placing every twig. Step puts that right.
func (g *Grove) Skip(ticks int) {
	g.Tick += ticks
	for _, tree := range g.Trees {
		if tree != nil {
			tree.age += ticks
		}
	}
}
