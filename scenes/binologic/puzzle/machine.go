// Package puzzle holds the rules of BinoLogic's puzzles: the original's machine, with something wrong with it.
package puzzle

import (
	"cmp"
	"math"
	"slices"

	"coverdisk/scenes/binologic/logic"
)

// Turning is what Rol and Ror do with the bit that leaves row 1.
type Turning int

const (
	Rotates Turning = iota // it comes back at the other end
	Shifts                 // it is lost, and a 0 comes in
	Carries                // it waits in the carry lamp, whose bit comes in
)

// Machine is how the gadgets work. Its zero value is the original's.
type Machine struct {
	Burnt             [logic.Ops]bool // these do nothing
	Fused             [logic.Ops]bool // and these work once
	StuckOn, StuckOff uint16          // lamps of row 1
	Jammed            uint16          // lamps of row 2, which keep what they have
	Turning           Turning
	Adds              bool // Or adds row 1 to row 2
	Ring              int  // row 1 turns in rings of so many bits, each a machine of its own; 0 for one
}

// Position is all that a move can change.
type Position struct {
	logic.Rows
	Carry bool
	Blown [logic.Ops]bool
}

// Works reports whether a gadget can be pressed.
func (m *Machine) Works(p Position, op logic.Op) bool { return !m.Burnt[op] && !p.Blown[op] }

// After is the position after a gadget that works.
func (m *Machine) After(p Position, op logic.Op) Position {
	was := p
	p.Rows, p.Blown[op] = p.Rows.After(op), m.Fused[op]
	switch {
	case op == logic.Or && m.Adds:
		p.Two = (was.Two + was.One) & (1<<p.Bits - 1)
	case op == logic.Rol || op == logic.Ror:
		p.One, p.Carry = m.turn(was, op)
	}
	p.One, p.Two = p.One&^m.StuckOff|m.StuckOn, p.Two&^m.Jammed|was.Two&m.Jammed
	return p
}

func (m *Machine) turn(p Position, op logic.Op) (one uint16, carry bool) {
	size := cmp.Or(m.Ring, p.Bits)
	for from := 0; from < p.Bits; from += size {
		ring := logic.Rows{Bits: size, One: p.One >> from & (1<<size - 1)}.After(op).One
		entry := uint16(1) // where the bit that left has come back
		if op == logic.Ror {
			entry <<= size - 1
		}
		if m.Turning != Rotates {
			carry, ring = m.Turning == Carries && ring&entry != 0, ring&^entry
		}
		if p.Carry {
			ring |= entry
		}
		one |= ring << from
	}
	return one, carry
}

// Search visits the positions within so many moves, nearest first, until visit is content.
// It returns the way to that one.
func (m *Machine) Search(from Position, depth int, visit func(Position, int) bool) (way []logic.Op, found bool) {
	type node struct {
		Position
		parent, depth int
		op            logic.Op
	}
	nodes, seen := []node{{Position: from}}, map[Position]bool{from: true}
	for i := 0; i < len(nodes); i++ {
		n := nodes[i]
		if visit(n.Position, n.depth) {
			for ; n.depth > 0; n = nodes[n.parent] {
				way = append(way, n.op)
			}
			slices.Reverse(way)
			return way, true
		}
		// None first, since into a blank row Xor and Or only copy.
		for op := logic.None; op >= 0 && n.depth < depth; op-- {
			if next := m.After(n.Position, op); m.Works(n.Position, op) && !seen[next] {
				seen[next], nodes = true, append(nodes, node{next, i, n.depth + 1, op})
			}
		}
	}
	return nil, false
}

// Solve finds a shortest solution, if there is any.
func (m *Machine) Solve(from Position) ([]logic.Op, bool) {
	return m.Search(from, math.MaxInt, func(p Position, _ int) bool { return p.Solved() })
}
