package yaboing

import (
	"image"
	"testing"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
	"coverdisk/engine/store"
	"coverdisk/engine/ui"
	"coverdisk/scenes/yaboing/hand"
	"coverdisk/scenes/yaboing/hunt"
)

func TestMain(m *testing.M) { playtest.Main(m) }

func startRound(t testing.TB, device input.Device) *playtest.Player {
	p := playtest.Start(t, device, "yaboing")
	p.Choose("Play a round")
	p.Choose("Got it")
	return p
}

// sweep moves the pointer to and fro across the field.
func sweep(p *playtest.Player, ticks int) {
	for turn := range ticks / 60 {
		if p.Device == input.Mouse {
			p.Point(image.Pt(30+turn%2*400, 120+turn%3*70))
			p.Wait(60)
			continue
		}
		way := p.Control(actions, []input.Action{input.Left, input.Right}[turn%2])
		p.Hold(way, true)
		p.Wait(60)
		p.Hold(way, false)
	}
}

// shelter waits in a corner, where nothing can creep up and spoil the score.
func shelter(p *playtest.Player, ticks int) {
	if p.Device == input.Mouse {
		p.Point(hunt.Field.Max)
		p.Wait(ticks)
		return
	}
	for _, down := range []bool{true, false} {
		p.Hold(p.Control(actions, input.Down), down)
		p.Hold(p.Control(actions, input.Right), down)
		p.Wait(map[bool]int{true: 120, false: ticks - 120}[down])
	}
}

func TestAWholeRoundWithEachDeviceAlone(t *testing.T) {
	playtest.EachDevice(t, func(t *testing.T, device input.Device) {
		p := startRound(t, device)
		sweep(p, 600)
		p.Tap(p.Control(actions, actionToggle))
		p.Wait(30)
		p.Expect("Deactivated")
		p.Tap(p.Control(actions, actionToggle))
		sweep(p, 120)
		shelter(p, 2400)
		p.Choose("Again")
		p.Expect("Touch a ball.")
		p.Quit()

		home := store.Open(p.Home)
		scores := store.ScoresFile("yaboing").Load(home)[table.ID]
		if len(scores) != 1 {
			t.Fatalf("the table holds %v", scores)
		}
		if device != input.Keyboard {
			return
		}
		p = playtest.StartIn(t, p.Home, device, home.Sub("replays").Path(scores[0].Replay))
		p.Expect("Replay")
		p.Do(input.Up, input.Up, input.Up)
		p.Wait(200)
		p.Expect("0 s")
		p.Expect(ui.Number(scores[0].Value))
	})
}

func TestTheRightButtonAndTheCalculatorsWindowDoTheSame(t *testing.T) {
	p := startRound(t, input.Mouse)
	p.Click(gfx.Centre(calculator))
	p.Expect("Deactivated")
	p.Click(gfx.Centre(calculator))
	for _, again := range []func(){func() { p.Tap(input.MouseRight) }, func() { p.Click(gfx.Centre(calculator)) }} {
		p.Wait(3000)
		p.Expect("Time!")
		again()
		p.Expect("Deactivate")
	}
}

func TestAPauseIsNoWayToJumpThePointer(t *testing.T) {
	p := startRound(t, input.Mouse)
	p.Point(image.Pt(100, 100))
	p.Wait(200)
	p.Tap(input.MouseRight)
	p.Point(image.Pt(300, 250))
	p.Tap(input.MouseRight)
	p.Wait(3000)
	p.Expect(backToRing)
	p.Snap("yaboing-ring")
	p.Point(image.Pt(104, 97))
	p.Wait(3000)
	p.Expect("Again")
}

func TestPracticeTeachesEveryStep(t *testing.T) {
	p := playtest.Start(t, input.Mouse, "yaboing")
	p.Choose("Practice")
	p.Shot("yaboing-practice")
	for line := 0; !p.Sees("Now hunt as long"); line++ {
		if line == 40 {
			t.Fatal("the lesson never ended")
		}
		for y := 130; y < 270; y += 25 {
			p.Point(image.Pt(20+y%2*430, y))
			p.Wait(1)
		}
	}
	p.Expect("SWAP")
}

// follow lets a computer player hunt with the mouse, from the countdown's end.
// Each call of next makes a move in the program and in its twin round.
func follow(p *playtest.Player) (twin *hunt.Round, next func()) {
	twin, player := hunt.New(1), hand.New(4, hand.Mouse)
	p.Point(gfx.Centre(hunt.Field))
	p.Wait(107)
	return twin, func() {
		move := player.Move(twin)
		p.Point(move.To)
		twin.Step(move)
	}
}

func TestScreenshots(t *testing.T) {
	p := playtest.Start(t, input.Mouse, "yaboing")
	p.Shot("yaboing-title")
	p.Choose("Play a round")
	p.Shot("yaboing-help")
	p.Choose("Got it")
	twin, next := follow(p)
	for !twin.Over() {
		next()
		if p.Wait(1); twin.Left == 900 || twin.Left == 200 {
			p.Snap(map[int]string{900: "yaboing", 200: "yaboing-warning"}[twin.Left])
		}
	}
	p.Expect("Again")
	p.Shot("yaboing-result")
}

func BenchmarkFrames(b *testing.B) {
	p := startRound(b, input.Mouse)
	_, next := follow(p)
	p.MeasureFrames(b, 2000, func(int) { next() })
}
