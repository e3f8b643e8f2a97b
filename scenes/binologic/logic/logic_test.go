package logic

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"coverdisk/engine/referee"
)

func TestOperations(t *testing.T) {
	start := Rows{Bits: 4, One: 0b1001, Two: 0b0011}
	for op, want := range map[Op][2]uint16{
		Not: {0b0110, 0b0011}, Rol: {0b0011, 0b0011}, Ror: {0b1100, 0b0011},
		Xor: {0b1001, 0b1010}, Or: {0b1001, 0b1011}, And: {0b1001, 0b0001}, None: {0b1001, 0b1001},
	} {
		if got := start.After(op); got.One != want[0] || got.Two != want[1] {
			t.Errorf("%v gives %04b and %04b", op, got.One, got.Two)
		}
	}
	if wide := (Rows{Bits: 16, One: 0x8001, Blank: true}); wide.After(Rol).One != 0x0003 || !wide.After(Not).Blank || wide.After(And).Blank {
		t.Error("a 16-bit row or a blank one goes wrong")
	}
}

func solves(rows Rows, ops []Op) bool {
	for _, op := range ops {
		rows = rows.After(op)
	}
	return rows.Solved()
}

func TestKnownPars(t *testing.T) {
	for _, c := range [][3]uint16{{0xE2, 0x71, 2}, {0xD2, 0xEE, 4}, {0x74, 0x42, 6}, {0x10, 0xEA, 8}, {0x90, 0x55, 9}, {0x80, 0x55, 11}} {
		rows := Rows{Bits: 8, One: c[0], Three: c[1], Blank: true}
		if ops, _ := Solve(rows); len(ops) != int(c[2]) || !solves(rows, ops) || !slices.Contains(ops, None) {
			t.Errorf("%02X→%02X: got %v, want par %d", c[0], c[1], ops, c[2])
		}
	}
}

func reachable(rows Rows) int {
	s, targets := newSearch(rows), map[uint16]bool{}
	for s.deepen() {
	}
	for _, n := range s.nodes {
		targets[n.two] = true
	}
	return len(targets)
}

func TestAPlainRandomDealIsSometimesImpossibleButARichByteNever(t *testing.T) {
	impossible := 0
	for one := range uint16(256) {
		impossible += 256 - reachable(Rows{Bits: 8, One: one})
	}
	if got := fmt.Sprintf("%.2f", float64(impossible)/655.36); got != "5.94" {
		t.Errorf("%s%% of 8-bit deals are impossible", got)
	}
	luck := rand.New(rand.NewPCG(1, 1))
	for _, bits := range []int{4, 8} {
		for range 300 {
			if rows := richRow(luck, bits); reachable(rows) != 1<<bits {
				t.Errorf("%b does not reach every target", rows.One)
			}
		}
	}
}

func TestNoMoveSpoilsASecondDeal(t *testing.T) {
	// This rich row is the first that the seed draws, and misses some targets.
	const poor, seed = 0b001001101101, 9304
	if got := richRow(rand.New(rand.NewPCG(seed, 1)), 12).One; got != poor {
		t.Fatalf("the seed draws %b", got)
	}
	three := uint16(1)
	for forgiving(Rows{Bits: 12, One: poor, Three: three}) {
		three++
	}
	deal := Redeal(rand.New(rand.NewPCG(seed, 1)), 12, three, 2)
	for _, op := range []Op{None, And, Or, Xor} {
		if _, solvable := Solve(deal.After(op)); !solvable {
			t.Errorf("%v spoils %+v", op, deal)
		}
	}
}

func TestEveryDealIsSolvableUnsolvedAndParIsShortest(t *testing.T) {
	luck := rand.New(rand.NewPCG(2, 2))
	for _, bits := range Widths {
		for n := range 40 {
			par := ParFor(bits, n%20)
			first := NewDeal(luck, bits, par)
			again := Redeal(luck, bits, first.Three, par)
			for _, deal := range []Deal{first, again} {
				if shortest, _ := Solve(deal.Rows); deal.Solved() || !solves(deal.Rows, deal.Solution) || len(shortest) != deal.Par() || deal.Par() > par {
					t.Fatalf("%+v, for par %d", deal, par)
				}
			}
			if !first.Blank || again.Blank || again.Three != first.Three || bits > 8 && first.Par() != par {
				t.Fatalf("%+v then %+v, for par %d", first, again, par)
			}
		}
	}
}

func TestPointsRewardParAndTimeAndStopAtTheTop(t *testing.T) {
	deal := Deal{Rows{Bits: 8, One: 0xE2, Three: 0x71, Blank: true}, []Op{Ror, None}}
	for _, c := range []struct {
		before uint32
		wait   int
		ops    []Op
		want   uint32
	}{
		{0, 0, []Op{Ror, None}, 300}, {0, 17 * second, []Op{Ror, None}, 250}, {0, 0, []Op{Not, Not, Ror, Or}, 200},
		{math.MaxUint32 - 5, 0, []Op{Ror, None}, math.MaxUint32},
	} {
		g := NewGame(1, 8)
		g.Score = c.before
		g.Begin(deal)
		for range c.wait {
			g.Tick()
		}
		for _, op := range c.ops {
			g.Apply(op)
		}
		if g.Score != c.want {
			t.Errorf("%+v scores %d", c, g.Score)
		}
	}
}

func TestWaitsAreWrittenBeforeTheirMoves(t *testing.T) {
	const text = "95:Rol 0:Xor 0:Xor 300:"
	runs, err := Notation.Parse(strings.Fields(text), Longest)
	if want := []referee.Run[Op]{{Move: Wait, Count: 95}, {Move: Rol, Count: 1}, {Move: Xor, Count: 2}, {Move: Wait, Count: 300}}; err != nil || !slices.Equal(runs, want) {
		t.Errorf("got %v, %v", runs, err)
	}
	if got := strings.Join(Notation.Write(runs), " "); got != text {
		t.Errorf("got %s", got)
	}
}

func BenchmarkDeal16(b *testing.B) {
	luck := rand.New(rand.NewPCG(1, 1))
	const deals = 200
	for range deals {
		Redeal(luck, 16, NewDeal(luck, 16, 9).Three, 9)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(b.Elapsed().Seconds()*1000/deals, "ms/deal-and-redeal")
}
