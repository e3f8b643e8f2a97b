package garbage

import (
	"testing"

	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
)

// key uses one of a review's keys.
func (p player) key(label string) {
	p.t.Helper()
	if p.Device == input.Mouse {
		p.Choose(label)
		return
	}
	for _, key := range reviewKeys {
		if key.Label == label {
			p.Do(key.Action)
		}
	}
}

func TestEachDeviceFindsTheWastedMoves(t *testing.T) {
	playtest.EachDevice(t, func(t *testing.T, device input.Device) {
		p := at(t, playtest.AnyDevice, 1)
		p.walk("rRlrRRRdrlrU")
		p.Device = device
		p.press(actHint)
		p.Expect("8 moves will do")
		p.key("Later")
		p.key("Step in")
		p.Expect("Your turn")
		p.Quit()
		if got := p.record(1); got.Shortened != "rRRRRdrU" || got.FewestMoves != "rRlrRRRdrlrU" {
			t.Errorf("the record is %+v", got)
		}
		p.expectSaved(1, "rRlrRRRdr")
	})
}
