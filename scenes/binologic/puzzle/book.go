package puzzle

import (
	"fmt"
	"strconv"
	"strings"
	"sync"

	"coverdisk/levels"
	"coverdisk/scenes/binologic/logic"
)

// Probe is what a machine tells of a hidden row 3.
type Probe int

const (
	Shown    Probe = iota
	Counts         // how many bits of row 2 are wrong
	Halves         // the same for each half
	Compares       // whether row 3 is the greater number
)

// Puzzle is one of the forty.
type Puzzle struct {
	Machine
	ID, Name, Note string
	Start          Position
	Probe          Probe
	Solution       []logic.Op // a shortest one
}

// Par is the fewest moves that solve it.
func (p *Puzzle) Par() int { return len(p.Solution) }

// Text is all that decides how it plays.
func (p *Puzzle) Text() string { return fmt.Sprint(p.Machine, p.Start, p.Probe, p.Par()) }

// Chapters each have eight.
var Chapters = [...]string{"Burnt Out", "Stuck Bits", "Shift and Carry", "In the Dark", "Twins"}

// PerChapter is how many that is.
const PerChapter = 8

// Book is all the puzzles, in order.
var Book = sync.OnceValue(func() (book []*Puzzle) {
	for _, text := range strings.Split(strings.TrimSpace(levels.BinoLogic), "\n\n") {
		book = append(book, parse(text))
	}
	return book
})

// parse reads lines such as "Burnt: Xor Or". A test proves every puzzle, which finds any slip in them.
func parse(text string) *Puzzle {
	lines := map[string]string{}
	for line := range strings.Lines(text) {
		key, value, _ := strings.Cut(line, ":")
		lines[key] = strings.TrimSpace(value)
	}
	row := func(key string) uint16 {
		bits, _ := strconv.ParseUint(lines[key], 2, 16) // 0 where there is none
		return uint16(bits)
	}
	ops := func(key string) (list []logic.Op) {
		for _, name := range strings.Fields(lines[key]) {
			op, _ := logic.Named(name)
			list = append(list, op)
		}
		return list
	}
	p := &Puzzle{ID: lines["Puzzle"], Name: lines["Name"], Note: lines["Note"], Solution: ops("Solution"),
		Probe: map[string]Probe{"counts": Counts, "halves": Halves, "compares": Compares}[lines["Hidden"]],
		Start: Position{Rows: logic.Rows{Bits: len(lines["Row 1"]), One: row("Row 1"), Two: row("Row 2"), Three: row("Row 3"), Blank: lines["Row 2"] == ""}},
		Machine: Machine{StuckOn: row("Stuck on"), StuckOff: row("Stuck off"), Jammed: row("Jammed"), Adds: lines["Or"] == "adds",
			Turning: map[string]Turning{"shifts": Shifts, "carries": Carries}[lines["Turning"]]},
	}
	p.Ring, _ = strconv.Atoi(lines["Ring"])
	for _, op := range ops("Burnt") {
		p.Burnt[op] = true
	}
	for _, op := range ops("Fused") {
		p.Fused[op] = true
	}
	return p
}
