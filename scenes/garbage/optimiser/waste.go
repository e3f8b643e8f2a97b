package optimiser

import (
	"hash/maphash"

	"coverdisk/scenes/garbage/sokoban"
)

// Span is the steps of a line from one index up to another.
type Span struct{ From, To int }

// Steps counts them.
func (s Span) Steps() int { return s.To - s.From }

// Waste is a part of a solution, and the part of a shorter one that does the same.
type Waste struct{ Long, Short Span }

// Moves is how many were wasted.
func (w Waste) Moves() int { return w.Long.Steps() - w.Short.Steps() }

// Wastes finds where a solution loses its moves to one that is no longer: between
// the positions that both pass through.
func Wastes(b *sokoban.Board, long, short sokoban.Line) (wastes []Waste) {
	seed, when := maphash.MakeSeed(), map[uint64]int{}
	for j, position := range positions(b, short, seed) {
		when[position] = j
	}
	var open Waste
	meet := func(i, j int) {
		open.Long.To, open.Short.To = i, j
		// A meeting at which the long line has gained, or is still to, explains nothing.
		if j < open.Short.From || open.Moves() < 0 || len(long)-i < len(short)-j {
			return
		}
		if open.Moves() > 0 {
			wastes = append(wastes, open)
		}
		open = Waste{Span{From: i}, Span{From: j}}
	}
	for i, position := range positions(b, long, seed) {
		if j, shared := when[position]; shared {
			meet(i, j)
		}
	}
	meet(len(long), len(short))
	return wastes
}

// positions hashes the start, and the position after each step.
func positions(b *sokoban.Board, line sokoban.Line, seed maphash.Seed) []uint64 {
	at, boxes := b.Start(), uint64(0)
	hashes := append(make([]uint64, 0, len(line)+1), maphash.Comparable(seed, -at.Collector))
	for _, step := range line {
		at.Move(step.Dir)
		if step.Push {
			boxes ^= maphash.Comparable(seed, at.Collector) ^ maphash.Comparable(seed, at.Next(at.Collector, step.Dir))
		}
		hashes = append(hashes, boxes^maphash.Comparable(seed, -at.Collector))
	}
	return hashes
}
