package garbage

import . "coverdisk/sprites/paint"

// facing is the way the robot looks, in the order of the game's directions.
type facing int

const (
	left facing = iota
	up
	right
	down
)

type eyes int

const (
	open eyes = iota
	shut
	straining
	glad
	anxious
)

// pose is one frame of the robot.
type pose struct {
	eyes   eyes
	bob    float64 // how far the body sinks
	stride float64 // which foot is forward, from -1 to 1
	lean   float64 // 1 when it puts its weight into a push
	raise  float64 // 1 when its arms are in the air
}

// acts are the robot's sprites. Each has these poses for every facing in turn.
var acts = map[string][]pose{
	"stand": {{}, {bob: 1}, {eyes: shut}},
	"walk":  {{stride: 1}, {bob: -1}, {stride: -1}, {bob: -1}},
	"push":  {{eyes: straining, lean: 1, stride: 1}, {eyes: straining, lean: 1, stride: -1, bob: 1}},
	"cheer": {{eyes: glad, raise: 1, bob: -1}, {eyes: glad, raise: 0.75, bob: 1}},
	"worry": {{eyes: anxious, raise: 0.35}, {eyes: anxious, raise: 0.3, bob: 1}},
}

var (
	shell = Shades(0x2a2440, 0x8f93b4, 0xc6cadc, 0xf0f0ee, 0xffffff)
	glow  = RGB(0x7dfbe4)
)

func (g grid) robots(poses []pose) (frames []*Picture) {
	for f := left; f <= down; f++ {
		for _, p := range poses {
			frames = append(frames, g.robot(f, p))
		}
	}
	return frames
}

// robot is one and a half tiles each way. Its own cell is the middle of the
// bottom edge, so that it can reach and lean out of it.
func (g grid) robot(f facing, at pose) *Picture {
	if f == left {
		return g.robot(right, at).Mirrored()
	}
	p := New(int(g)*3/2, int(g)*3/2)
	switch {
	case g < 12:
		p.Part(g.box(12, 20, 24, 24, 6), shell, 1)
		p.Fill(g.box(16, 28, 16, 4, 0), Teal[1])
	case f == right:
		g.profile(p, at)
	default:
		g.front(p, at, f == down)
	}
	out := New(p.W, p.H)
	out.Fill(g.oval(25, 43.5, 12, 4), shade)
	out.Stamp(p, 0, 0)
	return out
}

func (g grid) solid(p *Picture, s Shape, ramp Ramp, depth float64) {
	p.Fill(s.Grown(1), Ink)
	p.Solid(s, ramp, max(g.of(depth), 1))
}

func (g grid) antenna(p *Picture, x, y, sway float64) {
	p.Fill(g.limb(x, y+1, x+sway, y-4, 0.8), Ink)
	g.solid(p, g.circle(x+sway, y-5, 2), Red, 2)
}

// front draws the robot from before or from behind.
func (g grid) front(p *Picture, at pose, face bool) {
	toward := 1.0
	if !face {
		toward = -1
	}
	y, head := at.bob+at.lean*toward, at.bob+at.lean*(1+2*toward)
	arms := func() {
		for _, side := range []float64{-1, 1} {
			handX := 24 + side*(11.5+4*at.raise+at.lean*(-1-3*toward))
			handY := 36 + y - 20*at.raise + side*at.stride*2*(1-at.lean) + at.lean*(-8+14*toward)
			g.solid(p, g.limb(24+side*8, 31+y, handX, handY, 1.3), Steel, 1)
			g.solid(p, g.circle(handX, handY, 2.5), Gold, 2)
		}
	}
	for _, side := range []float64{-1, 1} {
		g.solid(p, g.box(20.5+side*5, 39+side*at.stride*1.5, 7, 5.5, 2), Steel[:4], 2)
	}
	if !face && at.lean > 0 {
		arms()
	}
	g.solid(p, g.box(16, 28+y, 16, 12, 4), shell, 4)
	if face {
		p.Fill(g.box(20, 33+y, 8, 4, 1), Red[2])
		p.Fill(g.box(21, 34+y, 2, 2, 0), Gold[4])
	}
	g.antenna(p, 24, 14+head, at.stride*1.5)
	for _, side := range []float64{-1, 1} {
		g.solid(p, g.box(22+side*11.5, 19+head, 4, 7, 1.5), Red, 1.5)
	}
	g.solid(p, g.box(13, 14+head, 22, 17, 6), shell, 4)
	if face {
		p.Fill(g.box(15.5, 18+head, 17, 10, 3.5), Night[1])
		g.eye(p, 20.5, 23+head, 1, at.eyes)
		g.eye(p, 27.5, 23+head, -1, at.eyes)
	} else {
		// It carries a small bin on its back.
		p.Fill(Union(g.box(19, 19+head, 10, 1, 0), g.box(19, 22+head, 10, 1, 0)), shell[1])
		g.solid(p, g.box(19, 29+y, 10, 10, 1.5), Red, 2)
		g.solid(p, g.box(18, 28+y, 12, 2.5, 1), Red, 1)
	}
	if face || at.lean == 0 {
		arms()
	}
	if at.eyes == anxious {
		g.solid(p, Union(g.circle(36, 15+2*at.bob, 1.8), g.limb(36, 11.5+2*at.bob, 36, 15, 0.6)), Blue, 1)
	}
}

// profile draws the robot looking right.
func (g grid) profile(p *Picture, at pose) {
	y, x := at.bob+at.lean, 3*at.lean
	head, nose := y+2*at.lean, 6*at.lean
	arm := func(swing, lift float64) {
		handX, handY := 25+swing*4*(1-at.lean)+16*at.lean+8*at.raise, 37+y-at.lean*(3+lift)-16*at.raise
		g.solid(p, g.limb(24+x, 32+y, handX, handY, 1.3), Steel, 1)
		g.solid(p, g.circle(handX, handY, 2.5), Gold, 2)
	}
	foot := func(swing float64) {
		at := 24 + swing*(4-at.lean) - 5*at.lean
		g.solid(p, g.limb(24+x/2, 38, at-1, 41, 1.3), Steel[:4], 1)
		g.solid(p, g.box(at-4, 40.5, 9, 4.5, 2), Steel[:4], 2)
	}
	arm(at.stride, 4)
	foot(-at.stride)
	g.solid(p, g.box(11+1.3*x, 29+y-at.lean, 8, 9, 1.5), Red, 2)
	g.solid(p, g.box(10+1.3*x, 28+y-at.lean, 9, 2.5, 1), Red, 1)
	foot(at.stride)
	g.solid(p, g.limb(24+1.3*x, 32+y, 24+x/4, 34+y, 6), shell, 4)
	g.antenna(p, 22+nose, 14+head, -1.5-3*at.lean+at.stride)
	skull := g.box(14+nose, 14+head, 20, 17, 6)
	g.solid(p, skull, shell, 4)
	p.Fill(g.box(23+nose, 18+head, 16, 10, 3.5).Inside(skull), Night[1])
	g.eye(p, 29+nose, 23+head, 1, at.eyes)
	g.solid(p, g.circle(19+nose, 23+head, 2.4), Red, 2)
	arm(-at.stride, 0)
}

// eye draws one eye. Inward is 1 if the nose is to its right.
func (g grid) eye(p *Picture, x, y, inward float64, look eyes) {
	switch look {
	case open:
		p.Fill(g.box(x-1.5, y-3, 3, 6, 1), glow)
	case shut:
		p.Fill(g.box(x-2, y+1, 4, 1.2, 0), glow)
	case straining:
		p.Fill(Union(g.limb(x-1.6*inward, y-2, x+1.6*inward, y, 0.75), g.limb(x-1.6*inward, y+2, x+1.6*inward, y, 0.75)), glow)
	case glad:
		p.Fill(Union(g.limb(x-2, y+1, x, y-1.5, 0.75), g.limb(x+2, y+1, x, y-1.5, 0.75)), glow)
	case anxious:
		p.Fill(g.circle(x, y, 2.7).Minus(g.circle(x, y, 1.1)), Gold[3])
	}
}
