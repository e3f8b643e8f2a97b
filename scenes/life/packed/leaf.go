package packed

import (
	"coverdisk/scenes/life/cells"
	"coverdisk/scenes/life/kernel"
)

type physics struct {
	kernel *kernel.Kernel
	tray   *kernel.Tray // allocated apart, which aligns it for vectors
}

func (physics) LeafLevel() int { return cells.BlockLevel - 1 }

func (p physics) Run(windows [][4]kernel.Leaf, middles []kernel.Leaf, generations int) {
	p.kernel.Middles(p.tray, windows, middles, generations)
}

func (physics) Cut(block *cells.Node, leaves []kernel.Leaf) {
	for y, row := range block.Rows() {
		two := leaves[y/kernel.LeafSide*2:]
		two[0][y%kernel.LeafSide], two[1][y%kernel.LeafSide] = uint16(row), uint16(row>>kernel.LeafSide)
	}
}

func (physics) Paste(leaves []kernel.Leaf) *cells.Node {
	var rows cells.Block
	for y := range rows {
		two := leaves[y/kernel.LeafSide*2:]
		rows[y] = uint32(two[0][y%kernel.LeafSide]) | uint32(two[1][y%kernel.LeafSide])<<kernel.LeafSide
	}
	return cells.NewLeaf(&rows)
}
