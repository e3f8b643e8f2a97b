// Package hand moves the pointer: for a person with a stick, and as a computer
// player with a person's speed and slips, against which the game is tuned.
package hand

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"coverdisk/scenes/yaboing/calc"
	"coverdisk/scenes/yaboing/hunt"
)

// Tool is what the computer player holds.
type Tool int

const (
	Mouse Tool = iota
	Gamepad
	Arrows
)

// A person's limits, in ticks and pixels.
const (
	reaction    = 14 // it sees the balls where they were this long ago, and guesses on
	thinkEvery  = 18
	afterCatch  = 22 // the time it takes to read the stack again
	mouseSpeed  = 10
	mouseForce  = 0.8
	tremor      = 0.3
	thumbSpeed  = 0.35 // of the way to where it wants the stick, in a tick
	keyEvery    = 6
	overlookOne = 5 // in so many balls goes unnoticed, in each half second
)

// Player hunts by what is on the screen. It cannot see what a mystery holds.
type Player struct {
	// Eager is what it thinks an = is worth, in bits.
	Eager float64

	tool         Tool
	luck         *rand.Rand
	pointer      Stick
	dx, dy       float64
	leanX, leanY float64
	seen         [][]hunt.Ball // oldest first
	stack        calc.Stack
	quarry       int // a ball's ID, or 0
	think        int
	tick         int
}

// New makes a player whose pointer is in the middle of the field.
func New(seed uint64, tool Tool) *Player {
	return &Player{tool: tool, luck: rand.New(rand.NewPCG(seed, 9)), pointer: Stick{X: 238, Y: 170}}
}

// From puts its pointer somewhere else.
func (p *Player) From(at image.Point) { p.pointer = StickAt(at) }

// Seen is the balls as they were, a reaction ago.
func (p *Player) Seen() []hunt.Ball { return p.seen[0] }

// Move is its move in this tick.
func (p *Player) Move(r *hunt.Round) hunt.Move {
	p.tick++
	p.seen = append(p.seen[max(len(p.seen)-reaction+1, 0):], slices.Clone(r.Balls))
	if r.Stack != p.stack {
		p.stack, p.quarry, p.think = r.Stack, 0, afterCatch
	}
	if p.think--; p.think <= 0 {
		p.quarry, p.think = p.choose(r.Left), thinkEvery
	}
	p.steer(p.urge(r.Left))
	return hunt.Move{To: hunt.InField(p.pointer.At()), Lifted: p.tick == 1}
}

// offset is where the player believes a ball to be, from the pointer, some ticks on.
func (p *Player) offset(ball hunt.Ball, ahead float64) (x, y float64) {
	dx, dy := ball.Speed()
	ahead += float64(len(p.seen) - 1)
	room := hunt.Field.Inset(hunt.Radius)
	y = min(max(float64(ball.At().Y)+dy*ahead, float64(room.Min.Y)), float64(room.Max.Y))
	return float64(ball.At().X) + dx*ahead - p.pointer.X, y - p.pointer.Y
}

func (p *Player) choose(left int) (quarry int) {
	best := 0.0
	for _, ball := range p.seen[0] {
		appeal := p.gain(ball.Token, left) / (120 + math.Hypot(p.offset(ball, 0)))
		if ball.ID == p.quarry {
			appeal *= 1.3
		}
		if appeal > best && ball.At().In(hunt.Field) {
			quarry, best = ball.ID, appeal
		}
	}
	return quarry
}

func (p *Player) gain(token calc.Token, left int) float64 {
	const usualMystery = 55
	if token == calc.Equals {
		return p.Eager
	}
	after, _ := p.stack.Enter(token, usualMystery)
	return worth(after, left) - worth(p.stack, left)
}

// worth is the bits of the best score in sight: by popping some entries and
// multiplying some more, less a price for each ball that is still to catch.
func worth(stack calc.Stack, left int) float64 {
	price := 1.5 + 400/float64(left+20)
	entries, best := stack.Entries(), -1.0
	for top := range entries {
		product := 1.0
		for i := top; i >= 0; i-- {
			if product *= float64(entries[i].Value); product > math.MaxUint32 {
				break
			}
			best = max(best, math.Log2(product+1)-price*float64(top-i)-1.5*price*float64(len(entries)-1-top))
		}
	}
	return best
}

// urge is the way that the player wants to go: after the quarry, and clear of
// the unwanted balls that it has noticed.
func (p *Player) urge(left int) (x, y float64) {
	x, y = (238-p.pointer.X)/900, (150-p.pointer.Y)/900
	for _, ball := range p.seen[0] {
		if ball.ID == p.quarry {
			bx, by := p.offset(ball, 5)
			far := max(math.Hypot(bx, by), 25)
			x, y = x+bx/far, y+by/far
			continue
		}
		bx, by := p.offset(ball, 4)
		bx, by = bx-3*p.dx, by-3*p.dy
		if near := math.Hypot(bx, by); near < 62 && (ball.ID+p.tick/30)%overlookOne != 0 && p.gain(ball.Token, left) < 0 {
			push := (62 - near) / 22 / max(near, 1)
			x, y = x-bx*push, y-by*push
		}
	}
	return x, y
}

func (p *Player) steer(x, y float64) {
	was := p.pointer
	x, y = x+0.1*p.luck.NormFloat64(), y+0.1*p.luck.NormFloat64()
	strength := max(math.Hypot(x, y), 1)
	switch p.tool {
	case Mouse:
		ax, ay := x/strength*mouseSpeed-p.dx, y/strength*mouseSpeed-p.dy
		effort := max(math.Hypot(ax, ay)/mouseForce, 1)
		p.pointer.X = min(max(was.X+p.dx+ax/effort+tremor*p.luck.NormFloat64(), 0), float64(hunt.Field.Max.X))
		p.pointer.Y = min(max(was.Y+p.dy+ay/effort+tremor*p.luck.NormFloat64(), 0), float64(hunt.Field.Max.Y))
	case Gamepad:
		p.leanX, p.leanY = p.leanX+(x/strength-p.leanX)*thumbSpeed, p.leanY+(y/strength-p.leanY)*thumbSpeed
		p.pointer.Push(p.leanX, p.leanY, hunt.Field)
	case Arrows:
		if p.tick%keyEvery == 0 {
			p.leanX, p.leanY = math.Round(1.3*x/strength), math.Round(1.3*y/strength)
		}
		p.pointer.Push(p.leanX, p.leanY, hunt.Field)
	}
	p.dx, p.dy = p.pointer.X-was.X, p.pointer.Y-was.Y
}

// Gap is how far off it believes a ball that it has seen to be.
func (p *Player) Gap(ball hunt.Ball) float64 { return math.Hypot(p.offset(ball, 2)) }
