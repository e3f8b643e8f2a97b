package targets

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"coverdisk/scenes/yaboing/calc"
	"coverdisk/scenes/yaboing/hunt"
)

// shorter searches, breadth first, for a way to do a sum in fewer catches than its solution.
func shorter(stage *Stage, sum *Sum) []calc.Token {
	type key struct {
		values [calc.Places + 1]uint32
		left   [calc.Tokens]int8
	}
	type node struct {
		stack calc.Stack
		left  [calc.Tokens]int8
		way   []calc.Token
	}
	first := node{stack: sum.Given}
	for _, piece := range slices.Concat(stage.fixtures, sum.Pieces) {
		first.left[piece.Token] += map[Kind]int8{Ball: 1, Trash: 10}[piece.Kind]
	}
	seen := map[key]bool{}
	for queue := []node{first}; len(queue) > 0; queue = queue[1:] {
		for token := range calc.Equals {
			next := queue[0]
			if next.left[token] == 0 {
				continue
			}
			next.left[token]--
			next.stack, _ = next.stack.Enter(token, 0)
			next.way = append(slices.Clip(next.way), token)
			if sum.Met(next.stack) && len(next.way) < len(sum.Solution) {
				return next.way
			}
			k := key{left: next.left}
			k.values[calc.Places] = uint32(len(next.stack.Entries()))
			for i, entry := range next.stack.Entries() {
				k.values[i] = entry.Value
			}
			if len(next.way) < len(sum.Solution)-1 && !seen[k] {
				seen[k], queue = true, append(queue, next)
			}
		}
	}
	return nil
}

func TestNoSumCanBeDoneUnderPar(t *testing.T) {
	for _, stage := range Stages() {
		for _, sum := range stage.Sums {
			if way := shorter(stage, &sum); way != nil {
				t.Errorf("%s: %v beats %v", stage.ID, way, sum.Solution)
			}
		}
	}
	padded := Stages()[0].Sums[0]
	padded.Solution = []calc.Token{2, 6, 7, calc.Times}
	if way := shorter(Stages()[0], &padded); len(way) != 3 {
		t.Errorf("the search found %v for 42", way)
	}
}

func attempt(stage *Stage, skill Skill, seed uint64) *Try {
	try := New(stage)
	for player := NewPlayer(try, skill, seed); !try.Over() && try.Ticks < 90*second; {
		try.Step(player.Move())
	}
	return try
}

func TestEverySolutionEarnsThreeStars(t *testing.T) {
	for _, stage := range Stages() {
		seed := uint64(0)
		for seed < 30 && attempt(stage, Careful, seed).Stars() != [3]bool{true, true, true} {
			seed++
		}
		if seed == 30 {
			t.Errorf("%s: no try earned three stars", stage.ID)
		}
	}
}

func begin(t *testing.T, id string) *Try {
	stage, err := Called(id)
	if err != nil {
		t.Fatal(err)
	}
	return New(stage)
}

// visit holds the pointer at each place for a while.
func visit(try *Try, places ...image.Point) {
	for _, place := range places {
		for n := 0; n < 20 && !try.Over(); n++ {
			try.Step(hunt.Move{To: place})
		}
	}
}

func TestTheEqualsSleepsUntilTheTargetIsMet(t *testing.T) {
	try := begin(t, "first-sum")
	visit(try, image.Pt(410, 240))
	if try.Over() || try.Catches != 0 {
		t.Fatalf("a sleeping = gave fate %d and %d catches", try.Fate, try.Catches)
	}
	visit(try, image.Pt(130, 230), image.Pt(130, 170), image.Pt(220, 120), image.Pt(310, 170), image.Pt(410, 240))
	if try.Stars() != [3]bool{true, true, true} {
		t.Errorf("6 7 × = earned %v", try.Stars())
	}
}

func TestUndoCostsAHeartAndSparesTheBallUnderThePointer(t *testing.T) {
	try, six := begin(t, "first-sum"), image.Pt(130, 170)
	visit(try, six)
	try.Step(hunt.Move{To: six, Act: hunt.Undo})
	visit(try, six, six, six, six)
	if len(try.Stack.Entries()) != 0 || try.Hearts != 2 || len(try.Pieces) != 6 {
		t.Fatalf("stack %v, %d hearts, %d pieces", try.Stack.Entries(), try.Hearts, len(try.Pieces))
	}
	visit(try, try.Start, six)
	if try.Stack.Top().Value != 6 || try.Catches != 2 {
		t.Errorf("top %d after %d catches", try.Stack.Top().Value, try.Catches)
	}
}

func TestNoMoveLeapsAWall(t *testing.T) {
	try := begin(t, "window-shopping")
	try.Step(hunt.Move{To: image.Pt(240, 175), Lifted: true})
	visit(try, image.Pt(240, 175))
	if try.Pointer != image.Pt(109, 175) {
		t.Errorf("the pointer is at %v", try.Pointer)
	}
}

func TestTheFourthBiteEndsATry(t *testing.T) {
	try, bites := begin(t, "guru-hunts"), 0
	for !try.Over() {
		if try.Step(hunt.Move{To: try.Start}).Bitten {
			bites++
		}
	}
	if bites != 4 || try.Fate != Crashed {
		t.Errorf("fate %d after %d bites", try.Fate, bites)
	}
}

// BenchmarkCurve prints how each model player fares on each stage.
func BenchmarkCurve(b *testing.B) {
	const tries = 20
	for b.Loop() {
		for _, stage := range Stages() {
			fmt.Printf("%-16s", stage.ID)
			for _, skill := range []Skill{Careful, Clumsy} {
				var times []int
				perfect, spent := 0, 0
				for seed := range uint64(tries) {
					try := attempt(stage, skill, seed)
					spent += try.Ticks
					if try.Stars()[0] {
						times = append(times, try.Ticks/second)
					}
					if try.Stars()[1] {
						perfect++
					}
				}
				slices.Sort(times)
				fmt.Printf(" | cleared %3d%% par %3d%% median %3d s, a try %3d s", 100*len(times)/tries, 100*perfect/tries, append(times, 0)[len(times)/2], spent/tries/second)
			}
			fmt.Println()
		}
	}
}

func TestEverythingStartsInViewAndOffThePointer(t *testing.T) {
	for _, stage := range Stages() {
		try := New(stage)
		for _, piece := range try.Pieces {
			if hunt.Distance(piece.At(), stage.Start) < 2*hunt.Radius+8 || try.Walled(piece.At()) || try.Walled(stage.Start) {
				t.Errorf("%s: piece %d is at %v", stage.ID, piece.ID, piece.At())
			}
		}
		for _, sum := range stage.Sums {
			for i, a := range sum.Pieces {
				for _, b := range sum.Pieces[:i] {
					if hunt.Distance(a.At(), b.At()) < 2*hunt.Radius-4 {
						t.Errorf("%s: %v hides %v at %v", stage.ID, a.Token, b.Token, a.At())
					}
				}
			}
		}
	}
}
