package garbage

import (
	"testing"

	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
)

func TestEachDeviceSolvesALevelInReverse(t *testing.T) {
	playtest.EachDevice(t, func(t *testing.T, device input.Device) {
		p := at(t, device, 1)
		p.pause()
		p.Choose("Play in reverse")
		if device == input.Mouse {
			p.drag(cell(1, 7, 1), cell(1, 3, 2))
		} else {
			p.walk("rrrrrr" + "ud" + "lu" + "rl")
			p.press(actUndo, actRedo)
			if device == input.Keyboard {
				p.press(actReverse, actReverse)
			} else {
				p.pause()
				p.Choose("Play forwards")
				p.pause()
				p.Choose("Play in reverse")
			}
			p.walk("rlll")
		}
		p.Wait(200)
		p.Quit()
		if got := p.record(1); got.FewestPushes != "rRRRRdrU" {
			t.Errorf("the record is %+v", got)
		}
	})
}
