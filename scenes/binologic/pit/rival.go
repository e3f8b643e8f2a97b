package pit

import (
	"math"
	"math/rand/v2"
	"slices"

	"coverdisk/scenes/binologic/logic"
	"coverdisk/scenes/binologic/puzzle"
)

// Skill is how a computer plays.
type Skill struct {
	Think int // ticks for each move of a plan
	Press int // ticks between presses
	Slips int // once in so many plans it begins with a wrong press
}

// Skills are those of the three rivals, from the slowest.
var Skills = [...]Skill{{130, 40, 2}, {70, 26, 3}, {34, 15, 6}}

// Rival plays one side, and sees only that.
type Rival struct {
	side  *Side
	skill Skill
	luck  rand.PCG
	plan  []logic.Op
	wait  int
}

// NewRival makes one.
func NewRival(side *Side, skill Skill, seed uint64) *Rival {
	return &Rival{side: side, skill: skill, luck: *rand.NewPCG(seed, 1)}
}

// Move is its move in this tick. It goes for the nearest target.
func (r *Rival) Move() logic.Op {
	r.wait--
	if r.wait > 0 {
		return Wait
	}
	if len(r.plan) > 0 {
		move := r.plan[0]
		r.plan, r.wait = r.plan[1:], r.skill.Press
		return move
	}
	r.plan, _ = new(puzzle.Machine).Search(puzzle.Position{Rows: r.side.Rows}, math.MaxInt, func(p puzzle.Position, moves int) bool {
		return moves > 0 && slices.ContainsFunc(r.side.Pit, func(t Target) bool { return t.Value == p.Two })
	})
	r.wait = r.skill.Think * len(r.plan)
	if luck := int(r.luck.Uint64() >> 33); luck%r.skill.Slips == 0 {
		r.plan = slices.Concat([]logic.Op{logic.Rol, logic.Ror}, r.plan)
	}
	return Wait
}
