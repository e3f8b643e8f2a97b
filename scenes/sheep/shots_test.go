//go:build shots

package sheep

import (
	"fmt"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
	"coverdisk/scenes/sheep/battle"
	"coverdisk/scenes/sheep/drive"
)

func (d *drover) waste(shots int) {
	for range shots {
		d.shootAt(func(_ int, there bool) bool { return !there })
	}
}

func TestScreenshotsOfPreviewsAndReplays(t *testing.T) {
	p := playtest.Start(t, input.Keyboard, "sheep")
	for _, mode := range []string{"drive", "versus"} {
		p.Do(input.Down)
		p.Wait(5000)
		p.Shot(mode + "-title")
		replay := playtest.Start(t, input.Keyboard, playtest.Root()+"/scenes/sheep/testdata/"+mode+".replay")
		replay.Expect("Mathilda")
		replay.Wait(1500)
		replay.Shot(mode + "-replay")
	}
}

func TestScreenshotsOfTheDrive(t *testing.T) {
	p := playtest.Start(t, input.Keyboard, "sheep", "--mode=drive")
	p.Shot("drive-card")
	p.Choose("Got it")
	p.Shot("drive-map-start")
	p.Do(input.Confirm)
	for n, losses := 0, 0; n < len(drive.Fields); n++ {
		field := drive.Fields[n]
		d, name := enterField(p, n), fmt.Sprintf("drive-%02d-%s", n+1, field.ID)
		for range losses {
			p.Key(ebiten.KeyR)
		}
		p.Shot(name + "-set-up")
		d.okay()
		d.waste(3)
		d.find(3)
		if n == 3 {
			p.Key(ebiten.KeyTab, ebiten.KeyEnter)
			p.Shot("drive-whistle")
			p.Do(input.Up, input.Confirm)
			p.Expect("trampled")
		}
		d.find(2)
		if n != 3 && n > 0 {
			p.Key(ebiten.KeyTab)
			d.shoot(d.wolves[4].At)
		}
		p.Wait(killDelay + 2*replyDelay)
		p.Shot(name)
		d.find(0, 1)
		if n == 2 {
			d.waste(5)
			p.Shot("drive-howl")
		}
		d.find(4)
		p.Wait(endingDelay + cheerTicks + 80)
		if !p.Sees("Safely through!") {
			p.Shot("drive-lose")
			n, losses = n-1, losses+1
		}
		if n == 6 {
			p.Shot("drive-win")
		}
		if n == 11 {
			p.Do(input.Confirm)
			p.Wait(300)
			p.Shot("drive-finale")
		}
		p = comeBack(t, p)
		if n == 6 {
			p.Shot("drive-map")
		}
		p.Do(input.Confirm)
	}
}

func TestScreenshotsOfVersus(t *testing.T) {
	p := playtest.Start(t, playtest.AnyDevice, "sheep", "--mode=versus")
	p.Shot("versus-card")
	p.Choose("Got it")
	p.Key(ebiten.KeyEnter, ebiten.KeyEnter)
	p.Shot("versus-lobby")
	for _, name := range []string{"curtain", "sheep-hide", "curtain-wolves", "wolves-hide", "all-hidden", "start"} {
		p.Key(ebiten.KeyEnter)
		p.Wait(30)
		p.Shot("versus-" + name)
	}
	for n := 0; n < 100; n++ {
		for _, g := range []grid{pastureLayout.wolves, pastureLayout.sheep} {
			p.Click(gfx.Centre(g.square(battle.Square{X: n % 10, Y: n / 10})))
		}
		if n == 52 {
			p.Wait(60)
			p.Shot("versus")
		}
		if n > 60 && p.Focus().Empty() {
			break
		}
	}
	p.Wait(endingDelay + cheerTicks)
	p.Shot("versus-result")
}
