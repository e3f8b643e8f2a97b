package plan

import (
	"errors"
	"image"
	"slices"
	"strings"
)

const maxExits = 1 << 16

// checker turns a draft into a plan.
type checker struct {
	*Plan
	draft    *Draft
	problems []string
	seeds    []int32 // for fill

	firstThing image.Point
	minotaurs  int
}

// Validate gives the plan of a draft that can be played. Its problems are the
// exits that were left out because only others can be reached.
func (d *Draft) Validate() (p *Plan, problems []string, err error) {
	size := d.Size()
	if size.X == 0 || max(size.X, size.Y) > MaxSide {
		return nil, nil, errors.New("a maze has from 1 to 4096 cells each way")
	}
	r := checker{Plan: &Plan{Title: d.Title, cells: NewGrid[uint8](size)}, draft: d}
	if err := r.draw(); err != nil {
		return nil, nil, err
	}
	if r.Start == nil && r.Exits == nil {
		r.takeGapsForEnds()
	}
	if err := r.connect(); err != nil {
		return nil, nil, err
	}
	if r.Furnished() {
		if err := r.prove(); err != nil {
			return nil, nil, err
		}
	}
	return r.Plan, r.problems, nil
}

func (r *checker) fault(at image.Point, format string, args ...any) error {
	return r.draft.page.Placed(r.draft.fault(at, format, args...))
}

func (r *checker) draw() error {
	for y := range r.Size().Y {
		cells := r.cells.cells[r.cells.index(image.Pt(0, y)):][:r.Size().X]
		for x := range cells {
			cells[x] = passage
			switch at := image.Pt(x, y); r.draft.At(at) {
			case Space:
			case Block:
				cells[x] = concrete
			case Start:
				if r.Start != nil {
					line, column := r.draft.place(*r.Start)
					return r.fault(at, "a second start; the first is at line %d, column %d", line, column)
				}
				r.Start = new(at)
			case Exit:
				if len(r.Exits) == maxExits {
					return r.fault(at, "a maze has at most %d exits", maxExits)
				}
				r.Exits = append(r.Exits, at)
			default:
				if err := r.furnish(at, r.draft.At(at)); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// takeGapsForEnds makes the start and the exit, in reading order, of the only two
// gaps in a four-sided outer wall. They must join up inside it, as two notches do not.
func (r *checker) takeGapsForEnds() {
	var box image.Rectangle
	for y, row := range r.draft.Rows {
		if first := strings.IndexByte(row, Block); first >= 0 {
			box = box.Union(image.Rect(first, y, strings.LastIndexByte(row, Block)+1, y+1))
		}
	}
	if min(box.Dx(), box.Dy()) < 3 {
		return
	}
	var gaps []image.Point
	rim := rimOf(box)
	for i, at := range rim {
		corner := (at.X == box.Min.X || at.X == box.Max.X-1) && (at.Y == box.Min.Y || at.Y == box.Max.Y-1)
		switch {
		case !r.Open(at):
		case corner:
			return
		case !r.Open(rim[i-1]):
			gaps = append(gaps, at)
		}
	}
	if len(gaps) != 2 {
		return
	}
	inside := checker{Plan: &Plan{cells: Grid[uint8]{r.Size(), slices.Clone(r.cells.cells)}}}
	for _, at := range rimOf(box.Inset(-1)) {
		inside.cells.Set(at, concrete)
	}
	inside.fill(inside.cells.index(gaps[0]))
	if inside.cells.At(gaps[1])&reached != 0 {
		slices.SortFunc(gaps, func(a, b image.Point) int { return int(r.cells.index(a) - r.cells.index(b)) })
		r.Start, r.Exits = &gaps[0], gaps[1:]
	}
}

// rimOf lists a box's outermost cells, clockwise from the top left.
func rimOf(box image.Rectangle) (rim []image.Point) {
	at := box.Min
	for side, step := range []image.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}} {
		for range []int{box.Dx(), box.Dy()}[side%2] - 1 {
			rim, at = append(rim, at), at.Add(step)
		}
	}
	return rim
}
