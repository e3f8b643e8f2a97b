package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"coverdisk/scenes/life/lifetest"
	"coverdisk/scenes/life/rule"
)

// plainStep treats everything beyond the window as dead.
func plainStep(w Window, r rule.Rule) (next Window) {
	alive := func(x, y int) bool { return x >= 0 && y >= 0 && y < Side && *w.Row(y)>>x&1 == 1 }
	for y := range Side {
		for x := range Side {
			n := 0
			for i := range 9 {
				if i != 4 && alive(x+i%3-1, y+i/3-1) {
					n++
				}
			}
			if alive(x, y) && r.Survival.Has(n) || !alive(x, y) && r.Birth.Has(n) {
				*next.Row(y) |= 1 << x
			}
		}
	}
	return next
}

func TestEveryPathAgreesWithCountingNeighbours(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := lifetest.AnyRule(t)
		generations := rapid.IntRange(1, 16).Draw(t, "generations")
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		var start Window
		first := rapid.IntRange(0, Side-1).Draw(t, "first")
		for y, last := first, rapid.IntRange(first, 2*Side).Draw(t, "last"); y < min(last, Side); y++ {
			// Sparse, even and crowded bands, so that every total occurs.
			a, b := random.Uint64(), random.Uint64()
			*start.Row(y) = [4]uint64{a & b, a, a | b, a}[y/16]
		}
		// Ash too, of which the portable path skips what repeats.
		for range rapid.SampledFrom([]int{0, 0, 4, 20}).Draw(t, "age") {
			New(r).Run(&start, 16)
		}
		want := start
		for range generations {
			want = plainStep(want, r)
		}
		sound := ^uint64(0) << (2 * generations) >> generations
		for _, p := range paths() {
			got := start
			newOn(p, r).Run(&got, generations)
			for y := generations; y < Side-generations; y++ {
				if (*got.Row(y)^*want.Row(y))&sound != 0 {
					t.Fatalf("%s, %v: row %d is %064b, want %064b", p.name, r, y, *got.Row(y), *want.Row(y))
				}
			}
		}
	})
}

func TestEveryPathFindsTheMiddlesOfLeaves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, generations := lifetest.AnyRule(t), rapid.IntRange(0, 8).Draw(t, "generations")
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		squares := make([][4]Leaf, rapid.IntRange(1, 9).Draw(t, "squares"))
		want := make([]Leaf, len(squares))
		for i := range squares {
			var alone Window
			for y := range 2 * LeafSide {
				row, two := random.Uint32(), squares[i][y/LeafSide*2:]
				two[0][y%LeafSide], two[1][y%LeafSide], *alone.Row(y) = uint16(row), uint16(row>>LeafSide), uint64(row)
			}
			for range generations {
				newOn(portable, r).Run(&alone, 1)
			}
			for y := range LeafSide {
				want[i][y] = uint16(*alone.Row(y + LeafSide/2) >> (LeafSide / 2))
			}
		}
		for _, p := range paths() {
			got := make([]Leaf, len(squares))
			if newOn(p, r).Middles(new(Tray), squares, got, generations); !slices.Equal(got, want) {
				t.Fatalf("%s, %v: got %04x, want %04x", p.name, r, got, want)
			}
		}
	})
}

func TestEveryPathMovesTilesAsThePortableOneDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		var near [9]*Tile
		for i := range near {
			near[i] = new(Tile)
			for y := range near[i] {
				near[i][y] = random.Uint64() & inner
			}
		}
		var want Window
		gatherPortable(&want, &near)
		// With one cell changed, the three unions tell where it lies.
		now, y, cell := *near[4], random.IntN(TileSide), uint64(1)<<(Margin+random.IntN(TileSide))
		now[y] ^= cell
		for _, p := range paths() {
			var got Window
			var next Tile
			p.gather(&got, &near)
			top, all, bottom := p.scatter(&got, &now, &next)
			if got != want || next != *near[4] || all != cell || (top == cell) != (y < Margin) || (bottom == cell) != (y >= TileSide-Margin) {
				t.Fatalf("%s: a change in row %d gives %x, %x and %x", p.name, y, top, all, bottom)
			}
		}
	}
}

func BenchmarkPaths(b *testing.B) {
	const passes = 100_000
	var soup Window
	for y := range Side {
		*soup.Row(y) = rand.Uint64()
	}
	for _, p := range paths() {
		for _, known := range rule.Known[:2] {
			b.Run(p.name+"/"+known.Name, func(b *testing.B) {
				k, w := newOn(p, known.Rule), new(Window)
				for range b.N * passes {
					*w = soup
					k.Run(w, 8)
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*passes*8), "ns/generation")
			})
		}
	}
}
