package snake

import (
	"image"
	"math"
	"slices"

	"coverdisk/engine/gfx"
	"coverdisk/engine/steer"
	"coverdisk/scenes/snake/tour"
)

// serpent is a snake on the land's cells, whose head is still so much of a cell
// short of the first. Its tail is leaving tailFrom, unless that is its own cell.
func (l land) serpent(chain []tour.Link, tailFrom tour.Link, lag float64) serpent {
	length := float64(len(chain)-1) - lag
	if tailFrom.At != chain[len(chain)-1].At {
		chain, length = append(slices.Clip(chain), tailFrom), float64(len(chain)-1)
	}
	return serpent{length: length + 0.25, heading: chain[0].Heading,
		spine: func(behind float64) (x, y float64) { return l.along(chain, lag+behind, gfx.Clamp(behind)) }}
}

// stepInto is the way from one link to the one before it, which is no neighbour beyond a crater.
func stepInto(to, from tour.Link) image.Point {
	if steer.Distance(to.At, from.At) > 1 {
		return to.Heading.Step()
	}
	return to.At.Sub(from.At)
}

// along is the place so many cells down a chain of them. Corners are rounded
// by bend, which is 0 at the head, since its next turn is not known yet.
func (l land) along(chain []tour.Link, distance, bend float64) (x, y float64) {
	i := min(int(math.Round(distance)), len(chain)-1)
	t := distance - float64(i) // from -0.5 to 0.5
	// The steps to the neighbours; an end carries straight on.
	ahead, back := stepInto(chain[max(i-1, 0)], chain[i]), stepInto(chain[i], chain[min(i+1, len(chain)-1)]).Mul(-1)
	if i == 0 {
		ahead = back.Mul(-1)
	} else if i == len(chain)-1 {
		back = ahead.Mul(-1)
	}
	a := gfx.Lerp(max(-t, 0), (0.5-t)*(0.5-t)/2, bend)
	b := gfx.Lerp(max(t, 0), (0.5+t)*(0.5+t)/2, bend)
	if ahead == back.Mul(-1) {
		a, b = 0, t
	}
	at := l.middle(chain[i].At)
	return float64(at.X) + cell*(a*float64(ahead.X)+b*float64(back.X)), float64(at.Y) + cell*(a*float64(ahead.Y)+b*float64(back.Y))
}

// headingOf is the way nearest to a direction.
func headingOf(dx, dy float64) steer.Heading {
	return steer.Heading(int(math.Round(math.Atan2(dy, dx)/(math.Pi/2)))+1) & 3
}
