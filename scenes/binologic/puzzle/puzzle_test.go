package puzzle

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"coverdisk/scenes/binologic/logic"
)

func TestEachFault(t *testing.T) {
	for name, c := range map[string]struct {
		machine  Machine
		ops      []logic.Op
		one, two uint16
	}{
		"a stuck lamp smears":        {Machine{StuckOn: 0b0000_0001}, []logic.Op{logic.Rol, logic.Rol}, 0b0000_1111, 0b0000_0110},
		"a dead lamp erases":         {Machine{StuckOff: 0b0100_0000}, []logic.Op{logic.Ror}, 0b1000_0001, 0b0000_0110},
		"a jammed lamp keeps":        {Machine{Jammed: 0b0000_0101}, []logic.Op{logic.None}, 0b1000_0011, 0b1000_0110},
		"a shift loses a bit":        {Machine{Turning: Shifts}, []logic.Op{logic.Rol, logic.Ror}, 0b0000_0011, 0b0000_0110},
		"the carry holds it a turn":  {Machine{Turning: Carries}, []logic.Op{logic.Rol, logic.Rol}, 0b0000_1101, 0b0000_0110},
		"Add carries, and overflows": {Machine{Adds: true}, []logic.Op{logic.Or, logic.Or}, 0b1000_0011, 0b0000_1100},
		"twins turn apart":           {Machine{Ring: 4}, []logic.Op{logic.Ror}, 0b0100_1001, 0b0000_0110},
	} {
		p := Position{Rows: logic.Rows{Bits: 8, One: 0b1000_0011, Two: 0b0000_0110}}
		for _, op := range c.ops {
			p = c.machine.After(p, op)
		}
		if p.One != c.one || p.Two != c.two {
			t.Errorf("%s: got %08b and %08b", name, p.One, p.Two)
		}
	}
}

func TestEveryParIsTheShortestAndWinsThreeStars(t *testing.T) {
	for _, p := range Book() {
		a := Begin(p)
		for _, op := range p.Solution {
			if _, err := a.Step([]logic.Op{op}); err != nil {
				t.Fatalf("%s: %v", p.ID, err)
			}
		}
		if shortest, _ := p.Solve(p.Start); len(shortest) != p.Par() || a.Stars() != [3]bool{true, true, true} {
			t.Errorf("%s: par is %d and the shortest %v, with stars %v", p.ID, p.Par(), shortest, a.Stars())
		}
	}
	if len(Book()) != PerChapter*len(Chapters) {
		t.Errorf("there are %d puzzles", len(Book()))
	}
}

// needsItsIdea reports whether par is out of reach for one who ignores what a chapter teaches.
func needsItsIdea(p *Puzzle) bool {
	if p.Probe != Shown {
		return len(Begin(p).Suspects()) > 2
	}
	// No way of that length on a sound machine works on this one.
	sound := &Machine{}
	type pair struct{ sound, faulty Position }
	pairs := map[pair]bool{{p.Start, p.Start}: true}
	for range p.Par() {
		next := map[pair]bool{}
		for at := range pairs {
			for op := range logic.Ops {
				if p.Works(at.faulty, op) {
					next[pair{sound.After(at.sound, op), p.After(at.faulty, op)}] = true
				}
			}
		}
		pairs = next
	}
	shortest, _ := sound.Search(p.Start, p.Par(), func(at Position, _ int) bool { return at.Solved() })
	for at := range pairs {
		if at.sound.Solved() && at.faulty.Solved() && len(shortest) == p.Par() {
			return false
		}
	}
	// And the shortest way for any one twin is too short for them all.
	for from := 0; p.Ring > 0 && from < p.Start.Bits; from += p.Ring {
		alone, _ := p.Search(p.Start, p.Par(), func(at Position, _ int) bool { return (at.Two^at.Three)>>from&(1<<p.Ring-1) == 0 })
		if len(alone) == p.Par() {
			return false
		}
	}
	return true
}

func TestEveryPuzzleNeedsItsChaptersIdea(t *testing.T) {
	for _, p := range Book() {
		if !needsItsIdea(p) {
			t.Errorf("%s does not", p.ID)
		}
	}
}

func TestUndoKeepsReadingsAndAHintCostsAStar(t *testing.T) {
	a := Begin(&Puzzle{Probe: Halves, Solution: make([]logic.Op, 2), Start: Position{Rows: logic.Rows{Bits: 4, One: 0b0011, Three: 0b0110}}})
	for _, move := range []logic.Op{logic.None, Undo, Hint, logic.Rol, logic.None} {
		a.Step([]logic.Op{move})
	}
	if want := []Reading{{0, [2]int{1, 1}}, {0b0011, [2]int{1, 1}}, {0b0110, [2]int{}}}; !slices.Equal(a.Readings, want) || a.Stars() != [3]bool{true, true, false} {
		t.Errorf("got %v and %v", a.Readings, a.Stars())
	}
}

// seconds is how long someone takes who sees so many moves ahead, and goes for the fewest wrong bits.
// They take three seconds for each move of sight and one for a press, try something else
// when that gains nothing, and give up after ten minutes.
func seconds(p *Puzzle, sight int, luck *rand.Rand) (spent int, solved bool) {
	a := Begin(p)
	for ; !a.Over() && spent < 600; spent += 3 * sight {
		from := a.Position
		if suspects := a.Suspects; p.Probe != Shown {
			from.Three = suspects()[len(suspects())/2]
		}
		least, wrong := p.Start.Bits, func(at Position) int { return bits.OnesCount16(at.Two ^ at.Three) }
		p.Search(from, sight, func(at Position, _ int) bool { least = min(least, wrong(at)); return false })
		way, _ := p.Search(from, sight, func(at Position, _ int) bool { return wrong(at) == least })
		if len(way) == 0 {
			way = []logic.Op{Reset, logic.Op(luck.IntN(3)), logic.Op(luck.IntN(int(logic.Ops))), logic.Op(luck.IntN(int(logic.Ops)))}[luck.IntN(2):]
		}
		for _, op := range way {
			if !a.Over() {
				a.Step([]logic.Op{op})
				spent++
			}
		}
	}
	return spent, a.Over()
}

func BenchmarkCurve(b *testing.B) {
	const tries = 20
	for name, sight := range map[string]int{"careful": 4, "clumsy": 1} {
		b.Run(name, func(b *testing.B) {
			var each []int
			var solved, minutes [len(Chapters)]float64
			for i, p := range Book() {
				each = append(each, 0)
				for seed := range uint64(tries) {
					spent, done := seconds(p, sight, rand.New(rand.NewPCG(seed, 1)))
					minutes[i/PerChapter] += float64(spent) / 60 / tries
					if done {
						solved[i/PerChapter] += 100.0 / tries / PerChapter
						each[i] += 100 / tries
					}
				}
			}
			b.Logf("solved %.0f in minutes %.1f; each %v", solved, minutes, each)
			b.ReportMetric(0, "ns/op")
		})
	}
}
