package general

import (
	"encoding/binary"

	"coverdisk/scenes/life/cells"
)

// eachFour visits the fours of a block's leaves, with the cells from which their two rows start.
func eachFour(leaves []leaf, states *cells.States, visit func(f *four, upper, lower []uint8)) {
	for i := range leaves {
		x, y := (i&1|i>>1&2)*leafSide, (i>>1&1|i>>2&2)*leafSide
		for row := range leaves[i] {
			for column := range leaves[i][row] {
				visit(&leaves[i][row][column], states[y+2*row][x+2*column:], states[y+2*row+1][x+2*column:])
			}
		}
	}
}

func (*physics) Cut(block *cells.Node, leaves []leaf) {
	states := block.States()
	eachFour(leaves, &states, func(f *four, upper, lower []uint8) {
		*f = four(binary.LittleEndian.Uint16(upper)) | four(binary.LittleEndian.Uint16(lower))<<16
	})
}

func (*physics) Paste(leaves []leaf) *cells.Node {
	var states cells.States
	eachFour(leaves, &states, func(f *four, upper, lower []uint8) {
		binary.LittleEndian.PutUint16(upper, uint16(*f))
		binary.LittleEndian.PutUint16(lower, uint16(*f>>16))
	})
	return states.Leaf()
}
