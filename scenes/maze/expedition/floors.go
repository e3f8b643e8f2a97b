package expedition

import (
	"fmt"
	"io/fs"
	"slices"

	"coverdisk/levels"
	"coverdisk/scenes/maze/plan"
	"coverdisk/scenes/maze/walk"
)

// Depth is how many floors there are, in Acts of equal length.
const Depth, Acts = 12, 3

// Design is what a floor's file does not say. Times are in seconds.
type Design struct {
	Oil     int    // poured into the lamp at its top
	Par     int    // the time of its stored solution, rounded up to five seconds
	Chase   int    // the ticks that a Minotaur takes over a cell, when he has seen you
	Charges bool   // he runs at what he sees straight ahead
	Omen    string // what Daedalus says of it
}

// Designs go with the files in levels/maze/expedition.
var Designs = [Depth]Design{
	{Oil: 100, Par: 45, Chase: 34},
	{Oil: 100, Par: 65, Chase: 34, Omen: "I built this place, and I locked it. Where a wall is cracked, lean on it."},
	{Oil: 160, Par: 115, Chase: 34, Omen: "He sleeps below, among broken pots. Creep, and he may go on sleeping."},
	{Oil: 160, Par: 100, Chase: 33, Omen: "He is awake. I made the low arches too small for him."},
	{Oil: 240, Par: 115, Chase: 32, Omen: "The cisterns have flooded. A splash carries a long way."},
	{Oil: 200, Par: 125, Chase: 31, Omen: "My levers still lift the gates. I never did oil them, so pull and be gone."},
	{Oil: 190, Par: 135, Chase: 30, Omen: "The winch holds its gate up for a little while. Find the gate first."},
	{Oil: 220, Par: 230, Chase: 29, Omen: "He cannot abide a gong. Strike one, and be somewhere else."},
	{Oil: 210, Par: 235, Chase: 29, Omen: "My old forge still breathes fire. It keeps good time, so count."},
	{Oil: 210, Par: 270, Chase: 28, Charges: true, Omen: "Down here he charges. Step aside, and let him meet the wall."},
	{Oil: 240, Par: 320, Chase: 28, Charges: true, Omen: "Did I never mention that he has a brother?"},
	{Oil: 280, Par: 315, Chase: 27, Charges: true, Omen: "Three keys, and then the sea. I shall have the boat ready."},
}

// planOf reads a floor, turned and mirrored in one of eight ways.
func planOf(depth, way int) *plan.Plan {
	names, _ := fs.Glob(levels.Maze, "maze/expedition/*.txt") // the pattern is well formed
	data, _ := levels.Maze.ReadFile(names[depth])             // it was just listed
	draft, err := plan.Parse(data)
	if err != nil {
		panic(fmt.Errorf("%s: %w", names[depth], err))
	}
	for range way % 4 {
		draft.Rows = turned(draft.Rows)
	}
	if way >= 4 {
		slices.Reverse(draft.Rows)
	}
	p, _, err := draft.Validate()
	if err != nil {
		panic(fmt.Errorf("%s: %w", names[depth], err))
	}
	return p
}

func turned(rows []string) []string {
	columns := make([]string, len(rows[0]))
	for x := range columns {
		var column []byte
		for _, row := range slices.Backward(rows) {
			column = append(column, row[x])
		}
		columns[x] = string(column)
	}
	return columns
}

// designFor suits a player's own maze: there is oil to walk every passage three times.
func designFor(p *plan.Plan) Design {
	return Design{Oil: 90 + 3*p.Passages*walk.StepTicks/walk.Second, Chase: 30}
}

// Ground spells out all that the floors hold, for a replay's checksum.
func (x *Expedition) Ground() string {
	if x.Own {
		return fmt.Sprint(x.Floor.Maze.Passages, x.Oil)
	}
	var all []byte
	for depth, design := range Designs {
		p := planOf(depth, 0)
		all = fmt.Append(all, design.Oil, design.Par, design.Chase, design.Charges, *p.Start, p.Exits)
		for at := range p.Passable() {
			all = append(all, byte(at.X), byte(at.Y), p.Thing(at))
		}
	}
	return string(all)
}
