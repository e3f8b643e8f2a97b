//go:build shots

package yaboing

import (
	"fmt"
	"testing"

	"coverdisk/engine"
	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
	"coverdisk/engine/referee"
	"coverdisk/engine/store"
	"coverdisk/scenes/yaboing/hunt"
	"coverdisk/scenes/yaboing/targets"
)

// solved is a stage as the careful player first clears it.
func solved(stage *targets.Stage) *tryMatch {
	for seed := uint64(1); ; seed++ {
		m, _ := targetsRules.Begin(referee.Setup{Game: "yaboing", Mode: targetsID, Level: stage.ID, Seed: seed})
		for !m.Over() && m.Moves() < 60*engine.TicksPerSecond {
			m.Step()
		}
		if m.State.Stars()[0] {
			return m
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
	p.Click(hunt.Field.Min.Add(hunt.Field.Size().Div(6)))
	for i, stage := range targets.Stages() {
		p.Point(hunt.Field.Max)
		p.Wait(30)
		p.Snap(fmt.Sprintf("start-%02d", i+1))
		m := solved(stage)
		tape, _ := targetsRules.Watch(m.Snapshot()())
		moves, _ := hunt.Notation.Parse(m.Snapshot()().Moves, targets.Longest)
		for _, run := range moves {
			for range run.Count {
				p.Point(run.Move.To)
				p.Hold(input.MouseRight, run.Move.Act == hunt.Undo)
				p.Wait(1)
				tape.Step()
				if tape.Moves() == m.Moves()*2/3 {
					p.Snap(fmt.Sprintf("stage-%02d-%s", i+1, stage.ID))
				}
			}
		}
		p.Wait(220)
		if i == 3 || i == 4 {
			p.Snap(fmt.Sprint("result-", i+1))
		}
		p.Choose("Next")
	}
	p.Wait(100)
	p.Snap("finale")
	p.Click(hunt.Field.Max)
	p.Shot("picker-done")
	p.Quit()
	if bests := (referee.Ledger{Home: store.Open(p.Home), Profile: store.Profile{ID: 1}, Game: "yaboing"}).Bests(targetsID); len(bests) != len(targets.Stages()) {
		t.Errorf("%d stages were cleared", len(bests))
	}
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
		sweep(p, 120)
		if n < 12 {
			p.Snap(fmt.Sprintf("duel-%02d", n))
		}
	}
	p.Shot("duel-result")
}
