package mp3

import (
	"math"
	"strconv"
	"sync"
)

// tree is a Huffman code. A branch is the index of the next fork, or the
// complement of a value.
type tree [][2]int16

const foursTable = 32

var trees = sync.OnceValue(func() (all [len(codeTables)]tree) {
	for i, codes := range codeTables {
		if codes != "" {
			all[i].grow(&codes, 0)
		} else if i > 16 {
			all[i] = all[i&^7]
		}
	}
	return all
})

// grow uses up the codes below a fork at the given depth, and returns the branch to it.
func (t *tree) grow(codes *string, depth byte) int16 {
	if code := *codes; code[2]-'a'+1 == depth {
		value, _ := strconv.ParseUint(code[:2], 16, 8) // a test decodes with every table
		*codes = code[3:]
		return ^int16(value)
	}
	fork := len(*t)
	*t = append(*t, [2]int16{})
	branches := [2]int16{t.grow(codes, depth+1), t.grow(codes, depth+1)}
	(*t)[fork] = branches
	return int16(fork)
}

func (t tree) read(r *bitReader) int {
	branch := t[0][r.bit()]
	for branch > 0 {
		branch = t[branch][r.bit()]
	}
	return int(^branch)
}

// escapeBits is how many more bits follow a value of 15, by table.
var escapeBits = [32]int{16: 1, 2, 3, 4, 6, 8, 10, 13, 4, 5, 6, 7, 8, 9, 11, 13}

// powers holds each value that a line can have, to the power of 4/3.
var powers = sync.OnceValue(func() []float32 {
	table := make([]float32, 15+1<<13)
	for i := range table {
		table[i] = float32(float64(i) * math.Cbrt(float64(i)))
	}
	return table
})

// readLines fills lines, which are zero, from the bits before end.
func (g *granule) readLines(r *bitReader, end int, lines *[granuleLines]float32) {
	codes, power := trees(), powers()
	signed := func(value, escape int) float32 {
		if value == 15 {
			value += r.read(escape)
		}
		if value != 0 && r.bit() == 1 {
			return -power[value]
		}
		return power[value]
	}
	at := 0
	for region, limit := range [3]int{g.regions[0], g.regions[1], granuleLines} {
		table := g.tables[region]
		for ; at < min(limit, g.pairs); at += 2 {
			if codes[table] != nil && r.at < end {
				pair := codes[table].read(r)
				lines[at] = signed(pair>>4, escapeBits[table])
				lines[at+1] = signed(pair&15, escapeBits[table])
			}
		}
	}
	for ; at+4 <= granuleLines && r.at < end; at += 4 {
		var four int
		if g.plainFours {
			four = 15 - r.read(4)
		} else {
			four = codes[foursTable].read(r)
		}
		for i := range 4 {
			lines[at+i] = signed(four>>(3-i)&1, 0)
		}
		if r.at > end { // it was read out of stuffing bits
			clear(lines[at : at+4])
		}
	}
}
