// Package levelgen searches for GARBAGE levels.
package levelgen

import (
	"fmt"
	"image"
	"math/rand/v2"

	"coverdisk/scenes/garbage/sokoban"
)

// Design searches for a level that takes one of some numbers of box changes, surveying
// so many positions for each change. It gives nil if this seed leads to none.
func Design(seed uint64, changes []int, effort int) (board *sokoban.Board, about string) {
	d := designer{rng: rand.New(rand.NewPCG(seed, 0))}
	d.brief = newBrief(d.rng, changes[d.rng.IntN(len(changes))])
	found, ok := d.design(effort * d.brief.changes)
	if !ok {
		return nil, ""
	}
	board, err := found.board(found.boxes, found.collector, false)
	if err != nil {
		panic(err) // the search has already played it
	}
	if m, err := measure(board); err == nil && m.idleRoom == 0 {
		return board, fmt.Sprintf("%s\n%v", d.brief.sym.name, m)
	}
	return nil, ""
}

// newBrief varies shape, size and box count, keeping the survey affordable:
// the more boxes, the less floor.
func newBrief(rng *rand.Rand, changes int) brief {
	b := brief{sym: symmetries[rng.IntN(len(symmetries))], changes: changes}
	b.boxes = min(2+min(changes/5, 2)+rng.IntN(2+changes/8), maxBoxes)
	if b.sym.name == "quarter-turn" {
		b.boxes = []int{4, 4, 5, 8}[rng.IntN(min(1+changes/5, 4))]
	}
	most := [...]int{2: 40, 3: 52, 4: 48, 5: 40, 6: 36, 7: 34, 8: 38}[b.boxes]
	b.floor = most - rng.IntN(most/3) - max(10-changes, 0)
	b.size.Y = 5 + rng.IntN(4)
	b.size.X = min(b.floor*(16+rng.IntN(7))/10/b.size.Y, maxWidth)
	if b.sym.square {
		side := 7 + b.floor/44 + rng.IntN(2)
		b.size = image.Pt(side, side)
	}
	return b
}
