// Package sokobantest makes small random levels for property tests, and solves
// them by brute force.
package sokobantest

import (
	"strings"

	"pgregory.net/rapid"

	"coverdisk/scenes/garbage/sokoban"
)

// Board draws a level of up to 6×5 floor cells and four boxes. Some can be
// solved and some cannot.
func Board(t *rapid.T) *sokoban.Board {
	w, h := rapid.IntRange(4, 6).Draw(t, "width"), rapid.IntRange(3, 5).Draw(t, "height")
	order := make([]int, w*h)
	for i := range order {
		order[i] = i
	}
	order = rapid.Permutation(order).Draw(t, "cells")
	// Boxes in corners would make nearly every level trivially lost.
	var middle, rest []int
	for _, i := range order {
		if x, y := i%w, i/w; x > 0 && x < w-1 && y > 0 && y < h-1 && len(middle) < 4 {
			middle = append(middle, i)
		} else {
			rest = append(rest, i)
		}
	}
	cells := []byte(strings.Repeat(" ", w*h))
	boxes := middle[:rapid.IntRange(1, len(middle)).Draw(t, "boxes")]
	for n, i := range boxes {
		if rapid.IntRange(0, 3).Draw(t, "stored") == 3 {
			cells[i] = '*'
		} else {
			cells[i], cells[rest[n]] = '$', '.'
		}
	}
	cells[rest[4]] = '@'
	for _, i := range rest[5:][:rapid.IntRange(0, min(5, len(rest)-5)).Draw(t, "walls")] {
		cells[i] = '#'
	}
	rows := []string{strings.Repeat("#", w+2)}
	for y := range h {
		rows = append(rows, "#"+string(cells[y*w:][:w])+"#")
	}
	b, err := sokoban.Parse(append(rows, rows[0])...)
	if err != nil {
		t.Skip(err) // a wall shut a goal away
	}
	return b
}

// Solvable tries every move from every position, knowing nothing but the rules.
func Solvable(start *sokoban.Position) bool {
	type key struct {
		boxes     uint64
		collector int
		pushed    bool
	}
	p, seen := start.Clone(), map[key]bool{}
	var boxes uint64
	for _, cell := range p.Boxes() {
		boxes |= 1 << cell
	}
	var visit func(boxes uint64) bool
	visit = func(boxes uint64) bool {
		k := key{boxes, p.Collector, p.Pushes() > 0}
		if p.Solved() || seen[k] {
			return p.Solved()
		}
		seen[k] = true
		for d := range sokoban.Dirs {
			step, ok := p.Move(d)
			if !ok {
				continue
			}
			next := boxes
			if step.Push {
				next ^= 1<<p.Collector | 1<<p.Next(p.Collector, d)
			}
			if visit(next) {
				return true
			}
			p.TakeBack(step)
		}
		return false
	}
	return visit(boxes)
}
