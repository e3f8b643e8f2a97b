package sokoban_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	. "coverdisk/scenes/garbage/sokoban"
	"coverdisk/scenes/garbage/sokoban/sokobantest"
)

// board reads rows that are separated by "|".
func board(t *testing.T, rows string) *Board {
	t.Helper()
	b, err := Parse(strings.Split(rows, "|")...)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func play(t *testing.T, g *Game, lurd string) {
	t.Helper()
	moves, err := ParseLURD(lurd)
	if err != nil {
		t.Fatal(err)
	}
	for _, d := range moves {
		g.Move(d)
	}
}

func TestTheCollectorPushesOneBoxAndNeverPulls(t *testing.T) {
	for _, c := range []struct{ name, row, moves, line, after string }{
		{"push", "#@$ .#", "r", "R", "# @$.#"},
		{"no pull", "#@$ .#", "rl", "Rl", "#@ $.#"},
		{"wall", "#@$ .#", "lud", "", "#@$ .#"},
		{"two boxes", "#@$$..#", "r", "", "#@$$..#"},
		{"box at a wall", "#.@$#", "r", "", "#.@$#"},
		{"off a goal", "#@* $.#", "r", "R", "# +$$.#"},
		{"nothing after the end", "#@$. #", "rrl", "R", "# @* #"},
	} {
		wall := strings.Repeat("#", len(c.row))
		g := NewGame(board(t, wall+"|"+c.row+"|"+wall))
		play(t, g, c.moves)
		if line, row := g.Line().String(), g.Position().Rows()[1]; line != c.line || row != c.after {
			t.Errorf("%s: got %q and %q", c.name, line, row)
		}
	}
}

func TestALevelThatStartsStoredNeedsAPush(t *testing.T) {
	g := NewGame(board(t, "######|#    #|#@*  #|######"))
	if play(t, g, "ud"); g.Position().Solved() {
		t.Fatal("solved by walking")
	}
	if play(t, g, "RurrdL"); !g.Position().Solved() {
		t.Fatal("not solved by pushing the box off and on")
	}
}

func TestResetAndReturnCanBeUndone(t *testing.T) {
	g := NewGame(board(t, "########|#@$   .#|########"))
	expect := func(what, line string) {
		t.Helper()
		if got := g.Line().String(); got != line || g.Position().Pushes() != len(line) {
			t.Fatalf("after %s the line is %q, want %q", what, got, line)
		}
	}
	play(t, g, "r")
	g.TakeSnapshot()
	play(t, g, "rr")
	g.Reset()
	expect("reset", "")
	g.Return()
	expect("return", "R")
	for _, line := range []string{"", "RRR", "RR", "R", "", ""} {
		g.Undo()
		expect("undo", line)
	}
	play(t, g, "r") // the same move keeps what can be redone
	for _, line := range []string{"RR", "RRR", "", "R", "R"} {
		g.Redo()
		expect("redo", line)
	}
}

func TestRunLengths(t *testing.T) {
	for text, want := range map[string]string{
		"3r": "rrr", "2(dull)": "dulldull", "1\n1r": "rrrrrrrrrrr", "2(2(ud)L)": "ududlududl",
		"2(r": "", "r)": "", "r3": "", "0r": "", "x": "", "9999(9999r)": "",
	} {
		moves, err := ParseLURD(text)
		got := ""
		for _, d := range moves {
			got += "lurd"[d : d+1]
		}
		if got != want || (err != nil) != (want == "") {
			t.Errorf("%q gives %q, %v", text, got, err)
		}
	}
}

func TestKeysNeverChange(t *testing.T) {
	// The first 12 bytes of the SHA-256 of "@$.\n".
	if got := board(t, "#####|#@$.#|#####").Key(); got != "92ca6de33621e3f628a6a3c8" {
		t.Errorf("got %s", got)
	}
}

func TestLostBoxes(t *testing.T) {
	for rows, want := range map[string]int{
		"#####|#$  #|# @.#|#####":                   1, // a corner
		"######|# $  #|# @ .#|######":               1, // a wall with no goal along it
		"#######|#.$$ .#|#  @  #|#######":           2, // a pair against a wall
		"#######|#.*$  #|#  @  #|#######":           1, // one of the pair is stored
		"#######|#.$ $.#|#  @  #|#######":           0,
		"######|#  #.#|# $$ #|# # .#|#@   #|######": 2, // a zigzag
		"######|#..  #|# $$ #|# $$ #|#@ ..#|######": 4,
		"######|#.   #|# $$ #|# $  #|#@ ..#|######": 0,
		"#####|#**@#|#** #|#####|  $  |":            0,
	} {
		b := board(t, rows)
		if got := b.Start().Lost(b.DeadCells()); len(got) != want {
			t.Errorf("%s has lost boxes %v, want %d", rows, got, want)
		}
	}
}

func TestTheWarningIsNeverWrong(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := sokobantest.Board(t)
		p := b.Start()
		for _, d := range rapid.SliceOfN(rapid.IntRange(0, 3), 0, 12).Draw(t, "moves") {
			p.Move(Dir(d))
		}
		if len(p.Lost(b.DeadCells())) > 0 && sokobantest.Solvable(p) {
			t.Fatalf("warned of\n%v", p)
		}
	})
}

func TestWalkGoesRoundBoxes(t *testing.T) {
	b := board(t, "#######|#   # #|#@$.###|#######")
	to, _ := b.Cell(image.Pt(3, 2))
	if moves, _ := b.Start().WalkTo(to); !slices.Equal(moves, []Dir{Up, Right, Right, Down}) {
		t.Errorf("got %v", moves)
	}
	shut, _ := b.Cell(image.Pt(5, 1))
	if _, ok := b.Start().WalkTo(shut); ok {
		t.Error("walked through a wall")
	}
}

// A plain search over single moves says where one box can go, and at what cost.
func TestHaulFindsTheCheapestWayToEveryCell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := sokobantest.Board(t).Start()
		box := start.Boxes()[0]
		const push = 1000
		type spot struct{ box, collector int }
		cost := map[spot]int{{box, start.Collector}: 0}
		free := func(c int) bool { return start.Free(c) || c == box }
		for queue := []spot{{box, start.Collector}}; len(queue) > 0; queue = queue[1:] {
			for d := range Dirs {
				next, price := spot{queue[0].box, start.Next(queue[0].collector, d)}, cost[queue[0]]+1
				if next.collector == next.box {
					next.box, price = start.Next(next.box, d), price+push
				}
				if old, ok := cost[next]; free(next.box) && free(next.collector) && (!ok || price < old) {
					cost[next], queue = price, append(queue, next)
				}
			}
		}
		want := map[int]int{}
		for s, price := range cost {
			if old, ok := want[s.box]; s.box != box && (!ok || price < old) {
				want[s.box] = price
			}
		}
		h := start.Haul(box)
		for cell := range start.Cells() {
			got := 0
			if h.Reaches(cell) {
				line := h.To(cell)
				got = len(line) + push*line.Pushes()
			}
			if got != want[cell] {
				t.Fatalf("cell %d costs %d, want %d, in\n%v", cell, got, want[cell], start)
			}
		}
	})
}

func FuzzParseLURD(f *testing.F) {
	f.Add("2(3(lu)R)d")
	f.Add("99999999999999999999r")
	f.Fuzz(func(t *testing.T, text string) {
		if moves, _ := ParseLURD(text); len(moves) > MaxMoves {
			t.Errorf("%d moves", len(moves))
		}
	})
}

// The worst case of picking a box: the largest board, with nothing in the way.
func BenchmarkHaul(b *testing.B) {
	wall, floor := strings.Repeat("#", MaxSide), strings.Repeat(" ", MaxSide-2)
	rows := slices.Concat([]string{wall, "#@." + floor[2:] + "#", "# $" + floor[2:] + "#"}, slices.Repeat([]string{"#" + floor + "#"}, MaxSide-4), []string{wall})
	board, _ := Parse(rows...)
	for p := board.Start(); b.Loop(); {
		p.Haul(p.Boxes()[0])
	}
}
