package sheep

import (
	"image"
	"math/rand/v2"
	"testing"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
	"coverdisk/scenes/sheep/battle"
	"coverdisk/scenes/sheep/drive"
)

// drover is a hunter who has peeked at a field of the Drive. Its game keeps step with the fog.
type drover struct {
	*hunter
	game *drive.Game
}

func enterField(p *playtest.Player, n int) *drover {
	d := &drover{newHunter(p), drive.New(drive.Fields[n], 1)}
	d.game.Play(d.game.Computer(rand.New(rand.NewPCG(1, 1))))
	d.wolves = d.game.Wolves()
	return d
}

func (d *drover) okay() {
	d.Wait(20)
	d.press(input.Confirm, "Okay")
}

// shootAt takes the first square that is open and wanted, or any open one.
func (d *drover) shootAt(wanted func(wolf int, there bool) bool) {
	var at battle.Square
	view, best := d.game.View(battle.Player), false
	for n := range 100 {
		s := battle.Square{X: n * 37 % 10, Y: n * 37 / 10 % 10}
		if view.At(s) == battle.Unknown && !d.game.Foggy(battle.Player, s) && !best {
			at, best = s, wanted(d.wolves.At(s))
		}
	}
	d.shoot(at)
	d.game.Play(drive.Move{At: at})
	if !d.game.Over() {
		d.game.Again()
	}
}

func (d *drover) find(wolves ...int) {
	for _, i := range wolves {
		for view := d.game.View(battle.Player); view.Alive(i); view = d.game.View(battle.Player) {
			d.shootAt(func(wolf int, there bool) bool { return there && wolf == i })
		}
	}
}

func startDrive(t testing.TB, device input.Device) *playtest.Player {
	p := playtest.Start(t, device, "sheep", "--mode=drive")
	p.Choose("Got it")
	return p
}

// comeBack starts the program anew at the map, so that the next game has seed 1 again.
func comeBack(t *testing.T, p *playtest.Player) *playtest.Player {
	p.Quit()
	p = playtest.StartIn(t, p.Home, p.Device, "sheep", "--mode=drive")
	p.Expect("Enter the field")
	return p
}

func confirm(p *playtest.Player, at image.Point) {
	if p.Device == input.Mouse {
		p.Click(at)
	} else {
		p.Do(input.Confirm)
	}
}

func TestTheDriveWithEachDeviceAlone(t *testing.T) {
	playtest.EachDevice(t, func(t *testing.T, device input.Device) {
		p := startDrive(t, device)
		confirm(p, stops[0])
		d := enterField(p, 0)
		d.okay()
		d.find(2, 3, 4)
		p.Wait(endingDelay + cheerTicks + 30)
		p.Expect("Safely through!")
		p.Choose("Next")
		p.Expect("Wanted, at Duck Pond")

		p = comeBack(t, p)
		confirm(p, stops[1])
		d = enterField(p, 1)
		d.okay()
		d.find(4)
		if device == input.Mouse {
			p.Click(gfx.Centre(toolPeg(drive.Dog)))
		} else {
			d.press(actionNext, "")
		}
		d.shoot(d.wolves[2].At)
		p.Expect("The dog says")
	})
}

func TestAFieldSurvivesQuitting(t *testing.T) {
	p := startDrive(t, input.Keyboard)
	p.Do(input.Confirm)
	d := enterField(p, 0)
	d.okay()
	d.find(2, 3)
	p.Quit()

	d.Player, d.aim = playtest.StartIn(t, p.Home, input.Keyboard, "sheep", "--mode=drive", "--seed=99"), battle.Square{X: 4, Y: 4}
	d.Choose("Continue")
	d.Wait(30)
	d.find(4)
	d.Wait(endingDelay + cheerTicks)
	d.Expect("9 shots")
}

func TestVersusOnOneDevice(t *testing.T) {
	playtest.EachDevice(t, func(t *testing.T, device input.Device) {
		h := newHunter(playtest.Start(t, device, "sheep", "--mode=versus"))
		h.Choose("Got it")
		for range 3 {
			h.Wait(20)
			confirm(h.Player, image.Pt(300, 308))
		}
		for _, sign := range []string{"Guest 1, look away!", "Player, look away!"} {
			h.Wait(30)
			h.Expect(sign)
			confirm(h.Player, image.Pt(320, 100))
			h.Wait(30)
			h.press(input.Confirm, "Okay")
		}
		h.Wait(30)
		confirm(h.Player, image.Pt(320, 100))
		h.Wait(30)
		h.shoot(battle.Square{X: 4, Y: 3})
		h.Expect("Your shot, Guest 1")
	})
}

func BenchmarkDriveFrames(b *testing.B) {
	p := startDrive(b, input.Mouse)
	p.Click(stops[0])
	enterField(p, 0).okay()
	p.MeasureFrames(b, 600, func(frame int) {
		p.Point(gfx.Centre(pastureLayout.wolves.square(battle.Square{X: 2 + frame/40%6, Y: 2 + frame/240})))
		p.Hold(input.MouseLeft, frame%40 == 1)
	})
}
