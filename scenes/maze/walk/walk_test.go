package walk

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"coverdisk/engine/referee"
	"coverdisk/engine/steer"
	"coverdisk/scenes/maze/plan"
)

func enter(t testing.TB, rows string, facing steer.Heading) *Attempt {
	p, _, err := plan.Read([]byte(strings.ReplaceAll(rows, "/", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	m := p.WithEnds(1)
	m.Facing = facing
	return Begin(m, 60*Second)
}

func (a *Attempt) repeat(m Move, ticks int) (bumps int) {
	for range ticks {
		if a.Tick(m).Bumped {
			bumps++
		}
	}
	return bumps
}

const hall = "XXXXXXXXX/X       X/X       X/X       X/XS      X/XXXXXXXEX"

func TestFullPaceIsThreeCellsASecondInAnyDirection(t *testing.T) {
	for _, m := range []Move{{Ahead: FullPace}, {Aside: -FullPace}, {Ahead: FullPace, Aside: -FullPace}} {
		a := enter(t, hall, steer.Right)
		a.repeat(m, FullPace)
		before := a.Walked
		if a.repeat(m, Second/3); a.Walked-before > Cell || a.Walked-before < Cell*99/100 {
			t.Errorf("%+v goes %d in a third of a second", m, a.Walked-before)
		}
	}
}

func TestAWallStopsAWalkerOnceAndSlidesOneWhoComesAslant(t *testing.T) {
	a := enter(t, hall, steer.Down)
	if bumps := a.repeat(Move{Ahead: FullPace}, 40); bumps != 1 || a.At != image.Pt(Cell*3/2, 5*Cell-Radius) {
		t.Errorf("%d bumps, and it stands at %v", bumps, a.At)
	}
	a.Heading = Quarter * 3 / 2
	// At 45°, 0.707 of three cells a second is along the wall.
	if bumps := a.repeat(Move{Ahead: FullPace}, Second); bumps != 0 || a.At.Y != 5*Cell-Radius || a.At.X/(Cell/10) != 36 {
		t.Errorf("%d bumps, and it slid to %v", bumps, a.At)
	}
}

func TestNothingSlipsThroughACornerOrIntoAWall(t *testing.T) {
	// The passages on the right touch the rest only at corners.
	const chequers = "XXXXXXXX/XS  X XX/X X  X X/X   X XX/X X  X X/X XXXXXX/X X   EX/X   XXXX/XXXXXXXX"
	luck := rand.New(rand.NewPCG(1, 1))
	a := enter(t, chequers, steer.Right)
	for range 20_000 {
		m := Move{int8(luck.IntN(9) - 4), int8(luck.IntN(9) - 4), Turn(luck.IntN(21) - 10), Act(max(luck.IntN(40)-31, 0))}
		for range 1 + luck.IntN(30) {
			before := a.Cell()
			a.Left = Second
			a.Tick(m)
			if at := a.Cell(); a.Maze.Distance(at) < 0 || steer.Distance(at, before) > 2 {
				t.Fatalf("it went from %v to %v", before, at)
			}
			for i := range 9 {
				block := a.Cell().Add(image.Pt(i%3-1, i/3-1))
				off := a.At.Sub(Middle(block))
				dx, dy := max(off.X-Cell/2, -off.X-Cell/2, 0), max(off.Y-Cell/2, -off.Y-Cell/2, 0)
				if !a.Maze.Open(block) && dx*dx+dy*dy < (Radius-3)*(Radius-3) {
					t.Fatalf("at %v it is in the block at %v", a.At, block)
				}
			}
			m.Act = Nothing
		}
	}
}

func TestStridesEndInTheMiddleOfACellAndSquareToTheWalls(t *testing.T) {
	a := enter(t, hall, steer.Right)
	a.repeat(Move{Ahead: 1, Turn: -3}, 20)
	for _, c := range []struct {
		act    Act
		cell   image.Point
		facing int
		bumps  int
	}{
		{StepAhead, image.Pt(2, 4), 1, 0}, {StepLeft, image.Pt(2, 3), 1, 0}, {FaceLeft, image.Pt(2, 3), 0, 0}, {StepBack, image.Pt(2, 4), 0, 0},
		{StepBack, image.Pt(2, 4), 0, 1}, {StepRight, image.Pt(3, 4), 0, 0}, {FaceLeft, image.Pt(3, 4), 3, 0}, {FaceRight, image.Pt(3, 4), 0, 0},
	} {
		bumps := a.repeat(Move{Act: c.act}, 1) + a.repeat(Move{}, StepTicks-1)
		if a.Walker != (Walker{Middle(c.cell), c.facing * Quarter}) || bumps != c.bumps || a.Striding() {
			t.Fatalf("%+v leads to %+v", c, a.Walker)
		}
	}
}

func TestTheMapCostsFiveSecondsButNeverTheLast(t *testing.T) {
	a := enter(t, hall, steer.Right)
	if a.Tick(Move{Act: Map}); !a.MapOpen || a.Left != 55*Second-1 {
		t.Errorf("open: %v, with %d ticks left", a.MapOpen, a.Left)
	}
	if a.Tick(Move{Ahead: 1}); a.MapOpen {
		t.Error("it stays open for a walker")
	}
	a.Left = 4 * Second
	if a.Tick(Move{Act: Map}); a.MapOpen || a.Left != 4*Second-1 {
		t.Errorf("open: %v, with %d ticks left", a.MapOpen, a.Left)
	}
	if a.repeat(Move{}, 4*Second-1); !a.Over() || a.Escaped() {
		t.Error("the time never runs out")
	}
}

func TestChalkGoesAheadOrUnderfootAndWipesOff(t *testing.T) {
	a := enter(t, hall, steer.Right)
	a.Tick(Move{Act: Chalk})
	a.Heading = 2 * Quarter
	if a.Tick(Move{Act: Chalk}); len(a.Chalk) != 2 || a.Chalk[image.Pt(2, 4)] != steer.Right || a.Chalk[image.Pt(1, 4)] != steer.Down {
		t.Errorf("the chalk is %v", a.Chalk)
	}
	if e := a.Tick(Move{Act: Chalk}); !e.Wiped || len(a.Chalk) != 1 {
		t.Errorf("the chalk is %v", a.Chalk)
	}
}

func TestSightStopsAtWalls(t *testing.T) {
	a := enter(t, "XXXXXXX/XS    X/XXX XXX/XE    X/XXXXXXX", steer.Right)
	var got []byte
	for i := range 7 * 5 {
		got = append(got, map[bool]byte{true: 'o', false: '.'}[a.Seen.At(image.Pt(i%7, i/7))])
	}
	if want := "ooooooo" + "ooooooo" + "ooooooo" + "......." + "......."; string(got) != want {
		t.Errorf("it has seen %s", got)
	}
}

func TestATapeIsWrittenAndReadBack(t *testing.T) {
	tape := []referee.Run[Move]{{Move: Move{4, 0, 0, Nothing}, Count: 2}}
	for _, move := range []Move{{4, 0, -2, Nothing}, {4, 0, -2, Chalk}, {4, 0, -2, Nothing}, {0, -1, 26, FaceLeft}} {
		tape = append(tape, referee.Run[Move]{Move: move, Count: 1})
	}
	words := Notation.Write(tape)
	if got := strings.Join(words, " "); got != "4,0:.2B chalk 4,0:BB TL 0,-1:z" {
		t.Errorf("got %s", got)
	}
	if back, err := Notation.Parse(words, MaxTicks); err != nil || !slices.Equal(back, tape) {
		t.Errorf("got %v, %v", back, err)
	}
	for _, bad := range []string{"5,0:.", "0,0:", "0,0:?", "0,0:.0", "map map 0,0:.", "0,0:.99999999999999999999", "0,0:.2592001"} {
		if _, err := Notation.Parse(strings.Fields(bad), MaxTicks); err == nil {
			t.Errorf("%s is accepted", bad)
		}
	}
}

func FuzzParseTape(f *testing.F) {
	f.Add("4,0:.20B chalk 4,-2:B2 TL 0,-1:z map 0,0:. F 0,0:.30")
	f.Fuzz(func(t *testing.T, words string) {
		tape, err := Notation.Parse(strings.Fields(words), MaxTicks)
		if err != nil {
			return
		}
		if back, _ := Notation.Parse(Notation.Write(tape), MaxTicks); !slices.Equal(back, tape) {
			t.Error("it does not read back")
		}
		for a := enter(t, hall, steer.Up); len(tape) > 0 && !a.Over(); tape = tape[1:] {
			for n := 0; n < tape[0].Count && !a.Over(); n++ {
				a.Tick(tape[0].Move)
			}
			if !a.Maze.Open(a.Cell()) {
				t.Fatalf("it is in the block at %v", a.Cell())
			}
		}
	})
}
