package cells

import (
	"math"
	"math/bits"
)

// surveyDepth is how many levels lie between a sample and the squares to which
// a survey is aligned, within which it needs no clipping.
const surveyDepth = 3

// SurveyArea widens r to the squares that Survey works in.
func SurveyArea(r Rect, level int) Rect {
	mask := int64(1)<<max(level+surveyDepth, BlockLevel) - 1
	r = r.Meet(Plane)
	return Rect{r.X0 &^ mask, r.Y0 &^ mask, (r.X1 + mask) &^ mask, (r.Y1 + mask) &^ mask}
}

// Survey is a distant view. It cuts a SurveyArea into squares of 2^level cells,
// and sets each one's sample, row by row, from 1 for a single live cell to 255
// for a full square. It leaves the samples of empty squares alone. The cost
// goes with the number of samples, whatever the population.
func (p Pattern) Survey(area Rect, level int, samples []uint8) {
	s := survey{samples, int(area.Width() >> level), level, math.Ldexp(254, -2*level)}
	top := max(level+surveyDepth, BlockLevel)
	p.walk(area, top, func(n *Node, at Point) bool {
		s.node(n, top, int((at.Y-area.Y0)>>level)*s.width+int((at.X-area.X0)>>level))
		return true
	})
}

type survey struct {
	samples      []uint8
	width, level int
	perCell      float64
}

func (s *survey) node(n *Node, level, at int) {
	switch {
	case level == s.level:
		s.samples[at] = 1 + uint8(n.population.Float()*s.perCell)
	case level == BlockLevel:
		s.leaf(n.leaf, at)
	default:
		half := 1 << (level - 1 - s.level)
		for i, q := range n.quarters {
			if q != nil {
				s.node(q, level-1, at+i>>1*half*s.width+i&1*half)
			}
		}
	}
}

func (s *survey) leaf(l *leaf, at int) {
	side := 1 << s.level
	set := func(x, y, population int) {
		if population > 0 {
			s.samples[at+y>>s.level*s.width+x>>s.level] = uint8(1 + population*254>>(2*s.level))
		}
	}
	for y := 0; y < BlockSide; y += side {
		if side >= 8 {
			for x := 0; x < BlockSide; x += side {
				population := int(l.crowds[y/8][x/8])
				if side == 16 {
					population += int(l.crowds[y/8][x/8+1]) + int(l.crowds[y/8+1][x/8]) + int(l.crowds[y/8+1][x/8+1])
				}
				set(x, y, population)
			}
			continue
		}
		band := l.rows[y:][:side]
		var columns uint32
		for _, row := range band {
			columns |= row
		}
		for columns != 0 {
			x := bits.TrailingZeros32(columns) &^ (side - 1)
			mask, population := uint32(1<<side-1)<<x, 0
			for _, row := range band {
				population += bits.OnesCount32(row & mask)
			}
			set(x, y, population)
			columns &^= mask
		}
	}
}
