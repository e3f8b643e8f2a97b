package garbage

import (
	"coverdisk/scenes/garbage/collection"
	"coverdisk/scenes/garbage/saves"
	"coverdisk/scenes/garbage/sokoban"
)

// spot is one level of a set, in a player's career.
type spot struct {
	career *career
	set    *saves.Set
	index  int
}

func (s spot) level() *collection.Level { return &s.set.Levels[s.index] }

func (s spot) key() string { return s.set.Keys[s.index] }

func (s spot) record() saves.Record { return s.career.records[s.key()] }

// add keeps what is better in a record.
func (s spot) add(found saves.Record) { s.career.add(saves.Records{s.key(): found}) }

// neighbour is the index of the nearest playable level in a direction, or -1.
func (s spot) neighbour(step int) int {
	for i := s.index + step; 0 <= i && i < len(s.set.Levels); i += step {
		if s.set.Levels[i].Board != nil {
			return i
		}
	}
	return -1
}

// solution is one of those that a level has.
type solution struct {
	name, tag string // the tag fits beside a timeline
	line      sokoban.Line
	aided     bool // it is not the player's own work
}

const solversName = "The solver's"

// solutions lists the level's, with the player's best first.
func (s spot) solutions() (list []solution) {
	record := s.record()
	add := func(name, tag string, moves saves.Solution, aided bool) {
		if line, ok := s.level().Board.Solution(string(moves)); ok {
			list = append(list, solution{name, tag, line, aided})
		}
	}
	if record.FewestMoves == record.FewestPushes {
		add("Your best", "Your best", record.FewestPushes, false)
	} else {
		add("Your fewest pushes", "Yours", record.FewestPushes, false)
		add("Your fewest moves", "Yours", record.FewestMoves, false)
	}
	add("With hints", "With hints", record.WithHints, true)
	add("The optimiser's", "Shortened", record.Shortened, true)
	add("Par", "Par", saves.Solution(s.level().Solution().String()), true)
	add(solversName, "Solver", record.Solver, true)
	return list
}
