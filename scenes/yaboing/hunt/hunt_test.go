package hunt

import (
	"image"
	"testing"

	"coverdisk/scenes/yaboing/calc"
)

func TestASweepCatchesAllOnItsWayInOrder(t *testing.T) {
	for lifted, want := range map[bool]uint32{false: 5, true: 0} {
		r := NewPractice(1)
		for i, token := range []calc.Token{calc.Minus, 4, 9, 7} {
			r.Offer(token)
			r.Balls[i].at = []image.Point{{300, 100}, {200, 115}, {100, 85}, {150, 118}}[i].Mul(Fine)
		}
		r.Step(Move{To: image.Pt(10, 100), Lifted: true})
		if r.Step(Move{To: image.Pt(400, 100), Lifted: lifted}); r.Score() != want {
			t.Errorf("lifted %v: the stack is %v", lifted, r.Stack.Entries())
		}
	}
}

func TestEveryRoundIsFair(t *testing.T) {
	for seed := range uint64(200) {
		r, offered, seen := New(seed), map[calc.Token]int{}, 0
		if r.Length < 40*60 || r.Length > 45*60 {
			t.Fatalf("seed %d lasts %d ticks", seed, r.Length)
		}
		for tick := 0; !r.Over(); tick++ {
			// The pointer waits at the very edges, where the balls come in.
			r.Step(Move{To: image.Pt(tick/300%2*Field.Max.X, 40+tick%250), Lifted: true})
			for _, ball := range r.Balls {
				if ball.ID <= seen {
					continue
				}
				seen = ball.ID
				offered[ball.Token]++
				if length(ball.At().Sub(r.Pointer)) < 4*Radius || ball.hidden < 10 || ball.hidden > 99 {
					t.Fatalf("seed %d: %+v appeared with the pointer at %v", seed, ball, r.Pointer)
				}
			}
		}
		// Five mysteries of at least 10, two nines and two eights make 5×10^8.
		if offered[calc.Times] < 8 || offered[calc.Mystery] < 5 || offered[9] < 2 || offered[8] < 2 {
			t.Errorf("seed %d offers only %v", seed, offered)
		}
	}
}

func TestValuableBallsFleeAndHarmfulOnesApproach(t *testing.T) {
	for token, want := range map[calc.Token]int{calc.Times: 1, calc.Mystery: 1, 9: 1, 0: -1, calc.Divide: -1, calc.Pop: -1} {
		ball := Ball{Gait: GaitOf(token), at: image.Pt(240, 150).Mul(Fine), stay: 100}
		for range 10 {
			ball.Move(image.Pt(200, 150))
		}
		if ball.speed.X == 0 || sign(ball.speed.X) != want {
			t.Errorf("%v moves at %v with the pointer on its left", token, ball.speed)
		}
	}
}
