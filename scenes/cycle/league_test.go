package cycle

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
	"coverdisk/engine/referee"
	"coverdisk/engine/steer"
	"coverdisk/engine/store"
	"coverdisk/scenes/cycle/rival"
	"coverdisk/scenes/cycle/surge"
)

func boutSetup(bout rival.Bout, seed uint64) referee.Setup {
	seats := make([]*referee.Person, 1+len(bout.Rivals))
	return referee.Setup{Game: "cycle", Mode: leagueID, Level: bout.ID, Seed: seed, Seats: seats}
}

func recording(t testing.TB, name string) *referee.Replay {
	data, err := os.ReadFile(filepath.Join("testdata", name+".replay"))
	if err != nil {
		t.Fatal(err)
	}
	replay, err := referee.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return replay
}

func TestEveryParIsThatOfAStoredWin(t *testing.T) {
	for rung, bout := range rival.Ladder {
		m, err := leagueRules.Resume(recording(t, "league-"+bout.ID))
		if err != nil {
			t.Fatal(bout.ID, err)
		}
		if score := m.Score(); starsIn(score) != rival.MostStars || score.Reach != rung || m.State.Seconds() != bout.Par {
			t.Errorf("%s: %+v in %d seconds, and par is %d", bout.ID, score, m.State.Seconds(), bout.Par)
		}
	}
}

// climbed is a data folder whose first profile has beaten so many rungs.
func climbed(t testing.TB, rungs int) string {
	home, bests := t.TempDir(), map[string]referee.Best{}
	for _, bout := range rival.Ladder[:rungs] {
		replay := recording(t, "league-"+bout.ID)
		score, _ := leagueRules.Judge(replay)
		bests[bout.ID] = referee.Best{Score: score, Replay: replay}
	}
	put(t, filepath.Join(home, "profiles", "1", "cycle", "bests-league.json"), bests)
	return home
}

func put[T any](t testing.TB, path string, data T) {
	text, _ := json.Marshal(data)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, fmt.Appendf(nil, `{"version": 1, "data": %s}`, text), 0o644)); err != nil {
		t.Fatal(err)
	}
}

// rideBout presses what a quick pilot would in a shadow match with the program's first seed,
// braking once in each round. Look is called at each tick, and at each verdict.
func rideBout(p *playtest.Player, bout rival.Bout, look func(m *surge.Match)) *surge.Match {
	m, _ := leagueRules.Begin(boutSetup(bout, 1))
	pilot := rival.New(m.State, 0, rival.Claim, rival.Skill{Hands: 4, Sight: 400, Care: 50, Lapse: 1 << 30})
	for !m.Over() {
		m.State.Next()
		p.Wait(countdownTicks)
		for !m.State.RoundOver() {
			move := pilot.Move()
			if m.State.Round.Tick == 2 {
				move = surge.Brake
			}
			m.Sit(0, referee.Mover[surge.Move](func() surge.Move { return move }))
			m.Step()
			press(p, move)
			look(m.State)
		}
		p.Wait(phaseTicks[settling] + slowTicks)
		if !m.Over() {
			p.Wait(30)
			look(m.State)
			confirm(p)
		}
	}
	return m.State
}

func tap(p *playtest.Player, control input.Control) {
	p.Hold(control, true)
	p.Wait(1)
	p.Hold(control, false)
}

func confirm(p *playtest.Player) {
	tap(p, map[input.Device]input.Control{input.Keyboard: input.Key(ebiten.KeyEnter), input.Mouse: input.MouseLeft, input.Gamepad: input.PadBottom}[p.Device])
}

// press takes one tick.
func press(p *playtest.Player, move surge.Move) {
	switch {
	case move == surge.Ride:
		p.Wait(1)
	case move == surge.Brake && p.Device != input.Keyboard:
		tap(p, p.Control(actions, brake))
	default:
		tap(p, p.Control(actions, keySets[0][steer.Up.Turned(steer.Turn(move))]))
	}
}

func TestPipIsBeatenWithEachDeviceAlone(t *testing.T) {
	playtest.EachDevice(t, func(t *testing.T, device input.Device) {
		p := playtest.Start(t, device, "cycle", "--mode", leagueID)
		p.Choose("Got it")
		p.Choose("Pip")
		p.Expect("first day")
		confirm(p)
		m := rideBout(p, rival.Ladder[0], func(*surge.Match) {})
		p.Expect(fmt.Sprintf("%d seconds of riding", m.Seconds()))
		p.Wait(20)
		p.Choose("Next")
		p.Expect("Forty years")
	})
}

func TestABoutGoesOnAfterQuitting(t *testing.T) {
	p := playtest.Start(t, input.Keyboard, "cycle", "--mode", leagueID)
	p.Choose("Got it")
	p.Choose("Pip")
	p.Expect("first day")
	confirm(p)
	p.Expect("Next round")
	p.Quit()
	p = playtest.StartIn(t, p.Home, input.Gamepad, "cycle", "--mode", leagueID)
	p.Choose("Continue")
	p.Expect("Round 2")
}

func TestTheWinnerIsNamedInTheirOwnColour(t *testing.T) {
	m, err := rules.Resume(recording(t, "tour"))
	if err != nil || m.State.Wins != [...]int{3, 2, 0} {
		t.Fatal(m.State.Wins, err)
	}
	m.State.Wins, m.Setup.Seats[1] = [...]int{2, 3, 0}, &referee.Person{Name: "Grace"}
	c := newClassic(m)
	s := stage{ride: ride{course: c, cast: c.entrants(), sight: c.sight(0)}}
	if headline, colour := s.outcome(); headline != "Grace wins!" || colour != gfx.RGB(0xff9418) {
		t.Error(headline, colour)
	}
}

func TestLadderScreenshots(t *testing.T) {
	p := playtest.StartIn(t, climbed(t, 5), input.Keyboard, "cycle", "--mode", leagueID)
	p.Choose("Got it")
	p.Expect("15 of 27")
	p.Expect("the Timekeeper")
	p.Shot("cycle-league")
	p.Do(input.Right, input.Confirm)
	p.Expect("First beat Tock")
}

func BenchmarkLeagueFrames(b *testing.B) {
	p := playtest.StartIn(b, climbed(b, len(rival.Ladder)-1), input.Keyboard, "cycle", "--mode", leagueID)
	p.Choose("Got it")
	p.Do(input.Confirm)
	p.Expect("Fair as day")
	confirm(p)
	p.Wait(countdownTicks)
	p.MeasureFrames(b, 300, func(int) {})
}

func TestASeatTakesAnyProfilesNameWithEachDeviceAlone(t *testing.T) {
	playtest.EachDevice(t, func(t *testing.T, device input.Device) {
		home := t.TempDir()
		put(t, filepath.Join(home, "profiles.json"), store.Profiles{Playing: 1, All: []store.Profile{{ID: 1, Name: "Ada"}, {ID: 2, Name: "Grace"}}})
		p := playtest.StartIn(t, home, device, "cycle", "--mode", "surge")
		for _, label := range []string{"Got it", "Join in", "Ada", "Grace", "Guest 1", "Ada", "Start"} {
			p.Choose(label)
		}
		p.Expect("First to 5")
		p.Expect("Grace")
	})
}
