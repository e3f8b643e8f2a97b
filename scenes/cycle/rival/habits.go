package rival

import (
	"image"

	"coverdisk/engine/steer"
	"coverdisk/scenes/cycle/surge"
)

// Habit is how much a pilot likes a heading that is safe. A turn has to gain about 15.
type Habit func(p *Pilot, heading steer.Heading) int

// towards likes a heading that leads nearer to a place.
func (p *Pilot) towards(place image.Point, heading steer.Heading) int {
	if heading.Along(place.Sub(p.me().At.Point())) > 0 {
		return 30
	}
	return 0
}

func (p *Pilot) apart() int { return steer.Distance(p.me().At.Point(), p.foe.at) }

// ahead is the place so many cells in front of the foe.
func (p *Pilot) ahead(cells int) image.Point { return p.foe.at.Add(p.foe.heading.Step().Mul(cells)) }

// ground is the share of the floor, in thousandths, that it would reach before anyone else.
func (p *Pilot) ground(heading steer.Heading) int {
	p.heads[p.seat] = p.me().At.Next(heading)
	free := p.territory.Divide(&p.grid, p.heads)
	return 1000 * p.territory.Size[p.seat] / free
}

// wary is ground where the foe is close enough to matter.
func (p *Pilot) wary(heading steer.Heading) int {
	if p.apart() > 12 {
		return 0
	}
	return p.ground(heading) / 2
}

// Flee keeps away.
func Flee(p *Pilot, heading steer.Heading) int {
	if p.apart() > 20 {
		return p.towards(surge.Opposite(p.foe.at), heading) / 2
	}
	return -p.towards(p.foe.at, heading)
}

// Hug rides along walls, and strikes only once they have made it fast.
func Hug(p *Pilot, heading steer.Heading) int {
	next := p.me().At.Next(heading)
	switch {
	case p.me().Speed > surge.Top-40 && p.apart() < 16:
		return Cut(p, heading)
	case p.grid[next.Next(heading.Turned(steer.ToLeft))] || p.grid[next.Next(heading.Turned(steer.ToRight))]:
		return 45
	}
	return 0
}

// Cut makes for the ground just ahead of the foe, and crosses it.
func Cut(p *Pilot, heading steer.Heading) int {
	return p.towards(p.ahead(3+p.apart()/3), heading) + p.wary(heading) + p.strike(heading)
}

// strike likes a heading that crosses the foe's line first, and too close for it to answer.
func (p *Pilot) strike(heading steer.Heading) int {
	to := p.foe.at.Sub(p.me().At.Point())
	mine, theirs := heading.Along(to), -p.foe.heading.Along(to)
	if heading%2 != p.foe.heading%2 && mine > 0 && mine < theirs && theirs <= mine+4 && mine <= min(4, p.grid.Run(p.me().At, heading)-2) {
		return 90
	}
	return 0
}

// Mimic makes the foe's every turn, from the other side of the arena.
func Mimic(p *Pilot, heading steer.Heading) int {
	if heading.Step() == p.foe.heading.Step().Mul(-1) {
		return 50 + p.wary(heading)
	}
	return p.wary(heading)
}

// Dart goes to the nearest boost, and attacks while its speed lasts.
func Dart(p *Pilot, heading steer.Heading) int {
	me, place, nearest := p.me(), p.foe.at, surge.Bounds.Dx()
	if me.Speed > surge.Cruise+40 {
		return Cut(p, heading)
	}
	for _, part := range p.round.Arena.Parts {
		middle := part.Rect.Min.Add(part.Rect.Size().Div(2))
		if far := steer.Distance(middle, me.At.Point()); part.Kind == surge.Boost && far < nearest && middle.In(p.round.Floor(p.round.Tick)) {
			place, nearest = middle, far
		}
	}
	return p.towards(place, heading) + p.wary(heading)
}

// Circle goes clockwise round the foe, to box it in.
func Circle(p *Pilot, heading steer.Heading) int {
	to := p.foe.at.Sub(p.me().At.Point())
	if heading.Turned(steer.ToRight).Along(to) > 0 && heading.Along(to) > -4 {
		return 35 + p.wary(heading)
	}
	return p.wary(heading)
}

// Charge rides straight at the foe.
func Charge(p *Pilot, heading steer.Heading) int {
	return 2*p.towards(p.ahead(2), heading) + p.wary(heading) + p.strike(heading)
}

// Claim fences off the larger part of the floor.
func Claim(p *Pilot, heading steer.Heading) int {
	return p.ground(heading) + p.towards(p.ahead(6), heading)/2 + p.strike(heading)
}
