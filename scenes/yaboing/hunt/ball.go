package hunt

import (
	"image"
	"math"
	"slices"

	"coverdisk/scenes/yaboing/calc"
)

// Field is where the balls fly, in pixels.
var Field = image.Rect(0, 16, 476, 330)

// Radius is a ball's, and how near the pointer must pass to catch it.
const Radius = 16

// Fine is the parts of a pixel in which balls move.
const Fine = 256

// Gait is a way of moving, which tells a ball's kind.
type Gait int

const (
	Bouncing Gait = iota // ordinary digits
	Gliding              // + − and SWAP, in a wave
	Darting              // the valuable ones: quick, and shy of the pointer
	Lurking              // the harmful ones, which creep into its way
	Hovering             // a lesson's
	Led                  // along a stage's path
	Batted               // straight at a rival, and away
)

// GaitOf is how a token's ball moves.
func GaitOf(token calc.Token) Gait {
	switch token {
	case calc.Times, calc.Mystery, 9:
		return Darting
	case 0, calc.Divide, calc.Pop:
		return Lurking
	case calc.Plus, calc.Minus, calc.Swap:
		return Gliding
	}
	return Bouncing
}

// Ball is one of the sprites that the player hunts.
type Ball struct {
	ID    int
	Token calc.Token
	Gait  Gait
	Age   int
	// Fleeing is set while a shy ball is too near the pointer.
	Fleeing bool

	at, speed image.Point // in fine parts
	lane      int         // the height about which it glides
	stay      int         // the age at which it stops turning back at the edges
	hidden    uint32
}

// NewBall makes one that stays in the field for ever.
func NewBall(token calc.Token, gait Gait, at image.Point) Ball {
	ball := Ball{Token: token, Gait: gait, at: at.Mul(Fine), stay: math.MaxInt32}
	if gait == Darting {
		ball.speed = image.Pt(2*Fine, Fine)
	}
	return ball
}

// Lead takes it to its next place, in fine parts.
func (b *Ball) Lead(to image.Point) { b.Age, b.at, b.speed = b.Age+1, to, to.Sub(b.at) }

// Bat sends it towards a place at so many pixels a tick, never to turn back.
func (b *Ball) Bat(towards image.Point, speed int) {
	way := towards.Mul(Fine).Sub(b.at)
	way.X += sign(way.X) * Fine // or it could bounce up and down for ever
	b.Gait, b.Fleeing, b.stay, b.speed = Batted, false, b.Age, resized(way, speed*Fine)
}

// At is the ball's centre.
func (b Ball) At() image.Point { return b.at.Div(Fine) }

// Speed is its movement in pixels a tick.
func (b Ball) Speed() (x, y float64) { return float64(b.speed.X) / Fine, float64(b.speed.Y) / Fine }

const (
	gravity    = 16
	shyWithin  = 72 * Fine
	shyness    = 34
	dartCruise = 3 * Fine
	dartMost   = 9 * Fine / 2
	lurkPull   = 4
	lurkMost   = Fine * 7 / 8
)

// Move flies it for a tick, near a pointer.
func (b *Ball) Move(pointer image.Point) {
	b.Age++
	staying, away := b.Age < b.stay, b.at.Sub(pointer.Mul(Fine))
	switch b.Gait {
	case Bouncing:
		b.speed.Y += gravity
	case Gliding:
		b.speed.Y += (b.lane - b.at.Y) / 700
	case Darting:
		if b.Fleeing = length(away) < shyWithin; b.Fleeing {
			b.speed = atMost(b.speed.Add(resized(away, shyness)), dartMost)
		} else {
			b.speed = resized(b.speed, (length(b.speed)*15+dartCruise)/16)
		}
	case Lurking:
		if staying {
			b.speed = atMost(b.speed.Sub(resized(away, lurkPull)), lurkMost)
		}
	}
	if !staying && b.Gait != Hovering && b.Gait != Batted {
		// Time to go, by whichever side it is heading for.
		b.speed.X += 3 * sign(b.speed.X)
	}
	b.at = b.at.Add(b.speed)

	room := Field.Inset(Radius)
	if b.at.Y > room.Max.Y*Fine && b.speed.Y > 0 || b.at.Y < room.Min.Y*Fine && b.speed.Y < 0 {
		b.speed.Y = -b.speed.Y
		b.at.Y += b.speed.Y
	}
	if staying && (b.at.X > room.Max.X*Fine && b.speed.X > 0 || b.at.X < room.Min.X*Fine && b.speed.X < 0) {
		b.speed.X = -b.speed.X
	}
}

// Gone reports whether it has left for good.
func (b *Ball) Gone() bool { return b.Age >= b.stay && !b.At().In(Field.Inset(-2*Radius)) }

// touched reports whether the pointer met the ball on its way between two
// places, and how far along that way, out of 1024.
func (b *Ball) touched(from, to image.Point) (along int, ok bool) {
	// Seen from the ball, its own last step is part of the pointer's way.
	start := from.Mul(Fine).Sub(b.at.Sub(b.speed))
	way := to.Mul(Fine).Sub(b.at).Sub(start)
	if span := dot(way, way); span > 0 {
		along = int(min(max(-dot(start, way)*1024/span, 0), 1024))
	}
	nearest := start.Add(way.Mul(along).Div(1024))
	return along, length(nearest) <= Radius*Fine && b.At().In(Field.Inset(-Radius/2))
}

// Met lists, by their places, the balls that a pointer met on its way, in the order that it met them.
func Met(balls []Ball, from, to image.Point) (met []int) {
	along := map[int]int{}
	for i := range balls {
		if when, ok := balls[i].touched(from, to); ok {
			met, along[i] = append(met, i), when
		}
	}
	slices.SortStableFunc(met, func(a, b int) int { return along[a] - along[b] })
	return met
}

// Distance is the whole pixels between two places.
func Distance(a, b image.Point) int { return length(a.Sub(b)) }

func dot(a, b image.Point) int64 { return int64(a.X)*int64(b.X) + int64(a.Y)*int64(b.Y) }

// length is a whole-number square root, so that a replay is the same on every processor.
func length(v image.Point) int {
	square := dot(v, v)
	root := int64(max(v.X, -v.X) + max(v.Y, -v.Y))
	for root > 0 && root*root > square {
		root = (root + square/root) / 2
	}
	return int(root)
}

func resized(v image.Point, to int) image.Point { return v.Mul(to).Div(max(length(v), 1)) }

func atMost(v image.Point, limit int) image.Point { return resized(v, min(length(v), limit)) }

func sign(n int) int {
	if n < 0 {
		return -1
	}
	return 1
}
