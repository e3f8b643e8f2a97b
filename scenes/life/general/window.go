package general

import (
	"math/bits"

	"coverdisk/scenes/life/huge"
	"coverdisk/scenes/life/rule"
)

// A four is 2×2 cells, a byte to each: north-west lowest, then north-east,
// south-west and south-east.
type four uint32

// A leaf is 8×8 cells.
type leaf [4][4]four

const (
	leafLevel = 3
	leafSide  = 1 << leafLevel
)

func (l *leaf) state(x, y int64) uint8 { return uint8(l[y/2][x/2] >> (y%2*16 + x%2*8)) }

func (l *leaf) set(x, y int64, state uint8) {
	shift := y%2*16 + x%2*8
	l[y/2][x/2] = l[y/2][x/2]&^(0xff<<shift) | four(state)<<shift
}

// A stepper gives the middle of 4×4 cells, a generation on. It remembers the last
// answer for each hash, which spares most calls of the transition.
type stepper struct {
	next    rule.Transition
	answers []answer // a zeroed one is true: empty space stays empty
	around  rule.Neighbourhood
}

// An answer is for two columns of two fours, each with its upper one in the low half.
type answer struct {
	west, east uint64
	middle     four
}

const fewestAnswers, mostAnswers = 1 << 9, 1 << 16

// step moves the top left side×side of a window on by a generation. What it reads
// is one four larger, so the result lies a cell further down and to the right.
func (s *stepper) step(w *window, side int) {
	answers := s.answers
	shift := uint(64-bits.TrailingZeros(uint(len(answers)))) % 64
	for y := range side {
		upper, lower := &w[y&7], &w[(y+1)&7]
		west := uint64(upper[0]) | uint64(lower[0])<<32
		for x := 1; x <= side && x < len(upper); x++ {
			east := uint64(upper[x]) | uint64(lower[x])<<32
			a := &answers[(west*0x9e3779b97f4a7c15+east*0xc2b2ae3d27d4eb4f)>>shift]
			if a.west != west || a.east != east {
				*a = answer{west, east, s.work(four(west), four(east), four(west>>32), four(east>>32))}
			}
			upper[x-1], west = a.middle, east
		}
	}
}

func (s *stepper) work(nw, ne, sw, se four) (middle four) {
	rows := [4]four{nw&0xffff | ne<<16, nw>>16 | ne&^0xffff, sw&0xffff | se<<16, sw>>16 | se&^0xffff}
	n := &s.around
	for i := range 4 {
		above, level, below := rows[i/2]>>(i%2*8), rows[i/2+1]>>(i%2*8), rows[i/2+2]>>(i%2*8)
		n[rule.NW], n[rule.N], n[rule.NE] = uint8(above), uint8(above>>8), uint8(above>>16)
		n[rule.W], n[rule.C], n[rule.E] = uint8(level), uint8(level>>8), uint8(level>>16)
		n[rule.SW], n[rule.S], n[rule.SE] = uint8(below), uint8(below>>8), uint8(below>>16)
		middle |= four(s.next(n)) << (8 * i)
	}
	return middle
}

// A window is 16×16 cells.
type window [8][8]four

// physics runs windows under a rule, or under two in turn.
type physics struct {
	steppers   [2]stepper
	alternates bool
	phase      int    // the stepper that comes next
	windows    uint64 // run so far
}

func newPhysics(r rule.Rule) *physics {
	p := &physics{alternates: r.Alternates()}
	for i, next := range r.Transitions() {
		p.steppers[i].next = next
	}
	return p
}

func (*physics) LeafLevel() int { return leafLevel }

func (p *physics) Run(windows [][4]leaf, middles []leaf, generations int) {
	p.windows += uint64(len(windows))
	p.sizeAnswers()
	for i := range windows {
		p.run(&windows[i], &middles[i], generations)
	}
}

// sizeAnswers lets the steppers remember more as a run turns out to be long.
func (p *physics) sizeAnswers() {
	size := min(max(1<<bits.Len64(4*p.windows), fewestAnswers), mostAnswers)
	if size == len(p.steppers[0].answers) {
		return
	}
	p.steppers[0].answers = huge.Make[answer](size)
	p.steppers[1].answers = p.steppers[0].answers
	if p.alternates {
		p.steppers[1].answers = make([]answer, size)
	}
}

func (p *physics) run(quarters *[4]leaf, middle *leaf, generations int) {
	var w window
	for i := range quarters {
		for y, row := range &quarters[i] {
			*(*[4]four)(w[i/2*4+y][i%2*4:]) = row
		}
	}
	// Only so much is brought to the top left as the middle depends on.
	side := 4 + generations
	switch generations {
	case 1:
		for y := range side {
			for x := range side {
				w[y][x] = w[y+1][x+1]>>24 | w[y+1][x+2]>>16&0xff<<8 | w[y+2][x+1]>>8&0xff<<16 | w[y+2][x+2]<<24
			}
		}
	case 0, 2:
		margin := 2 - generations/2
		for y := range side {
			copy(w[y][:], w[y+margin][margin:])
		}
	}
	for i := range generations {
		p.steppers[(p.phase+i)%2].step(&w, side-1-i)
	}
	for y := range middle {
		middle[y] = [4]four(w[y][:4])
	}
}
