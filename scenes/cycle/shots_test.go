//go:build shots

package cycle

import (
	"testing"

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
