package levelgen

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"

	"coverdisk/scenes/garbage/sokoban"
)

// The largest floor that a sketch may span. With its walls it fits the calculator.
const maxWidth, maxHeight = 13, 11

// maxBoxes is the most goals that a stamp has.
const maxBoxes = 8

// symmetry maps a cell of a w×h floor to the cell that must match it.
type symmetry struct {
	name   string
	square bool // needs w == h
	image  func(p, size image.Point) image.Point
}

var symmetries = []symmetry{
	{"free", false, func(p, _ image.Point) image.Point { return p }},
	{"mirror", false, func(p, s image.Point) image.Point { return image.Pt(s.X-1-p.X, p.Y) }},
	{"flip", false, func(p, s image.Point) image.Point { return image.Pt(p.X, s.Y-1-p.Y) }},
	{"half-turn", false, func(p, s image.Point) image.Point { return image.Pt(s.X-1-p.X, s.Y-1-p.Y) }},
	{"quarter-turn", true, func(p, s image.Point) image.Point { return image.Pt(s.X-1-p.Y, p.X) }},
	{"diagonal", true, func(p, _ image.Point) image.Point { return image.Pt(p.Y, p.X) }},
}

// stamps are the figures that goals form, by their number. Rows end at "/".
var stamps = map[int][]string{
	2: {"..", ". .", "./ ."},
	3: {"...", "../.", ". . .", ". ./ .", "./ ./  ."},
	4: {"../..", "....", ".../ .", ". .//. .", " ./. ./ .", ".. ..", "../ ..", "..//.."},
	5: {" ./.../ .", ". ./ ./. .", ".....", ".../. .", ".../ ./ .", ".../../", ".../././"},
	6: {".../...", "...//...", ".../../.", "... ...", "../. ./ ..", "..../ .."},
	7: {". ./.../. .", ".../. ./. .", "../.../ .."},
	8: {".../. ./...", "..../....", ".. ../.. ..", " ../.  ./.  ./ .."},
}

// sketch is the floor and goals of a level, before it has boxes.
type sketch struct {
	size  image.Point
	sym   symmetry
	floor [maxHeight][maxWidth]bool
	goals []image.Point
}

func (s *sketch) open(p image.Point) bool {
	return p.In(image.Rectangle{Max: s.size}) && s.floor[p.Y][p.X]
}

// orbit is p and every cell that symmetry ties to it.
func (s *sketch) orbit(p image.Point) []image.Point {
	cells := []image.Point{p}
	for q := s.sym.image(p, s.size); q != p; q = s.sym.image(q, s.size) {
		cells = append(cells, q)
	}
	return cells
}

// paint opens or walls up a rectangle and its images. Goals stay open.
func (s *sketch) paint(r image.Rectangle, open bool) {
	r = r.Intersect(image.Rectangle{Max: s.size})
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			for _, p := range s.orbit(image.Pt(x, y)) {
				s.floor[p.Y][p.X] = open || slices.Contains(s.goals, p)
			}
		}
	}
}

func (s *sketch) patch(rng *rand.Rand, w, h int) image.Rectangle {
	if rng.IntN(2) == 0 {
		w, h = h, w
	}
	x, y := rng.IntN(max(s.size.X-w, 0)+1), rng.IntN(max(s.size.Y-h, 0)+1)
	return image.Rect(x, y, x+w, y+h)
}

// newSketch overlaps a few rooms and corridors, and lays n goals on them.
func newSketch(rng *rand.Rand, sym symmetry, size image.Point, n int) (sketch, bool) {
	s := sketch{size: size, sym: sym}
	for range 2 + rng.IntN(5) {
		s.paint(s.patch(rng, 2+rng.IntN(2), 2+rng.IntN(3)), true)
	}
	for range rng.IntN(4) {
		s.paint(s.patch(rng, 1, 3+rng.IntN(5)), true)
	}
	return s, s.layGoals(rng, n)
}

// layGoals puts down one stamp, or a smaller one and its images.
func (s *sketch) layGoals(rng *rand.Rand, n int) bool {
	for range 30 {
		figure := "."
		if part := n / (1 << rng.IntN(3)); part > 1 {
			figure = stamps[part][rng.IntN(len(stamps[part]))]
		}
		at, turns := s.patch(rng, 1, 1).Min, rng.IntN(4)
		s.goals = nil
		for y, row := range strings.Split(figure, "/") {
			for x, c := range row {
				p := image.Pt(x, y)
				for range turns {
					p = image.Pt(-p.Y, p.X)
				}
				for _, q := range s.orbit(at.Add(p)) {
					if c == '.' && !slices.Contains(s.goals, q) {
						s.goals = append(s.goals, q)
					}
				}
			}
		}
		if len(s.goals) == n && !slices.ContainsFunc(s.goals, func(p image.Point) bool { return !s.open(p) }) {
			return true
		}
	}
	return false
}

// vary is the sketch with one small change.
func (s sketch) vary(rng *rand.Rand) (sketch, bool) {
	if rng.IntN(12) == 0 {
		ok := s.layGoals(rng, len(s.goals))
		return s, ok
	}
	before := s.floor
	for range 1 + rng.IntN(5)/3 {
		r := s.patch(rng, 1+rng.IntN(6)/5, 1+rng.IntN(5)/2)
		s.paint(r, !s.open(r.Min))
	}
	return s, s.floor != before
}

// blemishes counts what makes a floor look accidental: corners in its outline,
// dead ends, and cells that meet only at a corner.
func (s *sketch) blemishes() (floor, corners, flaws int) {
	for y := -1; y < s.size.Y; y++ {
		for x := -1; x < s.size.X; x++ {
			p := image.Pt(x, y)
			a, b := s.open(p), s.open(image.Pt(x+1, y))
			c, d := s.open(image.Pt(x, y+1)), s.open(image.Pt(x+1, y+1))
			if a != b != c != d {
				corners++
			} else if a == d && b == c && a != b {
				corners += 2
				flaws++
			}
			if !a {
				continue
			}
			floor++
			ways := 0
			for dir := range sokoban.Dirs {
				if s.open(p.Add(dir.Offset())) {
					ways++
				}
			}
			if ways < 2 && !slices.Contains(s.goals, p) {
				flaws++
			}
		}
	}
	return floor, corners, flaws
}

// board walls the floor in, with boxes and the collector on the given cells.
// The board's cell (x+1, y+1) is the sketch's (x, y) if frame is set; otherwise
// only the walls that touch the floor are drawn.
func (s *sketch) board(boxes []image.Point, collector image.Point, frame bool) (*sokoban.Board, error) {
	var rows []string
	for y := -1; y <= s.size.Y; y++ {
		var row []byte
		for x := -1; x <= s.size.X; x++ {
			p, symbols := image.Pt(x, y), " $@"
			if slices.Contains(s.goals, p) {
				symbols = ".*+"
			}
			switch {
			case !s.open(p) && (frame || s.touches(p)):
				row = append(row, '#')
			case slices.Contains(boxes, p):
				row = append(row, symbols[1])
			case p == collector:
				row = append(row, symbols[2])
			default:
				row = append(row, symbols[0])
			}
		}
		if slices.Contains(row, '#') {
			rows = append(rows, string(row))
		}
	}
	return sokoban.Parse(rows...)
}

func (s *sketch) touches(p image.Point) bool {
	for i := range 9 {
		if s.open(p.Add(image.Pt(i%3-1, i/3-1))) {
			return true
		}
	}
	return false
}
