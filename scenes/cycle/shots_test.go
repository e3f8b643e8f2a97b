//go:build shots

package cycle

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
	"coverdisk/scenes/cycle/rival"
	"coverdisk/scenes/cycle/surge"
)

// TestLeagueShots pictures each rung, and the ending.
func TestLeagueShots(t *testing.T) {
	for rung, bout := range rival.Ladder {
		t.Run(bout.ID, func(t *testing.T) {
			p := playtest.StartIn(t, climbed(t, rung), input.Keyboard, "cycle", "--mode", leagueID)
			shot := func(name string) { p.Snap("league-" + bout.ID + "-" + name) }
			p.Shot("league-card")
			p.Choose("Got it")
			p.Wait(30)
			shot("ladder")
			confirm(p)
			p.Wait(60)
			shot("greeting")
			confirm(p)
			rideBout(p, bout, func(m *surge.Match) {
				switch {
				case m.Rounds <= 2 && !m.RoundOver() && m.Round.Tick%330 == 165:
					shot(m.Round.Arena.Name)
				case m.Rounds == 1 && m.RoundOver():
					shot("verdict")
				}
			})
			p.Wait(100)
			shot("podium")
			p.Wait(1000)
			shot("ending")
		})
	}
}

func TestSurgeShots(t *testing.T) {
	p := playtest.Start(t, playtest.AnyDevice, "cycle")
	for _, mode := range []string{"league", "surge"} {
		p.Do(input.Down)
		p.Wait(120)
		p.Shot("title-" + mode)
	}
	p.Do(input.Confirm)
	p.Shot("surge-card")
	p.Choose("Got it")
	p.Tap(input.Key(ebiten.KeyA), input.MouseRight)
	p.Wait(100)
	p.Shot("surge-lobby")
	p.Choose("Start")
	p.Shot("surge-countdown")
	p.Expect("Slow motion")
	p.Wait(slowness * runUp)
	p.Snap("surge-slow")
	p.Expect("Next round")
	p.Shot("surge-verdict")
}

func TestLosingShots(t *testing.T) {
	p := playtest.StartIn(t, climbed(t, 2), input.Keyboard, "cycle", "--mode", leagueID)
	p.Choose("Got it")
	for range 80 {
		p.Wait(60)
		if !p.Sees("Against Razor") {
			confirm(p)
		}
	}
	p.Shot("league-lost")
}
