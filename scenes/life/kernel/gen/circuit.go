package main

import "slices"

// A circuit is straight-line logic on vectors, for processors whose gates have two
// inputs. It is written with no thought of registers, which assign gives out afterwards.
type circuit struct {
	gates   []gate
	canPick bool // the processor has pick as one instruction
}

// A wire is the output of a gate, and counts from 1.
type wire int

type gate struct {
	kind   kind
	inputs [3]wire
	at     int // the link of the chain, or the word of the table
}

type kind int

const (
	and kind = iota
	or
	xor
	andNot // the second without the first
	pick   // the second where the first is set, and else the third
	left
	right
	laneBefore // each lane gets the rows of the lane above it
	laneAfter
	fold  // each lane gets the rows of its neighbour, which are its own mirrored
	leave // ends the generation if no more than so many are left
	load
	store
	lookUp
)

// gate adds one, unless the same is already there.
func (c *circuit) gate(k kind, inputs ...wire) wire {
	g := gate{kind: k}
	copy(g.inputs[:], inputs)
	if i := slices.Index(c.gates, g); i >= 0 {
		return wire(i + 1)
	}
	c.gates = append(c.gates, g)
	return wire(len(c.gates))
}

// access adds a read or a write. Reading again is cheaper than keeping a register.
func (c *circuit) access(k kind, at int, input wire) wire {
	c.gates = append(c.gates, gate{k, [3]wire{input}, at})
	return wire(len(c.gates))
}

func (c *circuit) pick(bit, ifSet, ifClear wire) wire {
	if c.canPick {
		return c.gate(pick, bit, ifSet, ifClear)
	}
	return c.gate(xor, ifClear, c.gate(and, bit, c.gate(xor, ifSet, ifClear)))
}

// A count is a number up to 3 in each place.
type count struct{ low, high wire }

// add sums three bits. Two sums with the same x and y share the gates for those.
func (c *circuit) add(x, y, z wire) count {
	odd := c.gate(xor, x, y)
	if c.canPick {
		return count{c.gate(xor, odd, z), c.pick(odd, z, x)}
	}
	return count{c.gate(xor, odd, z), c.gate(or, c.gate(and, x, y), c.gate(and, odd, z))}
}

// across counts each cell with its left and right neighbours.
func (c *circuit) across(row wire) count { return c.add(c.gate(left, row), c.gate(right, row), row) }

// generation runs a chain of vectors, in which each holds the rows below those of
// the last, and each lane goes on where the lane before it ends.
func (c *circuit) generation(links int, anyRule bool) {
	c.access(store, links, c.gate(laneAfter, c.access(load, 0, 0)))
	above := c.across(c.gate(laneBefore, c.access(load, links-1, 0)))
	c.chain(links, above, func(link int, x, y, z count) { c.renew(link, x, y, z, anyRule) })
}

// chain visits each link with the counts along the row before it, its own and the next.
func (c *circuit) chain(links int, above count, visit func(link int, x, y, z count)) {
	here := c.across(c.access(load, 0, 0))
	for link := range links {
		below := c.across(c.access(load, link+1, 0))
		visit(link, above, here, below)
		above, here = here, below
	}
}

// renew replaces a link's cells, given the counts along three rows.
func (c *circuit) renew(link int, x, y, z count, anyRule bool) {
	if !anyRule {
		c.access(store, link, c.life(c.access(load, link, 0), x, y, z))
		return
	}
	if link%2 == 0 {
		x, y, z = y, z, x // so that it shares the sum of two rows with the next link
	}
	lows, highs := c.add(x.low, y.low, z.low), c.add(x.high, y.high, z.high)
	c.access(store, link, c.anyRule(c.access(load, link, 0), lows.low, lows.high, highs.low, highs.high))
}

// tally tells where an odd number of three bits is set, and where one or two are. The
// next link's shares the difference of y and z.
func (c *circuit) tally(x, y, z wire) (odd, mixed wire) {
	differ := c.gate(xor, x, y)
	return c.gate(xor, differ, z), c.gate(or, differ, c.gate(xor, y, z))
}

// life is the portable code's formula.
func (c *circuit) life(cell wire, x, y, z count) wire {
	ones, mixedLow := c.tally(x.low, y.low, z.low)
	twos, mixedHigh := c.tally(x.high, y.high, z.high)
	likely := c.gate(and, c.gate(or, cell, ones), c.gate(xor, mixedHigh, c.gate(andNot, twos, ones)))
	return c.gate(andNot, c.gate(xor, mixedLow, twos), likely)
}

// anyRule looks the total up in the table.
func (c *circuit) anyRule(cell, ones, carry, twos, fours wire) wire {
	outcome := func(total int) wire {
		change := c.gate(and, cell, c.access(lookUp, 2*total+1, 0))
		return c.gate(xor, change, c.access(lookUp, 2*total, 0))
	}
	pair := func(half int) wire { return c.pick(ones, outcome(2*half+1), outcome(2*half)) }
	middle := pair(2)
	even := c.pick(carry, c.pick(fours, pair(4), middle), c.pick(fours, middle, pair(0)))
	odd := c.pick(fours, pair(3), pair(1))
	return c.pick(c.gate(xor, carry, twos), odd, even)
}

// assign visits the gates with the registers of their output and inputs. An output
// may share only its first input's register.
func (c *circuit) assign(registers int, visit func(g gate, out int, in [3]int)) {
	lastUse := make([]int, len(c.gates)+1)
	for i, g := range c.gates {
		for _, input := range g.inputs {
			lastUse[input] = i
		}
	}
	holds := make([]wire, registers)
	for i, g := range c.gates {
		var in [3]int
		for j, input := range g.inputs {
			in[j] = slices.Index(holds, input)
		}
		out := in[0]
		if g.inputs[0] == 0 || lastUse[g.inputs[0]] > i {
			out = slices.IndexFunc(holds, func(w wire) bool { return w == 0 || lastUse[w] < i })
		}
		holds[out] = wire(i + 1)
		visit(g, out, in)
	}
}
