package levelgen

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"coverdisk/scenes/garbage/sokoban"
	"coverdisk/scenes/garbage/survey"
)

// brief is what one search aims for.
type brief struct {
	sym     symmetry
	size    image.Point
	boxes   int
	changes int // more box changes than this earn nothing
	floor   int // more floor than this costs
}

// draft is a sketch with the best start that it offers.
type draft struct {
	sketch
	boxes     []image.Point
	collector image.Point
	score     float64
}

// designer improves sketches by simulated annealing.
type designer struct {
	rng    *rand.Rand
	brief  brief
	survey survey.Survey
	scores map[sketchKey]float64
	spent  int // states surveyed, which is the measure of effort
}

func (d *designer) design(effort int) (best draft, found bool) {
	var now draft
	d.scores = map[sketchKey]float64{}
	for d.spent < effort {
		d.spent += 60
		var next sketch
		var ok bool
		if !found || d.spent < effort/6 {
			next, ok = newSketch(d.rng, d.brief.sym, d.brief.size, d.brief.boxes)
		} else {
			next, ok = now.vary(d.rng)
		}
		if !ok {
			continue
		}
		bar := math.Inf(-1)
		if found {
			heat := 0.9 * (1 - float64(d.spent)/float64(effort))
			bar = now.score + heat*math.Log(d.rng.Float64())
		}
		if judged, ok := d.judge(next, bar); ok {
			if now = judged; !found || now.score > best.score {
				best, found = now, true
			}
		}
	}
	return best, found
}

// judge surveys every start of a sketch, and scores the best for difficulty
// and looks. It reports whether that score is above the bar.
func (d *designer) judge(s sketch, bar float64) (draft, bool) {
	const maxStates = 60_000
	floor, corners, flaws := s.blemishes()
	ugliness := 0.1*float64(corners) + 0.8*float64(flaws) + 0.15*math.Abs(float64(floor-d.brief.floor))
	if known, ok := d.scores[s.key()]; ok && known <= bar || floor > d.brief.floor+4 {
		return draft{}, false
	}
	d.scores[s.key()] = math.Inf(-1)
	room, board, ok := s.room(floor)
	if !ok {
		return draft{}, false
	}
	d.survey.Run(room, math.MaxInt16, maxStates)
	d.spent += len(d.survey.Entries) + 40

	points := make([]image.Point, len(room.Cells))
	for i, cell := range room.Cells {
		points[i] = board.Point(cell).Sub(image.Pt(1, 1))
	}
	images := make([]survey.Set, len(points))
	for i, p := range points {
		images[i] = 1 << slices.Index(points, s.sym.image(p, s.size))
	}
	best := draft{sketch: s, score: math.Inf(-1)}
	var start survey.State
	for _, e := range d.survey.Entries {
		if e.Idle != 0 {
			continue
		}
		over := max(int(e.Changes)-d.brief.changes, 0)
		score := float64(int(e.Changes)-2*over) + 0.04*float64(min(int(e.Pushes), 4*d.brief.changes)) -
			1.2*float64((e.Boxes&room.Goals).Len()) + 0.1*float64(min(e.Reach.Len(), 12))
		if score+symmetryBonus <= best.score {
			continue
		}
		if mapped(e.Boxes, images) == e.Boxes {
			score += symmetryBonus
		}
		if score > best.score {
			best.score, start = score, e.State
		}
	}
	if start.Boxes == 0 {
		return draft{}, false
	}
	best.score -= ugliness
	middle, nearest := s.size.Sub(image.Pt(1, 1)), math.MaxInt
	for i, p := range points {
		if start.Boxes>>i&1 != 0 {
			best.boxes = append(best.boxes, p)
		}
		// The collector starts in the middle, on the axis and off the goals if it can.
		off := p.Mul(2).Sub(middle)
		far := off.X*off.X + off.Y*off.Y + 1000*int(room.Goals>>i&1) + 200*int(1-images[i]>>i&1)
		if start.Reach>>i&1 != 0 && far < nearest {
			best.collector, nearest = p, far
		}
	}
	if best.score > bar {
		board, _ = s.board(best.boxes, best.collector, true)
		solution, _ := d.survey.Best(board.Start())
		idleFloor, idleRoom := idle(board, solution)
		best.score -= 0.3*float64(idleFloor) + 0.8*float64(idleRoom)
		d.spent += 10 * len(solution)
	}
	d.scores[s.key()] = best.score
	return best, best.score > bar
}

// sketchKey tells one search's sketches apart.
type sketchKey struct {
	floor [maxHeight][maxWidth]bool
	goals [maxBoxes]image.Point
}

func (s *sketch) key() sketchKey {
	k := sketchKey{floor: s.floor}
	copy(k.goals[:], s.goals)
	return k
}

// symmetryBonus is what boxes that share the room's symmetry are worth, in box changes.
const symmetryBonus = 3.5

func mapped(cells survey.Set, images []survey.Set) (to survey.Set) {
	for ; cells != 0; cells &= cells - 1 {
		to |= images[cells.First()]
	}
	return to
}

// room is the sketch as the survey needs it, if all its floor is in one piece.
func (s *sketch) room(floor int) (*survey.Room, *sokoban.Board, bool) {
	for i := range s.size.X * s.size.Y {
		if p := image.Pt(i%s.size.X, i/s.size.X); s.open(p) && !slices.Contains(s.goals, p) {
			board, err := s.board(s.goals, p, true)
			if err != nil {
				break
			}
			room, ok := survey.NewRoom(board)
			return room, board, ok && len(room.Cells) == floor
		}
	}
	return nil, nil, false
}
