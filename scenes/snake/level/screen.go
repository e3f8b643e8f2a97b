// Package level reads the places in which Snake is played.
package level

import (
	"fmt"
	"image"
	"io/fs"
	"slices"
	"sync"

	"coverdisk/engine/steer"
	"coverdisk/levels"
)

// The limits of a screen. The largest fills the window.
const (
	MaxWidth  = 37
	MaxHeight = 19
	MaxPeople = 99
	// Limit is the size of the largest file, in bytes.
	Limit = 1 << 20
)

// StartLength is how long the snake is at a start, head included.
const StartLength = 3

// Tile is what a cell is made of.
type Tile uint8

const (
	Wall Tile = iota
	Obstacle
	Water
	Ground
	Path
)

// Open reports whether the snake can cross the tile.
func (t Tile) Open() bool { return t >= Ground }

// Looks lists what a screen may look like. The first is the default.
var Looks = []string{"green", "orchard", "beach", "town", "palace", "snow", "tomb", "graveyard", "moon", "volcano"}

// Map holds a value for each cell of a screen.
type Map[T any] [MaxHeight][MaxWidth]T

// At is the value at a cell, and the zero value beyond the edge.
func (m *Map[T]) At(p image.Point) (value T) {
	if uint(p.X) < MaxWidth && uint(p.Y) < MaxHeight {
		return m[p.Y][p.X]
	}
	return value
}

// Set changes the value at a cell.
func (m *Map[T]) Set(p image.Point, value T) { m[p.Y][p.X] = value }

// Screen is one place. Beyond its edge is wall.
type Screen struct {
	Name, Look, Note string
	Size             image.Point
	Tiles            Map[Tile]
	People           []image.Point
	Start            image.Point
	Heading          steer.Heading
}

// Snake is the snake at a start, head first.
func (s *Screen) Snake() []image.Point {
	body := make([]image.Point, StartLength)
	for i := range body {
		body[i] = s.Start.Sub(s.Heading.Step().Mul(i))
	}
	return body
}

// Mirrored returns the screen with left and right, top and bottom, or both exchanged.
func (s *Screen) Mirrored(across, down bool) *Screen {
	flip := func(p image.Point) image.Point {
		if across {
			p.X = s.Size.X - 1 - p.X
		}
		if down {
			p.Y = s.Size.Y - 1 - p.Y
		}
		return p
	}
	m := *s
	for y := range s.Size.Y {
		for x := range s.Size.X {
			m.Tiles.Set(flip(image.Pt(x, y)), s.Tiles[y][x])
		}
	}
	m.Start, m.People = flip(s.Start), slices.Clone(s.People)
	for i, p := range s.People {
		m.People[i] = flip(p)
	}
	if flip(s.Start.Add(s.Heading.Step())) != m.Start.Add(s.Heading.Step()) {
		m.Heading = s.Heading.Turned(steer.ToLeft).Turned(steer.ToLeft)
	}
	return &m
}

// Reachable marks the cells that the snake can get to.
func (s *Screen) Reachable() *Map[bool] {
	var reached Map[bool]
	var spread func(image.Point)
	spread = func(p image.Point) {
		if s.Tiles.At(p).Open() && !reached.At(p) {
			reached.Set(p, true)
			for _, h := range steer.Headings {
				spread(p.Add(h.Step()))
			}
		}
	}
	spread(s.Start)
	return &reached
}

// Thoroughfare marks the reachable cells that lie in no dead end, so that the
// snake can pass through them and live.
func (s *Screen) Thoroughfare() *Map[bool] {
	through := s.Reachable()
	var trim func(image.Point)
	trim = func(p image.Point) {
		ways, way := 0, p
		for _, h := range steer.Headings {
			if next := p.Add(h.Step()); through.At(next) {
				ways, way = ways+1, next
			}
		}
		if through.At(p) && ways < 2 {
			through.Set(p, false)
			trim(way)
		}
	}
	for y := range s.Size.Y {
		for x := range s.Size.X {
			trim(image.Pt(x, y))
		}
	}
	return through
}

// Ten returns the game's own screens, in order.
var Ten = sync.OnceValue(func() []*Screen {
	names, _ := fs.Glob(levels.Snake, "snake/*.txt") // the pattern is well formed
	screens := make([]*Screen, len(names))
	for i, name := range names {
		data, err := levels.Snake.ReadFile(name)
		if err == nil {
			screens[i], err = Read(data)
		}
		if err != nil {
			panic(fmt.Errorf("built-in screen %s: %w", name, err))
		}
	}
	return screens
})
