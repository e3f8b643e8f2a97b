package optimiser

import (
	"context"
	"slices"
	"testing"

	"coverdisk/levels"
	"coverdisk/scenes/garbage/collection"
	"coverdisk/scenes/garbage/sokoban"
)

func board(t *testing.T, rows ...string) *sokoban.Board {
	b, err := sokoban.Parse(rows...)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// byBruteForce is the first solution met by trying every move from every
// position: the shortest if broad is set, and otherwise a rambling one.
func byBruteForce(b *sokoban.Board, broad bool) sokoban.Line {
	type visit struct {
		at   *sokoban.Position
		line sokoban.Line
	}
	seen := map[string]bool{}
	for open := []visit{{at: b.Start()}}; ; {
		v := open[0]
		if broad {
			open = open[1:]
		} else {
			v, open = open[len(open)-1], open[:len(open)-1]
		}
		for d := range sokoban.Dirs {
			at := v.at.Clone()
			step, ok := at.Move(d)
			line := append(slices.Clip(v.line), step)
			if at.Solved() {
				return line
			}
			if ok && !seen[at.String()] {
				seen[at.String()], open = true, append(open, visit{at, line})
			}
		}
	}
}

func TestRamblingSolutionsBecomeTheShortest(t *testing.T) {
	own, _ := collection.Read(levels.Garbage)
	boards := []*sokoban.Board{board(t, "#######", "#@    #", "#  *  #", "#     #", "#######")} // stored from the start
	for _, level := range own.Levels[:5] {
		boards = append(boards, level.Board)
	}
	for i, b := range boards {
		long, want := byBruteForce(b, false), byBruteForce(b, true)
		got := Shorten(t.Context(), b, long, nil)
		if _, solves := b.Solution(got.String()); !solves || len(got) != len(want) {
			t.Errorf("board %d: %d moves became %v, and the shortest is %v", i, len(long), got, want)
		}
		wasted := 0
		for _, waste := range Wastes(b, long, got) {
			wasted += waste.Moves()
		}
		if wasted != len(long)-len(got) {
			t.Errorf("board %d: the wastes come to %d of %d moves", i, wasted, len(long)-len(got))
		}
	}
}

func TestALongSolutionIsSearchedInStretchesAndMayBeStoppedAnywhere(t *testing.T) {
	b := board(t, "#######", "#     #", "#@$ . #", "#     #", "#######")
	long, _ := b.Solution("600(RurrdLulld)RR")
	ctx, stop := context.WithCancel(t.Context())
	early := Shorten(ctx, b, long, func(sokoban.Line) { stop() })
	if _, solves := b.Solution(early.String()); !solves || len(early) >= len(long) || len(early) < len(long)/2 {
		t.Errorf("one stretch left %d of %d moves", len(early), len(long))
	}
	if got := Shorten(t.Context(), b, long, nil).String(); got != "RR" {
		t.Errorf("got %s", got)
	}
}

func TestWastesLieWhereTheLinesPart(t *testing.T) {
	b := board(t, "########", "#@ $  .#", "#      #", "########")
	got := Wastes(b, b.Legal("druRRlrR"), b.Legal("rRRR"))
	if want := []Waste{{Span{0, 3}, Span{0, 1}}, {Span{5, 7}, Span{3, 3}}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
