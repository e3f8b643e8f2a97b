package grove

// Foliage is the shape of a tree's leaves.
type Foliage int

const (
	Leaves Foliage = iota
	Needles
	Strands
)

// Species is a kind of tree. Angles are in radians, and colours 0xRRGGBB.
type Species struct {
	Name    string
	Foliage Foliage
	Bark    uint32
	// The leaves' colours through the year. A tree with no Autumn keeps them.
	Blossom, Summer, Autumn uint32

	orders int     // how many times a limb divides
	trunk  float64 // the first twig's length
	girth  float64
	spread float64 // how far a side twig turns from its parent
	shrink float64 // its length against its parent's
	rise   float64 // how strongly twigs turn to the light; below 0 they hang
	// A tree with a leader keeps one stem, with this many whorls of side limbs.
	whorls int
	reach  float64 // the lowest limbs' length against the trunk's
}

// Kinds are the trees that can grow.
var Kinds = []*Species{
	{Name: "oak", Bark: 0x5a3c30, Summer: 0x58a03c, Autumn: 0xd88a2c, orders: 7, trunk: 40, girth: 13, spread: 0.62, shrink: 0.77, rise: 0.07},
	{Name: "cherry", Bark: 0x4c2c34, Blossom: 0xffb4d0, Summer: 0x74b048, Autumn: 0xf06a48, orders: 7, trunk: 34, girth: 10, spread: 0.66, shrink: 0.78, rise: 0.02},
	{Name: "apple", Bark: 0x644838, Blossom: 0xfff4f0, Summer: 0x88bc48, Autumn: 0xf0c040, orders: 7, trunk: 31, girth: 10, spread: 0.7, shrink: 0.76, rise: 0.06},
	{Name: "maple", Bark: 0x54404c, Summer: 0x48984c, Autumn: 0xe8382c, orders: 7, trunk: 42, girth: 10, spread: 0.5, shrink: 0.77, rise: 0.12},
	{Name: "willow", Foliage: Strands, Bark: 0x5c4c38, Summer: 0xa0cc5c, Autumn: 0xe8d060, orders: 7, trunk: 40, girth: 12, spread: 0.46, shrink: 0.77, rise: -0.13},
	{Name: "birch", Bark: 0xe8e4dc, Summer: 0x98cc54, Autumn: 0xffd838, orders: 3, trunk: 19, girth: 7, spread: 0.7, shrink: 0.7, rise: 0.06, whorls: 11, reach: 1.25},
	{Name: "poplar", Bark: 0x6c5c4c, Summer: 0x4c9c58, Autumn: 0xf0b030, orders: 3, trunk: 13, girth: 8, spread: 0.8, shrink: 0.8, rise: 0.3, whorls: 16, reach: 1.3},
	{Name: "fir", Foliage: Needles, Bark: 0x4c3028, Summer: 0x34805c, orders: 3, trunk: 15, girth: 8, spread: 1.62, shrink: 0.8, rise: -0.02, whorls: 16, reach: 1.15},
}
