package snake

import . "coverdisk/sprites/paint"

// look is what one screen is made of.
type look struct {
	ground, path, wall, face, water Ramp
	soil, paving, top               texture
	litter                          func(p *Picture, variant int)
	obstacle                        func(p *Picture, variant int)
}

var (
	lawn      = Shades(0x377538, 0x55993c, 0x5fa642, 0x68ae46, 0x88c64c)
	meadow    = Shades(0x6a6a2c, 0x8f963a, 0x9ca240, 0xa6aa46, 0xc8c462)
	sand      = Shades(0xb8925c, 0xdcbc7c, 0xe8cc8c, 0xeed498, 0xfbeab8)
	cobble    = Shades(0x585470, 0x7c7a90, 0x8a889c, 0x9492a4, 0xaeacb8)
	gravel    = Shades(0xa08c88, 0xcbb8a8, 0xd8c8b4, 0xe0d0bc, 0xf2e8d4)
	snow      = Shades(0x8ca4d0, 0xc8daf0, 0xdce8f8, 0xe6f0fb, 0xffffff)
	flags     = Shades(0x54382c, 0x74503a, 0x80593e, 0x896244, 0xa07650)
	turf      = Shades(0x142630, 0x21403f, 0x264844, 0x2a4f48, 0x3c6a56)
	deck      = Shades(0x232438, 0x383d56, 0x41475f, 0x474e68, 0x5c6480)
	ash       = Shades(0x2c1e2a, 0x4c3c46, 0x584650, 0x5f4c54, 0x786268)
	dirt      = Shades(0x7d5a34, 0xb08a50, 0xc49c5c, 0xcfa968, 0xe4c488)
	hedge     = Shades(0x0f2a22, 0x1c4a2e, 0x2a6636, 0x3f853c, 0x6cb04a)
	ice       = Shades(0x24407a, 0x4c84c4, 0x72b0e4, 0xa4d8f6, 0xe8faff)
	sandstone = Shades(0x3e2420, 0xa4703a, 0xd0a050, 0xe6bf6c, 0xfae29c)
	tiling    = Shades(0x3a1626, 0x842e30, 0xb04836, 0xcc6444, 0xe8905c)
	obsidian  = Shades(0x0c0818, 0x3a2468, 0x583a94, 0x8462c4, 0xd0b0ff)
	mossy     = Shades(0x0c1018, 0x3c4660, 0x566480, 0x70809c, 0x9cacc0)
	carpet    = Shades(0xe0a526, 0x6c1c2c, 0x8c2434, 0x982c38, 0xb8483c)
	pond      = Shades(0x1c3a6a, 0x2a62b4, 0x3578d0, 0x62a8f0, 0xd0eeff)
	sea       = Shades(0xc8a870, 0x1888b4, 0x20a0c4, 0x58ccdc, 0xf0ffff)
	swamp     = Shades(0x0b1620, 0x1c2c6c, 0x28408c, 0x4c6cc4, 0xb4d0ff)
	loam      = Shades(0x241a1c, 0x4a3a30, 0x564436, 0x5e4c3c, 0x78644c)
	lava      = Shades(0x1c0c18, 0xb02820, 0xd8441c, 0xf8862c, 0xffdc6a)
	pit       = Shades(0x2a1a1c, 0x0c0812, 0x120c18, 0x20141e, 0x3e2a26)
	space     = Shades(0x14142a, 0x06050e, 0x0a0918, 0x14163a, 0x8c9ce0)
)

var looks = map[string]look{
	"green":     {lawn, dirt, hedge, Pine, pond, blades, speckle, leaves, flowers(White, Gold[3], Pink[3]), tree(hedge, Colour{})},
	"orchard":   {meadow, dirt, Beige, Beige, pond, blades, speckle, bricks(8, 4), flowers(Orange[2], Red[2], Gold[3]), tree(hedge, Red[2])},
	"beach":     {sand, Wood, Steel, Steel, sea, ripples, planks, rocks, flowers(Pink[3], White, Orange[2]), parasol},
	"town":      {cobble, gravel, tiling, Beige, pond, bricks(4, 4), bricks(8, 8), pantiles, pebbles(Grass[1]), barrel},
	"palace":    {gravel, dirt, Pine, Pine, pond, speckle, speckle, leaves, pebbles(Pink[3]), statue},
	"snow":      {snow, ice, ice, Blue, Blue, ripples, speckle, bricks(8, 8), pebbles(snow[0]), fir},
	"tomb":      {flags, carpet, sandstone, Wood, pit, bricks(16, 16), bricks(4, 4), bricks(16, 8), pebbles(Gold[3]), column},
	"graveyard": {turf, loam, mossy, Steel, swamp, blades, speckle, bricks(8, 4), flowers(Beige[2], Teal[2], Steel[2]), headstone},
	"moon":      {deck, deck, Steel, Steel, space, plates, grating, plates, pebbles(Teal[3]), canister},
	"volcano":   {ash, ash, obsidian, Violet, lava, rocks, bricks(8, 8), rocks, pebbles(Orange[2]), crystal},
}
