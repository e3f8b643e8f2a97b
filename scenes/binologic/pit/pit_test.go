package pit

import (
	"testing"

	"coverdisk/scenes/binologic/logic"
)

func TestAClearAtParSendsATargetAndOneOverParDoesNot(t *testing.T) {
	for detour, sent := range map[int]bool{0: true, 2: false} {
		w := New(2, 1)
		mine := w.Sides[0]
		mine.Rows, mine.Pit = logic.Rows{Bits: Bits, One: 0b000011}, []Target{{Value: 0b000110}, {Value: 0b101010}}
		mine.survey()
		for _, move := range append([]logic.Op{logic.Not, logic.Not}[:detour], logic.Rol, logic.None) {
			w.Step([]logic.Op{move, Wait})
		}
		if theirs := w.Sides[1].Pit; len(mine.Pit) != 1 || theirs[len(theirs)-1].Sent != sent || mine.Score != map[bool]int{true: 40, false: 20}[sent] {
			t.Errorf("after a detour of %d the pits are %v and %v, and the score %d", detour, mine.Pit, theirs, mine.Score)
		}
	}
}

func fight(seed uint64, skills ...Skill) (w *War, ticks int) {
	w = New(len(skills), seed)
	var rivals []*Rival
	for seat, skill := range skills {
		rivals = append(rivals, NewRival(w.Sides[seat], skill, seed+uint64(seat)))
	}
	for moves := make([]logic.Op, len(skills)); !w.Over(); ticks++ {
		for seat, rival := range rivals {
			moves[seat] = rival.Move()
		}
		w.Step(moves)
	}
	return w, ticks
}

func TestEachRivalBeatsTheOneBefore(t *testing.T) {
	for i := range Skills[1:] {
		if w, _ := fight(1, Skills[i], Skills[i+1]); w.Sides[1].Full() {
			t.Errorf("rival %d lost", i+1)
		}
	}
}

func BenchmarkRivals(b *testing.B) {
	const wars = 10
	for i, skill := range Skills {
		alone, even, score := 0, 0, 0
		for seed := range uint64(wars) {
			w, ticks := fight(seed, skill)
			_, both := fight(seed, skill, skill)
			alone, even, score = alone+ticks, even+both, score+w.Sides[0].Score
		}
		b.Logf("rival %d lasts %d s alone, for %d points, and %d s against its like", i, alone/wars/second, score/wars, even/wars/second)
	}
}
