package tour

import (
	"image"

	"coverdisk/engine/steer"
	"coverdisk/scenes/snake/level"
)

// farAway is the length of a route that there is none of.
const farAway = 150

// route has the steps to one cell from every cell and heading, over ice and through craters.
type route [level.MaxWidth * level.MaxHeight][len(steer.Headings)]uint8

func (r *route) from(head Link) int { return farAway - int(r[index(head.At)][head.Heading]) }

func (p *Player) passable(at image.Point, spent *cells) bool {
	return p.seen.Tiles.At(at).Open() && (p.seen.Features.At(at) != Grave || !spent.has(at))
}

// routeTo searches backwards from the goal. It stores what is left of farAway, so that 0 is no route.
func (p *Player) routeTo(goal image.Point) *route {
	if r := p.routes[goal]; r != nil {
		return r
	}
	r, queue := &route{}, p.queue[:0]
	p.routes[goal] = r
	for _, h := range steer.Headings {
		r[index(goal)][h] = farAway
		queue = append(queue, Link{goal, h})
	}
	for i := 0; i < len(queue); i++ {
		to := queue[i]
		left := r[index(to.At)][to.Heading] - 1
		// The cell behind, or that crater's twin.
		from := p.seen.Ahead(to.At.Sub(to.Heading.Step()), to.Heading).Sub(to.Heading.Step())
		if left == 0 || !p.passable(from, &p.spent) {
			continue
		}
		for _, turn := range steer.Turns {
			if h := to.Heading.Turned(turn); r[index(from)][h] == 0 && (turn == steer.Straight || !p.seen.Slippery(from)) {
				r[index(from)][h] = left
				queue = append(queue, Link{from, h})
			}
		}
	}
	p.queue = queue
	return r
}
