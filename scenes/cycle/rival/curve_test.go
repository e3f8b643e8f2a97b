package rival

import (
	"fmt"
	"slices"
	"testing"

	"coverdisk/scenes/cycle/surge"
)

var clumsy = Skill{Lag: 30, Hands: 14, Sight: 30, Care: 3, Lapse: 40}

// tally is what came of many matches.
type tally struct {
	matches, won, roundsWon, ticks int
	lengths                        []int
	causes                         [surge.HeadOn + 1]int // of the crashes that ended rounds
}

func (t *tally) ride(m *surge.Match, pilots ...*Pilot) {
	for !m.Over() {
		var moves []surge.Move
		for _, seat := range m.Movers() {
			moves = append(moves, pilots[seat].Move())
		}
		m.Step(moves)
		if m.RoundOver() {
			last := slices.IndexFunc(m.Round.Riders, func(r surge.Rider) bool { return r.CrashTick == m.Round.Tick })
			t.causes[m.Round.Riders[last].Cause]++
			t.lengths = append(t.lengths, m.Round.Tick)
		}
	}
	t.matches, t.roundsWon, t.ticks = t.matches+1, t.roundsWon+m.Wins[0], t.ticks+m.Ticks
	t.won += m.Wins[0] / m.Goal
}

func (t *tally) median() float64 {
	slices.Sort(t.lengths)
	return float64(t.lengths[len(t.lengths)/2]) / surge.Second
}

// attacks is their share of the rounds, in per cent.
func (t *tally) attacks() int {
	return 100 * (t.causes[surge.CutOff] + t.causes[surge.Squeezed] + t.causes[surge.HeadOn]) / len(t.lengths)
}

func (t *tally) String() string {
	return fmt.Sprintf("rounds %3d%% matches %3d%% median %4.1f s attacks %2d%% %v", 100*t.roundsWon/len(t.lengths), 100*t.won/t.matches, t.median(), t.attacks(), t.causes)
}

func challenge(bout Bout, skill Skill, matches uint64) *tally {
	var t tally
	for seed := range matches {
		m := surge.NewMatch(bout.Terms(seed))
		pilots := []*Pilot{New(m, 0, Cut, skill)}
		for seat := range bout.Rivals {
			pilots = append(pilots, bout.Pilot(m, seat+1))
		}
		t.ride(m, pilots...)
	}
	return &t
}

func melee(skill Skill, trails surge.Trails, matches uint64) *tally {
	var t tally
	for seed := range matches {
		m := surge.NewMatch(surge.Terms{Riders: 3, Goal: 3, Arenas: []surge.Arena{{Trails: trails}}, RimFrom: 8 * surge.Second, Seed: seed})
		t.ride(m, New(m, 0, SeatHabits[0], skill), New(m, 1, SeatHabits[1], skill), New(m, 2, SeatHabits[2], skill))
	}
	return &t
}

func TestRoundsAreShortAndMostEndInAnAttack(t *testing.T) {
	if got := melee(Strengths[1], surge.Fading, 8); got.median() >= 25 || got.attacks() <= 50 {
		t.Error(got)
	}
}

func TestAClumsyRiderBeatsPipButNotTheTwins(t *testing.T) {
	if first, last := challenge(Ladder[0], clumsy, 6), challenge(Ladder[len(Ladder)-1], clumsy, 6); first.won == 0 || last.won > 0 {
		t.Errorf("against Pip: %v\nagainst the twins: %v", first, last)
	}
}

// BenchmarkCurve prints the tables of docs/dev/modes.md.
func BenchmarkCurve(b *testing.B) {
	// Seconds: a round's countdown, slow replay and banner; a bout's greeting, podium and result.
	const matches, aroundRound, aroundBout = 100, 6, 12
	minutes := 0.0
	for _, bout := range Ladder {
		t, poor := challenge(bout, Practised, matches), challenge(bout, clumsy, matches)
		toWin := float64(t.ticks/surge.Second+aroundRound*len(t.lengths)+aroundBout*matches) / float64(t.won) / 60
		minutes += toWin
		fmt.Printf("%-7s %v %4.1f min; clumsy rounds %2d%% matches %2d%%\n", bout.ID, t, toWin, 100*poor.roundsWon/len(poor.lengths), 100*poor.won/matches)
	}
	b.ReportMetric(minutes, "minutes")
}

// BenchmarkSurge prints how three computers' rounds end on the open floor.
func BenchmarkSurge(b *testing.B) {
	for strength, skill := range Strengths {
		for _, trails := range []surge.Trails{surge.Fading, surge.Gapped} {
			fmt.Println("strength", strength, "trails", trails, melee(skill, trails, 30))
		}
	}
}
