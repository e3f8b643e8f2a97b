// Levelgen searches for GARBAGE levels, and writes the pars of chosen ones.
//
//	go run ./scenes/garbage/levelgen --seed 1 --count 20 --changes 12 > drafts.sok
//	go run ./scenes/garbage/levelgen --par levels/garbage.sok
//
// docs/garbage.md says how the shipped levels were made with it.
package main

import (
	"fmt"
	"image"
	"log"
	"math/rand/v2"

	"github.com/spf13/pflag"
)

func main() {
	seed := pflag.Uint64("seed", 1, "the first draft's seed; each later one adds 1")
	count := pflag.Uint64("count", 10, "how many drafts to try")
	changes := pflag.IntSlice("changes", []int{12}, "the box changes to aim for, one chosen for each draft")
	effort := pflag.Int("effort", 400_000, "positions to survey for each box change aimed for")
	par := pflag.String("par", "", "print this collection again with its best solutions")
	pflag.Parse()
	log.SetFlags(0)
	if *par != "" {
		if err := printPars(*par); err != nil {
			log.Fatal(err)
		}
		return
	}
	for n := *seed; n < *seed+*count; n++ {
		d := designer{rng: rand.New(rand.NewPCG(n, 0))}
		d.brief = newBrief(d.rng, (*changes)[d.rng.IntN(len(*changes))])
		found, ok := d.design(*effort * d.brief.changes)
		if !ok {
			continue
		}
		board, err := found.board(found.boxes, found.collector, false)
		if err != nil {
			log.Fatal(err)
		}
		if m, err := measure(board); err == nil && m.idleRoom == 0 {
			fmt.Printf("%vTitle: Draft %d, %s\n%v\n", board.Start(), n, d.brief.sym.name, m)
		}
	}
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
