package race

import (
	"image"
	"math/rand/v2"
	"slices"

	"coverdisk/engine/steer"
)

const (
	startMargin = 5  // from the edge
	startApart  = 26 // between riders, in steps
	startRun    = 12 // free cells ahead, so that there is time to find oneself
	startTries  = 60
)

// Starts draws sets of three places, and keeps the one that shares the arena
// most evenly. Every seat is drawn alike, so none is favoured.
func Starts(g *Grid, seed uint64) [Riders]Rider {
	luck := rand.New(rand.NewPCG(seed, 0))
	var territory Territory
	var best [Riders]Rider
	least := Cells
	for tried := 0; tried < startTries; {
		riders, heads := [Riders]Rider{}, [Riders]Cell{}
		for seat := range riders {
			riders[seat] = AnyStart(g, luck)
			heads[seat] = riders[seat].At
		}
		if crowded(riders) {
			continue
		}
		tried++
		territory.Divide(g, heads)
		if spread := slices.Max(territory.Size[:]) - slices.Min(territory.Size[:]); spread < least {
			best, least = riders, spread
		}
	}
	return best
}

// AnyStart draws a place with room around it and ahead.
func AnyStart(g *Grid, luck *rand.Rand) Rider {
	for {
		at := CellAt(image.Pt(startMargin+luck.IntN(Width-2*startMargin), startMargin+luck.IntN(Height-2*startMargin)))
		heading := steer.Headings[luck.IntN(len(steer.Headings))]
		if !g[at] && g.Exits(at) == len(Around) && g.Run(at, heading) >= startRun {
			return Rider{At: at, Heading: heading}
		}
	}
}

func crowded(riders [Riders]Rider) bool {
	for seat, rider := range riders {
		if steer.Distance(rider.At.Point(), riders[(seat+1)%Riders].At.Point()) < startApart {
			return true
		}
	}
	return false
}
