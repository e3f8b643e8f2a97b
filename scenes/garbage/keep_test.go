package garbage

import (
	"os"
	"slices"
	"testing"
	"time"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
	"coverdisk/scenes/garbage/saves"
)

func TestEachLevelKeepsItsSnapshotAndItsAttempt(t *testing.T) {
	p := at(t, input.Keyboard, 1)
	p.walk("rRR")
	p.press(actStore)
	p.walk("R")
	p.press(actNext, actPrevious, actReturn)
	p.expectSaved(1, "rRR")
	if got := saves.OpenJournal(savesIn(p.Home)).Snapshot; got != (saves.Snapshot{Level: 1}) {
		t.Errorf("entering a level left %+v in gc.data", got)
	}

	p = p.again()
	p.press(actReset, actNext, actPrevious)
	p.walk("r")
	p.press(actUndo, actUndo, actUndo, actUndo, actUndo, actNext)
	p = p.again()
	p.press(actPrevious, actRedo, actRedo)
	p.expectSaved(1, "rRRR")
}

func TestEachDeviceFindsALostBranchOnTheTimeline(t *testing.T) {
	playtest.EachDevice(t, func(t *testing.T, device input.Device) {
		p := at(t, playtest.AnyDevice, 4)
		p.walk("RRRRl")
		p.press(slices.Repeat([]input.Action{actUndo}, 4)...)
		p.walk("l")
		p.Device = device
		if device == input.Keyboard { // once is enough to show that branches are stored
			p = p.again()
		}
		p.pause()
		p.Choose("Timeline")
		if device == input.Mouse {
			p.Click(gfx.Centre(p.Expect("Branch 1")))
		} else {
			p.Do(input.Down)
			p.key("Earlier")
			p.key("Earlier")
		}
		p.key("Later")
		p.Expect("Still solvable.")
		p.key("Later")
		p.Expect("the next push")
		p.key("Step in")
		p.press(actRedo)
		p.expectSaved(4, "RRRR")
	})
}

func TestOneUndoTakesBackADrag(t *testing.T) {
	p := at(t, playtest.AnyDevice, 1)
	p.walk("r")
	p.drag(cell(1, 3, 2), cell(1, 6, 2))
	p.Wait(30)
	p.Click(cell(1, 2, 2))
	p.Wait(30)
	p.press(actUndo, actUndo)
	p.expectSaved(1, "r")
	p = p.again()
	p.press(actRedo)
	p.expectSaved(1, "rRRR")
}

func TestMovesAreOnTheDiskWithinThreeSeconds(t *testing.T) {
	p := at(t, input.Keyboard, 1)
	p.walk("rR")
	p.pause()
	p.Wait(3 * engine.TicksPerSecond)
	for began := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		if _, moves := p.saved(); moves == "rR" {
			return
		} else if time.Since(began) > 20*time.Second {
			t.Fatalf("the disk has %q", moves)
		}
	}
}

func TestTwoWindowsLoseNothingOfEachOthers(t *testing.T) {
	first := at(t, input.Keyboard, 1)
	idle, one, other := first.again(), first.again(), first.again()
	for _, p := range []player{idle, one, other} {
		p.Expect("Level 1 of 50")
	}
	one.walk("rR")
	one.press(actStore, actNext)
	one.walk("r")
	other.walk("rl")
	one.Quit()
	other.Quit()
	idle.expectSaved(2, "r")
	got := saves.OpenJournal(savesIn(first.Home)).Attempt(ownSet().Keys[0])
	if got.Moves != "rl" || got.Snapshot != "rR" || !slices.Equal(got.Earlier, []string{"rR"}) {
		t.Errorf("level 1 has %+v", got)
	}
}

func TestANumberInGcDataSelectsALevelAndLosesNothing(t *testing.T) {
	p := at(t, input.Keyboard, 1)
	p.walk("rR")
	p.Quit()
	os.WriteFile(savesIn(p.Home).Path("gc.data"), []byte("1\n"), 0o644)
	p = p.again()
	p.expectSaved(1, "")
	p = p.again()
	p.press(actUndo)
	p.expectSaved(1, "rR")
}

func TestTheSnapshotOfRelease1OutlastsEnteringAnotherLevel(t *testing.T) {
	p := player{&playtest.Player{Home: t.TempDir(), Device: input.Keyboard}, t}
	if err := os.CopyFS(p.Home, os.DirFS("../../engine/store/testdata/release-1")); err != nil {
		t.Fatal(err)
	}
	p = p.again()
	p.Expect("Two")
	p.press(actPrevious, actNext)
	p.expectSaved(2, "dr")
	p = p.again()
	p.Expect("Two")
	p.press(actReturn)
	p.expectSaved(2, "d")
}
