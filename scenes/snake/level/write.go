package level

import (
	"fmt"

	"coverdisk/engine/steer"
)

var (
	tileSymbols = [...]byte{Wall: '#', Obstacle: 'o', Water: '~', Ground: '.', Path: ':'}
	headSymbols = map[steer.Heading]byte{steer.Up: '^', steer.Right: '>', steer.Down: 'v', steer.Left: '<'}
)

// Write gives a file that parses to the same draft.
func (d *Draft) Write() []byte {
	file := fmt.Appendf(nil, "Snake: %s\nLook: %s\n", d.Name, d.Look)
	if d.Note != "" {
		file = fmt.Appendf(file, "Note: %s\n", d.Note)
	}
	var symbols Map[byte]
	for y := range d.Size.Y {
		for x := range d.Size.X {
			symbols[y][x] = tileSymbols[d.Tiles[y][x]]
		}
	}
	for _, p := range d.People {
		symbols.Set(p, 'P')
	}
	indent := ""
	if d.HasSnake {
		symbols.Set(d.Start, headSymbols[d.Heading])
		if d.Start.X == 0 {
			indent = " " // or its > would pass for quoting
		}
	}
	for y := range d.Size.Y {
		file = fmt.Appendf(file, "\n%s%s", indent, symbols[y][:d.Size.X])
	}
	return append(file, '\n')
}
