package yaboing

import (
	"image"
	"testing"

	"coverdisk/engine"
	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
	"coverdisk/engine/referee"
	"coverdisk/engine/store"
	"coverdisk/scenes/yaboing/duel"
	"coverdisk/scenes/yaboing/hand"
	"coverdisk/scenes/yaboing/hunt"
	"coverdisk/scenes/yaboing/targets"
)

func ledgerIn(home string) referee.Ledger {
	return referee.Ledger{Home: store.Open(home), Profile: store.Profile{ID: 1}, Game: "yaboing"}
}

func enter(t testing.TB, device input.Device, mode string) *playtest.Player {
	p := playtest.Start(t, device, "yaboing", "--mode", mode)
	p.Choose("Got it")
	return p
}

// glide takes the pointer along straight legs, each across or down, with whatever the player holds.
func glide(p *playtest.Player, from image.Point, corners ...image.Point) {
	stick := hand.StickAt(from)
	for _, to := range corners {
		if p.Device == input.Mouse {
			p.Point(to)
			p.Wait(15)
			continue
		}
		way := to.Sub(from)
		way = way.Div(hunt.Distance(to, from))
		control := p.Control(actions, map[image.Point]input.Action{{0, -1}: input.Up, {0, 1}: input.Down, {-1, 0}: input.Left, {1, 0}: input.Right}[way])
		p.Hold(control, true)
		for left := to.Sub(stick.At()); left.X*way.X+left.Y*way.Y > 4; left = to.Sub(stick.At()) {
			stick.Push(float64(way.X), float64(way.Y), hunt.Field)
			p.Wait(1)
		}
		p.Hold(control, false)
		p.Wait(1)
		stick, from = hand.StickAt(stick.At()), to
	}
}

func TestAStageWithEachDeviceAlone(t *testing.T) {
	playtest.EachDevice(t, func(t *testing.T, device input.Device) {
		p, start := enter(t, device, targetsID), image.Pt(60, 250)
		p.ChooseAt(image.Pt(60, 70))
		p.Expect("Make exactly")
		if device == input.Mouse {
			glide(p, start, start)
		}
		glide(p, start, image.Pt(170, 250), image.Pt(170, 280), image.Pt(170, 240))
		p.Tap(p.Control(actions, actionToggle)) // takes the 2 back
		p.Wait(60)
		glide(p, image.Pt(170, 240), image.Pt(130, 240), image.Pt(130, 120), image.Pt(310, 120), image.Pt(310, 240), image.Pt(410, 240))
		p.Wait(100)
		p.Expect("Par is 3")
		p.Choose("Next")
		p.Expect("Take Away")
		p.Quit()
		if best := ledgerIn(p.Home).Bests(targetsID)["first-sum"]; best.Score.Value != 2 {
			t.Errorf("a stage done in time but over par earned %d stars", best.Score.Value)
		}
	})
}

func TestStartingAgainKeepsTheHints(t *testing.T) {
	p := enter(t, input.Keyboard, targetsID)
	p.Do(input.Confirm)
	p.Wait(5)
	glide(p, image.Pt(60, 250), image.Pt(90, 250))
	p.Tap(p.Control(actions, actionHint))
	p.Tap(p.Control(actions, actionHint))
	p.Tap(p.Control(actions, actionRetry))
	p.Expect("Move to start")
	p.Expect("Hint:  6 7")
}

func TestADuelWithEachDeviceAlone(t *testing.T) {
	playtest.EachDevice(t, func(t *testing.T, device input.Device) {
		p := enter(t, device, "duel")
		p.Choose("Join in")
		p.Choose("Start")
		sweep(p, 240)
		p.Tap(p.Control(actions, actionToggle))
		p.Wait(2)
		if side := leftDuel(t, p).Sides[0]; side.Rest == 0 || side.Pointer.X < 400 {
			t.Errorf("after a sweep to the right and a swing, the person has %+v", side)
		}
	})
}

func TestAMouseKeepsToTheField(t *testing.T) {
	p := startRound(t, input.Mouse)
	p.Point(trashcan)
	p.Wait(3 * engine.TicksPerSecond)
	p.Quit()
	game, _ := ledgerIn(p.Home).Unfinished(referee.Original, "")
	m, err := refereed.Rules.Resume(game.Replay)
	if err != nil || m.State.Pointer != image.Pt(475, 300) {
		t.Errorf("the pointer is at %v: %v", m.State.Pointer, err)
	}
}

func TestADeactivatedRoundShowsNoBalls(t *testing.T) {
	p := startRound(t, input.Keyboard)
	reds := func() (count int) {
		frame := p.Frame()
		for y := 20; y < 150; y++ {
			for x := 80; x < hunt.Field.Max.X; x++ {
				// The sky up here is blue.
				if c := frame.RGBAAt(x*frame.Rect.Dx()/640, y*frame.Rect.Dy()/360); int(c.R) > 2*int(c.B) {
					count++
				}
			}
		}
		return count
	}
	p.Wait(300)
	before := reds()
	p.Tap(p.Control(actions, actionToggle))
	p.Wait(80) // for any sparks to die
	if after := reds(); before == 0 || after > 0 {
		t.Errorf("%d red pixels in play, and %d when deactivated", before, after)
	}
}

// leftDuel quits, and returns the duel that was kept.
func leftDuel(t *testing.T, p *playtest.Player) *duel.Duel {
	p.Quit()
	game, kept := ledgerIn(p.Home).Unfinished("duel", "")
	if !kept {
		t.Fatal("the duel was not kept")
	}
	m, err := duelRules.Resume(game.Replay)
	if err != nil {
		t.Fatal(err)
	}
	return m.State
}

func TestTwoPeopleShareAKeyboard(t *testing.T) {
	p := enter(t, input.Keyboard, "duel")
	p.Choose("Join in")
	p.Tap(p.Control(actions, "bat-2"))
	p.Choose("Start")
	p.Hold(p.Control(actions, input.Up), true)
	p.Hold(p.Control(actions, "down-2"), true)
	p.Wait(150)
	p.Tap(p.Control(actions, "bat-2"))
	first, second := image.Pt(150, hunt.Field.Min.Y), image.Pt(326, hunt.Field.Max.Y-1)
	if sides := leftDuel(t, p).Sides; sides[0].Pointer != first || sides[1].Pointer != second || sides[0].Rest > 0 || sides[1].Rest == 0 {
		t.Errorf("the two have %+v", sides)
	}
}

// reach lets the computer clear the stages before one, and then sets off in that.
func reach(t testing.TB, number int) *playtest.Player {
	home := t.TempDir()
	for _, stage := range targets.Stages()[:number-1] {
		m, _ := targetsRules.Begin(referee.Setup{Game: "yaboing", Mode: targetsID, Level: stage.ID})
		for !m.Over() {
			m.Step()
		}
		(&referee.Sitting{Ledger: ledgerIn(home), Record: m, Mode: targetsID, Stages: true}).Finish(engine.Today())
	}
	p := playtest.StartIn(t, home, input.Keyboard, "yaboing", "--mode", targetsID)
	p.Choose("Got it")
	p.Do(input.Confirm)
	p.Wait(5)
	p.Tap(p.Control(actions, input.Up))
	return p
}

func TestScreenshotsOfTargets(t *testing.T) {
	p := reach(t, 20)
	p.Wait(105)
	p.Snap("yaboing-targets")
	p.Wait(1200)
	p.Expect("You ran out of hearts")
	p.Do(input.Confirm)
	p.Expect("Move to start")
}

func BenchmarkFramesOfTargets(b *testing.B) { reach(b, 18).MeasureFrames(b, 600, func(int) {}) }

func BenchmarkFramesOfADuel(b *testing.B) {
	p := enter(b, input.Keyboard, "duel")
	p.Choose("Computers only")
	p.MeasureFrames(b, 900, func(int) {})
}
