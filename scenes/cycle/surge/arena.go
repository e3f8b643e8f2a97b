package surge

import (
	"fmt"
	"image"
	"strings"
	"sync"

	"coverdisk/levels"
	"coverdisk/scenes/cycle/race"
)

// Kind is what a part of an arena does.
type Kind int

const (
	Wall   Kind = iota
	Boost       // throws a cycle beyond its top speed
	Tar         // holds it to a crawl
	Gate        // is a wall on every other beat
	Piston      // is a wall that slides to and fro
)

var kinds = map[string]Kind{"wall": Wall, "boost": Boost, "tar": Tar, "gate": Gate, "piston": Piston}

// Trails is what becomes of the walls that cycles leave.
type Trails int

const (
	Fading Trails = iota
	Gapped
	Lasting
)

var trailKinds = map[string]Trails{"fade": Fading, "gaps": Gapped, "last": Lasting}

// Ticks.
const (
	GateBeat   = 3 * Second
	PistonPace = 10 // to a cell
)

// Bounds is the whole floor, in cells.
var Bounds = image.Rect(0, 0, race.Width, race.Height)

// Part is one thing in an arena.
type Part struct {
	Kind  Kind
	Rect  image.Rectangle
	Beat  int         // of a gate
	Slide image.Point // of a piston, along one axis
}

// At is where the part is at a tick, and whether it is a wall then.
func (p Part) At(tick int) (place image.Rectangle, solid bool) {
	switch p.Kind {
	case Gate:
		return p.Rect, tick/GateBeat%2 == p.Beat
	case Piston:
		length := max(p.Slide.X+p.Slide.Y, -p.Slide.X-p.Slide.Y)
		gone := tick / PistonPace % (2 * length)
		return p.Rect.Add(p.Slide.Mul(min(gone, 2*length-gone)).Div(length)), true
	}
	return p.Rect, p.Kind == Wall
}

// Sweep is all the ground that the part ever covers.
func (p Part) Sweep() image.Rectangle { return p.Rect.Union(p.Rect.Add(p.Slide)) }

// Arena is a floor and its parts.
type Arena struct {
	Name   string
	Trails Trails
	Parts  []Part
}

// Opposite is the cell half a turn about the middle.
func Opposite(p image.Point) image.Point { return Bounds.Max.Sub(p).Sub(image.Pt(1, 1)) }

// Fill makes a wall of a rectangle.
func Fill(g *race.Grid, r image.Rectangle) {
	r = r.Intersect(Bounds)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			g[race.CellAt(image.Pt(x, y))] = true
		}
	}
}

var arenas = sync.OnceValue(func() map[string]Arena {
	all, err := parse(levels.Cycle)
	if err != nil {
		panic(err)
	}
	return all
})

// Named looks up built-in arenas.
func Named(names ...string) (found []Arena) {
	for _, name := range names {
		found = append(found, arenas()[name])
	}
	return found
}

func parse(text string) (map[string]Arena, error) {
	all, arena := map[string]Arena{}, Arena{}
	for i, line := range strings.Split(text, "\n") {
		word, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		var x, y, w, h, a, b int
		numbers, _ := fmt.Sscan(rest, &x, &y, &w, &h, &a, &b)
		kind, isPart := kinds[word]
		trails, known := trailKinds[rest]
		switch {
		case word == "" || word == ";":
			continue
		case word == "arena":
			arena = Arena{Name: rest}
		case word == "trails" && known:
			arena.Trails = trails
		case isPart && numbers == 4+map[Kind]int{Gate: 1, Piston: 2}[kind]:
			part := Part{Kind: kind, Rect: image.Rect(x, y, x+w, y+h), Beat: a}
			if kind == Piston {
				part.Beat, part.Slide = 0, image.Pt(a, b)
			}
			twin := part
			twin.Rect, twin.Slide = image.Rectangle{Min: Bounds.Max.Sub(part.Rect.Max), Max: Bounds.Max.Sub(part.Rect.Min)}, part.Slide.Mul(-1)
			arena.Parts = append(arena.Parts, part, twin)
		default:
			return nil, fmt.Errorf("arenas, line %d: %q makes no sense", i+1, line)
		}
		all[arena.Name] = arena
	}
	return all, nil
}
