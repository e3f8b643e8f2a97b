package garbage

import (
	"fmt"

	"coverdisk/engine"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/scenes/garbage/collection"
	"coverdisk/scenes/garbage/saves"
)

// finish records a solution in the tick that it is completed, however it was.
func (p *play) finish() {
	if !p.at().Solved() {
		p.banner = nil
		return
	}
	if p.banner != nil {
		return
	}
	line, before := p.game.Line(), p.records[p.key()]
	solution := saves.Solution(line.String())
	p.records = saves.AddSolution(p.ctx.Saves(), p.key(), solution, p.hinted)
	p.banner = []string{ui.Count(len(line), "move", "moves") + ", " + ui.Count(line.Pushes(), "push", "pushes") + "."}
	praise := ""
	switch {
	case p.hinted:
		praise = "With hints."
	case p.par != nil && line.Beats(p.par):
		praise = "★ Better than par!"
	case p.par != nil && !p.par.Beats(line):
		praise = "★ Perfect: par in pushes and in moves!"
	case p.par != nil && line.Pushes() == p.par.Pushes():
		praise = "★ Par in pushes!"
	case before.Unaided() && before != p.records[p.key()]:
		praise = "A new best!"
	}
	if praise != "" {
		p.banner = append(p.banner, praise)
	}
	if p.neighbour(1) < 0 {
		p.banner = append(p.banner, fmt.Sprintf("That was the last level. You have cleared %d of %d.", p.set.Solved(p.records), p.set.Playable()))
	}
	p.errand = errand{}
	p.changed()
	p.award()
}

// atPar reports whether a solution has no more pushes than the level's own.
func atPar(record saves.Record, level *collection.Level) bool {
	return record.Best().Pushes() <= level.Solution().Pushes()
}

func (p *play) award() {
	own, unaided, matched := ownSet(), 0, 0
	for i, key := range own.Keys {
		if record := p.records[key]; record.Unaided() {
			if unaided++; atPar(record, &own.Levels[i]) {
				matched++
			}
		}
	}
	for rank, won := range []bool{own.Solved(p.records) >= bronzeLevels, matched >= silverLevels, unaided == saves.OwnLevels} {
		if won {
			p.ctx.Award(engine.Rank(rank))
		}
	}
}

// fanfareTicks is how long a solved level stays before the next one opens.
const fanfareTicks = 150

func (p *play) celebrate() {
	in := p.ctx.In
	onward := p.cheer > 1 && (in.Pressed(actPick) || in.Pressed(input.Click) && in.Pointer().At.In(p.camera.area))
	switch next := p.neighbour(1); {
	case next >= 0 && (onward || p.cheer >= fanfareTicks):
		p.enter(p.set, next)
	case onward:
		p.chooseLevel()
	}
}
