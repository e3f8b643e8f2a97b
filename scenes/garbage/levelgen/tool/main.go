// Tool searches for GARBAGE levels, and writes the pars of chosen ones.
// docs/dev/solver.md says how the shipped levels were made with it.
package main

import (
	"fmt"
	"log"

	"github.com/spf13/pflag"

	"coverdisk/scenes/garbage/levelgen"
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
		if err := levelgen.PrintPars(*par); err != nil {
			log.Fatal(err)
		}
		return
	}
	for n := *seed; n < *seed+*count; n++ {
		if board, about := levelgen.Design(n, *changes, *effort); board != nil {
			fmt.Printf("%vTitle: Draft %d, %s\n", board.Start(), n, about)
		}
	}
}
