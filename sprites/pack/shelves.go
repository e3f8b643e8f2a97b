package main

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"coverdisk/sprites/paint"
)

const (
	atlasWidth = 1024
	gap        = 1 // keeps neighbours out of a scaled sprite's edge
)

// pack places frames, tallest first, and lists where each went.
func pack(sheet paint.Sheet) (atlas *paint.Picture, index string) {
	names := slices.Sorted(maps.Keys(sheet))
	var frames []*paint.Picture
	for _, name := range names {
		frames = append(frames, sheet[name]...)
	}
	slices.SortStableFunc(frames, func(a, b *paint.Picture) int { return b.H - a.H })

	places, skyline := map[*paint.Picture]image.Point{}, make([]int, atlasWidth+gap)
	var size image.Point
	for _, frame := range frames {
		if _, placed := places[frame]; !placed {
			at := settle(skyline, frame.W+gap, frame.H+gap)
			places[frame], size = at, image.Pt(max(size.X, at.X+frame.W), max(size.Y, at.Y+frame.H))
		}
	}

	atlas = paint.New(size.X, size.Y)
	var lines []string
	for _, name := range names {
		var boxes []string
		for _, frame := range sheet[name] {
			boxes = append(boxes, fmt.Sprintf("[%d,%d,%d,%d]", places[frame].X, places[frame].Y, frame.W, frame.H))
		}
		lines = append(lines, fmt.Sprintf("%q: [%s]", name, strings.Join(boxes, ",")))
	}
	for frame, at := range places {
		atlas.Stamp(frame, at.X, at.Y)
	}
	return atlas, "{\n" + strings.Join(lines, ",\n") + "\n}\n"
}

// settle finds the topmost room for a box beneath the skyline, which holds how
// far down each column is filled, and fills it.
func settle(skyline []int, width, height int) image.Point {
	best := image.Pt(0, slices.Max(skyline[:width]))
	for x := 1; x+width <= len(skyline); x++ {
		if skyline[x] == skyline[x-1] {
			continue
		}
		if y := slices.Max(skyline[x : x+width]); y < best.Y {
			best = image.Pt(x, y)
		}
	}
	for x := range width {
		skyline[best.X+x] = best.Y + height
	}
	return best
}
