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
	atlasWidth = 1022 // with Ebitengine's own padding, this still fits a texture of 1024
	gap        = 1    // keeps neighbours out of a scaled sprite's edge
)

// pack lays frames on shelves, tallest first, and lists where each went.
func pack(sheet paint.Sheet) (atlas *paint.Picture, index string) {
	names := slices.Sorted(maps.Keys(sheet))
	var frames []*paint.Picture
	for _, name := range names {
		frames = append(frames, sheet[name]...)
	}
	slices.SortStableFunc(frames, func(a, b *paint.Picture) int { return b.H - a.H })

	places := map[*paint.Picture]image.Point{}
	var next, size image.Point
	for _, frame := range frames {
		if _, placed := places[frame]; placed {
			continue
		}
		if next.X+frame.W > atlasWidth {
			next = image.Pt(0, size.Y)
		}
		places[frame] = next
		next.X += frame.W + gap
		size = image.Pt(max(size.X, next.X), max(size.Y, next.Y+frame.H+gap))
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
