//go:build shots

package yaboing

import (
	"cmp"
	"fmt"
	"image"
	"testing"

	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
	"coverdisk/scenes/yaboing/hunt"
	"coverdisk/scenes/yaboing/targets"
)

// solved is the careful player's first clearing of a stage, but for setting off as a mouse must: out of the ring.
func solved(stage *targets.Stage) []hunt.Move {
	for seed := uint64(1); ; seed++ {
		var moves []hunt.Move
		try := targets.New(stage)
		for player := targets.NewPlayer(try, targets.Careful, seed); !try.Over(); {
			move := player.Move()
			if try.Fresh() {
				move.To = try.Pointer.Add(image.Pt(ringRadius+2, 0).Mul(cmp.Compare(238*2+1, 2*try.Pointer.X)))
			}
			moves = append(moves, move)
			try.Step(move)
		}
		if try.Stars()[0] {
			return moves
		}
	}
}

// TestShotsOfTargets plays every stage with the mouse, and then sees the ending.
func TestShotsOfTargets(t *testing.T) {
	p := playtest.Start(t, input.Mouse, "yaboing")
	p.Shot("title")
	p.Choose("Targets")
	p.Shot("targets-card")
	p.Choose("Got it")
	p.Shot("picker-new")
	p.Click(image.Pt(60, 70))
	for i, stage := range targets.Stages() {
		if i == 19 {
			p.Wait(5)
			p.Point(stage.Start)
			p.Wait(5)
			p.Point(stage.Start.Add(image.Pt(0, -30)))
			p.Wait(1500)
			p.Snap("crashed")
			p.Click(stage.Start)
		}
		twin, moves := targets.New(stage), solved(stage)
		for n, move := range moves {
			if twin.Fresh() {
				p.Wait(announceTicks / 2)
				p.Point(twin.Pointer)
				if i == 4 && n > 0 {
					p.Snap("next-sum")
				}
				p.Wait(announceTicks)
			}
			if n == 0 {
				p.Snap(fmt.Sprintf("start-%02d-%s", i+1, stage.ID))
			}
			p.Point(move.To)
			p.Hold(input.MouseRight, move.Act == hunt.Undo)
			p.Wait(1)
			twin.Step(move)
			if n == len(moves)/4 {
				p.Snap(fmt.Sprintf("stage-%02d-%s", i+1, stage.ID))
			}
		}
		p.Wait(40)
		if i == 29 {
			p.Snap("guru-beaten")
		}
		p.Wait(180)
		if i == 3 || i == 4 {
			p.Snap(fmt.Sprint("result-", i+1))
		}
		p.Choose("Next")
	}
	p.Wait(100)
	p.Snap("finale")
	p.Click(hunt.Field.Max)
	p.Shot("picker-done")
}

func TestShotsOfADuel(t *testing.T) {
	p := playtest.Start(t, input.Keyboard, "yaboing", "--mode", "duel")
	p.Shot("duel-card")
	p.Choose("Got it")
	p.Choose("Join in")
	p.Shot("duel-lobby")
	p.Choose("Start")
	p.Wait(30)
	p.Snap("duel-countdown")
	sweep(p, 480)
	p.Tap(p.Control(actions, actionToggle))
	p.Wait(4)
	p.Snap("duel-swing")
	for n := 0; !p.Sees("The duel is over"); n++ {
		p.Wait(140)
		if n < 9 {
			p.Snap(fmt.Sprintf("duel-%02d", n))
		}
	}
	p.Shot("duel-result")
}
