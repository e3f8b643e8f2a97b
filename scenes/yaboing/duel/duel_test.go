package duel

import (
	"image"
	"testing"

	"coverdisk/scenes/yaboing/calc"
	"coverdisk/scenes/yaboing/hunt"
)

// place puts a ball beside the first pointer.
func place(d *Duel, token calc.Token, gap int) {
	ball := hunt.NewBall(token, hunt.Hovering, d.Sides[0].Pointer.Add(image.Pt(-gap, 0)))
	ball.ID = 1000
	d.Balls = append(d.Balls, ball)
}

func stand(d *Duel, first, second hunt.Act) Events {
	return d.Step([]hunt.Move{{To: d.Sides[0].Pointer, Act: first}, {To: d.Sides[1].Pointer, Act: second}})
}

func TestABattedBallPassesItsBatterAndLandsOnTheRival(t *testing.T) {
	d := New(1)
	place(d, 7, 30)
	stand(d, hunt.Bat, 0)
	for range 40 {
		stand(d, 0, 0)
	}
	if mine, theirs := d.Sides[0].Stack.Top().Value, d.Sides[1].Stack.Top().Value; mine != 0 || theirs != 7 {
		t.Errorf("the tops are %d and %d", mine, theirs)
	}
}

func TestAReturnComesBackFaster(t *testing.T) {
	d := New(1)
	place(d, 7, 30)
	stand(d, hunt.Bat, 0)
	for range 24 {
		stand(d, 0, 0)
	}
	for range 6 {
		stand(d, 0, hunt.Bat)
	}
	if dx, _ := d.Balls[0].Speed(); d.Shots[1000] != (Shot{By: 1, Rally: 2}) || dx != -7 {
		t.Errorf("%+v at %v", d.Shots[1000], dx)
	}
}

func TestTheLargerTopWinsWhoeverCatchesTheEquals(t *testing.T) {
	d := New(1)
	d.Sides[0].Stack, d.Sides[1].Stack = calc.Of(90, 5), calc.Of(6)
	place(d, calc.Equals, 5)
	if !stand(d, 0, 0).Called || d.Sides[0].Bouts != 0 || d.Sides[1].Bouts != 1 {
		t.Errorf("%+v", d.Sides)
	}
}

// BenchmarkRivals pits the steady player against each rival.
func BenchmarkRivals(b *testing.B) {
	const duels = 100
	for name, habits := range map[string]Habits{"dozy": Dozy, "spiteful": Spiteful, "steady": Steady, "sharp": Sharp} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				wins, ticks := 0, 0
				for seed := range uint64(duels) {
					d := New(seed)
					model, rival := NewRival(d, 0, Steady, seed), NewRival(d, 1, habits, seed)
					for ; !d.Over(); ticks++ {
						d.Step([]hunt.Move{model.Move(), rival.Move()})
					}
					if d.Winner() == 0 {
						wins++
					}
				}
				b.ReportMetric(float64(wins), "%won")
				b.ReportMetric(float64(ticks)/duels/second, "s/duel")
			}
		})
	}
}
