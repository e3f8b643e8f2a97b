package grove

import (
	"math"
	"math/rand/v2"
)

// Twig is one straight piece of a tree. Its parent comes before it in the list.
type Twig struct {
	// Where it is now, how thick at each end, and how far it has grown, from 0 to 1.
	X0, Y0, X1, Y1 float64
	Width0, Width1 float64
	Grown          float64
	Leafy          bool
	// Whim, from 0 to 1, makes its leaves early or late, and light or dark.
	Whim float64

	parent        int
	angle, length float64 // from upright
	sin, cos      float64 // of that angle
	girth         float64
	sprouts, done float64 // the tree's growth at which it starts and is complete
	bend          float64
}

// Tree is one tree, from seedling to its end.
type Tree struct {
	*Species
	Twigs  []Twig
	X, Y   float64
	Far    bool
	Growth float64 // from 0 to 1; it falls again as the tree withers

	age, span int
}

func newTree(luck *rand.Rand, species *Species, scale float64) *Tree {
	t := &Tree{Species: species}
	g := grower{t, luck}
	trunk := Twig{parent: -1, angle: g.about(0, 0.07), length: species.trunk * scale, girth: species.girth * scale}
	if species.whorls > 0 {
		g.lead(trunk)
	} else {
		g.branch(trunk, species.orders)
	}
	last := 0.0
	for _, twig := range t.Twigs {
		last = max(last, twig.done)
	}
	for i := range t.Twigs {
		twig := &t.Twigs[i]
		twig.sprouts, twig.done = twig.sprouts/last, twig.done/last
		twig.sin, twig.cos = math.Sincos(twig.angle)
	}
	return t
}

type grower struct {
	*Tree
	luck *rand.Rand
}

func (g grower) about(value, spread float64) float64 { return value + spread*(2*g.luck.Float64()-1) }

func (g grower) add(twig Twig) int {
	if twig.parent >= 0 {
		twig.sprouts = g.Twigs[twig.parent].done + 14*g.luck.Float64()*g.luck.Float64()
	}
	twig.done, twig.Whim = twig.sprouts+twig.length/2+3, g.luck.Float64()
	g.Twigs = append(g.Twigs, twig)
	return len(g.Twigs) - 1
}

// branch adds a twig and all that grows from it.
func (g grower) branch(twig Twig, orders int) {
	twig.Leafy = orders <= 2 || orders == 3 && g.luck.IntN(2) == 0 || g.Foliage == Needles
	parent := g.add(twig)
	if orders == 0 {
		return
	}
	side := float64(1 - 2*g.luck.IntN(2))
	turns := []float64{0.55 * side, -side}
	if orders < g.orders && g.luck.IntN(5) == 0 {
		turns = append(turns, 1.5*side)
	}
	for i, turn := range turns {
		angle := twig.angle + turn*g.about(min(g.spread, 0.7), 0.18)
		if g.Foliage == Needles {
			angle = twig.angle + 0.3*turn
		}
		g.branch(Twig{
			parent: parent, angle: angle - g.rise*math.Sin(angle)*2,
			length: twig.length * g.about(g.shrink-0.05*float64(i), 0.1), girth: twig.girth * (0.72 - 0.1*float64(i)),
		}, orders-1)
	}
}

// lead adds one tapering stem, with limbs that shorten towards the top.
func (g grower) lead(stem Twig) {
	first := stem
	for whorl := range g.whorls {
		height := float64(whorl) / float64(g.whorls)
		stem.Leafy = height > 0.7
		parent := g.add(stem)
		for _, side := range []float64{-1, 1} {
			if whorl >= 3 || g.Foliage == Needles && whorl >= 1 {
				g.branch(Twig{parent: parent, angle: side * g.about(g.spread, 0.12), girth: stem.girth * 0.4,
					length: first.length * g.reach * g.about(1.05-0.9*height, 0.12)}, g.orders-int(height*1.7))
			}
		}
		stem = Twig{parent: parent, angle: g.about(stem.angle/2, 0.06), length: stem.length * 0.96, girth: first.girth * (0.95 - 0.85*height)}
	}
}

// pose places every twig for the tree's growth and the wind. Thin twigs bend
// more, and each passes its bend on to those that it carries.
func (t *Tree) pose(wind, time float64) {
	stout, gust := 0.25+0.75*t.Growth, wind*(1+0.5*math.Sin(time*1.3+t.X))
	for i := range t.Twigs {
		twig := &t.Twigs[i]
		twig.X0, twig.Y0, twig.bend = t.X, t.Y, 0
		if twig.parent >= 0 {
			parent := &t.Twigs[twig.parent]
			twig.X0, twig.Y0, twig.bend = parent.X1, parent.Y1, parent.bend
		}
		twig.Grown = ramp(t.Growth, twig.sprouts, twig.done)
		if twig.Grown == 0 {
			continue
		}
		sway := gust + (0.15+wind)*0.5*flutter(time*(1.7+twig.Whim)+6*twig.Whim)
		twig.bend += sway * 0.085 / (1.5 + twig.girth)
		sin, cos := twig.direction()
		twig.X1, twig.Y1 = twig.X0+sin*twig.length*twig.Grown, twig.Y0-cos*twig.length*twig.Grown
		twig.Width0, twig.Width1 = max(twig.girth*stout, 1), max(twig.girth*stout*0.75, 1)
	}
}

// direction turns its angle by its bend, which is so small that a short series serves for the sine and cosine.
func (twig *Twig) direction() (sin, cos float64) {
	square := twig.bend * twig.bend
	across, along := twig.bend*(1-square*(1.0/6)), 1-square*(1.0/2-square*(1.0/24))
	return twig.sin*along + twig.cos*across, twig.cos*along - twig.sin*across
}

// flutter is near enough to a sine for a twig, and much quicker. Its angle is not negative.
func flutter(angle float64) float64 {
	turns := angle * (1 / (2 * math.Pi))
	x := 1 - 2*(turns-float64(int(turns)))
	return 4 * x * (1 - math.Abs(x))
}

// Leaf is the state of one twig's leaves.
type Leaf struct {
	Size             float64 // 0 when bare, up to 1
	Blossom, Turning float64 // how far their colour has gone from Summer's
}

// shedsAt is the time of year at which a twig loses its leaves.
func (twig *Twig) shedsAt() float64 { return 0.62 + 0.12*twig.Whim }

// LeafOn is a twig's leaves at a time of year.
func (t *Tree) LeafOn(twig *Twig, year float64) Leaf {
	switch {
	case !twig.Leafy:
		return Leaf{}
	case t.Autumn == 0:
		return Leaf{Size: twig.Grown}
	case year > twig.shedsAt():
		return Leaf{}
	}
	late := year - 0.07*twig.Whim
	leaf := Leaf{Size: twig.Grown * ramp(late, 0, 0.07), Turning: ramp(late, 0.45, 0.54)}
	if t.Blossom != 0 {
		leaf.Blossom = 1 - ramp(late, 0.24, 0.29)
	}
	return leaf
}

// ramp rises from 0 to 1 as x goes from one value to another.
// It is asked for every twig, and is nearly always at one end.
func ramp(x, from, to float64) float64 {
	switch {
	case x <= from:
		return 0
	case x >= to:
		return 1
	}
	return (x - from) / (to - from)
}
