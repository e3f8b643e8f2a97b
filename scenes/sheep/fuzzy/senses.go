package fuzzy

import "coverdisk/scenes/sheep/battle"

// sense is something that Fuzzy can measure about a square.
type sense int

const (
	trail     sense = iota // the most hits that lie in a row with it, where a sheep could too
	trailRoom              // how freely the sheep could lie along that row, in per cent
	bigRoom                // how freely the biggest living sheep could lie on it, in per cent
	smallRoom              // the same for the smallest
	sweep                  // 1 if it is on the diagonals that the smallest sheep cannot slip between
	// Only the bosses have the rest.
	bites  // the most hits that lie in a row with it
	fence  // steps to the nearest square beyond the field
	water  // steps to the nearest pond
	east   // how far to the right it lies, in per cent of the field
	stride // steps from the last pounce
	senses
)

type readings [senses]int

// spans are the highest readings worth drawing.
var spans = readings{trail: 3, trailRoom: 100, bigRoom: 100, smallRoom: 100, sweep: 1, bites: 3, fence: 4, water: 5, east: 100, stride: 6}

// nose takes readings from one view.
type nose struct {
	view     *battle.View
	lengths  []int // of the living sheep, the biggest first
	diagonal int   // which set of diagonals has the fewest squares left to try
}

func newNose(view *battle.View) nose {
	n := nose{view: view}
	for i, length := range battle.Lengths {
		if view.Alive(i) {
			n.lengths = append(n.lengths, length)
		}
	}
	if n.lengths == nil {
		n.lengths = []int{1} // the hunt is over, and any answer will do
	}
	left := make([]int, n.smallest())
	for s := range battle.Squares() {
		if view.At(s) == battle.Unknown {
			left[(s.X+s.Y)%len(left)]++
		}
	}
	for i := range left {
		if left[i] < left[n.diagonal] {
			n.diagonal = i
		}
	}
	return n
}

func (n *nose) smallest() int { return n.lengths[len(n.lengths)-1] }

func (n *nose) onSweep(s battle.Square) bool { return (s.X+s.Y)%n.smallest() == n.diagonal }

func (n *nose) read(s battle.Square) readings {
	var r readings
	for _, l := range [...]line{n.lineThrough(s, 1, 0), n.lineThrough(s, 0, 1)} {
		r[bigRoom] += l.freedom(n.lengths[0]) / 2
		r[smallRoom] += l.freedom(n.smallest()) / 2
		if l.hits == 0 || l.freedom(n.smallest()) == 0 {
			continue
		}
		room := 0
		for _, length := range n.lengths {
			room += l.freedom(length)
		}
		room /= len(n.lengths)
		if l.hits > r[trail] || l.hits == r[trail] && room > r[trailRoom] {
			r[trail], r[trailRoom] = l.hits, room
		}
	}
	if n.onSweep(s) {
		r[sweep] = 1
	}
	return r
}

// line describes a square's row or column.
type line struct {
	before, after int // squares on each side on which a living sheep could lie
	hits          int // hits that join the square without a gap
}

func (n *nose) lineThrough(s battle.Square, dx, dy int) line {
	before, hitsBefore := n.reach(s, -dx, -dy)
	after, hitsAfter := n.reach(s, dx, dy)
	return line{before, after, hitsBefore + hitsAfter}
}

func (n *nose) reach(s battle.Square, dx, dy int) (open, hits int) {
	for ; ; open++ {
		s = s.Add(dx, dy)
		switch n.view.At(s) {
		case battle.Missed, battle.Found, battle.Barred:
			return open, hits
		case battle.Wounded:
			if hits == open {
				hits++
			}
		}
	}
}

// freedom returns in how many ways a sheep could cover the square along this
// line, as a percentage of the ways on open ground.
func (l line) freedom(length int) int {
	ways := min(l.before, length-1) + min(l.after, length-1) + 2 - length
	return 100 * max(ways, 0) / length
}
