package pilot

import "coverdisk/scenes/cycle/race"

// chambers works out how much of a territory can really be ridden. A cell that
// is the only way between two parts can be crossed once, so of the chambers
// behind such doors only the best counts. Within a chamber, a trail alternates
// between the colours of a chessboard, so the rarer colour sets its length.
type chambers struct {
	order   [race.Cells]int16 // when the walk reached each cell; unseen or shut
	reached int16
}

const (
	unseen = 0
	shut   = race.Cells + 1 // later than any cell, so it never looks like a way back
)

// tally describes the cells that a depth-first walk reached through one cell.
type tally struct {
	back        int16 // the earliest cell that they touch
	same, other int16 // those in the cell's own chamber, by its colour and the other
	beyond      int16 // the longest ride behind any of that chamber's doors
}

// openOwned limits the next ride to one owner's cells.
func (c *chambers) openOwned(owners *[race.Cells]race.Owner, owner race.Owner) {
	for i, o := range owners {
		order := int16(shut)
		if o == owner {
			order = unseen
		}
		c.order[i] = order
	}
}

// ride is an upper bound on the moves that can be made from a cell.
func (c *chambers) ride(from race.Cell) int {
	c.reached = 0
	return int(c.walk(from).beyond)
}

func (c *chambers) walk(cell race.Cell) tally {
	c.reached++
	order := c.reached
	c.order[cell] = order
	t := tally{back: order, same: 1}
	for _, step := range &race.Around {
		if seen := c.order[cell+step]; seen != unseen {
			t.back = min(t.back, seen)
			continue
		}
		next := c.walk(cell + step)
		if next.back >= order { // this cell is a door
			t.beyond = max(t.beyond, min(2*next.same, 2*next.other+1)+next.beyond)
			continue
		}
		t = tally{min(t.back, next.back), t.same + next.other, t.other + next.same, max(t.beyond, next.beyond)}
	}
	return t
}
