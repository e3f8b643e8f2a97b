package targets

import (
	"image"

	"coverdisk/scenes/yaboing/hunt"
)

// The grid has a border, which is never entered.
const cell, across, down = 8, 62, 44

// route is how far each cell is from a goal, round the walls and whatever stands still.
type route struct {
	goal  image.Point
	steps [across * down]int16 // 0 for no way
}

func cellOf(at image.Point) int { return at.Y/cell*across + at.X/cell + 1 }

func newRoute(t *Try, goal image.Point, dangers []*Piece) *route {
	var open [across * down]bool
	mark := func(area image.Rectangle, as bool) {
		area = area.Intersect(hunt.Field)
		for y := area.Min.Y / cell * cell; y < area.Max.Y; y += cell {
			for x := area.Min.X / cell * cell; x < area.Max.X; x += cell {
				open[cellOf(image.Pt(x, y))] = as
			}
		}
	}
	about := func(at image.Point, reach int) image.Rectangle { return image.Rectangle{at, at}.Inset(-reach) }
	mark(hunt.Field, true)
	for _, danger := range dangers {
		if danger.Gait == hunt.Hovering {
			mark(about(danger.At(), hunt.Radius+6), false)
		}
	}
	for _, window := range t.Windows {
		if window.Period == 0 {
			mark(window.Rectangle, false)
		}
	}
	r := &route{goal: goal}
	r.steps[cellOf(goal)] = 1
	queue := append(make([]int, 0, len(open)), cellOf(goal))
	for ; len(queue) > 0; queue = queue[1:] {
		for _, way := range [...]int{1, -1, across, -across} {
			switch next := queue[0] + way; {
			case r.steps[next] != 0:
			case open[next]:
				r.steps[next], queue = r.steps[queue[0]]+1, append(queue, next)
			default:
				// The rim of an obstacle has a distance too, but leads nowhere.
				r.steps[next] = r.steps[queue[0]] + 3
			}
		}
	}
	return r
}

func (r *route) from(at image.Point) float64 {
	steps := float64(r.steps[cellOf(at)])
	if steps == 0 {
		steps = 4 * across
	}
	return 0.9*cell*steps + 0.1*far(at, r.goal)
}
