package solver

import (
	"bytes"
	"cmp"
	"testing"

	"pgregory.net/rapid"

	"coverdisk/scenes/garbage/sokoban"
	"coverdisk/scenes/garbage/sokoban/sokobantest"
)

func swept(p *sokoban.Position) (sokoban.Line, bool) {
	f, start, goals := newFloor(p)
	pushes, ok := sweep(newTask(f, pushing, start, goals), func() bool { return false })
	return perform(p, pushes), ok
}

func TestASweepSolvesOrSaysNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := sokobantest.Board(t).Start()
		if line, ok := swept(p); ok && !replays(p, line) {
			t.Fatalf("got %v for\n%v", line, p)
		}
	})
}

func TestASweepSolvesLargeEasyLevels(t *testing.T) {
	const width = 61
	for name, symbol := range map[string]func(x, y int) byte{
		"goals packed into a corner": func(x, y int) byte {
			return cmp.Or(on('.', x <= 6 && y <= 6), on('$', x > 40 && y > 40 && x%3 == 0 && y%3 == 0))
		},
		"boxes that cannot leave the wall": func(x, y int) byte {
			return cmp.Or(on('$', (y == 1 || y == 3) && x%4 == 2), on('.', y == 1 && x%4 == 3 || y == 50 && x%4 == 2))
		},
		"rooms with doors": func(x, y int) byte {
			return cmp.Or(on('#', x%6 == 0 && y%6 != 3 || y%6 == 0 && x%6 != 3), on('$', x%6 == 2 && y%6 == 2), on('.', x%6 == 5 && y%6 == 5))
		},
		"stored boxes in the way": func(x, y int) byte {
			return cmp.Or(on('.', y == 1 && x < 20), on('*', y == 2 && x < 20), on('$', y == 30 && x%3 == 2 && x < 58))
		},
	} {
		rows := make([]string, width)
		for y := range rows {
			row := bytes.Repeat([]byte{'#'}, width)
			for x := 1; x < width-1 && 0 < y && y < width-1; x++ {
				row[x] = cmp.Or(on('@', x == 33 && y == 33), symbol(x, y), ' ')
			}
			rows[y] = string(row)
		}
		b, err := sokoban.Parse(rows...)
		if err != nil {
			t.Fatal(name, err)
		}
		if line, ok := swept(b.Start()); !ok || !replays(b.Start(), line) {
			t.Errorf("%s: not solved", name)
		}
	}
}

func on(symbol byte, there bool) byte { return symbol * byte(bit(there)) }
