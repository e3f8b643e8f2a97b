package cycle

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"coverdisk/engine/referee"
	"coverdisk/scenes/cycle/rival"
)

func TestRecord(t *testing.T) {
	os.MkdirAll("testdata", 0o755)
	for _, bout := range rival.Ladder {
		var wins []*surgeMatch
		for seed := uint64(1); len(wins) < 3 && seed < 300; seed++ {
			m, _ := leagueRules.Begin(boutSetup(bout, seed))
			for !m.Over() && m.State.Wins[1] <= rival.Spare {
				m.Step()
			}
			if m.State.Wins[0] == bout.Goal {
				wins = append(wins, m)
			}
		}
		slices.SortFunc(wins, func(a, b *surgeMatch) int { return a.State.Ticks - b.State.Ticks })
		m := wins[len(wins)/2]
		os.WriteFile("testdata/league-"+bout.ID+".replay", m.Snapshot()().Encode(), 0o644)
		fmt.Println("PAR", bout.ID, m.State.Seconds())
	}
	skills := map[string]string{"strength-1": "ace", "strength-2": "racer", "strength-3": "rookie", "speed": "race", "goal": "3-wins", "arena": "tour", "ending": "last-rider"}
	o, err := rules.Begin(referee.Setup{Game: "cycle", Mode: "original", Seed: 7, Seats: make([]*referee.Person, 3), Options: skills})
	if err != nil {
		t.Fatal(err)
	}
	for !o.Over() {
		o.Step()
	}
	os.WriteFile("testdata/tour.replay", o.Snapshot()().Encode(), 0o644)
	fmt.Println("tour", o.State.Wins, o.Moves())
	r := surgeMode().Referee.(surgeRefereed).Rules
	s, _ := r.Begin(referee.Setup{Game: "cycle", Mode: "surge", Seed: 7, Seats: make([]*referee.Person, 3), Options: map[string]string{"strength-1": "ace", "strength-2": "racer", "strength-3": "rookie", "surge-goal": "5-wins", "surge-arena": "tour", "surge-trails": "gaps", "surge-rim": "at-once"}})
	for !s.Over() {
		s.Step()
	}
	os.WriteFile("testdata/surge.replay", s.Snapshot()().Encode(), 0o644)
	fmt.Println("surge", s.State.Wins, s.Moves())
}
