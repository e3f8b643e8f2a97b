package garbage

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
	"coverdisk/engine/store"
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

// The program starts once a device, since that is most of what a test costs.
func TestEachDeviceStudiesAndExchangesSolutions(t *testing.T) {
	playtest.EachDevice(t, func(t *testing.T, device input.Device) {
		drawer := filepath.Dir(write(t, "two.sol", ownSet().Levels[1].Solution().String()))
		home := homeAt(t, 1)
		store.File[map[string]string]{Name: "settings.json", Version: 1}.Save(home, map[string]string{"drawer": drawer})
		p := startIn(t, home, playtest.AnyDevice)
		p.walk("rRlrRRRdrlrU")
		p.Device = device
		p.press(actHint)
		p.Expect("8 moves will do")
		p.key("Close")
		p.Wait(fanfareTicks)

		p.pause()
		p.Choose("Solutions")
		p.Expect("The optimiser's") // of the level before
		if device != input.Mouse {
			p.Do(input.Right)
		}
		p.Choose("Import…")
		p.Choose("two.sol")
		p.Expect("now better on 1")
		p.Choose("Okay")
		p.Choose("Export…")
		p.Choose("Save here")
		p.Expect("Saved as")
		p.Choose("Shorten")
		p.Expect("8 moves will do")
		p.key("Later")
		p.key("Step in")
		p.expectSaved(1, "rRlrRRRdr")
		if got := p.record(1); got.Shortened != "rRRRRdrU" || got.FewestMoves != "rRlrRRRdrlrU" {
			t.Errorf("the record is %+v", got)
		}
		if file, _ := os.ReadFile(filepath.Join(drawer, "solutions.sok")); strings.Count(string(file), "\nSolution\n") != 2 {
			t.Errorf("the export is\n%.600s", file)
		}
	})
}
